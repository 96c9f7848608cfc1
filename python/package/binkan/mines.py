"""Minesweeper.

A position is integers of shape (H, W), or (N, H, W) for a batch: -1 for a covered cell, and 0 to 8 for an
open one. A layout has True for a mine. A cell is (row, column), counted from 0.

`mines` is the number on the whole board: one for all, or one for each position. `threads` defaults to every
core, and `time_limit` is the seconds for each board. A board with no answer raises a `BoardError`.
"""

import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from binkan import _native
from binkan._arguments import TIME_LIMIT, Limits, boards, dealing, integers, limits, seeded, whole

__all__ = [
    "Deal",
    "Figures",
    "Positions",
    "Proof",
    "Replay",
    "Screenshot",
    "best_move",
    "deal",
    "figures",
    "numbers",
    "odds",
    "positions",
    "proof",
    "read_replays",
    "read_screenshot",
    "safe",
]

Level = Literal["beginner", "intermediate", "expert"]
FirstClick = Literal["safe", "opening", "any"]
Cell = tuple[int, int]


def _positions(
    positions: ArrayLike, mines: ArrayLike
) -> tuple[tuple[NDArray[np.int8], NDArray[np.int64]], bool]:
    batch, is_single = boards("positions", positions, np.int8)
    counts = integers("mines", mines, np.int64)
    if counts.shape not in ((), (len(batch),)):
        raise ValueError(f"mines must be one number or have the shape ({len(batch)},), not {counts.shape}")
    return (batch, np.full(len(batch), counts)), is_single


def odds(
    positions: ArrayLike, mines: ArrayLike, *, threads: int | None = None, time_limit: float = TIME_LIMIT
) -> NDArray[np.float64]:
    """Each cell's exact chance of a mine, and NaN where it is open. 0 and 1 are certain."""
    batch, is_single = _positions(positions, mines)
    found = _native.odds(batch, limits(threads, time_limit))
    return found.squeeze(0) if is_single else found


def safe(
    positions: ArrayLike,
    mines: ArrayLike | None = None,
    *,
    threads: int | None = None,
    time_limit: float = TIME_LIMIT,
) -> NDArray[np.bool_]:
    """True for each covered cell that is certainly safe. Without `mines`, by the numbers alone."""
    batch, is_single = _positions(positions, 0 if mines is None else mines)
    found = _native.safe(batch, mines is not None, limits(threads, time_limit))
    return found.squeeze(0) if is_single else found


def best_move(
    positions: ArrayLike, mines: ArrayLike, *, threads: int | None = None, time_limit: float = TIME_LIMIT
) -> NDArray[np.int64]:
    """The cell that the engine would open, of shape (2,) or (N, 2), or -1, -1 if only mines are left.

    It is a safe one if there is any, and otherwise the guess that looks most likely to win the game.
    Safe cells are all as good, so `positions` may show another of them as its move.
    """
    batch, is_single = _positions(positions, mines)
    found = _native.best_moves(batch, limits(threads, time_limit))
    return found.squeeze(0) if is_single else found


class Proof(NamedTuple):
    """Why `cell` is safe. The `steps` are sentences for a player, so they count rows and columns from 1."""

    cell: Cell
    clues: list[Cell]
    uses_mine_count: bool
    steps: list[str]


def proof(
    positions: ArrayLike,
    mines: ArrayLike,
    *,
    lang: Literal["en", "ko"] = "en",
    threads: int | None = None,
    time_limit: float = TIME_LIMIT,
) -> Proof | list[Proof | None] | None:
    """The proof of the safe cell that is easiest to see, or None if no cell is safe. A list for a batch."""
    batch, is_single = _positions(positions, mines)
    found = [
        Proof(*each) if each else None for each in _native.proofs(batch, lang, limits(threads, time_limit))
    ]
    return found[0] if is_single else found


class Deal(NamedTuple):
    """The mines, and the cell to open first."""

    layouts: NDArray[np.bool_]
    start: Cell


def deal(
    level: Level = "expert",
    *,
    shape: tuple[int, int] | None = None,
    mines: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    start: Cell | None = None,
    first_click: FirstClick = "safe",
    no_guess: bool = False,
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    threads: int | None = None,
    time_limit: float = TIME_LIMIT,
) -> Deal:
    """One layout, or a batch of `count`, of a level or of a `shape` (height, width) with `mines`.

    `start` defaults to the centre. From it, logic alone clears a `no_guess` board, or one with a
    `difficulty`. A seed gives the boards that `binkan mines generate` gives.
    """
    if not isinstance(no_guess, bool | np.bool_):
        raise TypeError(f"no_guess must be True or False, not {no_guess!r}")
    series = seeded(seed), 1 if count is None else whole("count", count)
    first = None if start is None else (whole("start", start[0]), whole("start", start[1]))
    field = dealing(level, shape, mines, first_click)
    layouts, cell = _native.deal(field, first, (no_guess, difficulty), series, limits(threads, time_limit))
    return Deal(layouts.squeeze(0) if count is None else layouts, cell)


def numbers(layouts: ArrayLike, *, threads: int | None = None) -> NDArray[np.int8]:
    """The position in which every cell but the mines is open."""
    batch, is_single = boards("layouts", layouts, np.int8, "biu")
    found = _native.numbers(batch, limits(threads))
    return found.squeeze(0) if is_single else found


class Figures(NamedTuple):
    """Each is one number, or has the shape (N,). `bbbv` is 3BV."""

    bbbv: NDArray[np.int64]
    openings: NDArray[np.int64]
    islands: NDArray[np.int64]
    zini: NDArray[np.int64]


def figures(layouts: ArrayLike, *, threads: int | None = None) -> Figures:
    """The figures by which speed players measure a board."""
    batch, is_single = boards("layouts", layouts, np.int8, "biu")
    found = _native.figures(batch, limits(threads))
    return Figures(*(found[0] if is_single else found.T))


class Positions(NamedTuple):
    """A batch from play. `moves` are the cells that the engine opened, and `games` counts from 0."""

    positions: NDArray[np.int8]
    odds: NDArray[np.float64]
    layouts: NDArray[np.bool_]
    moves: NDArray[np.int64]
    games: NDArray[np.int64]
    mines: int


def positions(
    level: Level = "expert",
    *,
    shape: tuple[int, int] | None = None,
    mines: int | None = None,
    count: int | None = None,
    batch_size: int = 1024,
    share: float = 1.0,
    seed: int | None = None,
    first_click: FirstClick = "safe",
    threads: int | None = None,
) -> Iterator[Positions]:
    """The positions that the engine meets, with their exact odds: `count` in all, or without end.

    Those of one game differ by one move each, so `share` keeps only so much of them, at random. The
    stream depends on the seed, and not on `batch_size` or `threads`.
    """
    if not 0 < share <= 1:
        raise ValueError(f"share must be above 0 and at most 1, not {share}")
    field, within = dealing(level, shape, mines, first_click), limits(threads, math.inf)
    stream, size = _native.Stream(field, seeded(seed), share), whole("batch_size", batch_size, 1)

    return _Batches(stream, field[2], size, math.inf if count is None else whole("count", count), within)


class _Batches(Iterator[Positions]):
    """Unlike a generator, it goes on after Ctrl-C, from where it was."""

    def __init__(self, stream: _native.Stream, mines: int, size: int, left: float, within: Limits) -> None:
        self.stream, self.mines, self.size, self.left, self.within = stream, mines, size, left, within
        self.taken: tuple[NDArray[Any], ...] | None = None

    def __next__(self) -> Positions:
        if self.left == 0:
            raise StopIteration
        self.taken = self.taken or self.stream.take(int(min(self.size, self.left)), self.within)
        met, layouts, moves, games = self.taken
        risks = odds(met, self.mines, threads=self.within[0], time_limit=math.inf)
        self.taken, self.left = None, self.left - len(met)
        return Positions(met, risks, layouts, moves, games, self.mines)


class Replay(NamedTuple):
    """A row of `moves` is an action (0 open, 1 flag, 2 chord), a row and a column. `times` are seconds."""

    layout: NDArray[np.bool_]
    moves: NDArray[np.int64]
    times: NDArray[np.float64]
    seconds: float
    won: bool
    player: str | None


def read_replays(file: str | os.PathLike[str] | bytes) -> list[Replay]:
    """The games in a file, or in its bytes, in any format that `binkan review` reads. Most hold one."""
    if isinstance(file, bytes):
        return [Replay(*game) for game in _native.read_replays(file, None)]
    path = Path(file)
    return [Replay(*game) for game in _native.read_replays(path.read_bytes(), path.suffix[1:] or None)]


class Screenshot(NamedTuple):
    """A flag is covered in `position`. The `unsure` cells may be misread, and should be checked."""

    position: NDArray[np.int8]
    flags: NDArray[np.bool_]
    unsure: list[Cell]


def read_screenshot(picture: str | os.PathLike[str] | bytes | ArrayLike) -> Screenshot:
    """From a PNG, JPEG or WebP file, its bytes, or uint8 pixels of shape (H, W, 3) or (H, W, 4).

    Raises ValueError if it shows no whole board.
    """
    if isinstance(picture, str | os.PathLike):
        picture = Path(cast(str, picture)).read_bytes()
    if isinstance(picture, bytes):
        return Screenshot(*_native.read_picture(picture))
    pixels = np.ascontiguousarray(picture)
    if pixels.dtype != np.uint8:
        raise TypeError(f"pixels must be uint8, not {pixels.dtype}")
    if pixels.shape[2:] not in ((3,), (4,)):
        raise ValueError(f"pixels must have the shape (H, W, 3) or (H, W, 4), not {pixels.shape}")
    return Screenshot(*_native.read_pixels(pixels))
