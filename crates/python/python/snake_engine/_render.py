"""Pictures of a grid."""

import numpy as np
from numpy.typing import NDArray

RENDER_MODES = ("ansi", "rgb_array")

WALL, FOOD, HEAD, BODY = 1, 2, 3, 4
# A cell of the body points to the next one towards the head.
SYMBOLS = ".#*@^v<>"
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))

FLOOR_COLOUR = (230, 239, 217)
BODY_COLOUR = (78, 170, 115)
COLOURS = np.array(
    [FLOOR_COLOUR, (107, 118, 110), (221, 68, 54), (18, 96, 58), *[BODY_COLOUR] * 4], np.uint8
)
# A cell has this many pixels, or fewer on a board that would make the picture longer than the most.
CELL_PIXELS = 24
MOST_PIXELS = 1024

Frame = str | NDArray[np.uint8]


def render(grid: NDArray[np.uint8], mode: str) -> Frame:
    if mode == "ansi":
        return "".join(" ".join(SYMBOLS[value] for value in row) + "\n" for row in grid)
    side = max(1, min(CELL_PIXELS, MOST_PIXELS // max(grid.shape)))
    margin = side // 6
    square = np.zeros((side, side), np.uint8)
    square[margin : side - margin, margin : side - margin] = 1
    pixels = np.kron(grid, square)
    for action, (down, right) in enumerate(STEPS):
        # The same squares, half a cell on, bridge the gaps between them.
        body = np.kron(grid == BODY + action, square)
        link = np.roll(body, (down * side // 2, right * side // 2), (0, 1))
        pixels[(link > 0) & (pixels == 0)] = BODY
    pixels[np.kron(grid == WALL, np.ones_like(square)) > 0] = WALL
    picture: NDArray[np.uint8] = COLOURS[pixels]
    return picture
