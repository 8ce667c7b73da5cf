"""Behaviour that the conformance vectors cannot test: copies, batches, printing, and dice that raise."""

from __future__ import annotations

import copy
import doctest
import importlib.metadata
import importlib.resources
import pickle
import re
import unittest
from pathlib import Path

import qud_vitals
from qud_vitals import Creature, Event, Level, Part, Refused, Rules, Status, pass_many

SAVES = Path(__file__).parents[2] / "core/tests/saves"


def veteran() -> Creature:
    creature = Creature(Rules.OVERHAUL.replace(dram=5000.5), seed=9, toughness=24, quickness=130, water=100)
    creature.sever(Part.LEFT_ARM)
    creature.pass_turns(9)
    return creature


class Manners(unittest.TestCase):
    def test_a_copy_is_equal_and_apart_with_the_same_future(self) -> None:
        for clone in [Creature.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]:
            original = veteran()
            other = clone(original)
            self.assertEqual(other, original)
            report = other.pass_turns(5000)
            self.assertNotEqual(other, original)
            self.assertEqual((original.pass_turns(5000), original), (report, other))

    def test_equality_counts_dice_and_rules_and_only_rules_hash(self) -> None:
        self.assertNotIn(Creature(), [Creature(seed=1), Creature(Rules.OVERHAUL), Creature().save()])
        self.assertRaises(TypeError, hash, Creature())
        self.assertEqual(len({Rules(), Rules.CLASSIC, Rules(dram=1).replace(dram=10_000), Rules.OVERHAUL}), 2)

    def test_errors_cross_between_processes(self) -> None:
        with self.assertRaises(qud_vitals.OutOfRange) as caught:
            Creature(toughness=0)
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual(
            (str(error), error.status, error.name), (str(caught.exception), Status.OUT_OF_RANGE, "toughness")
        )

    def test_the_saves_that_rust_keeps_open_and_write_back(self) -> None:
        files = sorted(SAVES.glob("*.sav"))
        self.assertGreaterEqual(len(files), 6)
        for file in files:
            data = file.read_bytes()
            loaded = Rules.load(data) if "rules" in file.name else Creature.load(bytearray(data), Rules.CLASSIC)
            self.assertEqual(loaded.save(), data)
            self.assertRaises(qud_vitals.BadSave, Rules.load, data[:-1])

    def test_events_come_in_order_and_not_by_bit(self) -> None:
        creature = Creature()
        self.assertEqual(creature.sever(Part.HEAD).events, (Event.SEVERED, Event.DIED))
        self.assertEqual(creature.revive(16).events[:1], (Event.REVIVED,))
        self.assertEqual(Creature().pass_turns(9999, stop=Event).turns, 500)

    def test_a_refusal_or_dice_that_raise_change_nothing(self) -> None:
        creature = Creature(water=0, toughness=20)
        with self.assertRaisesRegex(Refused, "no such part"):
            creature.add_part(-1)
        self.assertRaises(ZeroDivisionError, creature.spend, dice=lambda sides: sides // 0)
        self.assertEqual(creature, Creature(water=0, toughness=20))

    def test_a_batch_equals_single_calls(self) -> None:
        herd = [Creature(Rules(), seed=n, quickness=50 * n, drams=n) for n in range(5)]
        alone = copy.deepcopy(herd)
        reports = pass_many(iter(herd), 9000, stop=Event.OUT_OF_DRAMS)
        self.assertEqual((reports, herd), ([it.pass_turns(9000, stop=Event.OUT_OF_DRAMS) for it in alone], alone))
        self.assertEqual(pass_many([], 5), [])

    def test_a_bad_batch_changes_no_member(self) -> None:
        first = Creature()
        for other, kind in [(first, ValueError), (Creature(Rules.OVERHAUL), ValueError), (None, TypeError)]:
            self.assertRaises(kind, pass_many, [first, other], 5)
            self.assertEqual(first, Creature())

    def test_a_forecast_is_of_one_moment(self) -> None:
        creature = Creature(quickness=200)
        forecast = creature.forecast()
        creature.water = 0
        # 30,000 at 40 an action, and two actions a turn.
        self.assertEqual(forecast.until(Level.DEHYDRATED), 375)

    def test_printing(self) -> None:
        rules = Rules.OVERHAUL.replace(dram=0.125, regrow_by_chance=False)
        self.assertEqual(repr(rules), "Rules.OVERHAUL.replace(dram=0.125, regrow_by_chance=False)")
        self.assertEqual(f"{Level.THIRSTY} {Part.FEET!s} {Event.DIED}", "Level.THIRSTY Part.FEET Event.DIED")

    def test_an_enum_is_formatted_as_a_number_if_the_format_is_for_numbers(self) -> None:
        self.assertEqual(f"{Part.FEET:d} {Part.FEET:03} {Level.THIRSTY:>3d} {Level.THIRSTY:.1f}", "6 006   2 2.0")
        self.assertEqual(f"{Part.FEET:*>10} {Part.FEET:10s} {Event.DIED:.5}", "*Part.FEET Part.FEET  Event")

    def test_the_distribution(self) -> None:
        self.assertEqual(qud_vitals.__version__, importlib.metadata.version("qud-vitals"))
        self.assertTrue((importlib.resources.files("qud_vitals") / "py.typed").is_file())
        licences = importlib.metadata.metadata("qud-vitals").get_all("License-File")
        self.assertIn("LICENSE-APACHE", licences)
        mit = importlib.metadata.distribution("qud-vitals").read_text("licenses/LICENSE-MIT")
        self.assertIn("Permission is hereby granted", mit)
        self.assertEqual(doctest.testmod(qud_vitals), (0, 2))

    def test_the_package_calls_every_function_that_it_should(self) -> None:
        source = "".join(file.read_text("utf-8") for file in Path(qud_vitals.__file__).parent.glob("*.py"))
        called = {*re.findall(r"lib\.qv_(\w+)", source), *re.findall(r'_command\("(\w+)', source)}
        unused = [it for it in re.findall(r'"qv_(\w+)":', source) if not {it, it.removeprefix("creature_")} & called]
        # No caller can spoil a creature, Python reads its own text, and a save states its own format.
        needless = "creature_check|status_name|rules_set|save_version"
        self.assertEqual([it for it in unused if not re.fullmatch(needless, it)], [])
