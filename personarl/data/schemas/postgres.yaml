# The statements that lead to each version of the schema in Postgres.
# A released step never changes: add another.

1:
  - CREATE TABLE meta (name text PRIMARY KEY, value text NOT NULL)
  # The target keeps a vector in its row, where a search reads it at no further cost.
  - CREATE TABLE notes (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "user" text NOT NULL, text text
    NOT NULL, source text NOT NULL, topic text NOT NULL, time text COLLATE "C" NOT NULL, status text NOT NULL,
    replaced_by bigint, about text NOT NULL, "constraint" boolean, expires text COLLATE "C", ended text
    COLLATE "C", metadata text NOT NULL, vector vector) WITH (toast_tuple_target = 8160)
  - CREATE TABLE records (rowid bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "user" text NOT NULL, topic
    text NOT NULL, value text NOT NULL)
  - CREATE TABLE ratings (rowid bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "user" text NOT NULL, prompt
    text NOT NULL, reply text NOT NULL, rating double precision NOT NULL)
  # The queue.
  - CREATE TABLE lessons (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "user" text NOT NULL, time text
    COLLATE "C" NOT NULL, task text NOT NULL)
  - CREATE TABLE forgettings (bucket integer PRIMARY KEY, time text COLLATE "C" NOT NULL)
  - CREATE INDEX ON notes USING hash ("user")
  - CREATE INDEX ON records USING hash ("user")
  - CREATE INDEX ON ratings USING hash ("user")
  - CREATE INDEX ON lessons USING hash ("user")
  - CREATE INDEX ON notes USING hash ("user") WHERE status = 'live' AND expires IS NOT NULL
  - CREATE INDEX ON notes USING hash ("user") WHERE vector IS NULL

2:
  - ALTER TABLE notes ADD erase_at text COLLATE "C", ADD contradicts bigint, ADD recheck boolean
  # Earlier classifiers missed many constraints, so what they passed over is judged again.
  - UPDATE notes SET recheck = TRUE WHERE status = 'live' AND NOT "constraint" AND source != replace(source, '
    ', '')
  - CREATE INDEX ON notes (erase_at) WHERE erase_at IS NOT NULL
  - ALTER TABLE lessons ADD "key" text NOT NULL DEFAULT ''
  - ALTER TABLE lessons ADD tries integer NOT NULL DEFAULT 0
  - ALTER TABLE lessons ADD due text NOT NULL DEFAULT ''
  - ALTER TABLE lessons ADD outcome text
  - ALTER TABLE lessons ALTER due TYPE text COLLATE "C"
  - CREATE INDEX ON lessons USING hash ("user") WHERE outcome IS NULL
  - CREATE INDEX ON lessons (time)

3:
  # `words` is for full-text search. The user is a word too, so a search skips the rows of others.
  - CREATE TABLE sentences (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, "user" text NOT NULL, text text
    NOT NULL, question text NOT NULL, time text COLLATE "C" NOT NULL, stored text COLLATE "C" NOT NULL, message
    bigint NOT NULL, salience double precision NOT NULL, metadata text NOT NULL, vector vector, words tsvector
    GENERATED ALWAYS AS (to_tsvector('english', question || ' ' || text) || array_to_tsvector(ARRAY[
    hashtextextended("user", 0)::text])) STORED)
  - ALTER TABLE notes ADD words tsvector GENERATED ALWAYS AS (to_tsvector('english', topic || ' ' || text) ||
    array_to_tsvector(ARRAY[hashtextextended("user", 0)::text])) STORED
  - CREATE INDEX ON sentences USING gin (words) WITH (fastupdate = off)
  - CREATE INDEX ON notes USING gin (words) WITH (fastupdate = off)
  - CREATE INDEX ON sentences USING hash ("user")
  - CREATE INDEX ON sentences USING hash (text)
  - CREATE INDEX ON sentences (stored)
  - CREATE INDEX ON sentences USING hash ("user") WHERE vector IS NULL
  # The notes with which a sentence is withdrawn, forgotten and restored.
  - CREATE TABLE links (sentence bigint REFERENCES personarl.sentences ON DELETE CASCADE, note bigint
    REFERENCES personarl.notes ON DELETE CASCADE, PRIMARY KEY (sentence, note))
  - CREATE INDEX ON links (note)
