"""Races the Python package against ms_toollib and Jumanji, by the clock, and checks the odds."""

import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import binkan

ROUNDS = 5
STEPS = 200
PEER_COVERED = 10


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def odds() -> None:
    import ms_toollib

    (batch,) = binkan.mines.positions("expert", count=2000, batch_size=2000, share=0.02, seed=1)
    boards = np.where(batch.positions < 0, PEER_COVERED, batch.positions).tolist()

    def ours() -> NDArray[np.float64]:
        return binkan.mines.odds(batch.positions, batch.mines, threads=1)

    def peer() -> list[Any]:
        # Calling its mark_board first only makes it slower.
        return [ms_toollib.cal_probability_onboard(board, batch.mines)[0] for board in boards]

    covered = batch.positions < 0
    np.testing.assert_allclose(ours()[covered], np.array(peer())[covered], atol=1e-6)
    rounds = [(timed(ours)[1], timed(peer)[1]) for _ in range(ROUNDS)]
    own, other = (statistics.median(times) / len(boards) * 1e6 for times in zip(*rounds, strict=True))
    print(
        f"  {len(boards)} Expert positions: {own:.1f} µs each, peer {other:.0f} µs, {other / own:.1f} times"
    )


def steps_a_second(step: Callable[[NDArray[np.int64]], Any], mask: Any) -> float:
    """`step` gives the next mask. Choosing among the allowed actions is off the clock."""
    random, times = np.random.default_rng(1), []
    for _ in range(STEPS + 1):
        allowed = np.asarray(mask).reshape(len(mask), -1)
        mask, seconds = timed(step, (random.random(allowed.shape) + allowed).argmax(1))
        times.append(seconds)
    # The first step compiles Jumanji's.
    return len(mask) * STEPS / sum(times[1:])


def our_rate(name: str, count: int, options: dict[str, Any]) -> float:
    envs = gymnasium.make_vec(name, count, **options)
    return steps_a_second(
        lambda actions: envs.step(actions)[4]["action_mask"], envs.reset(seed=1)[1]["action_mask"]
    )


def peer_rates(name: str, count: int) -> tuple[float, float]:
    """With the better of Jumanji's two ways to restart the games that end, and with no restarts."""
    import jax
    import jumanji
    from jumanji import wrappers

    def rate(envs: Any) -> float:
        state, first = jax.jit(envs.reset)(jax.random.split(jax.random.PRNGKey(1), count))
        shape = first.observation.action_mask.shape[1:]

        @jax.jit
        def advance(state: Any, actions: Any) -> Any:
            cells = jax.numpy.stack(jax.numpy.unravel_index(actions, shape), 1)
            return envs.step(state, cells if len(shape) > 1 else actions)

        def step(actions: NDArray[np.int64]) -> Any:
            nonlocal state
            state, stepped = jax.block_until_ready(advance(state, actions))
            return stepped.observation.action_mask

        return steps_a_second(step, first.observation.action_mask)

    env = jumanji.make(name)
    restarting = wrappers.VmapAutoResetWrapper(env), wrappers.VmapWrapper(wrappers.AutoResetWrapper(env))
    return max(map(rate, restarting)), rate(wrappers.VmapWrapper(env))


def environments() -> None:
    """With the sizes, starts and limits that are Jumanji's defaults."""
    games: list[tuple[str, dict[str, Any], str]] = [
        ("binkan/Minesweeper-v0", {"shape": (10, 10), "mines": 10, "first_click": "any"}, "Minesweeper-v0"),
        ("binkan/Slide-v0", {"shape": (5, 5), "scramble": 200, "max_steps": 500}, "SlidingTilePuzzle-v0"),
    ]
    for name, options, peer in games:
        for count in (64, 1024, 8192):
            own, (other, bare) = our_rate(name, count, options), peer_rates(peer, count)
            print(f"  {name} x {count}: {own:,.0f} steps a second, {own / other:.1f} times the peer")
            print(f"    which makes {other:,.0f}, or {bare:,.0f} if it never restarts a game")


def stream() -> None:
    script = "import binkan\nfor _ in binkan.mines.positions('expert', count=10**6, seed=1): pass"
    _, seconds = timed(subprocess.check_call, [sys.executable, "-c", script])
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"  a million Expert positions: {seconds:.0f} s, at most {megabytes:.0f} MB")


if __name__ == "__main__":
    # The stream is first, since a child starts with its parent's memory.
    for part in (stream, odds, environments):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            print(part.__name__)
            part()
