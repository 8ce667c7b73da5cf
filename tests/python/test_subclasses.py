"""Subclasses of Creature and Rules follow Python's usual rules, and may reuse our methods' names."""

from __future__ import annotations

import copy
import pickle
import unittest
from typing import Any

from qud_vitals import Creature, Level, Rules


def copies(value: object) -> list[Any]:
    pickles = [pickle.dumps(value, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    return [copy.copy(value), copy.deepcopy(value), *map(pickle.loads, pickles)]


class Slotted(Creature):
    __slots__ = ("__secret", "name", "unset")


class Mixed(Slotted):
    """Has a __dict__ as well as slots."""


class Connected(Creature):
    def __getstate__(self) -> str:
        return self.address

    def __setstate__(self, address: str) -> None:
        self.address, self.connection = address, "reopened"


class Made(Creature):
    def __new__(cls, name: str) -> Creature:
        made = super().__new__(cls)
        made.shout = name.upper()
        return made

    def __init__(self, name: str) -> None:
        super().__init__(drams=len(name))

    def __getnewargs__(self) -> tuple[str]:
        return (self.shout,)


class OwnMethods:
    def save(self, path: str) -> None:
        raise AssertionError("the library called a subclass's method")

    load = copy = death = as_dict = save


class Hero(OwnMethods, Creature):
    pass


class HouseRules(OwnMethods, Rules):
    pass


class SlottedRules(Rules):
    __slots__ = ("name",)


class Subclasses(unittest.TestCase):
    def test_slots_and_attributes_are_kept(self) -> None:
        for value in [Slotted(drams=3), Mixed(drams=3), SlottedRules(dram=5)]:
            value.name = "salt"
            for other in copies(value):
                self.assertEqual((type(other), other, other.name), (type(value), value, "salt"))
                self.assertFalse(hasattr(other, "unset"))

    def test_a_shallow_copy_shares_attributes_and_a_deep_one_keeps_cycles(self) -> None:
        mixed = Mixed()
        mixed._Slotted__secret, mixed.friends = 7, [mixed]
        shallow, *deep = copies(mixed)
        self.assertIs(shallow.friends, mixed.friends)
        for other in deep:
            self.assertIs(other.friends[0], other)
            self.assertEqual(other._Slotted__secret, 7)

    def test_getstate_and_setstate_decide_what_is_kept(self) -> None:
        connected = Connected(drams=3)
        connected.address, connected.connection = "Joppa", lambda: "cannot be pickled"
        for other in copies(connected):
            self.assertEqual((other.drams, other.address, other.connection), (3, "Joppa", "reopened"))

    def test_getnewargs_is_used(self) -> None:
        for other in copies(Made("salt")):
            self.assertEqual((other.shout, other.drams), ("SALT", 4))

    def test_methods_with_our_names_are_not_called(self) -> None:
        hero = Hero(HouseRules(loss_divisor=4))
        # 10,000 units at 25 a turn.
        self.assertEqual(hero.forecast().until(Level.THIRSTY), 400)
        self.assertTrue(hero.alive)
        self.assertEqual(repr(hero.rules), "Rules.CLASSIC.replace(loss_divisor=4)")
        for other in copies(hero):
            self.assertEqual((type(other), type(other.rules), other), (Hero, HouseRules, hero))
