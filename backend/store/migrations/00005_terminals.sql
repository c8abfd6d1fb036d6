-- +goose Up

-- An unhosted room was opened by a guest.
ALTER TABLE rooms ADD COLUMN unhosted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN program INTEGER NOT NULL DEFAULT 0;

-- The winners of the games that keep a leaderboard.
CREATE TABLE wins (
    game_id TEXT PRIMARY KEY REFERENCES games,
    name    TEXT NOT NULL,
    program INTEGER NOT NULL,
    score   INTEGER NOT NULL
) STRICT;
