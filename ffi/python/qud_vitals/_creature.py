"""A creature."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ._abi import MAX_PARTS, MAX_TURNS, PART_NONE, QvCreature
from ._enums import Anatomy, Death, Event, Level
from ._errors import check_keywords, instance
from ._forecast import Forecast
from ._library import ask, check, lib, load, save
from ._members import CreatureMembers
from ._numbers import ACTIONS, PART, SEED, TURNS, Number, Switch
from ._results import PartInfo, Report, event_bits, part_numbers, read_report
from ._rules import Rules
from ._tables import FIELDS, FLAGS, CreatureKeywords

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_SETTINGS = [*FIELDS, *FLAGS]


class Creature(CreatureMembers):
    """One creature, with its rules and its own dice. A copy has the same future.

    Setting a property raises no event. A command returns a Report, or raises Refused and changes nothing.
    """

    __slots__ = ("__weakref__",)
    _rules: Rules

    def __init__(
        self,
        rules: Rules = Rules.CLASSIC,
        *,
        seed: int = 0,
        anatomy: Anatomy = Anatomy.HUMANOID,
        **settings: Unpack[CreatureKeywords],
    ) -> None:
        """An ordinary creature, but for the properties that are given as keywords. The seed fixes all its dice."""
        given: Mapping[str, object] = settings
        check_keywords(given, _SETTINGS, "a creature's field or flag")
        self.rules, self._struct = rules, QvCreature()
        body = instance("anatomy", anatomy, Anatomy).value
        check(lib.qv_creature_init(self._struct, rules._struct, SEED.raw(seed), body))
        # In the table's order and not the caller's, so that max_hp comes before hp.
        for name in sorted(given, key=_SETTINGS.index):
            self._set(name, given[name])

    @property
    def rules(self) -> Rules:
        """The rules that it lives by."""
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._rules = instance("rules", rules, Rules)

    @property
    def _view(self) -> Any:
        return self._ask(lib.qv_creature_view)

    @property
    def level(self) -> Level:
        """Its thirst level."""
        return Level(self._view.level)

    @property
    def level_name(self) -> str:
        """That level as the game shows it, such as "Thirsty" or, for Amphibious, "Moist"."""
        view = self._view
        return str(lib.qv_level_name(view.level, view.flags), "ascii")

    @property
    def alive(self) -> bool:
        """Whether it lives."""
        return self.death is None

    @property
    def death(self) -> Death | None:
        """What killed it, or None while it lives."""
        return Death(death) if (death := self._view.death) else None

    @property
    def heal_pause(self) -> int:
        """The turns left in the pause in natural healing that follows damage."""
        return int(self._view.heal_pause)

    @property
    def parts(self) -> Mapping[int, PartInfo]:
        """The parts of its body, attached or not, by number."""
        parts = {part: ask(lib.qv_creature_part, self._struct, part) for part in part_numbers(self._view.parts_in_use)}
        return {
            part: PartInfo(None if info.parent == PART_NONE else info.parent, bool(info.vital), bool(info.missing))
            for part, info in parts.items()
        }

    @property
    def missing(self) -> tuple[int, ...]:
        """The missing parts, oldest loss first."""
        return tuple(ask(lib.qv_creature_missing, self._struct, place) for place in range(self._view.missing_count))

    def add_part(self, parent: int | None = None, *, vital: bool = False) -> int:
        """Adds a part that hangs from `parent`, or from no other, and returns its number."""
        raw = PART_NONE if parent is None else Number("parent", PART.least, PART.most).raw_argument(parent)
        if parent == PART_NONE:  # Only None means no parent, so this is one that no body has.
            raw = MAX_PARTS
        return int(ask(lib.qv_creature_add_part, self._struct, raw, Switch("vital").raw(vital)))

    def reseed(self, seed: int) -> None:
        """Restarts its dice from a seed, so that copies of a template each get their own luck."""
        check(lib.qv_creature_reseed(self._struct, SEED.raw(seed)))

    def turn(self) -> Report:
        """Takes one turn: as many actions as its Quickness and energy pay for, then healing and regeneration once."""
        return read_report(self._ask(lib.qv_creature_turn))

    def pass_turns(self, turns: int, *, stop: Event | Iterable[Event] = ()) -> Report:
        """Takes up to so many turns, and ends after one that kills it or raises an event in `stop`.

        The result is exactly that of single turns. The dead take none, which is not a refusal.
        """
        return read_report(self._ask(lib.qv_creature_pass, TURNS.raw(turns), event_bits(stop)))

    def rest(self, turns: int = MAX_TURNS, *, stop: Event | Iterable[Event] = ()) -> Report:
        """Passes turns only while that heals it, and never into a turn that would end at 0 water."""
        return read_report(self._ask(lib.qv_creature_rest, TURNS.raw(turns), event_bits(stop)))

    def advance(self, actions: int, *, stop: Event | Iterable[Event] = ()) -> Report:
        """Is to `act` what `pass_turns` is to `turn`: each action ends a turn, whatever its Quickness."""
        return read_report(self._ask(lib.qv_creature_advance, ACTIONS.raw(actions), event_bits(stop)))

    def forecast(self, *, in_actions: bool = False, at_any_time: bool = False) -> Forecast:
        """What becomes of it, as it is now, if it is left to itself.

        in_actions: Count time as `advance` does, and not in turns.
        at_any_time: Suppose that the regrowth timer is not known, as a player does not know it.
        """
        return Forecast(self.copy(), in_actions, at_any_time)

    def save(self) -> bytes:
        """Bytes that every language, platform and later release can load. They hold the dice, but not the rules."""
        return save(lib.qv_creature_save, self._struct)

    @classmethod
    def load(cls, data: bytes | bytearray | memoryview, rules: Rules) -> Self:
        """Reads a save, or raises BadSave. Bytes after its end are ignored."""
        creature = cls.__new__(cls)
        creature.rules, creature._struct = rules, load(lib.qv_creature_load, data)
        return creature

    def fingerprint(self) -> int:
        """A 64-bit hash of its save, which is the same in every language and on every platform."""
        return int(ask(lib.qv_creature_fingerprint, self._struct))

    def copy(self) -> Self:
        """Another with the same state, rules and dice: for a preview, or to roll back to."""
        return copy.copy(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Creature):
            return NotImplemented
        return bytes(self._struct) == bytes(other._struct) and self._rules == other._rules

    def __reduce__(self) -> tuple[object, ...]:
        return self.load, (self.save(), self._rules), getattr(self, "__dict__", None)

    def __repr__(self) -> str:
        """Its HP and water, and whatever else differs from a new creature."""
        new = Creature(self._rules)
        names = [name for name in (*_SETTINGS, "missing", "death") if name not in ("hp", "max_hp", "water")]
        changes = "".join(f" {name}={value}" for name in names if (value := getattr(self, name)) != getattr(new, name))
        gauges = f"hp={self.hp}/{self.max_hp} water={self.water} ({self.level_name})"
        return f"<{type(self).__name__} {gauges}{changes} under {self._rules!r}>"
