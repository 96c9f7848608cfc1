"""Gymnasium's two interfaces, over a batch of native games."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from binkan._arguments import integers, limits, whole
from binkan.envs._drawing import as_pixels, as_text
from binkan.envs._games import Minesweeper, Slide

Array = NDArray[Any]
Info = dict[str, Any]
METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class Batch:
    def __init__(
        self,
        game: Minesweeper | Slide,
        count: int,
        restarts: bool,
        render_mode: str | None,
        teacher: bool,
        threads: int | None,
    ) -> None:
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r}')
        self.game, self.count, self.render_mode, self.teacher = game, count, render_mode, teacher
        self.threads, self.restarts = limits(threads)[0], restarts
        self.native = game.games(count, restarts, self.threads)
        self.seen: tuple[Array, Array] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"native": self.native.state()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.native = self.game.games(self.count, self.restarts, self.threads)
        self.native.restore(state["native"])

    def last(self) -> tuple[Array, Array]:
        """The boards and the masks."""
        if self.seen is None:
            raise gymnasium.error.ResetNeeded("reset() must be called first")
        return self.seen

    def see(self, boards: Array, masks: Array) -> tuple[Array, Info]:
        self.seen = boards, masks
        lesson = {self.game.lesson: self.game.teach(boards, self.threads)} if self.teacher else {}
        return boards, {"action_mask": masks, **lesson}

    def reset(self, generators: Sequence[np.random.Generator]) -> tuple[Array, Info]:
        """One generator seeds all the games, or there is one for each."""
        seeds = [
            each.integers(2**64, size=self.count // len(generators), dtype=np.uint64) for each in generators
        ]
        return self.see(*self.native.reset(np.concatenate(seeds))[:2])

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        self.last()
        chosen = integers("actions", actions, np.int64)
        if chosen.shape != (self.count,):
            raise ValueError(f"there must be one action for each of {self.count} games, not {chosen.shape}")
        boards, masks, rewards, ended, cut_short = self.native.step(chosen)
        return boards, rewards, ended, cut_short, self.see(boards, masks)[1]

    def render(self) -> tuple[Any, ...] | None:
        draw = as_text if self.render_mode == "ansi" else as_pixels
        return (
            None
            if self.render_mode is None
            else tuple(draw(board, self.game.face) for board in self.last()[0])
        )


def _first(info: Info) -> Info:
    return {key: values[0] for key, values in info.items()}


class Single(gymnasium.Env[Array, Any]):
    metadata = METADATA

    def __init__(self, game: Minesweeper | Slide, render_mode: str | None, teacher: bool) -> None:
        self._batch = Batch(game, 1, False, render_mode, teacher, 1)
        self.observation_space = game.observation_space
        self.action_space = gymnasium.spaces.Discrete(game.actions)
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        boards, info = self._batch.reset([self.np_random])
        return boards[0], _first(info)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if np.ndim(action) > 0:
            raise ValueError(f"an action is one integer, not an array of shape {np.shape(action)}")
        boards, rewards, ended, cut_short, info = self._batch.step([action])
        return boards[0], float(rewards[0]), bool(ended[0]), bool(cut_short[0]), _first(info)

    def render(self) -> Any:
        frames = self._batch.render()
        return frames[0] if frames else None

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that does something."""
        return self._batch.last()[1].squeeze(0).astype(bool)


class Vector(VectorEnv[Array, Any, Array]):
    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: Minesweeper | Slide,
        num_envs: int,
        render_mode: str | None,
        teacher: bool,
        threads: int | None,
        max_episode_steps: int | None,
    ) -> None:
        if max_episode_steps is not None:
            game.max_steps = min(game.max_steps, whole("max_episode_steps", max_episode_steps, 1))
        self.num_envs = whole("num_envs", num_envs, 1)
        # After a reset with a seed for each game, each goes on drawing from its own.
        self._generators: list[np.random.Generator] | None = None
        self._batch = Batch(game, self.num_envs, True, render_mode, teacher, threads)
        self.single_observation_space = game.observation_space
        self.single_action_space = gymnasium.spaces.Discrete(game.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = render_mode

    def _marked(self, info: Info) -> Info:
        """Gymnasium's wrappers look under a key with an underscore for which games have a value."""
        return info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        if options:
            raise ValueError(f"reset takes no options, not {sorted(options)}")
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"there must be one seed, or one for each of {self.num_envs} games")
            known = self._generators or self.np_random.spawn(self.num_envs)
            self._generators = [
                old if each is None else np.random.default_rng(each)
                for old, each in zip(known, seed, strict=True)
            ]
        elif seed is not None:
            super().reset(seed=seed)
            self._generators = None
        boards, info = self._batch.reset(self._generators or [self.np_random])
        return boards, self._marked(info)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, Info]:
        boards, rewards, ended, cut_short, info = self._batch.step(actions)
        return boards, rewards, ended, cut_short, self._marked(info)

    def render(self) -> tuple[Any, ...] | None:
        return self._batch.render()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that does something."""
        return self._batch.last()[1].astype(bool)
