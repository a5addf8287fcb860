"""The assistant in a FastAPI server.

    pip install . fastapi uvicorn
    export PERSONARL_MODEL=openai:NAME PERSONARL_BASE_URL=http://localhost:8000/v1 PERSONARL_CONCURRENCY=100
    uvicorn --app-dir examples --factory server:create_app --port 8080

It trusts the user id in the path. In a real server, take the id from your authentication.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from personarl import Assistant, Memory, PersonaRLError, Reply, load_model


class Message(BaseModel):
    text: str


def as_json(event: Any) -> dict[str, Any]:
    if isinstance(event, Reply):
        return {"used": [note.text for note in event.used], "ignored": [note.text for note in event.ignored]}
    return {"text": event} if isinstance(event, str) else {"tool_call": event._asdict()}


def create_app() -> FastAPI:
    memory = Memory(os.environ.get("PERSONARL_MEMORY", "memory.db"))
    assistant = Assistant(load_model(os.environ["PERSONARL_MODEL"], cache=False), memory)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await asyncio.to_thread(memory.close)

    app = FastAPI(lifespan=lifespan)

    @app.post("/users/{user}/chat")
    async def chat(user: str, message: Message) -> StreamingResponse:
        """A JSON line for each piece of the reply. The last says which notes were used, or what failed."""

        async def lines() -> AsyncIterator[str]:
            try:
                async with aclosing(assistant.astream(user, message.text)) as events:
                    async for event in events:
                        yield json.dumps(as_json(event)) + "\n"
            except PersonaRLError as error:
                yield json.dumps({"error": str(error)}) + "\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    @app.delete("/users/{user}")
    async def forget(user: str) -> dict[str, int]:
        return {"erased": await memory.aforget(user)}

    return app
