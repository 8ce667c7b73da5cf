"""Usage: runner.py [VECTORS]

The protocol of docs/reference/protocol.md through the Python package's public API; only the units come from its tables.
It replays a vector file or, without one, answers standard input.
"""

from __future__ import annotations

import struct
import sys
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import Any

import qud_vitals as qv
from qud_vitals._tables import COMMANDS, FIELDS, FLAGS, ROLLING, RULES

MANY = {"pass": qv.Creature.pass_turns, "rest": qv.Creature.rest}

Reply = dict[str, Any]


def items(word: str) -> list[str]:
    return [] if word == "-" else word.split(",")


def listed(values: Iterable[object]) -> str:
    return ",".join(map(str, values)) or "-"


def wide(value: float | None) -> str:
    return "never" if value is None else struct.pack(">d" if isinstance(value, float) else ">Q", value).hex()


def real(word: str) -> float:
    return float(struct.unpack(">d", bytes.fromhex(word))[0])


def part_set(parts: Iterable[int]) -> str:
    return wide(sum(1 << part for part in parts))


class Runner:
    """Each method whose name begins with do_ is an operation."""

    def __init__(self) -> None:
        self.creature = qv.Creature()

    def answer(self, request: str) -> str:
        operation, *words = request.split()
        try:
            method = getattr(self, f"do_{operation}", None)
            reply = (method(*words) if method else self.play(operation, words)) or {}
        except qv.VitalsError as error:
            reply = {"status": error.status.name.lower()}
            if operation == "rules" and isinstance(error, qv.OutOfRange):
                reply["rule"] = error.name
        pairs = {"status": "ok", **reply}.items()
        return " ".join(f"{key}={value if isinstance(value, str) else int(value)}" for key, value in pairs)

    def do_hello(self) -> Reply:
        return {"protocol": 2, "rules_version": qv.RULES_VERSION}

    def do_rules(self, preset: str, *changes: str) -> None:
        pairs = (change.split("=") for change in changes)
        values = {name: Fraction(int(raw), RULES[name].scale) for name, raw in pairs}
        self.creature.rules = getattr(qv.Rules, preset.upper()).replace(**values)

    def do_show_rules(self) -> Reply:
        return {name: getattr(self.creature.rules, name) * RULES[name].scale for name in RULES}

    def do_modifier(self, score: str) -> Reply:
        return {"modifier": qv.modifier(int(score))}

    def do_level(self, water: str) -> Reply:
        return {"level": self.creature.rules.level(int(water) / 1000)}

    def do_loss(self, quickness: str, flags: str) -> Reply:
        keywords: Any = dict.fromkeys(items(flags), True)
        return {"loss": self.creature.rules.water_loss(int(quickness), **keywords) * 1000}

    def do_heal_rate(self, *numbers: str) -> Reply:
        return {"rate": self.creature.rules.heal_rate(*map(int, numbers)) * 100}

    def do_mutation(self, level: str) -> Reply:
        row = self.creature.rules.mutation(int(level))
        renamed = {"percent": row.heal_bonus_percent, "cure": row.cure_percent, "regrow": row.regrow_percent}
        return {**vars(row), **renamed, "flat": row.heal_bonus * 100}

    def do_new(self, seed: str, body: str) -> None:
        self.creature = qv.Creature(self.creature.rules, seed=int(seed, 16), anatomy=qv.Anatomy[body.upper()])

    def do_reseed(self, seed: str) -> None:
        self.creature.reseed(int(seed, 16))

    def do_set(self, name: str, raw: str) -> None:
        setattr(self.creature, name, int(raw) / (FIELDS[name].scale if name in FIELDS else 1))

    def do_add_part(self, parent: str, vital: str) -> Reply:
        return {"part": self.creature.add_part(None if parent == "-1" else int(parent), vital=vital == "1")}

    def do_show(self) -> Reply:
        parts = self.creature.parts
        return {
            "flags": listed(flag for flag in FLAGS if getattr(self.creature, flag)),
            "parents": listed(-1 if info.parent is None else info.parent for info in parts.values()),
            "vital": part_set(part for part, info in parts.items() if info.vital),
            "in_use": part_set(parts),
            "level": self.creature.level,
            **self.state(),
        }

    def state(self) -> Reply:
        creature = self.creature
        return {
            **{name: getattr(creature, name) * number.scale for name, number in FIELDS.items()},
            "pause": creature.heal_pause,
            "death": creature.death.value if creature.death else 0,
            "missing": listed(creature.missing),
            # Only a save shows the generator, at the offset that docs/reference/saves.md gives.
            "generator": listed(f"{word:08x}" for word in struct.unpack_from("<4I", creature.save(), 68)),
        }

    def do_with(self, faces: str, operation: str, *words: str) -> Reply:
        rolls, asked = map(int, items(faces)), []

        def dice(sides: int) -> int:
            asked.append(sides)
            return next(rolls, 0)

        return {**self.play(operation, words, **{"dice": dice} if operation in ROLLING else {}), "asked": listed(asked)}

    def play(self, operation: str, words: Iterable[str], **keywords: object) -> Reply:
        if operation not in (*MANY, *COMMANDS, "turn"):
            return {"status": "unknown"}
        try:
            if operation in MANY:
                count, stop = words
                events = [qv.Event[name.upper()] for name in items(stop)]
                report = MANY[operation](self.creature, int(count), stop=events)
            else:
                given = {it.name: int(raw) / it.scale for it, raw in zip(COMMANDS.get(operation, []), words)}
                report = getattr(self.creature, operation)(**given, **keywords)
        except qv.VitalsError as error:
            return {"status": error.status.name.lower(), **self.state()}
        return {
            **vars(report),
            "events": listed(event.name.lower() for event in report.events),
            "parts": part_set(report.parts),
            "died": report.death.value if report.death else 0,
            **self.state(),
        }

    def do_save(self) -> Reply:
        return {"bytes": self.creature.save().hex()}

    def do_save_rules(self) -> Reply:
        return {"bytes": self.creature.rules.save().hex()}

    def do_load(self, digits: str) -> None:
        self.creature = qv.Creature.load(bytes.fromhex(digits.strip("-")), self.creature.rules)

    def do_load_rules(self, digits: str) -> None:
        self.creature.rules = qv.Rules.load(bytes.fromhex(digits.strip("-")))

    def do_fingerprint(self) -> Reply:
        return {"fingerprint": wide(self.creature.fingerprint())}

    def do_fingerprint_rules(self) -> Reply:
        return {"fingerprint": wide(self.creature.rules.fingerprint())}

    def forecast(self, timer: str = "known") -> qv.Forecast:
        return self.creature.forecast(at_any_time=timer == "any_time")

    def do_forecast(self, time: str) -> Reply:
        forecast = self.forecast()
        return {
            **{key: wide(getattr(forecast, key)(int(time))) for key in ("drams_drunk", "drams_needed", "survival")},
            **{f"until_{level.value}": wide(forecast.until(level)) for level in qv.Level},
            "dry": wide(forecast.until_dry()),
            "healed": wide(forecast.until_healed()),
        }

    def do_forecast_regrowth(self, timer: str, part: str) -> Reply:
        wait = self.forecast(timer).regrowth(int(part))
        return {key: wide(getattr(wait, key) if wait else None) for key in ("earliest", "mean", "latest")}

    def do_forecast_rest(self) -> Reply:
        rest = self.forecast().rest()
        return {"rest_turns": wide(rest.turns), "rest_water": wide(int(rest.water * 1000)), "rest_heals": rest.healed}

    def do_lifetime(self, chance: str) -> Reply:
        return {"time": wide(self.forecast().lifetime(real(chance)))}

    def do_back_by(self, timer: str, part: str, time: str) -> Reply:
        return {"chance": wide(self.forecast(timer).back_by(int(part), int(time)))}

    def do_back_at(self, timer: str, part: str, chance: str) -> Reply:
        return {"time": wide(self.forecast(timer).back_at(int(part), real(chance)))}


def replay(runner: Runner, path: str) -> None:
    case, request, replies = "", "", 0
    for number, line in enumerate(Path(path).read_text("utf-8").splitlines(), 1):
        mark, text = line[:2], line[2:]
        if mark == "= ":
            case = text
        elif mark == "> ":
            request = text
        elif mark == "< ":
            reply = {word.split("=")[0]: word for word in runner.answer(request).split()}
            for wanted in text.split():
                if (got := reply.get(wanted.split("=")[0], "no such key")) != wanted:
                    sys.exit(f'{path}:{number}: in the case "{case}", at `{request}`: expected {wanted} but got {got}')
            replies += 1
    print(replies, "replies match")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        replay(Runner(), sys.argv[1])
    else:
        for answer in map(Runner().answer, sys.stdin):
            print(answer, flush=True)
