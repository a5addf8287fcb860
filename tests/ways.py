"""One way to talk to the assistant, through the library or through the server."""

import json
from contextlib import contextmanager
from dataclasses import asdict

from mock_server import completion
from serving import said, serving

from personarl import Assistant, load_model
from personarl.server._server import CHAT

TASTES = [
    "I love spicy noodles",
    "I like cheap recipes",
    "I cook with a wok",
    "I prefer rice to pasta",
    "I enjoy crunchy vegetables",
    "I like quick dinners",
    "I love chocolate cake",
    "I love garlic",
    "I like baking bread",
    "I like Thai curries",
]


def chat(*turns):
    """Messages that alternate, from the user's."""
    return [{"role": ["user", "assistant"][at % 2], "content": text} for at, text in enumerate(turns)]


class Way:
    """Kate's turns. Each is a conversation of its own, unless it is given as messages."""

    def __init__(self, mock, memory, turn):
        self.mock, self.memory, self._turn = mock, memory, turn
        mock.script(completion("Here you are."))

    def say(self, *turns, **more):
        """The last reply's report, with its `text`, and all that the model was `sent`."""
        for turn in turns:
            about = self._turn(said(turn) if isinstance(turn, str) else turn, **more)
        self.memory.notes("kate")
        return about | {"sent": json.dumps(self.mock.requests[-1]["messages"], ensure_ascii=False)}

    def sent_with(self, request):
        return self.say(request, learn=False)["sent"]

    def add(self, *texts):
        return [self.memory.add("kate", text) for text in texts]

    @property
    def live(self):
        return [note.text for note in self.memory.notes("kate")]


def actions(about):
    return [(one["action"], [note["text"] for note in one["replaced"]]) for one in about["changes"]]


@contextmanager
def through(kind, mock, memory, **options):
    if kind == "library":
        model = load_model("openai:m", cache=False)

        def turn(messages, learn=True, tools=()):
            reply = Assistant(model, memory, tools=tools, **options).chat("kate", messages, learn=learn)
            return asdict(reply) | {"arguments": [call.arguments for call in reply.tool_calls]}

        yield Way(mock, memory, turn)
        return
    with serving(memory, **options) as api:

        def turn(messages, learn=True, **more):
            body, headers = {"user": "kate", "messages": messages, **more}, {"X-Personarl-Learn": str(learn)}
            reply = api.http.post(CHAT, content=json.dumps(body), headers=headers).raise_for_status().json()
            message = reply["choices"][0]["message"]
            arguments = [json.loads(call["function"]["arguments"]) for call in message.get("tool_calls", ())]
            return reply["personarl"] | {"text": message["content"], "arguments": arguments}

        way = Way(mock, memory, turn)
        way.http = api.http
        yield way
