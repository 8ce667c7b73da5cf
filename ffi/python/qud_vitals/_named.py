"""The base class of the enums, and finding their members by name."""

from __future__ import annotations

import re
from enum import Enum
from typing import TypeVar

# A format for text has only a fill, an alignment, a width and a length limit, or else it ends in "s".
_TEXT_FORMAT = re.compile(r"(.?[<>^])?([1-9]\d*)?(\.\d+)?|.*s")


class Named(Enum):
    """An enum that prints as it is written in code, such as `Part.FEET`, in every version of Python."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        """Formats the name. A member that is an int is formatted as one if the format is for numbers, as "d" is."""
        if isinstance(self, int) and not _TEXT_FORMAT.fullmatch(spec):
            return format(int(self), spec)
        return format(str(self), spec)


N = TypeVar("N", bound=Named)


def find(kind: type[N], name: str) -> N | None:
    """Finds a member by its name. As in scenarios, letter case does not matter, and "-" is the same as "_"."""
    return kind.__members__.get(name.upper().replace("-", "_"))


def list_names(kind: type[Named]) -> str:
    return ", ".join(it.name.lower().replace("_", "-") for it in kind)


def member(argument: str, value: object, kind: type[N]) -> N:
    """Returns the member that the caller gave as itself or by name. Anything else is a TypeError."""
    found = find(kind, value) if isinstance(value, str) else value
    if not isinstance(found, kind):
        wanted = f"a member of {kind.__name__}, or one of these names: {list_names(kind)}"
        raise TypeError(f"{argument} is {value!r}: it must be {wanted}")
    return found
