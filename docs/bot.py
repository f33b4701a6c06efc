"""A bot that fills a 6×6 board by going round and round it. Usage: bot.py [SERVER]."""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:3000"
SIDE = 6


def post(path: str, body: dict[str, Any], token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with urlopen(Request(SERVER + path, json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


def choose(row: int, column: int) -> str:
    """Zigzags down the board, and comes back up the first column."""
    if column == 0 and row > 0:
        return "U"
    if row % 2 == 0:
        return "R" if column < SIDE - 1 else "D"
    return "L" if column > 1 or row == SIDE - 1 else "D"


game = post("/v1/games", {"width": SIDE, "height": SIDE, "player": "example bot"})
token = game["token"]
while game["status"] == "playing":
    move = {"moves": choose(*game["body"][0]), "turn": game["turn"]}
    game = post(f"/v1/games/{game['id']}/moves", move, token)
print(f"{game['status']} with {game['score']}: {SERVER}/#explain?game={game['id']}")
