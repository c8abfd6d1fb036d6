-- +goose Up

-- The document that a game was begun from. For earlier games it is the one of that name.
ALTER TABLE games ADD COLUMN source_id TEXT NOT NULL DEFAULT '';
UPDATE games SET source_id = coalesce(
    (SELECT nullif(document_id, '') FROM rooms WHERE id = games.room_id),
    (SELECT id FROM documents WHERE kind = games.kind AND name = games.title AND binned_at IS NULL ORDER BY rowid),
    '');

-- Whether an assistant made a save. Its name is then in saved_by.
ALTER TABLE documents ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE versions ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;

-- To whom a document is open, and what assistants have done to it. One without a row is closed and untouched.
CREATE TABLE openings (
    document_id TEXT PRIMARY KEY REFERENCES documents,
    api         INTEGER NOT NULL DEFAULT 0,
    ai          INTEGER NOT NULL DEFAULT 0,
    made_by     TEXT NOT NULL DEFAULT '',
    changed_by  TEXT NOT NULL DEFAULT '',
    changed_at  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The terms are JSON. The hint is the end of the key, of which only the hash is kept.
CREATE TABLE api_keys (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    hint       TEXT NOT NULL,
    terms      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    used_at    INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The OAuth clients that registered themselves. The metadata are JSON, and the hash is that of a secret, if any.
CREATE TABLE clients (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL,
    metadata   TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    approved   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- What the owner has allowed. One without a redirect address is a key's own, for which nobody was asked.
CREATE TABLE connections (
    id         TEXT PRIMARY KEY,
    client_id  TEXT NOT NULL,
    key_id     TEXT NOT NULL,
    name       TEXT NOT NULL,
    redirect   TEXT NOT NULL,
    method     TEXT NOT NULL,
    challenge  TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    used_at    INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Codes, access tokens and refresh tokens. A spent one is kept, so that it is known if it comes back.
CREATE TABLE tokens (
    hash          TEXT PRIMARY KEY,
    connection_id TEXT NOT NULL REFERENCES connections ON DELETE CASCADE,
    kind          TEXT NOT NULL,
    expires_at    INTEGER NOT NULL,
    spent_at      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX connection_tokens ON tokens (connection_id);

-- The signed assertions that have been used, until they expire.
CREATE TABLE assertions (
    hash       TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT;

-- The credential is the id of a key or a connection. A call that was done has no refusal.
CREATE TABLE calls (
    id          INTEGER PRIMARY KEY,
    at          INTEGER NOT NULL,
    channel     TEXT NOT NULL,
    credential  TEXT NOT NULL,
    caller      TEXT NOT NULL,
    address     TEXT NOT NULL,
    what        TEXT NOT NULL,
    document_id TEXT NOT NULL,
    refusal     TEXT NOT NULL
) STRICT;
CREATE INDEX channel_calls ON calls (channel, id);
