"""Passes time for many creatures in one call to the library."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int32
from itertools import repeat

from ._abi import QvCreature, QvReport, QvRules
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
    before = [creature._struct for creature in batch]
    after, reports = _play(before, batch[0]._rules._struct, raw_turns, raw_stop)
    # Python looks for Ctrl-C only while it runs Python code. `list` drains these maps without running any,
    # so however many interrupts come, each map stores all of its structs or none.
    keep = map(object.__setattr__, batch, repeat("_struct"), after)
    undo = map(object.__setattr__, batch, repeat("_struct"), before)
    try:
        list(keep)
        return reports
    except BaseException:
        list(undo)
        raise


def _check_batch(creatures: list[Creature]) -> None:
    rules = instance("a creature", creatures[0], Creature)._rules
    for place, creature in enumerate(creatures):
        if instance("a creature", creature, Creature)._rules is not rules and creature._rules != rules:
            raise ValueError(f"the creatures must have equal rules, but number {place} has {creature._rules!r}")
    if len(set(map(id, creatures))) < len(creatures):
        raise ValueError("a creature is in the batch twice; use copy() to make another")


def _play(structs: list[QvCreature], rules: QvRules, turns: int, stop: int) -> tuple[list[QvCreature], list[Report]]:
    """Plays copies of the structs, and returns those copies and their reports."""
    count = len(structs)
    drafts = (QvCreature * count).from_buffer_copy(b"".join(structs))
    reports, statuses = (QvReport * count)(), (c_int32 * count)()
    check(lib.qv_creature_pass_many(drafts, count, rules, turns, stop, reports, statuses))
    check(max(statuses))
    # An item of an array would keep the whole array in memory, so each is copied out.
    return list(map(QvCreature.from_buffer_copy, drafts)), list(map(read_report, reports))
