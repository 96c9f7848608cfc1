import io
import itertools
import pickle

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import binkan
from binkan import mines

ONE_TWO_ONE = np.array([[-1, -1, -1], [1, 2, 1]])


def counted_by_hand(position, count):
    covered, totals, layouts = np.argwhere(position < 0), np.zeros(position.shape), 0
    for chosen in itertools.combinations(covered, count):
        layout = np.zeros(position.shape, int)
        layout[tuple(np.transpose(chosen))] = 1
        round_ = np.lib.stride_tricks.sliding_window_view(np.pad(layout, 1), (3, 3)).sum((2, 3))
        if (round_ == position)[position >= 0].all():
            totals, layouts = totals + layout, layouts + 1
    return np.where(position < 0, totals / layouts, np.nan)


def test_streamed_odds_are_those_of_counting_every_layout():
    (batch,) = mines.positions(shape=(3, 4), mines=3, count=60, seed=1)
    for position, odds, layout, move in zip(
        batch.positions, batch.odds, batch.layouts, batch.moves, strict=True
    ):
        np.testing.assert_allclose(odds, counted_by_hand(position, 3), atol=1e-12)
        assert (mines.numbers(layout) == position)[position >= 0].all()
        assert position[tuple(move)] == -1
    np.testing.assert_array_equal(mines.safe(batch.positions, 3), batch.odds == 0)


def test_a_stream_depends_only_on_its_seed():
    def stream(**options):
        return np.concatenate(
            [batch.positions for batch in mines.positions("beginner", count=900, share=0.5, **options)]
        )

    np.testing.assert_array_equal(stream(seed=3), stream(seed=3, batch_size=7, threads=1))
    assert (stream(seed=3) != stream(seed=4)).any()


def test_any_layout_of_memory_and_any_integers_will_do():
    for given in (
        ONE_TWO_ONE.tolist(),
        np.asfortranarray(ONE_TWO_ONE),
        ONE_TWO_ONE.astype(">i4"),
        ONE_TWO_ONE[:, ::-1],
    ):
        assert mines.odds(given, 2)[0].tolist() == [1, 0, 1]
    assert mines.odds(np.empty((0, 2, 3), np.int8), 2).shape == (0, 2, 3)
    assert mines.odds(np.full((2, 1, 4), -1), [1, 2])[:, 0, 0].tolist() == [0.25, 0.5]


def test_the_best_move_and_its_proof():
    assert mines.best_move(ONE_TWO_ONE, 2).tolist() == [0, 1]
    assert mines.best_move([[[-1, 1]]], 1).tolist() == [[-1, -1]]
    assert mines.safe(ONE_TWO_ONE)[0].tolist() == [False, True, False]
    proof, none = mines.proof([ONE_TWO_ONE, np.full((2, 3), -1)], 2, lang="ko")
    assert (proof.cell, none) == ((0, 1), None)
    assert "안전" in proof.steps[-1]


@pytest.mark.parametrize(
    ("value", "error"),
    [
        (9, binkan.InvalidBoardError),
        (-2, binkan.InvalidBoardError),
        (257, binkan.InvalidBoardError),
        (8, binkan.ContradictionError),
    ],
)
def test_the_first_wrong_board_is_named(value, error):
    batch = np.tile(ONE_TWO_ONE, (5000, 1, 1))
    batch[[3210, 4999], 1, 0] = value
    with pytest.raises(error, match=r"index 3210: .*\(1, 0\)") as raised:
        mines.odds(batch, 2)
    assert pickle.loads(pickle.dumps(raised.value)).index == 3210


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: mines.odds([1, 2], 1), ValueError, "shape"),
        (lambda: mines.odds(ONE_TWO_ONE * 1.0, 2), TypeError, "float64"),
        (lambda: mines.odds(ONE_TWO_ONE, 2.5), TypeError, "mines"),
        (lambda: mines.odds(ONE_TWO_ONE, [2, 2]), ValueError, "mines"),
        (lambda: mines.odds(ONE_TWO_ONE, -1), ValueError, "negative"),
        (lambda: mines.odds(ONE_TWO_ONE, 2, threads=0), ValueError, "threads"),
        (lambda: mines.deal("hard"), ValueError, "beginner"),
        (lambda: mines.deal(shape=(3, 3)), ValueError, "together"),
        (lambda: mines.deal(start=(16, 0)), ValueError, "off the board"),
        (lambda: mines.deal(count=2**60), MemoryError, None),
        (lambda: mines.read_replays(b"\0\1"), ValueError, None),
        (lambda: mines.read_screenshot(np.zeros((90, 90, 3), np.uint8)), ValueError, "no Minesweeper board"),
    ],
)
def test_a_wrong_argument_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_no_guess_board_is_cleared_by_safe_cells_alone():
    layouts, start = mines.deal("beginner", count=5, seed=1, difficulty="medium")
    truth, positions = mines.numbers(layouts), np.full(layouts.shape, -1)
    opening = np.zeros(layouts.shape, bool)
    opening[:, start[0], start[1]] = True
    while opening.any():
        positions[opening] = truth[opening]
        opening = mines.safe(positions, 10)
    np.testing.assert_array_equal(positions, truth)


def test_figures_and_replays():
    assert mines.figures([[0, 1, 0, 0, 0]])[:3] == (2, 1, 1)
    (replay,) = mines.read_replays(b"4x3:u900")
    assert replay.layout[0].tolist() == [True, False, False, True]


def test_a_screenshot_is_read_from_a_file_or_from_pixels():
    position = np.full((9, 9), -1)
    position[:3, :3] = [[0, 0, 1], [0, 0, 2], [1, 1, 2]]
    image, file = Image.new("RGB", (400, 400), "white"), io.BytesIO()
    pen = ImageDraw.Draw(image)
    for (row, column), value in np.ndenumerate(position):
        x, y = 50 + 32 * column, 50 + 32 * row
        pen.rectangle((x, y, x + 29, y + 29), "#789" if value < 0 else "#ddd")
        if value > 0:
            pen.text((x + 15, y + 15), str(value), "navy", ImageFont.load_default(22), "mm")
    image.save(file, "PNG")
    for picture in (file.getvalue(), np.asarray(image)):
        np.testing.assert_array_equal(mines.read_screenshot(picture).position, position)
