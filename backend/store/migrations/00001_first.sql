-- +goose Up
-- Times are Unix milliseconds.

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE documents (
    id         TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    name       TEXT NOT NULL,
    body       TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    binned_at  INTEGER
) STRICT;

-- The bytes are in media/ID, where the id is their SHA-256.
CREATE TABLE media (
    id   TEXT PRIMARY KEY,
    type TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    code    TEXT NOT NULL,
    secret  TEXT NOT NULL UNIQUE,
    locked  INTEGER NOT NULL,
    approve INTEGER NOT NULL,
    closed  INTEGER NOT NULL DEFAULT 0,
    game_id TEXT NOT NULL REFERENCES games DEFERRABLE INITIALLY DEFERRED
) STRICT;
CREATE UNIQUE INDEX open_room_codes ON rooms (code) WHERE NOT closed;

CREATE TABLE seats (
    room_id  TEXT NOT NULL REFERENCES rooms,
    id       TEXT NOT NULL,
    name     TEXT NOT NULL,
    portrait TEXT NOT NULL,
    status   TEXT NOT NULL,
    device   TEXT NOT NULL,
    key      TEXT NOT NULL,
    PRIMARY KEY (room_id, id)
) STRICT;

CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    room_id    TEXT NOT NULL REFERENCES rooms,
    kind       TEXT NOT NULL,
    title      TEXT NOT NULL,
    seed       BLOB NOT NULL,
    stage      TEXT NOT NULL,
    line       TEXT NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;

CREATE TABLE steps (
    game_id  TEXT NOT NULL REFERENCES games,
    seq      INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (game_id, seq)
) STRICT;

CREATE TABLE grants (
    hash       TEXT PRIMARY KEY,
    role       TEXT NOT NULL,
    room_id    TEXT NOT NULL,
    seat_id    TEXT NOT NULL,
    device     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
