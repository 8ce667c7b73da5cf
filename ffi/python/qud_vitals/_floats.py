"""Converts floats to raw numbers, allowing for their rounding error."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from functools import cache
from typing import SupportsFloat

_LARGEST_AMOUNT = 1_000_000


def scale_float(value: SupportsFloat, scale: int) -> int | None:
    """Returns `value * scale` if that is a whole number, give or take rounding error. Otherwise returns None."""
    real = float(value)
    if not math.isfinite(real):
        return None
    if real.is_integer():
        return int(real) * scale
    kind: type = type(value)
    epsilon = sys.float_info.epsilon if isinstance(value, float) else _epsilon(kind)
    if abs(real) < epsilon / scale / 4:
        # No subtraction of two amounts leaves so small an error, so this is not a 0 that was rounded.
        return None
    # The number itself was rounded. A float is trusted to 14 digits, and a narrower type to its last bit or two.
    relative = max(1e-14, 2 * epsilon)
    # A difference, such as 16 - 15.2, keeps the error of the larger numbers that it came from.
    # The limit of 1e-5 stops a narrow type from being rounded to just any step.
    absolute = min(1e-5, 4 * epsilon * _LARGEST_AMOUNT)
    raw = round(real * scale)
    return raw if math.isclose(real, raw / scale, rel_tol=relative, abs_tol=absolute) else None


@cache
def _epsilon(kind: Callable[[float], SupportsFloat]) -> float:
    """Measures the gap between 1 and the next number of a type such as NumPy's float32."""
    epsilon = 1.0
    while float(kind(1 + epsilon / 2)) != 1:
        epsilon /= 2
    return epsilon
