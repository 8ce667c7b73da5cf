"""Converts Python's numbers to and from the library's raw integers.

A number that does not fit is an error. Left to itself, ctypes would silently wrap it around.
"""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import dataclass
from decimal import Context, Decimal, Inexact, InvalidOperation
from fractions import Fraction
from numbers import Rational, Real
from typing import Union

from . import _abi
from ._enums import Part, Status
from ._errors import OutOfRange
from ._floats import scale_float
from ._named import Named, find, list_names

Amount = Union[Decimal, Fraction, float]

# We use our own context, so that the caller's precision does not affect the results.
_EXACT = Context(prec=40, traps=[Inexact, InvalidOperation])


def _is_number(value: object) -> bool:
    return isinstance(value, (Real, Decimal)) and not isinstance(value, bool)


def _fraction(value: object) -> Fraction | None:
    """Returns the exact value of a finite number, or None for anything else."""
    if isinstance(value, bool):
        return None
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Real) and math.isfinite(value):
        return Fraction(float(value))
    # A Decimal such as 1e999999999 fits nothing, and would take hours to convert.
    if isinstance(value, Decimal) and value.is_finite() and (value.is_zero() or abs(value.adjusted()) < 1000):
        return Fraction(value)
    return None


@dataclass(frozen=True)
class Number:
    """A field, argument or rule value that takes a number."""

    name: str
    least: int
    """The lowest raw value."""
    most: int
    """The highest raw value."""
    scale: int = 1
    """The raw value that stands for 1."""
    names: type[Named] | None = None
    """An enum whose members' names may be given in place of numbers."""

    def value(self, raw: int) -> int | Decimal:
        return raw if self.scale == 1 else _EXACT.divide(raw, self.scale)

    def raw(self, value: object, status: Status = Status.OUT_OF_RANGE) -> int:
        """Converts a value to its raw number, and checks that it is in range."""
        return self._between(self.least, self.most, value, status)

    def raw_argument(self, value: object) -> int:
        """Converts a command's argument, and checks only that it fits an int32_t.

        The library checks the range, because other refusals, such as that the creature is dead, come first.
        """
        return self._between(-(2**31), 2**31 - 1, value, Status.OUT_OF_RANGE)

    def _between(self, least: int, most: int, value: object, status: Status) -> int:
        raw = self._scaled(value)
        if raw is not None and least <= raw <= most:
            return raw
        raise _misfit(self.name, value, self._wanted() + self._nearest(value), status)

    def _scaled(self, value: object) -> int | None:
        """Returns the raw number that a value stands for, or None if there is none."""
        if type(value) is int:
            return value * self.scale
        if self.names and isinstance(value, str):
            value = find(self.names, value)
        if isinstance(value, Real) and not isinstance(value, Rational):
            return scale_float(value, self.scale)
        exact = _fraction(value)
        if exact is None:
            return None
        raw, remainder = divmod(exact.numerator * self.scale, exact.denominator)
        return None if remainder else raw

    def _wanted(self) -> str:
        kind = "a whole number" if self.scale == 1 else f"a multiple of {self.value(1)}"
        names = f", or one of these names: {list_names(self.names)}" if self.names else ""
        return f"{kind} from {self.value(self.least):,} to {self.value(self.most):,}{names}"

    def _nearest(self, value: object) -> str:
        """Returns the end of an error message, which gives the allowed values on either side of this one."""
        exact = _fraction(value)
        if exact is None:
            return ""
        neighbours = sorted({math.floor(exact * self.scale), math.ceil(exact * self.scale)})
        allowed = [f"{self.value(raw):,}" for raw in neighbours if self.least <= raw <= self.most]
        if len(allowed) == 2:
            return f"; the nearest allowed values are {allowed[0]} and {allowed[1]}"
        return f"; the nearest allowed value is {allowed[0]}" if allowed else ""


class Switch(Number):
    """A flag, argument or rule value that takes True or False. It takes 1 and 0 too."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 0, 1)

    def value(self, raw: int) -> bool:
        return bool(raw)

    def _between(self, least: int, most: int, value: object, status: Status) -> int:
        with suppress(InvalidOperation):
            if value in (False, True):
                return int(bool(value))
        raise _misfit(self.name, value, "True or False", status)


def probability(value: float) -> float:
    with suppress(InvalidOperation):  # Comparing a Decimal NaN raises this.
        if _is_number(value) and 0 < value <= 1 and float(value) > 0:
            return float(value)
    raise _misfit("chance", value, "above 0 and at most 1", Status.OUT_OF_RANGE)


def _misfit(name: str, value: object, wanted: str, status: Status) -> Exception:
    # Python refuses to print an int of thousands of digits.
    shown = f"{Decimal(value):.3e}" if isinstance(value, int) and value.bit_length() > 2000 else repr(value)
    message = f"{name} is {shown}: it must be {wanted}"
    return OutOfRange(message, status, name) if _is_number(value) else TypeError(message)


TURNS = Number("turns", 0, _abi.MAX_TURNS)
TIME = Number("time", 0, _abi.MAX_TURNS)
PART = Number("part", 0, _abi.MAX_PARTS - 1, names=Part)
PARENT = Number("parent", 0, _abi.MAX_PARTS - 1, names=Part)
SEED = Number("seed", 0, 2**64 - 1)
