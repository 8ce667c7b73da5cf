"""The Creature class."""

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
from ._named import member
from ._numbers import PARENT, SEED, TURNS, Switch
from ._results import PartInfo, Report, event_bits, part_numbers
from ._rules import Rules
from ._tables import FIELDS, FLAGS, CreatureKeywords

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_SETTINGS = [*FIELDS, *FLAGS]


class Creature(CreatureMembers):
    """One creature, with its rules and its own dice. A copy rolls the same dice, and so has the same future.

    A command returns a Report of what happened, or raises Refused and changes nothing. Setting a property
    causes no events. A part may be given as a number, as a Part, or by a humanoid's name for it, such as "left-arm".
    """

    __slots__ = ("__weakref__",)
    _rules: Rules

    def __init__(
        self,
        rules: Rules = Rules.CLASSIC,
        *,
        seed: int = 0,
        anatomy: Anatomy | str = Anatomy.HUMANOID,
        **settings: Unpack[CreatureKeywords],
    ) -> None:
        """Makes an ordinary creature, and sets any properties that are given as keywords. The seed fixes its dice."""
        given: Mapping[str, object] = settings
        check_keywords(given, _SETTINGS, "a creature's field or flag")
        self.rules, self._struct = rules, QvCreature()
        body = member("anatomy", anatomy, Anatomy).value
        check(lib.qv_creature_init(self._struct, rules._struct, SEED.raw(seed), body))
        # We set them in the table's order rather than the caller's, so that max_hp comes before hp.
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
        """Its thirst level as the game shows it, such as "Thirsty" or, for Amphibious, "Moist"."""
        view = self._view
        return str(lib.qv_level_name(view.level, view.flags), "ascii")

    @property
    def alive(self) -> bool:
        """Whether it is alive."""
        return not self._view.death

    @property
    def death(self) -> Death | None:
        """What killed it, or None while it lives."""
        return Death(death) if (death := self._view.death) else None

    @property
    def heal_pause(self) -> int:
        """The number of turns until natural healing starts again after damage."""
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

    def add_part(self, parent: int | str | None = None, *, vital: bool = False) -> int:
        """Adds a part that hangs from `parent`, if one is given, and returns the new part's number."""
        raw = PART_NONE if parent is None else PARENT.raw_argument(parent)
        if parent is not None and raw == PART_NONE:
            # Only None means "no parent", so we ask for a part that no body has, and the library refuses it.
            raw = MAX_PARTS
        draft = self._draft_struct()
        part = int(ask(lib.qv_creature_add_part, draft, raw, Switch("vital").raw(vital)))
        self._struct = draft
        return part

    def reseed(self, seed: int) -> None:
        """Restarts its dice from a seed. Use it to give each copy of a template its own luck."""
        draft = self._draft_struct()
        check(lib.qv_creature_reseed(draft, SEED.raw(seed)))
        self._struct = draft

    def turn(self) -> Report:
        """Plays one turn. It takes as many actions as its Quickness allows, and then heals and regenerates once."""
        return self._pass_time(lib.qv_creature_turn)

    def pass_turns(self, turns: int, *, stop: Event | Iterable[Event] = ()) -> Report:
        """Plays up to `turns` turns in one call, with the same result as calling `turn` that many times.

        It stops early after a turn in which the creature dies or an event in `stop` happens. `stop` is an Event
        or a collection of them. A dead creature plays no turns, and that is not an error.
        """
        return self._pass_time(lib.qv_creature_pass, TURNS.raw(turns), event_bits(stop))

    def rest(self, turns: int = MAX_TURNS, *, stop: Event | Iterable[Event] = ()) -> Report:
        """Plays turns for as long as that heals the creature.

        Unless the creature is an NPC, it stops before a turn that would end at 0 water.
        """
        return self._pass_time(lib.qv_creature_rest, TURNS.raw(turns), event_bits(stop))

    def forecast(self, *, at_any_time: bool = False) -> Forecast:
        """Returns a Forecast of what will happen to the creature if it is left alone from now on.

        at_any_time: Treat the regrowth timer as unknown, as it is to a player. Use this to compare levels.
        """
        # A plain Creature, because the forecast needs nothing that a subclass adds.
        snapshot = Creature.__new__(Creature)
        snapshot._rules, snapshot._struct = self._rules, self._draft_struct()
        return Forecast(snapshot, stored_in_actions=False, at_any_time=at_any_time)

    def save(self) -> bytes:
        """Returns bytes that every language, platform and later release can load. They do not include the rules."""
        return save(lib.qv_creature_save, self._struct)

    @classmethod
    def load(cls, data: bytes | bytearray | memoryview, rules: Rules) -> Self:
        """Reads a save, or raises BadSave. Any bytes after the end of the save are ignored."""
        creature = cls.__new__(cls)
        creature.rules, creature._struct = rules, load(lib.qv_creature_load, data)
        return creature

    def fingerprint(self) -> int:
        """Returns a 64-bit hash of its save, which is the same in every language and on every platform."""
        return int(ask(lib.qv_creature_fingerprint, self._struct))

    def copy(self) -> Self:
        """Returns a creature with the same state, rules and dice. Use it to preview a move or to roll back."""
        return copy.copy(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Creature):
            return NotImplemented
        return bytes(self._struct) == bytes(other._struct) and self._rules == other._rules

    def _saved_state(self) -> tuple[object, ...]:
        return Creature.save(self), self._rules

    def _restore_state(self, data: bytes, rules: Rules) -> None:
        self._rules, self._struct = rules, load(lib.qv_creature_load, data)

    def __repr__(self) -> str:
        """Shows its HP and water, and whatever else differs from a new creature."""
        new = Creature(self._rules)
        names = [name for name in (*_SETTINGS, "missing", "death") if name not in ("hp", "max_hp", "water")]
        changes = "".join(f" {name}={value}" for name in names if (value := getattr(self, name)) != getattr(new, name))
        gauges = f"hp={self.hp}/{self.max_hp} water={self.water} ({self.level_name})"
        return f"<{type(self).__name__} {gauges}{changes} under {self._rules!r}>"
