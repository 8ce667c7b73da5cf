"""The rules of HP that the package could spoil by its own checks, keywords and copies."""

from __future__ import annotations

import copy
import pickle
import unittest

from qud_vitals import Creature, Level, Refused, Rules, Status


class Health(unittest.TestCase):
    def test_setting_the_hp_of_the_dead_is_refused_as_dead_whatever_the_number(self) -> None:
        hero = Creature()
        hero.sever("head")
        corpse = hero.copy()
        for hp in [hero.hp + 5, 0, -1, 17, 2**32 + 5, 10 / 3, float("nan")]:
            with self.subTest(hp=hp), self.assertRaises(Refused) as caught:
                hero.hp = hp
            self.assertEqual((caught.exception.status, hero), (Status.DEAD, corpse))

    def test_no_damage_and_no_healing_do_nothing(self) -> None:
        hero = Creature(Rules.OVERHAUL, hp=5)
        self.assertEqual((hero.damage(0).events, hero.heal(0.0).events), ((), ()))
        self.assertEqual(hero, Creature(Rules.OVERHAUL, hp=5))
        hero.damage(5)
        self.assertRaises(Refused, hero.damage, 0)

    def test_copies_and_pickles_keep_a_hidden_wound(self) -> None:
        hero = Creature(hp=2, max_hp=40)
        hero.max_hp = 20
        self.assertNotEqual(hero, Creature(hp=1, max_hp=20))
        for other in [hero.copy(), copy.deepcopy(hero), pickle.loads(pickle.dumps(hero))]:
            self.assertEqual(other, hero)
            other.max_hp = 40
            self.assertEqual(other.hp, 2)

    def test_keywords_apply_in_any_order_and_hide_no_wound(self) -> None:
        for hero, hp in [(Creature(max_hp=1), 40), (Creature(hp=1, max_hp=5), 36), (Creature(hp=20, max_hp=30), 30)]:
            hero.max_hp = 40
            self.assertEqual(hero.hp, hp)

    def test_a_new_creature_is_quenched_on_a_longer_bar(self) -> None:
        hero = Creature(Rules(max_water=200_000, quenched=120_000, thirsty=80_000, parched=40_000))
        self.assertEqual((hero.level, hero.water, hero.autodrink), (Level.QUENCHED, 120_000, 80_000))
