SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA personarl;
CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;
CREATE TABLE personarl.forgettings (
    bucket integer NOT NULL,
    "time" text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE personarl.lessons (
    id bigint NOT NULL,
    "user" text NOT NULL,
    "time" text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL
);
ALTER TABLE personarl.lessons ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personarl.lessons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE personarl.meta (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE personarl.notes (
    id bigint NOT NULL,
    "user" text NOT NULL,
    text text NOT NULL,
    source text NOT NULL,
    topic text NOT NULL,
    "time" text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    replaced_by bigint,
    about text NOT NULL,
    "constraint" boolean,
    expires text COLLATE pg_catalog."C",
    ended text COLLATE pg_catalog."C",
    metadata text NOT NULL,
    vector public.vector
)
WITH (toast_tuple_target='8160');
ALTER TABLE personarl.notes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personarl.notes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE personarl.ratings (
    rowid bigint NOT NULL,
    "user" text NOT NULL,
    prompt text NOT NULL,
    reply text NOT NULL,
    rating double precision NOT NULL
);
ALTER TABLE personarl.ratings ALTER COLUMN rowid ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personarl.ratings_rowid_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE personarl.records (
    rowid bigint NOT NULL,
    "user" text NOT NULL,
    topic text NOT NULL,
    value text NOT NULL
);
ALTER TABLE personarl.records ALTER COLUMN rowid ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME personarl.records_rowid_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
COPY personarl.forgettings (bucket, "time") FROM stdin;
\.
COPY personarl.lessons (id, "user", "time", task) FROM stdin;
1	kate	2027-01-01T06:12:08.312616+00:00	{"said": ["I am allergic to peanuts", "", ""]}
\.
COPY personarl.meta (name, value) FROM stdin;
embedder	words:1024
format	1
dimensions	1024
\.
COPY personarl.notes (id, "user", text, source, topic, "time", status, replaced_by, about, "constraint", expires, ended, metadata, vector) FROM stdin;
1	kate	I drink tea	user		2027-01-01T06:12:08.305381+00:00	live	\N	user	\N	\N	\N	{}	[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.70710677,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.70710677,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]
\.
COPY personarl.ratings (rowid, "user", prompt, reply, rating) FROM stdin;
\.
COPY personarl.records (rowid, "user", topic, value) FROM stdin;
\.
SELECT pg_catalog.setval('personarl.lessons_id_seq', 1, true);
SELECT pg_catalog.setval('personarl.notes_id_seq', 1, true);
SELECT pg_catalog.setval('personarl.ratings_rowid_seq', 1, false);
SELECT pg_catalog.setval('personarl.records_rowid_seq', 1, false);
ALTER TABLE ONLY personarl.forgettings
    ADD CONSTRAINT forgettings_pkey PRIMARY KEY (bucket);
ALTER TABLE ONLY personarl.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personarl.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY personarl.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY personarl.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (rowid);
ALTER TABLE ONLY personarl.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (rowid);
CREATE INDEX lessons_user_idx ON personarl.lessons USING hash ("user");
CREATE INDEX notes_user_idx ON personarl.notes USING hash ("user");
CREATE INDEX notes_user_idx1 ON personarl.notes USING hash ("user") WHERE ((status = 'live'::text) AND (expires IS NOT NULL));
CREATE INDEX notes_user_idx2 ON personarl.notes USING hash ("user") WHERE (vector IS NULL);
CREATE INDEX ratings_user_idx ON personarl.ratings USING hash ("user");
CREATE INDEX records_user_idx ON personarl.records USING hash ("user");
