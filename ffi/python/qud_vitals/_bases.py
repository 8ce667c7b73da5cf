"""What the generated properties and commands stand on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ._abi import QvCreature, QvDice, QvReport, QvRules
from ._enums import Status
from ._library import ask, check, lib
from ._numbers import Number, Switch
from ._results import Report, read_report
from ._tables import COMMANDS, FIELDS, FLAGS, ROLLING, RULES

Dice = Callable[[int], int]

_FIELD_NUMBERS = {name: number for number, name in enumerate(FIELDS)}
# The struct has a tag, and then the rule values in order.
RULE_MEMBERS = dict(zip(RULES, [member[0] for member in QvRules._fields_[1:]]))


class RulesBase:
    __slots__ = ("_struct",)
    _struct: QvRules

    def _get(self, name: str) -> int | Decimal:
        return RULES[name].value(getattr(self._struct, RULE_MEMBERS[name]))


class CreatureBase:
    __slots__ = ("_rules", "_struct")
    _rules: RulesBase
    _struct: QvCreature

    def _ask(self, function: Any, *arguments: object, outputs: int = 1) -> Any:
        return ask(function, self._struct, self._rules._struct, *arguments, outputs=outputs)

    def _get(self, name: str) -> int | Decimal:
        if name in FLAGS:
            return bool(self._ask(lib.qv_creature_view).flags & FLAGS[name])
        return FIELDS[name].value(self._ask(lib.qv_creature_get, _FIELD_NUMBERS[name]))

    def _set(self, name: str, value: object) -> None:
        if name in FLAGS:
            check(lib.qv_creature_set_flags(self._struct, FLAGS[name], Switch(name).raw(value)))
        else:
            raw = self._narrow(FIELDS[name]).raw(value)
            check(lib.qv_creature_set(self._struct, self._rules._struct, _FIELD_NUMBERS[name], raw))

    def _narrow(self, number: Number) -> Number:
        """The bounds of HP and water end at this creature's maximum, unless they allow any number."""
        if number.name not in ("hp", "water") or number.least < 0:
            return number
        most = self._get("max_hp") if number.name == "hp" else self._rules._get("max_water")
        numerator, denominator = most.as_integer_ratio()
        return replace(number, most=numerator * number.scale // denominator)

    def _command(self, name: str, values: list[object], dice: Dice | None) -> Report:
        if dice is not None and not callable(dice):
            raise TypeError(f"dice is {dice!r}: it must be a function from a die's sides to its result")
        given = list(zip(map(self._narrow, COMMANDS[name]), values))
        rolls, report = QvDice(), QvReport()
        arguments: list[object] = [number.raw_argument(value) for number, value in given]
        if name in ROLLING:
            arguments.append(None if dice is None else rolls)
        function = getattr(lib, f"qv_creature_{name}")
        while status := function(self._struct, self._rules._struct, *arguments, report):
            if status == Status.NEED_ROLL.value and dice is not None:
                rolls.rolls[rolls.count] = Number("roll", 1, rolls.sides).raw(dice(rolls.sides), Status.BAD_ROLL)
                rolls.count += 1
                continue
            if status == Status.OUT_OF_RANGE.value:
                for number, value in given:
                    number.raw(value)  # raises for the one at fault
            check(status)
        return read_report(report)
