"""Numbers and names reach the library exactly. Otherwise they raise an error that says what is allowed."""

from __future__ import annotations

import decimal
import numbers
import struct
import unittest
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from qud_vitals import (
    Anatomy,
    Creature,
    Debuff,
    Level,
    OutOfRange,
    Part,
    Rules,
    Status,
    modifier,
    pass_many,
)

NOT_NUMBERS = ["5", b"5", None, True, [5], 5j]
# 2**32 + 5 is 5 once it has wrapped.
FIT_NOTHING = [2**64 + 5, -(2**32) + 5, 10**100, 1e300, 5.0001, 1e-300, Fraction(16, 3)]
FIT_NOTHING += [float(word) for word in ("nan", "inf", "-inf")]
FIT_NOTHING += map(Decimal, ("NaN", "sNaN", "Infinity", "1e999999999", "1e-999999999", "5." + "0" * 50 + "1"))

WATER, HP, WHOLE = "a multiple of 0.001 from ", "a multiple of 0.01 from ", "a whole number from "
# Each call that takes a number, and the range that its error states.
DOORS: list[tuple[Callable[[Creature, Any], object], str]] = [
    (lambda it, value: setattr(it, "quickness", value), WHOLE + "0 to 10,000"),
    (lambda it, value: setattr(it, "debuff", value), WHOLE + "0 to 2"),
    (lambda it, value: setattr(it, "water", value), WATER + "0 to 50,000"),
    (lambda it, value: setattr(it, "hp", value), HP + "1 to 16"),
    (lambda it, value: Creature(drams=value), WHOLE + "0 to 1,000,000"),
    (lambda it, value: it.drink(value), WATER + "-1,000,000 to 1,000,000"),
    (lambda it, value: it.damage(value), HP + "0 to 1,000,000"),
    (lambda it, value: it.sever(value), WHOLE + "0 to 63"),
    (lambda it, value: it.follow(3, 3, value), WHOLE + "-2,147,483,648 to 2,147,483,647"),
    (lambda it, value: it.hit_thistle(dice=lambda sides: value), WHOLE + "1 to 60,000"),
    (lambda it, value: it.pass_turns(value), WHOLE + "0 to 40,000,000"),
    (lambda it, value: it.rest(value), WHOLE + "0 to 40,000,000"),
    (lambda it, value: pass_many([it], value), WHOLE + "0 to 40,000,000"),
    (lambda it, value: it.forecast().survival(value), WHOLE + "0 to 40,000,000"),
    (lambda it, value: it.forecast().drams_needed(value), WHOLE + "0 to 40,000,000"),
    (lambda it, value: it.forecast().regrowth(value), WHOLE + "0 to 63"),
    (lambda it, value: it.rules.replace(dram=value), WATER + "0.001 to 1,000,000"),
    (lambda it, value: it.rules.water_loss(value), WHOLE + "0 to 10,000"),
    (lambda it, value: it.rules.heal_rate(16, value), WHOLE + "1 to 1,000"),
    (lambda it, value: it.rules.mutation(value), WHOLE + "0 to 100"),
    (lambda it, value: it.rules.level(value), WATER + "0 to 1,000,000"),
    (lambda it, value: modifier(value), WHOLE + "-2,147,483,648 to 2,147,483,647"),
]


@numbers.Real.register
class Float32:
    """Stands in for NumPy's float32, which is a Real but not a float."""

    def __init__(self, value: float) -> None:
        (self.value,) = struct.unpack("f", struct.pack("f", value))

    def __float__(self) -> float:
        return self.value


class Numbers(unittest.TestCase):
    def refuses(
        self, kind: type[Exception], ending: str, door: Callable[[Creature, Any], object], value: object
    ) -> None:
        creature = Creature()
        with self.subTest(value=value, ending=ending):
            with self.assertRaises(kind) as caught:
                door(creature, value)
            self.assertIn(f"is {value!r}: it must be {ending}", str(caught.exception))
            self.assertEqual(creature, Creature())

    def test_every_way_in_refuses_what_does_not_fit(self) -> None:
        for door, span in DOORS:
            for value in [2**32, 2**32 + 5, *FIT_NOTHING, *[2.5] * span.startswith(WHOLE)]:
                self.refuses(OutOfRange, span, door, value)
            for other in NOT_NUMBERS:
                self.refuses(TypeError, span, door, other)

    def test_seeds_chances_switches_and_parents(self) -> None:
        for value in [-1, 2**64, *FIT_NOTHING]:
            self.refuses(OutOfRange, WHOLE + "0 to 18,446,744,073,709,551,615", Creature.reseed, value)
            self.refuses(OutOfRange, "True or False", lambda it, on: setattr(it, "frozen", on), value)
        for value in [0, -0.5, 1.0001, 10**400, float("nan"), Decimal("NaN"), Decimal("1e-999")]:
            self.refuses(OutOfRange, "above 0 and at most 1", lambda it, chance: it.forecast().lifetime(chance), value)
        self.refuses(TypeError, "True or False", lambda it, on: it.drink(1, force=on), "no")
        self.refuses(OutOfRange, WHOLE + "0 to 63", Creature.add_part, 2**32 - 1)
        self.assertEqual(Creature(seed=2.0**63), Creature(seed=2**63))
        self.assertNotEqual(Creature(seed=2**32), Creature(seed=0))

    def test_ranges_that_the_library_holds_are_stated_too(self) -> None:
        self.refuses(OutOfRange, HP + "0 to 1,000,000", Creature.heal, -1)
        with self.assertRaisesRegex(OutOfRange, r"drams is 1.000e\+5000: .* from 0 to 1,000,000$"):
            Creature(drams=10**5000)
        dead = Creature(max_hp=30)
        dead.damage(30)
        with self.assertRaisesRegex(OutOfRange, "hp is 31: .* from 1 to 30$"):
            dead.revive(31)

    def test_everyday_numbers_are_exact(self) -> None:
        for value, exact in [(3, 3), (2.5, "2.5"), (0.1, "0.1"), (0.1 + 0.2, "0.3"), (Fraction(1, 4), "0.25")]:
            creature = Creature()
            creature.damage(value)
            self.assertEqual(creature.hp, 16 - Decimal(exact))
        self.assertEqual(str(Creature(water=Decimal("49999.999")).water), "49999.999")
        self.assertEqual(str(Creature().water), "30000")
        self.assertIs(type(Creature(drams=3.0).drams), int)

    def test_a_float_that_misses_a_step_by_rounding_error_is_taken(self) -> None:
        for value, exact in [
            (16 - 15.2, "0.8"),
            (50_000 - 49_999.999, "0.001"),
            (1_000_000 - 999_999.99, "0.01"),
            (sum([0.1] * 1000), "100"),
            (0.3 - 0.1 - 0.2, "0"),
            (Float32(0.8), "0.8"),
            (Float32(4761.9), "4761.9"),
            (Float32(16 - float(Float32(15.2))), "0.8"),
        ]:
            self.assertEqual(Creature(water=value).water, Decimal(exact))
        self.assertEqual(Creature(drams=0.07 * 100).drams, 7)

    def test_every_difference_of_two_amounts_of_hp_is_taken(self) -> None:
        for centi in range(100, 1600):
            creature = Creature()
            creature.damage(16 - centi / 100)
            self.assertEqual(creature.hp * 100, centi)

    def test_a_number_between_steps_is_refused_with_the_nearest_values(self) -> None:
        for value, nearest in [
            (100_000 / 21, "values are 4,761.9 and 4,761.91"),
            (1e-300, "values are 0 and 0.01"),
            (-0.001, "value is 0"),
            (0.800001, "values are 0.8 and 0.81"),
            # A float32's error is too large for a float, and exact types have no rounding error.
            (float(Float32(0.8)), "values are 0.8 and 0.81"),
            (Decimal(16 - 15.2), "values are 0.8 and 0.81"),
            (Fraction(16 - 15.2), "values are 0.8 and 0.81"),
            (Float32(0.801), "values are 0.8 and 0.81"),
            (Float32(2000.125), "values are 2,000.12 and 2,000.13"),
        ]:
            self.refuses(OutOfRange, f"{HP}0 to 1,000,000; the nearest allowed {nearest}", Creature.damage, value)
        nearest = "; the nearest allowed values are 4,761.904 and 4,761.905"
        self.refuses(OutOfRange, f"{WATER}-1,000,000 to 1,000,000{nearest}", Creature.drink, 100_000 / 21)

    def test_names_work_as_they_do_in_scenarios(self) -> None:
        for name in ["left-arm", "left_arm", "Left-Arm"]:
            creature = Creature(regeneration=4)
            creature.add_part(name)
            self.assertEqual(creature.sever(name).parts, (4, 5, 7))
            outlook = creature.forecast()
            answers = outlook.regrowth(name).latest, outlook.back_by(name, 4999), outlook.back_at(name, 1)
            self.assertEqual(answers, (5000, 0, 5000))
            self.assertEqual(creature.attach(name).parts, (4,))
            creature.remove(name)
            self.assertNotIn(4, creature.parts)
        self.assertIs(Creature(debuff="major").debuff, Debuff.MAJOR)
        self.assertEqual(Creature(anatomy="none"), Creature(anatomy=Anatomy.NONE))
        self.assertEqual(Creature().forecast().until("Thirsty"), 500)

    def test_a_wrong_name_is_refused_with_the_right_ones(self) -> None:
        names = ", or one of these names: "
        parts = f"{WHOLE}0 to 63{names}head, face, right-arm, right-hand, left-arm, left-hand, feet"
        self.refuses(TypeError, parts, Creature.sever, "tail")
        self.refuses(TypeError, parts, Creature.add_part, "major")
        self.refuses(TypeError, f"{WHOLE}0 to 2{names}none, minor, major", lambda _, it: Creature(debuff=it), "bad")
        anatomies = f"a member of Anatomy{names}humanoid, none"
        self.refuses(TypeError, anatomies, lambda _, it: Creature(anatomy=it), "snake")

    def test_the_callers_decimal_context_does_not_matter(self) -> None:
        with decimal.localcontext(decimal.Context(prec=2, traps=[decimal.FloatOperation, decimal.Rounded])):
            self.assertEqual(str(Creature(water=12345.678).water), "12345.678")

    def test_rules_name_the_value_at_fault(self) -> None:
        with self.assertRaisesRegex(OutOfRange, "quenched is 30,000, .* not be above max_water") as caught:
            Rules(max_water=25_000)
        self.assertEqual((caught.exception.name, caught.exception.status), ("quenched", Status.RULE_OUT_OF_ORDER))

    def test_mistaken_names_and_kinds_are_errors(self) -> None:
        for mistake in [
            lambda: Creature(quicknes=5),
            lambda: Creature("classic"),
            lambda: Creature(anatomy=1),
            lambda: Creature.load("text", Rules.CLASSIC),
            lambda: Creature.load(100, Rules.CLASSIC),
            lambda: Rules(drams=5),
            lambda: Rules.CLASSIC.water_loss(100, amphibian=True),
            lambda: Creature().spend(dice=[1, 2]),
            lambda: Creature().pass_turns(1, stop="died"),
            lambda: Creature().pass_turns(1, stop=Level.THIRSTY),
            lambda: Creature().forecast().until(Part.LEFT_ARM),
        ]:
            self.assertRaises(TypeError, mistake)
        self.assertRaises(AttributeError, setattr, Creature(), "quicknes", 5)
        self.assertRaises(AttributeError, setattr, Rules.CLASSIC, "dram", 5)
