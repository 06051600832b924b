-- Exchanged between tablets. Each of these tables merges as a union, or by keeping the larger clock.

-- `run` is random for each opening of the store, so (run, clock) is never reused, even by a clone.
-- Rows lie together by child, in an order that is the same on every tablet. Pupil 0 is a guest.
CREATE TABLE answers (
    pupil INTEGER NOT NULL,
    clock INTEGER NOT NULL,
    run INTEGER NOT NULL,
    -- Derived from the sum and the answer given, so that a report need not parse them.
    mark INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    at INTEGER NOT NULL,
    sum TEXT NOT NULL,
    given TEXT NOT NULL,
    mode TEXT NOT NULL,
    PRIMARY KEY (pupil, clock, run)
) STRICT, WITHOUT ROWID;

CREATE TABLE edits (
    pupil INTEGER NOT NULL,
    field TEXT NOT NULL,
    clock INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (pupil, field)
) STRICT, WITHOUT ROWID;

CREATE TABLE joins (
    low INTEGER NOT NULL,
    high INTEGER NOT NULL,
    PRIMARY KEY (low, high)
) STRICT, WITHOUT ROWID;

CREATE TABLE erased (pupil INTEGER PRIMARY KEY) STRICT;

-- `clock` is that tablet's when it last sent a file; `heard` is this tablet's date for that moment.
CREATE TABLE tablets (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    clock INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0
) STRICT;

-- This tablet's own.

CREATE TABLE own (
    tablet INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL DEFAULT '',
    clock INTEGER NOT NULL DEFAULT 0,
    -- Changes since the latest backup.
    unsaved INTEGER NOT NULL DEFAULT 0,
    -- 1 from an erasure until its traces are gone from the files.
    scrub INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO own DEFAULT VALUES;

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE saves (slot TEXT PRIMARY KEY, snapshot TEXT NOT NULL) STRICT;
