from personarl import Assistant, Memory, load_model

model = load_model("openai:gpt-4.1-mini")  # any model that your endpoint serves
with Memory("memory.db") as memory:
    assistant = Assistant(model, memory)
    assistant.chat("kate", "I never eat meat")
    reply = assistant.chat("kate", "Plan my dinner")
    print(reply.text)
    for note in reply.used + reply.ignored:
        print(note.use, note.text, note.why)
