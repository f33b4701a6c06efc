"""A bot for `snake auto --bot`: it takes the safe move that comes nearest to the food.

Each line in is the game as JSON. A cell is [row, column], the body is head first, and turn 0
starts a game. Each line out is one or more of U, D, L and R. Print anything else to stderr.
"""

import json
import sys
from typing import Any

WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def choose(game: dict[str, Any]) -> str:
    height, width, food = game["height"], game["width"], game["food"]
    # The cell that the tail is leaving is free.
    blocked = game["walls"] + game["body"][:-1]
    distances = {}
    for way, (down, right) in WAYS.items():
        row, column = game["body"][0][0] + down, game["body"][0][1] + right
        if game["wrap"]:
            row, column = row % height, column % width
        if 0 <= row < height and 0 <= column < width and [row, column] not in blocked:
            distances[way] = abs(row - food[0]) + abs(column - food[1])
    return min(distances, key=lambda way: distances[way], default="U")


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
