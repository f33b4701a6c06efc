CREATE TABLE boards (
    id     INTEGER PRIMARY KEY,
    width  INTEGER NOT NULL,
    height INTEGER NOT NULL,
    wrap   INTEGER NOT NULL,
    walls  TEXT NOT NULL,       -- JSON cells, in reading order
    UNIQUE (width, height, wrap, walls)
) STRICT;

CREATE TABLE games (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    board      INTEGER NOT NULL REFERENCES boards,
    seed       INTEGER,         -- null when the food is listed
    speed      TEXT,            -- null for a bot's game
    player     TEXT,
    token_hash BLOB,            -- null for a game played in the terminal
    moves      INTEGER,         -- its newest row of `moves`
    turns      INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    status     TEXT NOT NULL,
    updated    INTEGER NOT NULL -- Unix time
) STRICT;

CREATE INDEX leaderboard ON games (board, speed, score DESC, turns)
    WHERE status != 'playing' AND seed NOTNULL;
CREATE INDEX unfinished ON games (number) WHERE status = 'playing';

-- Apart from `games`, whose rows are rewritten at every move.
CREATE TABLE listed_food (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    cells TEXT NOT NULL         -- JSON
) STRICT;

-- A game's rows form a chain, newest first. With no index to update, a move from each of many
-- games adds to one page, however long those games are.
CREATE TABLE moves (
    id      INTEGER PRIMARY KEY,
    earlier INTEGER,
    letters TEXT NOT NULL
) STRICT;

CREATE TRIGGER forget_moves AFTER DELETE ON games BEGIN
    DELETE FROM moves WHERE id IN (
        WITH RECURSIVE chain (id) AS (SELECT old.moves UNION SELECT earlier FROM moves JOIN chain USING (id))
        SELECT id FROM chain
    );
END;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
