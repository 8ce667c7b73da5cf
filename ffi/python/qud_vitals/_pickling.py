"""Copying and pickling, for creatures, rules and their subclasses.

Our own state is pickled as a save, which every later release can open. A subclass's attributes are
pickled separately, by Python's usual rules. A subclass may have redefined `save` or `load`, so we call neither.
"""

from __future__ import annotations

from types import MemberDescriptorType
from typing import Any


class Picklable:
    """A class that derives from this one defines `_saved_state`, and `_restore_state` to take what that returns."""

    __slots__ = ()

    def _saved_state(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __getstate__(self) -> object:
        """Returns the attributes that a subclass has added, in the form that Python uses by default."""
        slots = {
            name: getattr(self, name)
            for kind in type(self).__mro__
            for name, attribute in vars(kind).items()
            if isinstance(attribute, MemberDescriptorType) and name not in ("_struct", "_rules") and hasattr(self, name)
        }
        attributes = getattr(self, "__dict__", None)
        return (attributes, slots) if slots else attributes

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (type(self), self._saved_state(), *_arguments_of_new(self)), self.__getstate__()


def _arguments_of_new(value: Any) -> Any:
    if hasattr(value, "__getnewargs_ex__"):
        return value.__getnewargs_ex__()
    if hasattr(value, "__getnewargs__"):
        return value.__getnewargs__(), {}
    return (), {}


def _unpickle(kind: Any, state: tuple[object, ...], arguments: tuple[object, ...], keywords: dict[str, object]) -> Any:
    """Pickles call this as `qud_vitals._unpickle`, so its name and its parameters must never change."""
    value = kind.__new__(kind, *arguments, **keywords)
    value._restore_state(*state)
    return value
