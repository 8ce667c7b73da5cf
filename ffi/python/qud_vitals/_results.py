"""The values that calls return. They are dataclasses rather than tuples, so that a later release can add fields."""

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
    """What happened during one call: an action, a turn, a command, or many turns together."""

    turns: int
    """The number of turns that passed."""
    actions: int
    """The number of actions that the creature took."""
    events: tuple[Event, ...]
    """Each kind of event that happened, listed once, in the order in which a single turn raises them."""
    parts: tuple[int, ...]
    """The parts that were severed or regrew. No call does both."""
    drams_drunk: int
    """The number of carried drams that it drank."""
    saves_failed: int
    """The number of saving throws against dehydration that it failed."""
    death: Death | None
    """What killed the creature, if it died in this call."""
    level: Level
    """The thirst level after the call, whether or not it changed."""


@dataclass(frozen=True)
class PartInfo:
    """One part of a body."""

    parent: int | None
    """The part that this one hangs from, or None."""
    vital: bool
    """Whether the part is vital. A creature dies when it loses its last vital part."""
    missing: bool
    """Whether it has been lost and has not come back."""


@dataclass(frozen=True)
class Mutation:
    """What Regeneration gives at one level."""

    heal_bonus: Decimal
    """The HP added to natural healing each turn."""
    heal_bonus_percent: int
    """The percentage by which the healing is then increased."""
    cure_percent: int
    """The percent chance to cure a debuff each turn."""
    cures_major: bool
    """Whether that chance covers major debuffs."""
    regrow_percent: int
    """The percent chance to regrow a part each turn. It is 0 if the rules regrow parts by a timer."""
    timer_min: int
    """The fewest turns between two firings of the timer. It is 0 if the rules regrow parts by chance."""
    timer_max: int
    """The most turns between two firings of the timer."""


@dataclass(frozen=True)
class Wait:
    """The time until a part is back."""

    earliest: int
    mean: float
    latest: int | None
    """None if bad luck could make the wait any length."""


@dataclass(frozen=True)
class Rest:
    """The outcome of resting for as long as resting helps."""

    turns: int
    water: Decimal
    """The water that it loses, including the water of any drams that it drinks."""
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
