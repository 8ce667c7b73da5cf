"""The values that calls return. They are dataclasses and not tuples, so that they can gain fields."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from ._abi import QvReport
from ._enums import Death, Event, Level
from ._errors import instance


@dataclass(frozen=True)
class Report:
    """All that one action, turn or command did, or the sum of many."""

    turns: int
    """The turns that passed. An action of `act` or `advance` is one."""
    actions: int
    """The actions spent."""
    events: tuple[Event, ...]
    """In the order in which a turn raises them. A kind that occurred in several turns comes once."""
    parts: tuple[int, ...]
    """The parts that were severed or regrew. No call does both."""
    drams_drunk: int
    """The carried drams that were used."""
    saves_failed: int
    """The dehydration saves that failed."""
    death: Death | None
    """What killed the creature, if it died in this call."""
    level: Level
    """The thirst level afterwards, changed or not."""


@dataclass(frozen=True)
class PartInfo:
    """One part of a body."""

    parent: int | None
    """The part that it hangs from."""
    vital: bool
    """A creature dies when it loses its last such part."""
    missing: bool
    """Whether it has been lost and has not come back."""


@dataclass(frozen=True)
class Mutation:
    """What Regeneration gives at one level."""

    heal_bonus: Decimal
    """The HP added to natural healing each turn."""
    heal_bonus_percent: int
    """Added to that sum."""
    cure_percent: int
    """The chance each turn to cure a debuff."""
    cures_major: bool
    """Whether that chance covers major debuffs."""
    regrow_percent: int
    """The chance each turn to regrow a part; 0 under timer rules."""
    timer_min: int
    """The fewest turns between two firings of the timer; 0 under chance rules."""
    timer_max: int
    """The most turns between them."""


@dataclass(frozen=True)
class Wait:
    """The time until a part is back."""

    earliest: int
    mean: float
    latest: int | None
    """None where luck sets no bound."""


@dataclass(frozen=True)
class Rest:
    """What a rest with no limit comes to."""

    turns: int
    water: Decimal
    """The water lost, counting that of the drams drunk."""
    healed: bool
    """Whether it ends at full HP."""


def part_numbers(words: Sequence[int]) -> tuple[int, ...]:
    bits = words[0] | words[1] << 32
    return tuple(part for part in range(bits.bit_length()) if bits >> part & 1)


def event_bits(stop: Event | Iterable[Event]) -> int:
    events = stop if isinstance(stop, Iterable) and not isinstance(stop, str) else [stop]
    return sum({instance("stop", event, Event).value for event in events})


@cache
def _events(bits: int) -> tuple[Event, ...]:
    return tuple(event for event in Event if bits & event.value)


def read_report(raw: QvReport) -> Report:
    events, parts, death = _events(raw.events), part_numbers(raw.parts), Death(raw.death) if raw.death else None
    return Report(raw.turns, raw.actions, events, parts, raw.drams_drunk, raw.saves_failed, death, Level(raw.level))
