"""What the environments need to know of each game."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from binkan import _native, mines, slide
from binkan._arguments import dealing, sides, whole
from binkan.envs._drawing import Face

RAISED, FLAT, INK = (176, 187, 207), (244, 243, 238), (29, 34, 48)
NUMBER_INKS = [
    INK,
    (31, 85, 201),
    (19, 112, 58),
    (189, 42, 30),
    (98, 50, 181),
    (143, 74, 0),
    (0, 106, 114),
    INK,
    INK,
]


class Minesweeper:
    lesson = "odds"

    def __init__(
        self,
        level: str = "beginner",
        shape: tuple[int, int] | None = None,
        mines: int | None = None,
        first_click: str = "safe",
        max_steps: int | None = None,
        no_guess: bool = False,
    ) -> None:
        self.no_guess = bool(no_guess)
        self.dealing = dealing(level, shape, mines, first_click)
        height, width, self.mines, _ = self.dealing
        self.observation_space = spaces.Box(-1, 8, (height, width), np.int8)
        self.actions = height * width
        self.max_steps = self.actions if max_steps is None else whole("max_steps", max_steps, 1)

    def games(self, count: int, restarts: bool, threads: int | None) -> _native.MinesGames:
        return _native.MinesGames(self.dealing, self.no_guess, (count, self.max_steps, restarts, threads))

    def teach(self, boards: NDArray[Any], threads: int | None) -> NDArray[Any]:
        # An open cell gets 0 and not NaN, which would not equal itself when two runs are compared.
        return np.nan_to_num(mines.odds(boards, self.mines, threads=threads), copy=False)

    def face(self, value: int) -> Face:
        return (
            Face(".", RAISED, None)
            if value < 0
            else Face(str(value), FLAT, NUMBER_INKS[value] if value else None)
        )


class Slide:
    lesson = "distance"
    actions = 4

    def __init__(
        self, shape: tuple[int, int] = (4, 4), scramble: int | None = None, max_steps: int = 1000
    ) -> None:
        self.shape = sides(shape)
        self.scramble = None if scramble is None else whole("scramble", scramble, 1)
        self.max_steps = whole("max_steps", max_steps, 1)
        self.observation_space = spaces.Box(0, self.shape[0] * self.shape[1] - 1, self.shape, np.int16)

    def games(self, count: int, restarts: bool, threads: int | None) -> _native.SlideGames:
        return _native.SlideGames(self.shape, self.scramble, (count, self.max_steps, restarts, threads))

    def teach(self, boards: NDArray[Any], threads: int | None) -> NDArray[Any]:
        return np.asarray(slide.distances(boards, threads=threads))

    def face(self, value: int) -> Face:
        return Face(str(value), RAISED, INK) if value else Face(".", FLAT, None)
