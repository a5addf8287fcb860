"""The server in a thread of the test's own process, in front of the mock endpoint."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import openai
import uvicorn
from mock_server import case_of, completion, rankings, schema_of

from personarl import load_model
from personarl.server._server import _listener, create_app


def kind_of(body):
    """Whose request it is: the reasoner's, the one on a question, the extractor's, or the reply's."""
    if "preferences" in schema_of(body).get("properties", {}):
        return "weigh"
    if "asks_to_forget" in str(body.get("messages", [""])[0]):
        return "extractor"
    return "question" if "Do you know enough" in str(case_of(body)) else "reply"


class Upstream:
    """Gives each of the assistant's own calls a readable answer. A test sets the reply."""

    def __init__(self, mock):
        self.mock, mock.respond = mock, self.respond
        self.reply, self.use, self.asks = (
            lambda body: completion("Here you are."),
            lambda note: "support",
            False,
        )

    def respond(self, body):
        if kind_of(body) == "weigh":
            notes = [line for line in case_of(body).splitlines() if line[0].isdigit()]
            uses = ["ignore", "support", "dominate"]
            return rankings(*(sorted(uses, key=self.use(note).__ne__) for note in notes))
        return completion("B" if self.asks else "A") if kind_of(body) == "question" else self.reply(body)

    @property
    def relayed(self):
        return [body for body in self.mock.requests if kind_of(body) == "reply"]


@contextmanager
def serving(memory, **options):
    app = create_app(load_model("openai:m", cache=False), memory, **options)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none", lifespan="on"))
    with _listener("127.0.0.1", 0, "") as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            with (
                httpx.Client(base_url=url, timeout=60) as http,
                openai.OpenAI(base_url=f"{url}/v1", api_key="the-callers-key", max_retries=0) as client,
            ):
                yield SimpleNamespace(
                    url=url, http=http, create=client.chat.completions.create, client=client
                )
        finally:
            server.should_exit = True
            thread.join()


def said(text):
    return [{"role": "user", "content": text}]
