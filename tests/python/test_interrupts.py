"""Ctrl-C leaves every creature as it was. The interrupt is raised at chosen points, so no test depends on timing."""

from __future__ import annotations

import itertools
import sys
import unittest
from collections.abc import Callable
from types import FrameType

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

    The points are where a function starts or a built-in one ends, which is about where Python looks for a signal.
    """
    points = itertools.count()

    def interrupt(frame: object, event: str, argument: object) -> None:
        if event in ("call", "c_return") and argument not in (sys.setprofile, setattr) and next(points) == point:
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

    def test_a_batch_is_never_half_played_so_a_second_interrupt_cannot_leave_it_so(self) -> None:
        herd, untouched, played = new_herd(), new_herd(), set()

        def count_played(frame: FrameType, event: str, argument: object) -> object:
            frame.f_trace_opcodes = True
            played.add(sum(now != before for now, before in zip(herd, untouched)))
            return count_played

        # An interrupt can come only between two of Python's instructions, and this looks at the herd before each.
        sys.settrace(count_played)
        try:
            pass_many(herd, 100)
        finally:
            sys.settrace(None)
        self.assertEqual(played, {0, len(herd)})
