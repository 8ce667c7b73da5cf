"""The exceptions. A call that raises one has changed nothing."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TypeVar

from ._enums import Status

T = TypeVar("T")


class VitalsError(Exception):
    """The base class of the library's errors. The call changed nothing, not even the dice, and `status` says why."""

    def __init__(self, message: str, status: Status) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class Refused(VitalsError):
    """The creature cannot do that now. For example, it is dead, or the drink would overfill it."""


class OutOfRange(VitalsError, ValueError):
    """A number is out of range or has too many decimals. `name` is the argument, field or rule value at fault."""

    def __init__(self, message: str, status: Status, name: str = "") -> None:
        super().__init__(message, status)
        self.name = name


class BadSave(VitalsError, ValueError):
    """The bytes are not a save, or the save is cut short, is damaged, or comes from a later release."""


class BadTuning(VitalsError, ValueError):
    """A tuning file has a mistake. `line` counts from 1, and is 0 if no one line is at fault."""

    def __init__(self, message: str, status: Status, line: int = 0) -> None:
        super().__init__(message, status)
        self.line = line


def instance(name: str, value: T, kind: type) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} is {value!r}: it must be of the type {kind.__name__}")
    return value


def check_keywords(given: Iterable[str], known: Collection[str], what: str) -> None:
    for name in given:
        if name not in known:
            raise TypeError(f"{name!r} is not {what}; the choices are: {', '.join(known)}")
