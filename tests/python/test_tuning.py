"""Tuning files give checked rules, or an error that names the line and the cause."""

from __future__ import annotations

import pickle
import unittest

from qud_vitals import BadTuning, Rules, Status

MISTAKES = [
    ("# café\r\ndrum = 5\r\n", Status.UNKNOWN_RULE, 2, "line 2 is 'drum = 5': no rule value has that name"),
    ("dram = 5\n\ndram = 6", Status.REPEATED_KEY, 3, "line 3 is 'dram = 6': an earlier line has the same name"),
    ("dram = 0", Status.RULE_OUT_OF_RANGE, 1, "out of range"),
    ("dram = 5\0", Status.BAD_LINE, 1, "name = value"),
    ("dram = 5\n\ud800", Status.BAD_LINE, 2, "not UTF-8"),
    ("dram = 5".encode("utf-16"), Status.BAD_LINE, 1, "not UTF-8"),
    ("max_water = 25_000", Status.RULE_OUT_OF_ORDER, 0, "too high for another"),
    ("\n" * 65_537, Status.OUT_OF_RANGE, 0, "longer than 64 KiB"),
]


class Tuning(unittest.TestCase):
    def test_text_and_bytes_give_the_same_rules(self) -> None:
        text = "\ufeffdram = 2_500.5 # a café's measure\r\npreset = 'overhaul'\r\n"
        for given in [text, text.encode(), bytearray(text.encode())]:
            self.assertEqual(Rules.parse(given), Rules.OVERHAUL.replace(dram=2500.5))
        self.assertEqual(Rules.parse(""), Rules.CLASSIC)
        self.assertRaises(TypeError, Rules.parse, 5)

    def test_an_error_names_the_line_and_the_cause_even_in_another_process(self) -> None:
        for text, status, line, words in MISTAKES:
            with self.assertRaises(BadTuning) as caught:
                Rules.parse(text)
            error = pickle.loads(pickle.dumps(caught.exception))
            self.assertEqual((error.status, error.line), (status, line))
            self.assertIn(words, str(error))
