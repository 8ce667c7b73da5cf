"""The base classes of rules and creatures. The generated properties and commands call their methods."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ._abi import QvCreature, QvDice, QvReport, QvRules
from ._enums import Status
from ._errors import OutOfRange
from ._library import ask, check, lib
from ._numbers import Number, Switch
from ._pickling import Picklable
from ._results import Report, read_report
from ._tables import COMMANDS, FIELDS, FLAGS, ROLLING, RULES

Dice = Callable[[int], int]

_FITS_NO_FIELD = -(2**31)
_FIELD_NUMBERS = {name: number for number, name in enumerate(FIELDS)}
# The struct has a tag, and then the rule values in order.
RULE_MEMBERS = dict(zip(RULES, [member[0] for member in QvRules._fields_[1:]]))


class RulesBase(Picklable):
    __slots__ = ("_struct",)
    _struct: QvRules

    def _get(self, name: str) -> int | Decimal:
        return RULES[name].value(getattr(self._struct, RULE_MEMBERS[name]))


class CreatureBase(Picklable):
    """A call that changes a creature works on a draft of its struct, and keeps the draft as its last step.

    Python raises KeyboardInterrupt as soon as the library returns, and that must leave the creature unchanged.
    """

    __slots__ = ("_rules", "_struct")
    _rules: RulesBase
    _struct: QvCreature

    def _ask(self, function: Any, *arguments: object, outputs: int = 1) -> Any:
        return ask(function, self._struct, self._rules._struct, *arguments, outputs=outputs)

    def _draft_struct(self) -> QvCreature:
        return QvCreature.from_buffer_copy(self._struct)

    def _pass_time(self, function: Any, *arguments: object) -> Report:
        draft = self._draft_struct()
        report = read_report(ask(function, draft, self._rules._struct, *arguments))
        self._struct = draft
        return report

    def _get(self, name: str) -> int | Decimal:
        if name in FLAGS:
            return bool(self._ask(lib.qv_creature_view).flags & FLAGS[name])
        return FIELDS[name].value(self._ask(lib.qv_creature_get, _FIELD_NUMBERS[name]))

    def _set(self, name: str, value: object) -> None:
        draft = self._draft_struct()
        if name in FLAGS:
            check(lib.qv_creature_set_flags(draft, FLAGS[name], Switch(name).raw(value)))
        else:
            # The library is asked even if the value does not fit, because it refuses the dead before it tests a range.
            number, raw = self._narrow(FIELDS[name]), _FITS_NO_FIELD
            with suppress(OutOfRange):
                raw = number.raw(value)
            status = lib.qv_creature_set(draft, self._rules._struct, _FIELD_NUMBERS[name], raw)
            if status == Status.OUT_OF_RANGE.value:
                number.raw(value)  # This raises an error that names the field.
            check(status)
        self._struct = draft

    def _narrow(self, number: Number) -> Number:
        """Lowers the upper bound of HP or water to this creature's maximum, except in `follow`, which has no bounds."""
        if number.name not in ("hp", "water") or number.least < 0:
            return number
        most = self._get("max_hp") if number.name == "hp" else self._rules._get("max_water")
        numerator, denominator = most.as_integer_ratio()
        return replace(number, most=numerator * number.scale // denominator)

    def _command(self, name: str, values: list[object], dice: Dice | None) -> Report:
        if dice is not None and not callable(dice):
            raise TypeError(f"dice is {dice!r}: it must be a function that takes a number of sides and returns a roll")
        given = list(zip(map(self._narrow, COMMANDS[name]), values))
        rolls, report = QvDice(), QvReport()
        arguments: list[object] = [number.raw_argument(value) for number, value in given]
        if name in ROLLING:
            arguments.append(None if dice is None else rolls)
        function = getattr(lib, f"qv_creature_{name}")
        draft = self._draft_struct()
        while status := function(draft, self._rules._struct, *arguments, report):
            if status == Status.NEED_ROLL.value and dice is not None:
                rolls.rolls[rolls.count] = Number("roll", 1, rolls.sides).raw(dice(rolls.sides), Status.BAD_ROLL)
                rolls.count += 1
                draft = self._draft_struct()  # The dice function may have changed the creature.
                continue
            if status == Status.OUT_OF_RANGE.value:
                for number, value in given:
                    number.raw(value)  # This raises an error that names the argument.
            check(status)
        result = read_report(report)
        self._struct = draft
        return result
