import numpy as np
import pytest

import binkan
from binkan import slide

HARDEST = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]


def after(tiles, moves):
    tiles = np.array(tiles)
    for letter in moves:
        blank = np.argwhere(tiles == 0)[0]
        tile = tuple(blank + {"U": (1, 0), "D": (-1, 0), "L": (0, 1), "R": (0, -1)}[letter])
        tiles[tuple(blank)], tiles[tile] = tiles[tile], 0
    return tiles.ravel().tolist()


def test_distances_are_exact():
    assert slide.distances(HARDEST) == 31
    assert slide.distances(slide.scramble((3, 4), count=9, seed=1, distance=17)).tolist() == [17] * 9


def test_a_solution_solves_and_says_whether_it_is_proved():
    solution = slide.solve(HARDEST)
    assert (solution.length, solution.optimal, after(HARDEST, solution.moves)) == (
        31,
        True,
        [*range(1, 9), 0],
    )
    large = slide.scramble((6, 7), seed=1)
    (fast,) = slide.solve([large], fast=True)
    assert not fast.optimal
    assert after(large, fast.moves) == [*range(1, 42), 0]


def test_a_board_with_no_distance_is_named():
    with pytest.raises(binkan.ContradictionError, match=r"index 1: .*unsolvable"):
        slide.distances([[[1, 2], [3, 0]], [[2, 1], [3, 0]]])
    with pytest.raises(binkan.InvalidBoardError, match="index 0"):
        slide.distances([[1, 1], [3, 0]])
    with pytest.raises(binkan.TooHardError, match="at least"):
        slide.distances(slide.scramble((6, 6), seed=1))
