"""The base of the enums."""

from enum import Enum


class Named(Enum):
    """Prints as it is written, in every version of Python."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    __str__ = __repr__
