"""Many creatures at once."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int32
from typing import Any

from ._abi import QvCreature, QvReport
from ._creature import Creature
from ._enums import Event
from ._errors import instance
from ._library import check, lib
from ._numbers import ACTIONS, TURNS
from ._results import Report, event_bits, read_report


def pass_many(creatures: Iterable[Creature], turns: int, *, stop: Event | Iterable[Event] = ()) -> list[Report]:
    """`Creature.pass_turns` for each, in one call to the library. They must have equal rules; each stops by itself."""
    return _many(lib.qv_creature_pass_many, list(creatures), TURNS.raw(turns), event_bits(stop))


def advance_many(creatures: Iterable[Creature], actions: int, *, stop: Event | Iterable[Event] = ()) -> list[Report]:
    """The same for `Creature.advance`."""
    return _many(lib.qv_creature_advance_many, list(creatures), ACTIONS.raw(actions), event_bits(stop))


def _many(function: Any, creatures: list[Creature], steps: int, stop: int) -> list[Report]:
    if not creatures:
        return []
    count, rules = len(creatures), instance("a creature", creatures[0], Creature)._rules
    for place, creature in enumerate(creatures):
        if instance("a creature", creature, Creature)._rules is not rules and creature._rules != rules:
            raise ValueError(f"the creatures must have equal rules, but number {place} has {creature._rules!r}")
    if len(set(map(id, creatures))) < count:
        raise ValueError("a creature is in the batch twice; use copy() to make another")

    structs = (QvCreature * count)(*(creature._struct for creature in creatures))
    reports, statuses = (QvReport * count)(), (c_int32 * count)()
    check(function(structs, count, rules._struct, steps, stop, reports, statuses))
    check(max(statuses))
    for creature, struct in zip(creatures, structs):
        creature._struct = QvCreature.from_buffer_copy(struct)
    return list(map(read_report, reports))
