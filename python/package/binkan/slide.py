"""The sliding puzzle.

A board is integers of shape (H, W), or (N, H, W) for a batch, with 0 for the blank. The goal has the blank
last. The metric "stm" counts each tile moved, and "mtm" each push of a row or column.

`threads` defaults to every core, and `time_limit` is the seconds for each board. Tables are built when they
are first needed, off that clock, and are kept on disk. A board with no answer raises a `BoardError`.
"""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from binkan import _native
from binkan._arguments import TIME_LIMIT, boards, limits, seeded, sides, whole

__all__ = ["Solution", "distances", "scramble", "solve"]

Metric = Literal["stm", "mtm"]


def distances(
    tiles: ArrayLike, *, metric: Metric = "stm", threads: int | None = None, time_limit: float = TIME_LIMIT
) -> Any:
    """The fewest moves, proved: one integer for a board, and an array of shape (N,) for a batch.

    Every board of up to 16 cells has one. A larger board that is far from home raises TooHardError.
    """
    batch, is_single = boards("tiles", tiles, np.int64)
    found = _native.distances(batch, metric, limits(threads, time_limit))
    return found[0] if is_single else found


class Solution(NamedTuple):
    """`moves` has a letter for each tile moved, U, D, L or R, the way that it goes."""

    moves: str
    length: int
    lower_bound: int
    optimal: bool


def solve(
    tiles: ArrayLike,
    *,
    metric: Metric = "stm",
    fast: bool = False,
    threads: int | None = None,
    time_limit: float = TIME_LIMIT,
) -> Solution | list[Solution]:
    """A shortest solution if that is proved in time, and otherwise a short one. A list for a batch.

    `fast` seeks only a short one.
    """
    batch, is_single = boards("tiles", tiles, np.int64)
    found = _native.solutions(batch, metric, fast, limits(threads, time_limit))
    solutions = [Solution(moves, length, least, length == least) for moves, length, least in found]
    return solutions[0] if is_single else solutions


def scramble(
    shape: tuple[int, int] = (4, 4),
    *,
    count: int | None = None,
    seed: int | None = None,
    distance: int | None = None,
    threads: int | None = None,
    time_limit: float = TIME_LIMIT,
) -> NDArray[np.int16]:
    """One solvable board of a `shape` (height, width), or a batch of `count`.

    They are uniformly random, or exactly `distance` moves from home. A seed gives the boards that
    `binkan slide generate` gives.
    """
    series = seeded(seed), 1 if count is None else whole("count", count)
    moves = None if distance is None else whole("distance", distance)
    found = _native.scrambles(sides(shape), moves, series, limits(threads, time_limit))
    return found.squeeze(0) if count is None else found
