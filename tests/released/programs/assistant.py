from personarl import Assistant, Memory, load_model

memory = Memory("memory.db")
assistant = Assistant(load_model("openai:NAME"), memory, system="You book travel.")
reply = assistant.chat("kate", "Book me a table")
reply.text, reply.asked, reply.tool_calls, reply.cost
[(note.text, note.use, note.why) for note in reply.used + reply.ignored]
assistant.rate(reply, 4)  # then: personarl reward fit memory.db --out model/

for event in assistant.stream("kate", "And a taxi there"):  # text, then tool calls, then the Reply
    print(event)

messages = [{"role": "user", "content": "Plan my dinner"}]
prepared = assistant.prepare("kate", messages, timeout=5)  # send these with your own client
assistant.learn("kate", messages)  # returns at once
memory.close()
