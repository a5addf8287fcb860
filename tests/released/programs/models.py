from typing import Literal

from pydantic import BaseModel, Field

from personarl import load_model

model = load_model("hf:google/flan-t5-base")  # or load_model("openai:NAME", base_url=...)
note = "Kate gave up coffee, and drinks green tea."
model.generate("Translate to German: Thank you.")
model.choose(f"{note} What should we bring her?", ["coffee", "green tea"])  # .option .position .probabilities


class Habit(BaseModel):
    drink: Literal["coffee", "green tea"] = Field(description="What does Kate drink now?")


model.structured(note, Habit)
