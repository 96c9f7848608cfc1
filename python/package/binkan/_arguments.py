"""From what callers pass to what the native half takes."""

import numbers
import operator
import secrets
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from binkan import _native

Integer = TypeVar("Integer", bound=np.integer[Any])
Limits = tuple[int | None, float]
Dealing = tuple[int, int, int, str]

TIME_LIMIT = 10.0


def whole(name: str, value: int, least: int = 0) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number < 2**64:
        bound = f"at least {least}" if number < least else "below 2**64"
        raise ValueError(f"{name} must be {bound}, not {number}")
    return number


def integers(name: str, values: ArrayLike, dtype: type[Integer], kinds: str = "iu") -> NDArray[Integer]:
    """A value that does not fit becomes the type's least or greatest, so that it stays wrong."""
    array = np.asarray(values)
    if array.dtype.kind not in kinds:
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    if not np.can_cast(array.dtype, dtype):
        given, wanted = np.iinfo(array.dtype), np.iinfo(dtype)
        array = np.clip(array, max(given.min, wanted.min), min(given.max, wanted.max))
    return np.require(array, dtype, ["C_CONTIGUOUS", "ALIGNED"])


def boards(
    name: str, values: ArrayLike, dtype: type[Integer], kinds: str = "iu"
) -> tuple[NDArray[Integer], bool]:
    """As a batch, and whether it was a single board."""
    given = np.asarray(values)
    if given.ndim not in (2, 3):
        raise ValueError(f"{name} must have the shape (H, W) or (N, H, W), not {given.shape}")
    array = integers(name, given, dtype, kinds)
    return (array[np.newaxis], True) if array.ndim == 2 else (array, False)


def limits(threads: int | None, time_limit: float = TIME_LIMIT) -> Limits:
    if not isinstance(time_limit, numbers.Real):
        raise TypeError(f"time_limit must be seconds, or math.inf, not {type(time_limit).__name__}")
    if not time_limit > 0:
        raise ValueError(f"time_limit must be above 0, not {time_limit}")
    return None if threads is None else whole("threads", threads, 1), time_limit


def seeded(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed)


def sides(shape: tuple[int, int]) -> tuple[int, int]:
    if np.shape(shape) != (2,):
        raise ValueError(f"shape must be (height, width), not {shape!r}")
    return whole("height", shape[0], 1), whole("width", shape[1], 1)


def dealing(level: str, shape: tuple[int, int] | None, mines: int | None, first_click: str) -> Dealing:
    if shape is None and mines is None:
        return (*_native.level(level), first_click)
    if shape is None or mines is None:
        raise ValueError("shape and mines go together")
    return (*sides(shape), whole("mines", mines), first_click)
