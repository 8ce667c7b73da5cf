"""Passes time for many creatures in one call to the library."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import Array, byref, c_int32, memmove, sizeof

from ._abi import QvCreature, QvReport
from ._creature import Creature
from ._enums import Event
from ._errors import instance
from ._library import check, lib
from ._numbers import TURNS
from ._results import Report, event_bits, read_report


def pass_many(creatures: Iterable[Creature], turns: int, *, stop: Event | Iterable[Event] = ()) -> list[Report]:
    """Does what `Creature.pass_turns` does for each creature, and returns their reports in the same order.

    The creatures must have equal rules. An event in `stop` stops only the creature that it happens to.
    """
    batch, raw_turns, raw_stop = list(creatures), TURNS.raw(turns), event_bits(stop)
    if not batch:
        return []
    _check_batch(batch)
    before = (QvCreature * len(batch)).from_buffer_copy(b"".join(creature._struct for creature in batch))
    try:
        return _play(batch, type(before).from_buffer_copy(before), raw_turns, raw_stop)
    except BaseException:
        # Ctrl-C can come when only some of the creatures have been updated.
        _store(batch, before)
        raise


def _check_batch(creatures: list[Creature]) -> None:
    rules = instance("a creature", creatures[0], Creature)._rules
    for place, creature in enumerate(creatures):
        if instance("a creature", creature, Creature)._rules is not rules and creature._rules != rules:
            raise ValueError(f"the creatures must have equal rules, but number {place} has {creature._rules!r}")
    if len(set(map(id, creatures))) < len(creatures):
        raise ValueError("a creature is in the batch twice; use copy() to make another")


def _play(creatures: list[Creature], drafts: Array[QvCreature], turns: int, stop: int) -> list[Report]:
    count = len(creatures)
    raw_reports, statuses = (QvReport * count)(), (c_int32 * count)()
    check(lib.qv_creature_pass_many(drafts, count, creatures[0]._rules._struct, turns, stop, raw_reports, statuses))
    check(max(statuses))
    reports = list(map(read_report, raw_reports))
    _store(creatures, drafts)
    return reports


def _store(creatures: list[Creature], structs: Array[QvCreature]) -> None:
    for creature, struct in zip(creatures, structs):
        memmove(byref(creature._struct), byref(struct), sizeof(struct))
