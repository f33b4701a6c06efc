-- Counts the connections that have steered a game, on any server. Only the last still may.
ALTER TABLE games ADD COLUMN driver INTEGER NOT NULL DEFAULT 0;

CREATE INDEX by_board ON games (board);
CREATE INDEX ranking ON games (score DESC, turns) WHERE status != 'playing';
CREATE INDEX left_in_terminal ON games (number) WHERE status = 'playing' AND token_hash ISNULL;

-- The leaderboard's tables, so that listing them reads no games.
CREATE TABLE score_tables (
    id     INTEGER PRIMARY KEY,
    board  INTEGER NOT NULL REFERENCES boards,
    speed  TEXT NOT NULL,           -- empty for bots
    latest INTEGER NOT NULL UNIQUE, -- the number of its newest game
    UNIQUE (board, speed)
) STRICT;

INSERT INTO score_tables (board, speed, latest)
    SELECT board, ifnull(speed, ''), max(number) FROM games
    WHERE status != 'playing' AND seed NOTNULL
    GROUP BY board, speed ORDER BY min(number);

CREATE TRIGGER list_table AFTER UPDATE OF status ON games
WHEN new.status != 'playing' AND new.seed NOTNULL BEGIN
    INSERT INTO score_tables (board, speed, latest)
        VALUES (new.board, ifnull(new.speed, ''), new.number)
        ON CONFLICT (board, speed) DO UPDATE SET latest = max(latest, new.number);
END;

-- The newest row of each chain of `moves` whose game is gone. A chain can be a million rows long,
-- so it is deleted a little at a time.
CREATE TABLE dropped_moves (newest INTEGER PRIMARY KEY) STRICT;

DROP TRIGGER forget_moves;
CREATE TRIGGER forget_game AFTER DELETE ON games BEGIN
    INSERT INTO dropped_moves SELECT old.moves WHERE old.moves NOTNULL;
    DELETE FROM boards
        WHERE id = old.board AND NOT EXISTS (SELECT 1 FROM games WHERE board = old.board);
END;
