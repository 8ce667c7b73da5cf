"""Forecasts."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from typing import Any

from ._abi import AT_ANY_TIME, IN_ACTIONS, IN_TURNS, NEVER
from ._bases import CreatureBase
from ._enums import Level
from ._errors import instance
from ._library import lib
from ._numbers import ACTIONS, PART, TURNS, Switch, probability
from ._results import Rest, Wait
from ._tables import FIELDS


def _unless_never(count: int) -> int | None:
    return None if count == NEVER else count


class Forecast:
    """Answers by arithmetic and not by sampling, for a creature as it was when `Creature.forecast` was called.

    Each time, asked or answered, is in turns unless the forecast is in actions. None means never.
    """

    __slots__ = ("_creature", "_how", "_time")

    def __init__(self, creature: CreatureBase, in_actions: bool, at_any_time: bool) -> None:
        clock, time = (IN_ACTIONS, ACTIONS) if Switch("in_actions").raw(in_actions) else (IN_TURNS, TURNS)
        self._creature, self._time = creature, replace(time, name="time")
        self._how = clock | AT_ANY_TIME * Switch("at_any_time").raw(at_any_time)

    def _ask(self, function: Any, *arguments: object, outputs: int = 1) -> Any:
        return self._creature._ask(function, self._how, *arguments, outputs=outputs)

    def until(self, level: Level) -> int | None:
        """The time until it is at this level or a drier one, if it drinks nothing."""
        return _unless_never(self._ask(lib.qv_outlook_level, instance("level", level, Level)))

    def until_dry(self) -> int | None:
        """The time until an action ends at 0 water, with autodrink and the drams that it carries.

        It is 0 if the creature has no water now and would not drink on its next action.
        """
        return _unless_never(self._ask(lib.qv_outlook_dry))

    def until_healed(self) -> int | None:
        """The time until its HP is full, with the drams that it carries."""
        return _unless_never(self._ask(lib.qv_outlook_healed))

    def drams_drunk(self, time: int) -> int:
        """The drams that autodrink would use in that time, given enough of them."""
        return int(self._ask(lib.qv_outlook_drams_drunk, self._time.raw(time)))

    def drams_needed(self, time: int) -> int | None:
        """The fewest drams to carry so that no action in that time ends at 0 water; None if no number will do."""
        return _unless_never(self._ask(lib.qv_outlook_drams_needed, self._time.raw(time)))

    def survival(self, time: int) -> float:
        """The chance, within 1e-9, that it is alive after that time with the drams that it carries."""
        return float(self._ask(lib.qv_outlook_survival, self._time.raw(time)))

    def lifetime(self, chance: float) -> int | None:
        """The longest time that it survives with at least this chance; None if any that can be asked about would do."""
        return _unless_never(self._ask(lib.qv_outlook_lifetime, probability(chance)))

    def regrowth(self, part: int) -> Wait | None:
        """The time until a part is back, supposing that the creature lives: all 0 if it is attached."""
        earliest, mean, latest = self._ask(lib.qv_outlook_regrowth, PART.raw_argument(part), outputs=3)
        return None if earliest == NEVER else Wait(earliest, mean, _unless_never(latest))

    def back_by(self, part: int, time: int) -> float:
        """The chance, within 1e-9, that a part is attached after that time, supposing that the creature lives."""
        return float(self._ask(lib.qv_outlook_back_by, PART.raw_argument(part), self._time.raw(time)))

    def back_at(self, part: int, chance: float) -> int | None:
        """The least time by which a part is back with at least this chance."""
        return _unless_never(self._ask(lib.qv_outlook_back_at, PART.raw_argument(part), probability(chance)))

    def rest(self) -> Rest:
        """What `Creature.rest` would come to with no limit. That is always in turns."""
        turns, water, healed = self._creature._ask(lib.qv_forecast_rest, outputs=3)
        return Rest(turns, Decimal(FIELDS["water"].value(water)), bool(healed))

    def __reduce__(self) -> tuple[object, ...]:
        return Forecast, (self._creature, not self._how & IN_TURNS, bool(self._how & AT_ANY_TIME))

    def __repr__(self) -> str:
        clock = "turns" if self._how & IN_TURNS else "actions"
        return f"<Forecast in {clock}{', at any time,' if self._how & AT_ANY_TIME else ''} for {self._creature!r}>"
