from personarl import Memory, ToolHabits


def tool(name, **properties):
    return {"type": "function", "function": {"name": name, "parameters": {"properties": properties}}}


inn = tool("find_inn", stars={"description": "Stars of the inn", "enum": [1, 2, 3, 4, 5]})
ferry = tool(
    "ferry", to={"type": "string"}, berth={"description": "Fare class", "enum": ["Basic", "Premium"]}
)

with Memory("memory.db") as memory:
    habits = ToolHabits(memory)  # or ToolHabits(memory, model) for PREFINE
    for call in ["find_inn(stars=2)", {"name": "find_inn", "arguments": {"stars": 1}}]:
        habits.learn("kate", [call], tools=[inn])  # once a dialogue
    call = habits.fill("kate", ferry, {"to": "Bergen"})
    assert call.arguments == {"to": "Bergen", "berth": "Basic"}
    call.inferred["berth"]  # what it rests on
