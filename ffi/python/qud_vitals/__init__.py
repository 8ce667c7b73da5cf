"""Caves of Qud's Thirst and Regeneration mechanics (unofficial), with the same results as in every other language.

>>> pilgrim = Creature(Rules.CLASSIC, seed=7, drams=3)
>>> pilgrim.pass_turns(TURNS_PER_DAY).drams_drunk
2
"""

from ._abi import MAX_PARTS, MAX_TURNS, TURNS_PER_DAY, TURNS_PER_HOUR
from ._batch import pass_many
from ._creature import Creature
from ._enums import Anatomy, Death, Debuff, Event, Level, Part, Status
from ._errors import BadSave, BadTuning, OutOfRange, Refused, VitalsError
from ._forecast import Forecast
from ._library import RULES_VERSION
from ._pickling import _unpickle
from ._results import Mutation, PartInfo, Report, Rest, Wait
from ._rules import Rules, modifier
from ._tables import VERSION as _VERSION

__version__ = _VERSION
__all__ = [
    "MAX_PARTS",
    "MAX_TURNS",
    "RULES_VERSION",
    "TURNS_PER_DAY",
    "TURNS_PER_HOUR",
    "Anatomy",
    "BadSave",
    "BadTuning",
    "Creature",
    "Death",
    "Debuff",
    "Event",
    "Forecast",
    "Level",
    "Mutation",
    "OutOfRange",
    "Part",
    "PartInfo",
    "Refused",
    "Report",
    "Rest",
    "Rules",
    "Status",
    "VitalsError",
    "Wait",
    "modifier",
    "pass_many",
]

# Pickles and tracebacks must not name a private module, because a later release may move it.
_unpickle.__module__ = __name__
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__
