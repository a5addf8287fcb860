"""The public surface as plain data: names, signatures, commands and flags."""

import dataclasses
import importlib
import inspect
import json

import typer.main
from mock_server import completion

import personarl
from personarl.cli._main import app

MODULES = ["personarl", "personarl.report", "personarl.envs"]
PROTOCOL_METHODS = {"__enter__", "__exit__", "__len__", "__getitem__", "__contains__", "__iter__"}


def parameters(function):
    return [
        {
            "name": one.name,
            "kind": one.kind.name,
            "default": None if one.default is one.empty else repr(one.default),
        }
        for one in inspect.signature(function).parameters.values()
        if not one.name.startswith("_")
    ]


def members(kind):
    """What our own classes add to `kind`: parameters for a method, and None for an attribute."""
    found = {}
    for base in reversed([one for one in kind.__mro__ if one.__module__.startswith("personarl")]):
        for name in vars(base):
            if not name.startswith("_") or name in PROTOCOL_METHODS:
                member = getattr(kind, name)
                found[name] = parameters(member) if callable(member) else None
    if dataclasses.is_dataclass(kind):
        found |= {field.name: None for field in dataclasses.fields(kind) if not field.name.startswith("_")}
    return found


def describe(thing):
    if not inspect.isclass(thing):
        return {"call": parameters(thing)}
    if issubclass(thing, Exception):
        return {"bases": [base.__name__ for base in thing.__mro__]}
    return {"call": parameters(thing), "members": members(thing)}


def public_names():
    modules = [importlib.import_module(name) for name in MODULES]
    return {f"{one.__name__}.{name}": describe(getattr(one, name)) for one in modules for name in one.__all__}


def returned_objects(server, result):
    """One of each kind of object that the public names return, by the way to get it."""
    from personarl import report

    tool = {"name": "book", "parameters": {"properties": {"seat": {"type": "string"}}}}
    call = {
        "id": "1",
        "type": "function",
        "function": {"name": "book", "arguments": json.dumps({"seat": "4A"})},
    }
    model, graph, anchors = (
        personarl.load_model("openai:any"),
        personarl.SkillGraph("words:1024"),
        personarl.AnchorBank(),
    )
    graph.add_skill("kate", "a drink", "tea")
    personarl.live_advantages([1], [1], users=["kate"], anchors=anchors)
    found = {
        "load_model": model,
        "model.choose": model.choose("Which?", ["tea", "coffee"]),
        "model.meter": model.meter,
        "anchors[user]": anchors["kate"],
        "graph.retrieve": graph.retrieve("kate", "a drink")[0],
        "report.show": report.show(result, "methods"),
        "reasoner.weigh": personarl.RPReasoner(model).weigh("Tea?", ["I like tea"])[0],
        "reasoner.reply": personarl.RPReasoner(model).reply("Tea?", ["I like tea"]),
    }
    server.script(completion(None, "tool_calls", tool_calls=[call]))
    with personarl.Memory(":memory:", embedder="words:1024") as memory:
        found["memory.add"] = memory.add("kate", "I book window seats")
        found["memory.remember"] = memory.remember("kate", "What time is it?")
        found["habits.fill"] = personarl.ToolHabits(memory).fill("kate", tool, {"seat": "4A"})
        assistant = personarl.Assistant(
            model, memory, tools=[tool], off=["reasoner", "questions", "learning"]
        )
        reply, turn = assistant.chat("kate", "Book seat 4A"), model.call_tools("Book seat 4A", [tool])
    found |= {"model.call_tools": turn, "turn.tool_calls": turn.tool_calls[0]}
    found |= {"reply.used": reply.used[0], "reply.cost": reply.cost, "reply.tool_calls": reply.tool_calls[0]}
    return {
        way: {
            "members": members(type(one))
            | {name: None for name in getattr(one, "__dict__", ()) if name[0] != "_"},
            "order": list(getattr(one, "_fields", ())),  # programs may unpack a tuple
        }
        for way, one in found.items()
    }


def commands(group=None, words=()):
    """Each visible command's arguments, in order, and its flags."""
    group, found = group or typer.main.get_command(app), {}
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            found |= commands(command, (*words, name))
        elif not command.hidden:
            found[" ".join([*words, name])] = {
                one.opts[0]: {
                    "required": one.required,
                    "default": None if one.default is None else str(one.default),
                    "many": one.multiple or one.nargs == -1,
                    "variable": one.envvar,
                }
                for one in command.params
            }
    return found
