"""The Rules class, and the formulas that do not need a creature."""

from __future__ import annotations

from collections.abc import Mapping
from ctypes import c_char_p, c_uint32
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar

from ._abi import QvRules
from ._bases import RULE_MEMBERS
from ._enums import Level, Status
from ._errors import BadTuning, OutOfRange, check_keywords
from ._library import ask, lib, load, save
from ._members import RulesMembers
from ._numbers import Amount, Number, Switch
from ._results import Mutation
from ._tables import FIELDS, FLAGS, RULES, FlagKeywords, RuleKeywords

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Rules(RulesMembers):
    """Every number that the mechanics use. Rules are always valid, never change, and are hashable."""

    __slots__ = ()

    CLASSIC: ClassVar[Rules]
    """The rules as the wiki's Thirst and Regeneration pages gave them in 2020."""
    OVERHAUL: ClassVar[Rules]
    """The rules as the wiki has given them since patch 2.0.201, which reworked Regeneration."""

    def __init__(self, **values: Unpack[RuleKeywords]) -> None:
        """Makes the classic rules, and changes any values that are given as keywords."""
        self._struct = _changed(lib.qv_rules_classic().contents, values)

    @classmethod
    def _of(cls, struct: QvRules) -> Self:
        rules = cls.__new__(cls)
        rules._struct = struct
        return rules

    @classmethod
    def parse(cls, text: str | bytes | bytearray | memoryview) -> Self:
        """Reads the text of a tuning file, such as `vitals rules --format toml` prints, or raises BadTuning."""
        data = text.encode(errors="surrogatepass") if isinstance(text, str) else bytes(memoryview(text))
        struct, line = QvRules(), c_uint32()
        if status := lib.qv_rules_parse(struct, data, len(data), line):
            raise _bad_tuning(data, Status(status), line.value)
        return cls._of(struct)

    def replace(self, **values: Unpack[RuleKeywords]) -> Self:
        """Returns a copy with some values changed. Values that depend on each other are checked together."""
        return self._of(_changed(self._struct, values))

    def as_dict(self) -> dict[str, int | Decimal]:
        """Returns every value, by name."""
        return {name: self._get(name) for name in RULES}

    def water_loss(self, quickness: int, **flags: Unpack[FlagKeywords]) -> Decimal:
        """Returns the water that one action costs, with traits such as `amphibious=True`."""
        check_keywords(flags, FLAGS, "a flag")
        bits = sum(FLAGS[name] * Switch(name).raw(on) for name, on in flags.items())
        loss = ask(lib.qv_rules_water_loss, self._struct, FIELDS["quickness"].raw(quickness), bits)
        return Decimal(FIELDS["water"].value(loss))

    def level(self, water: Amount) -> Level:
        """Returns the thirst level for an amount of water."""
        return Level(ask(lib.qv_rules_level, self._struct, FIELDS["water"].raw(water)))

    def heal_rate(self, toughness: int, willpower: int, regeneration: int = 0) -> Decimal:
        """Returns the HP healed in one turn, including the bonuses for that level of Regeneration."""
        given = {"toughness": toughness, "willpower": willpower, "regeneration": regeneration}
        rate = ask(lib.qv_rules_heal_rate, self._struct, *(FIELDS[name].raw(value) for name, value in given.items()))
        return Decimal(FIELDS["hp"].value(rate))

    def mutation(self, regeneration: int) -> Mutation:
        """Returns what Regeneration gives at a level."""
        row = ask(lib.qv_rules_mutation, self._struct, FIELDS["regeneration"].raw(regeneration))
        return Mutation(
            Decimal(FIELDS["hp"].value(row.heal_bonus_centi)),
            row.heal_bonus_percent,
            row.cure_percent,
            bool(row.cures_major),
            row.regrow_percent,
            row.timer_min,
            row.timer_max,
        )

    def save(self) -> bytes:
        """Returns bytes that every language, platform and later release can load."""
        return save(lib.qv_rules_save, self._struct)

    @classmethod
    def load(cls, data: bytes | bytearray | memoryview) -> Self:
        """Reads a save, or raises BadSave. Any bytes after the end of the save are ignored."""
        return cls._of(load(lib.qv_rules_load, data))

    def fingerprint(self) -> int:
        """Returns a 64-bit hash that is the same in every language and on every platform."""
        return int(ask(lib.qv_rules_fingerprint, self._struct))

    def __eq__(self, other: object) -> bool:
        return bytes(self._struct) == bytes(other._struct) if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(bytes(self._struct))

    def _saved_state(self) -> tuple[object, ...]:
        return (Rules.save(self),)

    def _restore_state(self, data: bytes) -> None:
        self._struct = load(lib.qv_rules_load, data)

    def __repr__(self) -> str:
        values = Rules.as_dict(self)

        def since(preset: str) -> tuple[str, list[str]]:
            base = getattr(Rules, preset).as_dict()
            return preset, [f"{name}={value}" for name, value in values.items() if value != base[name]]

        preset, changes = min(since("CLASSIC"), since("OVERHAUL"), key=lambda pair: len(pair[1]))
        return f"Rules.{preset}.replace({', '.join(changes)})" if changes else f"Rules.{preset}"


def _changed(base: QvRules, values: Mapping[str, object]) -> QvRules:
    check_keywords(values, RULES, "a rule value")
    struct, culprit = QvRules.from_buffer_copy(base), c_char_p()
    for name, number in RULES.items():
        if name in values:
            setattr(struct, RULE_MEMBERS[name], number.raw(values[name], Status.RULE_OUT_OF_RANGE))
    if status := lib.qv_rules_check(struct, culprit):
        name = (culprit.value or b"").decode()
        fault = f"{name} is {Rules._of(struct)._get(name):,}, which is too high for another value"
        meaning = " ".join(getattr(Rules, name).__doc__.split())
        raise OutOfRange(f"{fault}. {meaning}", Status(status), name)
    return struct


def _bad_tuning(data: bytes, status: Status, line: int) -> BadTuning:
    cause = (
        "it is longer than 64 KiB" if status is Status.OUT_OF_RANGE else lib.qv_status_message(status.value).decode()
    )
    if not line:
        return BadTuning(f"the tuning file is refused: {cause}", status)
    text = data.split(b"\n")[line - 1].decode("utf-8-sig", "replace").strip()
    return BadTuning(f"line {line} is {text[:80]!r}: {cause}", status, line)


Rules.CLASSIC = Rules()
Rules.OVERHAUL = Rules._of(_changed(lib.qv_rules_overhaul().contents, {}))


def modifier(score: int) -> int:
    """Returns an attribute's modifier, which is (score - 16) / 2, rounded down."""
    return int(lib.qv_modifier(Number("score", -(2**31), 2**31 - 1).raw(score)))
