CREATE INDEX by_player ON games (player COLLATE NOCASE, score DESC, turns)
    WHERE status != 'playing' AND player NOTNULL;

CREATE INDEX leaderboard_by_player ON games (player COLLATE NOCASE, board, speed, score DESC, turns)
    WHERE status != 'playing' AND player NOTNULL AND seed NOTNULL;
