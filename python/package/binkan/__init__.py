"""Exact Minesweeper odds and sliding-puzzle distances, on NumPy arrays.

Importing it registers the Gymnasium environments `binkan/Minesweeper-v0` and `binkan/Slide-v0`.
"""

from importlib.metadata import version

import gymnasium

from binkan import envs, mines, slide
from binkan.errors import BoardError, ContradictionError, InvalidBoardError, TooHardError

__all__ = ["BoardError", "ContradictionError", "InvalidBoardError", "TooHardError", "envs", "mines", "slide"]
__version__ = version("binkan")

for _game in ("Minesweeper", "Slide"):
    gymnasium.register(
        f"binkan/{_game}-v0",
        entry_point=f"binkan.envs:{_game}Env",
        vector_entry_point=f"binkan.envs:{_game}VectorEnv",
    )
