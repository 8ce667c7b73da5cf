"""Python's numbers to and from the library's raw ones, exactly or not at all. ctypes alone would wrap them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from decimal import Context, Decimal, Inexact, InvalidOperation
from fractions import Fraction
from numbers import Rational, Real
from typing import Union

from . import _abi
from ._enums import Status
from ._errors import OutOfRange

Amount = Union[Decimal, Fraction, float]

# Our own, so that the caller's precision does not matter.
_EXACT = Context(prec=40, traps=[Inexact, InvalidOperation])


def _is_number(value: object) -> bool:
    return isinstance(value, (Real, Decimal)) and not isinstance(value, bool)


def _decimal(value: object) -> Decimal:
    if isinstance(value, Rational):
        return _EXACT.divide(int(value.numerator), int(value.denominator))
    if isinstance(value, Real):
        # A float keeps 15 digits of the decimal that was meant, so 0.1 + 0.2 is 0.3.
        real = float(value)
        return Decimal(int(real) if real.is_integer() else f"{real:.15g}")
    return value if isinstance(value, Decimal) else Decimal("NaN")


@dataclass(frozen=True)
class Number:
    """Something that takes a number. Its bounds are raw, and `scale` is the raw number that stands for 1."""

    name: str
    least: int
    most: int
    scale: int = 1

    def value(self, raw: int) -> int | Decimal:
        return raw if self.scale == 1 else _EXACT.divide(raw, self.scale)

    def raw(self, value: object, status: Status = Status.OUT_OF_RANGE) -> int:
        """The raw number, which is within the bounds."""
        return self._between(self.least, self.most, value, status)

    def raw_argument(self, value: object) -> int:
        """Any raw number that fits an int32_t, where the library has refusals that come before the range."""
        return self._between(-(2**31), 2**31 - 1, value, Status.OUT_OF_RANGE)

    def _between(self, least: int, most: int, value: object, status: Status) -> int:
        raw = value * self.scale if type(value) is int else self._scaled(value)
        if raw is not None and least <= raw <= most:
            return int(raw)
        kind = "a whole number" if self.scale == 1 else f"a multiple of {self.value(1)}"
        span = f"from {self.value(self.least):,} to {self.value(self.most):,}"
        raise _misfit(self.name, value, f"{kind} {span}", status)

    def _scaled(self, value: object) -> Decimal | None:
        try:
            raw = _EXACT.to_integral_exact(_EXACT.multiply(_decimal(value), self.scale))
        except ArithmeticError:
            return None
        return raw if raw.is_finite() and _is_number(value) else None


class Switch(Number):
    """Something that takes True or False, or 1 or 0."""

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
    with suppress(InvalidOperation):  # which a Decimal that is NaN raises when compared
        if _is_number(value) and 0 < value <= 1 and float(value) > 0:
            return float(value)
    raise _misfit("chance", value, "above 0 and at most 1", Status.OUT_OF_RANGE)


def _misfit(name: str, value: object, wanted: str, status: Status) -> Exception:
    # Python refuses to print an int of thousands of digits.
    shown = f"{Decimal(value):.3e}" if isinstance(value, int) and value.bit_length() > 2000 else repr(value)
    message = f"{name} is {shown}: it must be {wanted}"
    return OutOfRange(message, status, name) if _is_number(value) else TypeError(message)


ACTIONS = Number("actions", 0, 2**32 - 1)
TURNS = Number("turns", 0, _abi.MAX_TURNS)
PART = Number("part", 0, _abi.MAX_PARTS - 1)
SEED = Number("seed", 0, 2**64 - 1)
