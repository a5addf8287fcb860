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


def rankings(*orders):
    """A reply to either of RP-Reasoner's calls, with a ranking of the labels for each preference."""
    words = {"ignore": "irrelevant", "support": "helpful", "dominate": "essential"}
    remarks = dict.fromkeys(["firmness", *(f"if_{word}" for word in words.values())], "")
    return says({"preferences": [remarks | {"ranking": " > ".join(map(words.get, one))} for one in orders]})


def case_of(body):
    """The last message, which follows the examples."""
    return body["messages"][-1]["content"]


def prompt_of(body):
    return "\n".join(str(message.get("content")) for message in body["messages"])


def schema_of(body):
    return body.get("response_format", {}).get("json_schema", {}).get("schema", {})


def failure(status, message):
    return status, {"error": {"message": message}}


def chunks_of(reply):
    """A few characters a chunk. A reply with no finish reason is one that broke off."""
    (choice,) = reply["choices"]
    message, deltas = dict(choice["message"]), []
    calls = message.pop("tool_calls", [])
    for name, value in message.items():
        is_text = isinstance(value, str) and name != "role"
        pieces = [value[at : at + 4] for at in range(0, len(value), 4)] if is_text else [value]
        deltas += [{name: piece} for piece in pieces]
    for index, call in enumerate(calls):
        name, arguments = call["function"].values()
        deltas.append({"tool_calls": [call | {"index": index, "function": {"name": name}}]})
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": one}}]} for one in arguments]
    return [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": choice["finish_reason"]}]


class MockServer(ThreadingHTTPServer):
    request_queue_size, content_type = 512, "application/json"

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.keys, self.closing = [], [], threading.Event()
        self.heads = []  # the path and the headers of each request
        self.respond, self.models = lambda body: completion("A"), failure(404, "no such route")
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
    def do_GET(self):
        self.answer(*self.server.models)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.keys.append(self.headers["Authorization"])
        self.server.heads.append((self.path, self.headers))
        status, reply = self.server.respond(body)
        if body.get("stream") and status == 200:
            return self.stream(reply if isinstance(reply, list) else chunks_of(reply))
        self.answer(status, reply)

    def answer(self, status, reply):
        content = json.dumps(reply).encode()
        with contextlib.suppress(ConnectionError):  # the client may have given up
            self.send_response(status)
            self.send_header("Content-Type", self.server.content_type)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("retry-after-ms", "1")
            self.end_headers()
            self.wfile.write(content)

    def stream(self, chunks):
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for chunk in chunks:
                if callable(chunk):  # a pause that the test controls
                    chunk()
                elif isinstance(chunk, bytes):
                    self.wfile.write(chunk)
                else:
                    self.wfile.write(f"data: {json.dumps({'choices': [chunk]})}\n\n".encode())

    def log_message(self, *arguments):
        pass
