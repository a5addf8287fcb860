import tempfile
from pathlib import Path

import polars as pl
from fastcore.test import test_close, test_eq

import personarl

warm = ["a warm down parka", "a padded winter anorak", "a thick fleece jacket", "a lined snow coat"]
smart = ["a tailored wool blazer", "a slim suit jacket", "an elegant trench coat", "a formal dinner jacket"]
ratings = [
    {"user": f"{kind} {number}", "item": coat, "rating": 5 if coat in liked else 1}
    for kind, liked in [("hiker", warm), ("clerk", smart)]
    for number in range(10)
    for coat in warm + smart
]
with tempfile.TemporaryDirectory() as folder:
    pl.DataFrame(ratings).write_csv(Path(folder, "ratings.csv"))
    reward_model = personarl.RewardModel.fit(Path(folder, "ratings.csv"))

coats = ["an insulated ski parka", "a fitted business blazer"]
hiker, clerk = reward_model.score("hiker 0", coats), reward_model.score("clerk 0", coats)
assert hiker[0] > hiker[1] and clerk[1] > clerk[0]
pl.DataFrame({"coat": coats, "a hiker": hiker, "a clerk": clerk}).with_columns(pl.exclude("coat").round(2))

anchors = personarl.AnchorBank()
advantages = personarl.parpo_advantages(
    base=[1, 1, 1, 1],
    personal=[200, 400, 0.5, 1.5],
    groups=[0, 0, 1, 1],
    users=["kate", "kate", "omar", "omar"],
    anchors=anchors,
)
test_close(advantages.tolist(), [-0.5, 0.5, -0.5, 0.5])
advantages, anchors["kate"], anchors["omar"]

graph = personarl.SkillGraph()
graph.add_skill("kate", "I need a jacket for the rain", "a waterproof shell", tools=["search"])
graph.add_skill("omar", "I need a jacket for the rain", "a waxed cotton coat", tools=["search"])
(skill,) = graph.retrieve("kate", "a coat for wet weather")
assert "waterproof shell" in skill.text
skill.text

with personarl.Memory(":memory:") as memory:
    memory.remember("kate", "Use miles")
    memory.remember("kate", "Use kilometres now")
    test_eq([note.text for note in memory.recall("kate", "How far is it?")], ["Use kilometres now"])
    history = memory.history("kate")
[(note.text, note.status) for note in history]

model = personarl.load_model(cache=False)
drinks = ["green tea", "coffee", "orange juice", "cocoa"]
with personarl.Memory(":memory:") as memory:
    assistant = personarl.Assistant(model, memory)
    for said in ["Bring me a drink", "Cocoa, please", "Get me something to drink"]:
        reply = assistant.chat("kate", said, options=drinks)
        print(f"Kate: {said}\nAssistant: {reply.text}")
test_eq((reply.text, reply.asked), ("cocoa", False))

preferences = ["I only stay in small hotels", "I use vim"]
verdicts = personarl.RPReasoner().weigh("Which hotel should I book?", preferences)
test_eq([verdict.use for verdict in verdicts], ["dominate", "ignore"])
{preference: verdict.use for preference, verdict in zip(preferences, verdicts)}

def tool(name, description, levels):
    level = {"description": "Price level", "enum": levels}
    return {"name": name, "description": description, "parameters": {"properties": {"level": level}}}


hotel = tool("hotel", "Book a hotel", ["budget", "luxury"])
car = tool("car", "Hire a car", ["basic", "premium"])
with personarl.Memory(":memory:") as memory:
    habits = personarl.ToolHabits(memory)
    for _ in range(2):
        habits.learn("kate", ['hotel(level="budget")'], tools=[hotel])
    call = habits.fill("kate", car, {})
test_eq(call.arguments, {"level": "basic"})
call.arguments, call.inferred

query = personarl.rewrite_query(model, "chair", ["Vintage oak chair", "Vintage velvet chair"])
test_eq(query, "vintage chair")
query

with personarl.Memory(":memory:") as memory:
    assistant = personarl.Assistant(model, memory)
    assistant.learn("kate", [{"role": "user", "content": "I only stay in small hotels"}])
    reply = assistant.chat("kate", "Which hotel should I book?", options=["a large resort", "a small hotel"])
test_eq(reply.text, "a small hotel")
reply.text, [(note.text, note.use, note.why) for note in reply.used]
