"""An OpenAI-compatible server on loopback whose behaviour a test scripts."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, finish="stop", logprobs=None, prompt_tokens=7, **message):
    choice = {"index": 0, "finish_reason": finish, "logprobs": logprobs}
    choice["message"] = {"role": "assistant", "content": content, **message}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 2}}


def says(value):
    return completion(json.dumps(value))


def prompt_of(body):
    return "\n".join(str(message.get("content")) for message in body["messages"])


def schema_of(body):
    return body.get("response_format", {}).get("json_schema", {}).get("schema", {})


def failure(status, message):
    return status, {"error": {"message": message}}


class MockServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.keys, self.closing = [], [], threading.Event()
        self.respond = lambda body: completion("A")
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *responses):
        """Answer with these in turn, and with the last one from then on."""
        queue = list(responses)
        self.respond = lambda body: queue.pop(0) if queue[1:] else queue[0]

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.keys.append(self.headers["Authorization"])
        status, reply = self.server.respond(body)
        content = json.dumps(reply).encode()
        with contextlib.suppress(ConnectionError):  # the client may have given up
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("retry-after-ms", "1")
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass
