"""The package among threads, signals and forks, and the examples in its manual."""

import _thread
import doctest
import math
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import binkan
from binkan import mines, slide


def scattered_clues():
    layout = mines.deal(shape=(80, 80), mines=2000, seed=1).layouts
    return np.where(np.random.default_rng(1).random(layout.shape) < 0.4, mines.numbers(layout), -1)


def test_a_position_that_is_too_hard_is_refused():
    with pytest.raises(binkan.TooHardError, match="index 0"):
        mines.odds(scattered_clues(), 2000, time_limit=0.05)


def interrupt_in(seconds):
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(seconds, _thread.interrupt_main).start()


def test_a_stream_goes_on_after_ctrl_c():
    interrupted, whole = (mines.positions(batch_size=400, share=0.02, seed=1, threads=1) for _ in range(2))
    batches = []
    with pytest.raises(KeyboardInterrupt):
        interrupt_in(0.05)
        while True:
            batches.append(next(interrupted))
    for batch in [*batches, next(interrupted)]:
        assert np.array_equal(batch.positions, next(whole).positions)


def test_another_thread_runs_and_its_ctrl_c_is_answered():
    boards = slide.scramble((30, 30), count=2_000, seed=1)
    interrupt_in(0.2)
    with pytest.raises(KeyboardInterrupt):
        slide.solve(boards, fast=True, time_limit=math.inf)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_forked_child_builds_tables_too():
    script = """
import os
from binkan import slide
slide.distances(slide.scramble((2, 4)))
if os.fork() == 0:
    os._exit(int(slide.distances(slide.scramble((2, 5), distance=7))))
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120) == "7\n"


def test_the_examples_in_the_manual_run():
    text = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    )
    assert (failed, tried > 10) == (0, True)
