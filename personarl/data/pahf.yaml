# The worked examples that come before PAHF's prompt for a note: each what was heard, and the note on it.
- - request: I'm cold. Anything to wear?
    said: The cape instead, please.
  - situation: When cold
    preference: wants the cape
- - request: I need a kettle.
    said: I dislike copper.
    older: "In a kettle: likes a whistle"
  - situation: In a kettle
    preference: likes a whistle, dislikes copper
