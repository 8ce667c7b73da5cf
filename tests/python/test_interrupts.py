"""Ctrl-C leaves every creature as it was. The interrupt is raised at chosen points, so no test depends on timing."""

from __future__ import annotations

import itertools
import sys
import unittest
from collections.abc import Callable

from qud_vitals import Creature, Part, pass_many

CALLS: list[Callable[[list[Creature]], object]] = [
    lambda herd: pass_many(herd, 100),
    lambda herd: herd[0].pass_turns(100),
    lambda herd: herd[0].rest(),
    lambda herd: herd[0].turn(),
    lambda herd: herd[0].sever(Part.LEFT_ARM),
    lambda herd: herd[0].hit_thistle(dice=lambda sides: 1),
    lambda herd: herd[0].add_part(),
    lambda herd: herd[0].reseed(9),
    lambda herd: setattr(herd[0], "drams", 9),
    lambda herd: setattr(herd[0], "frozen", True),
]


def new_herd() -> list[Creature]:
    return [Creature(seed=seed, hp=5) for seed in range(3)]


def is_interrupted(call: Callable[[list[Creature]], object], herd: list[Creature], point: int) -> bool:
    """Raises KeyboardInterrupt at the numbered point, if the call gets that far.

    The points are the starts of Python functions and of built-in ones, which is about where Python looks for a signal.
    """
    points = itertools.count()

    def interrupt(frame: object, event: str, argument: object) -> None:
        if event in ("call", "c_call") and argument is not sys.setprofile and next(points) == point:
            raise KeyboardInterrupt

    sys.setprofile(interrupt)
    try:
        call(herd)
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    return False


class Interrupts(unittest.TestCase):
    def test_an_interrupted_call_changes_nothing(self) -> None:
        for number, call in enumerate(CALLS):
            herd, untouched, point = new_herd(), new_herd(), 0
            while is_interrupted(call, herd, point):
                self.assertEqual(herd, untouched, f"call {number}, point {point}")
                point += 1
            self.assertGreater(point, 3)
            self.assertNotEqual(herd, untouched)
