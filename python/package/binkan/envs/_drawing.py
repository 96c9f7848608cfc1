"""A board as text, or as pixels."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Colour = tuple[int, int, int]

SIDE = 32
# Each digit's five rows of three dots, a row to an octal digit.
DIGITS = ["75557", "26227", "71747", "71717", "55711", "74717", "74757", "71122", "75757", "75717"]


class Face(NamedTuple):
    """With no ink, its text is left out of a picture."""

    text: str
    ground: Colour
    ink: Colour | None


def as_text(board: NDArray[Any], face: Callable[[int], Face]) -> str:
    rows = [[face(value).text for value in row] for row in board.tolist()]
    width = max(len(text) for row in rows for text in row)
    return "".join(" ".join(text.rjust(width) for text in row) + "\n" for row in rows)


def as_pixels(board: NDArray[Any], face: Callable[[int], Face]) -> NDArray[np.uint8]:
    return np.vstack([np.hstack([_tile(face(value)) for value in row]) for row in board.tolist()])


@cache
def _tile(face: Face) -> NDArray[np.uint8]:
    tile = np.full((SIDE, SIDE, 3), 210, np.uint8)
    tile[1:-1, 1:-1] = face.ground
    if face.ink is not None:
        rows = ["0".join(f"{int(DIGITS[int(digit)][row]):03b}" for digit in face.text) for row in range(5)]
        scale = min(4, (SIDE - 4) // len(rows[0]))
        dots = (np.array([list(row) for row in rows]) == "1").repeat(scale, 0).repeat(scale, 1)
        top, left = ((SIDE - length) // 2 for length in dots.shape)
        tile[top : top + dots.shape[0], left : left + dots.shape[1]][dots] = face.ink
    return tile
