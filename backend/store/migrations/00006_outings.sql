-- +goose Up

-- A room with a document is that document's outing, and its admission, as JSON, says who may sign in. A room that is
-- outdoors may be joined through the public listener.
ALTER TABLE rooms ADD COLUMN document_id TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN admission TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN outdoors INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX open_outings ON rooms (document_id, rehearsal) WHERE document_id != '' AND NOT closed;

-- The name is whom an invitation is for. A grant with an expiry of 0 lasts until it is revoked.
ALTER TABLE grants ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE grants ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0;

-- Who made a save, unless it was the owner.
ALTER TABLE documents ADD COLUMN saved_by TEXT NOT NULL DEFAULT '';
ALTER TABLE versions ADD COLUMN saved_by TEXT NOT NULL DEFAULT '';
