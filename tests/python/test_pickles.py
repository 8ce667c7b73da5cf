"""What a pickle holds, and whether old ones open. Each stored pickle was written by the package of its release."""

from __future__ import annotations

import pickle
import unittest
import warnings
from decimal import Decimal
from pathlib import Path

from qud_vitals import Creature, Debuff, Event, Level, Mutation, PartInfo, Report, Rest, Rules, Status, Wait


def stored(name: str) -> object:
    return pickle.loads((Path(__file__).parent / f"{name}.pickle").read_bytes())


def veteran() -> Creature:
    rules = Rules.OVERHAUL.replace(dram=5000.5)
    creature = Creature(rules, seed=9, toughness=24, quickness=150, drams=3, thirst_percent=50, amphibious=True)
    creature.energy = 500
    creature.remove("right-arm")
    creature.sever("left-arm")
    creature.damage(2.5)
    return creature


class Pickles(unittest.TestCase):
    def test_pickles_hold_saves_and_name_nothing_private(self) -> None:
        creature = veteran()
        self.assertIn(creature.save(), pickle.dumps(creature))
        self.assertIn(creature.rules.save(), pickle.dumps(creature))
        forecast = creature.forecast(at_any_time=True)
        for value in [creature, Level.THIRSTY, creature.parts, forecast.rest(), forecast, creature.copy().damage(99)]:
            for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
                pickled = pickle.dumps(value, protocol)
                self.assertEqual(repr(pickle.loads(pickled)), repr(value))
                self.assertNotIn(b"qud_vitals._", pickled)

    def test_the_creatures_of_every_release_open(self) -> None:
        for release in ["0.1.1", "0.1.2"]:
            self.assertEqual(stored(release), Creature(Rules(dram=5000), seed=7, drams=3, amphibious=True))
        self.assertEqual(stored("release-3/creature"), veteran())

    def test_stored_results_and_errors_open(self) -> None:
        report, hand, rest, wait, mutation, debuff, error = stored("release-3/results")
        self.assertEqual(report, Report(0, 0, (Event.SEVERED,), (4, 5), 0, 0, None, Level.QUENCHED))
        self.assertEqual(hand, PartInfo(parent=4, vital=False, missing=True))
        self.assertEqual(rest, Rest(turns=5, water=Decimal(100), healed=True))
        self.assertEqual(wait, Wait(5000, 5000, 5000))
        self.assertIsInstance(mutation, Mutation)
        self.assertEqual((mutation.timer_min, mutation.timer_max, debuff), (3001, 9000, Debuff.MAJOR))
        self.assertEqual((error.status, error.name), (Status.OUT_OF_RANGE, "toughness"))

    # 30,000 water lasts 1,500 actions at Quickness 100. At Quickness 200 it lasts 750, with two in each turn.
    def test_a_forecast_whose_answers_stay_the_same_opens_in_silence(self) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            self.assertEqual(stored("release-3/forecast-in-turns").until(Level.DEHYDRATED), 375)
            self.assertEqual(stored("release-3/forecast-in-actions-100").until(Level.DEHYDRATED), 1500)

    def test_a_forecast_in_actions_at_another_quickness_opens_in_turns_and_warns_once(self) -> None:
        with self.assertWarnsRegex(UserWarning, "in actions.*in turns.*Quickness 200") as caught:
            forecast = stored("release-3/forecast-in-actions-200")
        self.assertEqual(caught.filename, __file__)
        self.assertEqual(forecast.until(Level.DEHYDRATED), 375)
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            self.assertEqual(repr(pickle.loads(pickle.dumps(forecast))), repr(stored("release-3/forecast-in-turns")))
