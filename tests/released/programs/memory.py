from personarl import Memory

with Memory("memory.db") as memory:
    memory.remember("kate", "I drink coffee every morning")
    memory.remember("kate", "I drink tea now, not coffee").action  # "superseded"
    (note,) = memory.recall("kate", "bring me a drink", k=5)  # live notes, best first
    memory.history("kate")  # every note, with .source, .time, .status and .replaced_by
    note = memory.edit("kate", note.id, "I drink green tea")
    memory.forget("kate", note.id)  # one note; memory.forget("kate") erases the user
