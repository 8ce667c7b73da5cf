"""The Forecast class."""

from __future__ import annotations

import warnings
from decimal import Decimal
from typing import Any

from ._abi import AT_ANY_TIME, IN_TURNS, NEVER
from ._bases import CreatureBase
from ._enums import Level
from ._library import lib
from ._named import member
from ._numbers import PART, TIME, Switch, probability
from ._results import Rest, Wait
from ._tables import FIELDS


def _unless_never(count: int) -> int | None:
    return None if count == NEVER else count


class Forecast:
    """The outlook for a creature, as it was when `Creature.forecast` was called.

    The answers are calculated rather than sampled. Every time is in turns. An answer of None means never.
    """

    __slots__ = ("_creature", "_how")

    def __init__(self, creature: CreatureBase, stored_in_actions: bool, at_any_time: bool) -> None:
        """Pickles call this, so its parameters must never change."""
        # At Quickness 100 a turn holds exactly one action, so the answers are the same in both units.
        if stored_in_actions and (quickness := creature._get("quickness")) != 100:
            warnings.warn(
                "this forecast was pickled with its times in actions, and now takes and gives them in turns; "
                f"the two differ, because its creature has Quickness {quickness}",
                stacklevel=2,
            )
        self._creature = creature
        self._how = IN_TURNS | AT_ANY_TIME * Switch("at_any_time").raw(at_any_time)

    def _ask(self, function: Any, *arguments: object, outputs: int = 1) -> Any:
        return self._creature._ask(function, self._how, *arguments, outputs=outputs)

    def until(self, level: Level | str) -> int | None:
        """Returns the time until it is at this thirst level or a drier one, if it drinks nothing."""
        return _unless_never(self._ask(lib.qv_outlook_level, member("level", level, Level)))

    def until_dry(self) -> int | None:
        """Returns the time until an action ends at 0 water, if it autodrinks the drams that it carries.

        It is 0 if the creature has no water now and would not drink on its next action.
        """
        return _unless_never(self._ask(lib.qv_outlook_dry))

    def until_healed(self) -> int | None:
        """Returns the time until its HP is full, if it has only the drams that it carries."""
        return _unless_never(self._ask(lib.qv_outlook_healed))

    def drams_drunk(self, time: int) -> int:
        """Returns the number of drams that it would autodrink in that time, if it carried enough."""
        return int(self._ask(lib.qv_outlook_drams_drunk, TIME.raw(time)))

    def drams_needed(self, time: int) -> int | None:
        """Returns the fewest drams with which no action in that time ends at 0 water, or None if no number will do."""
        return _unless_never(self._ask(lib.qv_outlook_drams_needed, TIME.raw(time)))

    def survival(self, time: int) -> float:
        """Returns the chance that it is alive after that time, with the drams that it carries. It is within 1e-9."""
        return float(self._ask(lib.qv_outlook_survival, TIME.raw(time)))

    def lifetime(self, chance: float) -> int | None:
        """Returns the longest time that it survives with at least this chance.

        The answer is None if it would outlive the longest time that you can ask about.
        """
        return _unless_never(self._ask(lib.qv_outlook_lifetime, probability(chance)))

    def regrowth(self, part: int | str) -> Wait | None:
        """Returns the time until a part is back, if the creature lives. Every figure is 0 if the part is attached.

        Under the classic rules, a new creature's timer first fires after 5,000 turns at every level of
        Regeneration, so this gives 5,000 for them all. To compare levels, use `forecast(at_any_time=True)`.
        """
        earliest, mean, latest = self._ask(lib.qv_outlook_regrowth, PART.raw_argument(part), outputs=3)
        return None if earliest == NEVER else Wait(earliest, mean, _unless_never(latest))

    def back_by(self, part: int | str, time: int) -> float:
        """Returns the chance that a part is attached after that time, if the creature lives. It is within 1e-9."""
        return float(self._ask(lib.qv_outlook_back_by, PART.raw_argument(part), TIME.raw(time)))

    def back_at(self, part: int | str, chance: float) -> int | None:
        """Returns the shortest time by which a part is back with at least this chance."""
        return _unless_never(self._ask(lib.qv_outlook_back_at, PART.raw_argument(part), probability(chance)))

    def rest(self) -> Rest:
        """Returns what `Creature.rest` would do if it had no limit."""
        turns, water, healed = self._creature._ask(lib.qv_forecast_rest, outputs=3)
        return Rest(turns, Decimal(FIELDS["water"].value(water)), bool(healed))

    def __reduce__(self) -> tuple[object, ...]:
        return Forecast, (self._creature, False, bool(self._how & AT_ANY_TIME))

    def __repr__(self) -> str:
        return f"<Forecast in turns{', at any time,' if self._how & AT_ANY_TIME else ''} for {self._creature!r}>"
