-- +goose Up

-- What a paired device is, and where it last signed in from, so that the host can tell one from another.
ALTER TABLE grants ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE grants ADD COLUMN address TEXT NOT NULL DEFAULT '';
