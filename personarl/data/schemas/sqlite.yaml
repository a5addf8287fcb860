# The statements that lead to each format of a SQLite memory.
# A released step never changes: add another.

1:
  - CREATE TABLE meta (name TEXT PRIMARY KEY, value NOT NULL)
  # AUTOINCREMENT never reuses an id, so a stale id cannot reach a later note.
  - CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, user TEXT NOT NULL, text TEXT NOT NULL, source
    TEXT NOT NULL, topic TEXT NOT NULL, time TEXT NOT NULL, status TEXT NOT NULL, replaced_by INTEGER, vector
    BLOB NOT NULL)
  - CREATE INDEX notes_by_user ON notes (user, status)

2:
  - CREATE INDEX IF NOT EXISTS notes_by_text ON notes (user, text)
  # What a method keeps on a user besides notes, as JSON. It goes when a note on its topic does.
  - CREATE TABLE IF NOT EXISTS records (user TEXT NOT NULL, topic TEXT NOT NULL, value TEXT NOT NULL, PRIMARY
    KEY (user, topic))
  - CREATE TABLE IF NOT EXISTS ratings (user TEXT NOT NULL, prompt TEXT NOT NULL, reply TEXT NOT NULL, rating
    REAL NOT NULL, PRIMARY KEY (user, prompt, reply))
  - ALTER TABLE notes ADD about TEXT NOT NULL DEFAULT 'user'
  - ALTER TABLE notes ADD [constraint] INTEGER
  - ALTER TABLE notes ADD expires TEXT
  - ALTER TABLE notes ADD ended TEXT
  - ALTER TABLE notes ADD metadata TEXT NOT NULL DEFAULT '{}'
  - UPDATE notes SET ended = (SELECT time FROM notes later WHERE later.id = notes.replaced_by) WHERE ended IS
    NULL AND replaced_by IS NOT NULL
  - CREATE INDEX notes_expiring ON notes (user, expires) WHERE status = 'live' AND expires IS NOT NULL
  - CREATE INDEX notes_unembedded ON notes (user) WHERE vector = x''
  - CREATE TABLE forgettings (bucket INTEGER PRIMARY KEY, time TEXT NOT NULL)

3:
  # The queue.
  - CREATE TABLE lessons (id INTEGER PRIMARY KEY AUTOINCREMENT, user TEXT NOT NULL, time TEXT NOT NULL, task
    TEXT NOT NULL)
  - CREATE INDEX lessons_by_user ON lessons (user)

4:
  - ALTER TABLE notes ADD erase_at TEXT
  - ALTER TABLE notes ADD contradicts INTEGER
  - ALTER TABLE notes ADD recheck INTEGER
  # Earlier classifiers missed many constraints, so what they passed over is judged again.
  - UPDATE notes SET recheck = TRUE WHERE status = 'live' AND NOT "constraint" AND source != replace(source, '
    ', '')
  - CREATE INDEX notes_to_erase ON notes (erase_at) WHERE erase_at IS NOT NULL
  # A partial index serves only queries with the same condition: these two have those of IN_DOUBT and BINDING.
  - CREATE INDEX notes_in_doubt ON notes (user, status) WHERE status = 'live' AND ("constraint" IS NULL OR
    recheck)
  - CREATE INDEX notes_binding ON notes (user, status) WHERE status = 'live' AND ("constraint" OR contradicts
    IS NOT NULL)
  - ALTER TABLE lessons ADD "key" text NOT NULL DEFAULT ''
  - ALTER TABLE lessons ADD tries integer NOT NULL DEFAULT 0
  - ALTER TABLE lessons ADD due text NOT NULL DEFAULT ''
  - ALTER TABLE lessons ADD outcome text
  - CREATE INDEX lessons_open ON lessons (user) WHERE outcome IS NULL
  - CREATE INDEX lessons_by_time ON lessons (time)

5:
  - CREATE TABLE sentences (id INTEGER PRIMARY KEY AUTOINCREMENT, user TEXT NOT NULL, text TEXT NOT NULL,
    question TEXT NOT NULL, time TEXT NOT NULL, stored TEXT NOT NULL, message INTEGER NOT NULL, salience REAL
    NOT NULL, metadata TEXT NOT NULL, vector BLOB NOT NULL)
  - CREATE INDEX sentences_by_user ON sentences (user)
  - CREATE INDEX sentences_by_text ON sentences (user, text)
  - CREATE INDEX sentences_by_age ON sentences (stored)
  - CREATE INDEX sentences_unembedded ON sentences (user) WHERE vector = x''
  # The notes with which a sentence is withdrawn, forgotten and restored.
  - CREATE TABLE links (sentence INTEGER NOT NULL, note INTEGER NOT NULL, PRIMARY KEY (sentence, note))
    WITHOUT ROWID
  - CREATE INDEX links_by_note ON links (note)
  # Full-text search. The user is a word too, so a search skips the rows of others.
  - CREATE VIRTUAL TABLE notes_words USING fts5(owner, words, content = '', columnsize = 0, tokenize =
    'porter unicode61')
  - CREATE VIRTUAL TABLE sentences_words USING fts5(owner, words, content = '', columnsize = 0, tokenize =
    'porter unicode61')
  - INSERT INTO notes_words (rowid, owner, words) SELECT id, hex(user), topic || ' ' || text FROM notes
  - CREATE TRIGGER note_added AFTER INSERT ON notes BEGIN INSERT INTO notes_words (rowid, owner, words) VALUES
    (new.id, hex(new.user), new.topic || ' ' || new.text); END
  - CREATE TRIGGER note_erased AFTER DELETE ON notes BEGIN INSERT INTO notes_words (notes_words, rowid, owner,
    words) VALUES ('delete', old.id, hex(old.user), old.topic || ' ' || old.text); DELETE FROM links WHERE
    note = old.id; END
  - CREATE TRIGGER sentence_added AFTER INSERT ON sentences BEGIN INSERT INTO sentences_words (rowid, owner,
    words) VALUES (new.id, hex(new.user), new.question || ' ' || new.text); END
  - CREATE TRIGGER sentence_erased AFTER DELETE ON sentences BEGIN INSERT INTO sentences_words
    (sentences_words, rowid, owner, words) VALUES ('delete', old.id, hex(old.user), old.question || ' ' ||
    old.text); DELETE FROM links WHERE sentence = old.id; END
