"""Gymnasium environments. `gymnasium.make` and `gymnasium.make_vec` pass their keywords on to these.

`info["action_mask"]` has 1 for each action that does something, and `action_masks()` gives it as booleans.
With `teacher=True`, `info` also has the exact `odds`, or the exact `distance`.
"""

from typing import Any

from binkan.envs._base import Single, Vector
from binkan.envs._games import Minesweeper, Slide

__all__ = ["MinesweeperEnv", "MinesweeperVectorEnv", "SlideEnv", "SlideVectorEnv"]


class MinesweeperEnv(Single):
    """An action opens the cell with that index in reading order. A win gives 1, and a mine -1.

    It takes `level` ("beginner" unless given) or `shape` and `mines`, and `first_click`, as `mines.deal` does.
    With `no_guess=True`, logic alone clears every board from its first cell.
    An episode is cut short after `max_steps`, which defaults to the number of cells.
    """

    def __init__(self, render_mode: str | None = None, teacher: bool = False, **options: Any) -> None:
        super().__init__(Minesweeper(**options), render_mode, teacher)


class MinesweeperVectorEnv(Vector):
    """Many `MinesweeperEnv`, stepped in one native call."""

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        teacher: bool = False,
        threads: int | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(Minesweeper(**options), num_envs, render_mode, teacher, threads, max_episode_steps)


class SlideEnv(Single):
    """The actions 0 to 3 slide a tile up, down, left or right. Every step gives -1.

    It takes `shape`, (4, 4) unless given. An episode starts `scramble` random moves from home, or without
    that on a uniformly random board, and is cut short after `max_steps`, which defaults to 1000.
    """

    def __init__(self, render_mode: str | None = None, teacher: bool = False, **options: Any) -> None:
        super().__init__(Slide(**options), render_mode, teacher)


class SlideVectorEnv(Vector):
    """Many `SlideEnv`, stepped in one native call."""

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        teacher: bool = False,
        threads: int | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(Slide(**options), num_envs, render_mode, teacher, threads, max_episode_steps)
