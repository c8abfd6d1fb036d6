-- +goose Up

-- The revision counts saves. The author is the editor that made the last one, and burst_at is when it began the run
-- of saves that will make one version: 0 if the next save starts another.
ALTER TABLE documents ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE documents ADD COLUMN author TEXT NOT NULL DEFAULT '';
ALTER TABLE documents ADD COLUMN burst_at INTEGER NOT NULL DEFAULT 0;

-- A listing would otherwise read through each body, to get at the columns after it.
CREATE INDEX listed_documents ON documents (binned_at, updated_at, id, kind, name);

-- What a document was before.
CREATE TABLE versions (
    document_id TEXT NOT NULL REFERENCES documents,
    revision    INTEGER NOT NULL,
    saved_at    INTEGER NOT NULL,
    body        TEXT NOT NULL,
    PRIMARY KEY (document_id, revision)
) STRICT;

-- What listing and searching need, so that neither reads a body. Any row can be made again from its document.
CREATE TABLE summaries (
    document_id TEXT PRIMARY KEY REFERENCES documents,
    edition     INTEGER NOT NULL,
    outline     TEXT NOT NULL,
    folded      TEXT NOT NULL,
    lines       TEXT NOT NULL
) STRICT;
