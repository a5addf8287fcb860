from personarl import Memory

with Memory("memory.db") as memory:
    memory.observe("kate", "I'm allergic to peanuts and I drink coffee every morning", time="2025-06-01")
    chat = [
        {"role": "assistant", "content": "What is your favourite cuisine?"},
        {"role": "user", "content": "Thai, mostly"},
    ]
    memory.observe("kate", chat, metadata={"app": "recipes"})
    (done,) = memory.observe("kate", "I drink tea now, not coffee")  # done.action is "superseded"

    memory.recall("kate", "bring me a drink", k=5)  # live notes, best first, each with its cosine as .score
    memory.recall("kate", "dinner", where={"app": "recipes"}, min_score=0.2)
    memory.recall("kate", "bring me a drink", as_of="2025-06-30")  # the coffee, which held then
    memory.constraints("kate")  # the allergy
    note = memory.edit("kate", done.note.id, "I drink green tea")
    memory.forget("kate", note.id)  # one note; memory.forget("kate") erases the user
