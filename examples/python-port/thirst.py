"""A port of water alone: no dice, HP or limbs. Check it: vitals check --partial -- python3 thirst.py"""

import sys

MAX_WATER, DRAM = 50_000_000, 10_000_000  # Water is in thousandths.
FLAGS = ["amphibious", "fasting_way", "mind_over_body", "fatty_hump", "asleep", "frozen"]
NEW = dict.fromkeys(FLAGS, 0) | {"quickness": 100, "water": 30_000_000, "drams": 0, "autodrink": 20_000}
MOST = dict.fromkeys(FLAGS, 1) | {"quickness": 10_000, "water": MAX_WATER, "drams": 10**6, "autodrink": 10**6}
me: dict[str, int] = {}


def loss() -> int:
    if me["asleep"] or me["fatty_hump"]:
        return 0 if me["asleep"] else 1000
    amount = me["quickness"] * 1000 // (3 if me["amphibious"] else 5)
    amount = amount * 66 // 100 if me["fasting_way"] else amount
    return amount * 16 // 100 if me["mind_over_body"] else amount


def lose_water_and_drink() -> None:
    me["water"] = max(0, me["water"] - loss())
    is_due = me["autodrink"] and me["water"] <= min(me["autodrink"] * 1000, MAX_WATER - DRAM)
    if is_due and me["drams"] and not me["frozen"] and not me["asleep"]:
        me.update(water=me["water"] + DRAM, drams=me["drams"] - 1)


def state(status: str = "ok") -> str:
    level = sum(me["water"] > bound for bound in (0, 10_000_000, 20_000_000, 30_000_000))
    return f"status={status} water={me['water']} drams={me['drams']} level={level}"


def answer(words: list[str]) -> str:
    match words:
        case ["rules", "classic"]:
            return "status=ok"
        case ["new", _, _]:
            me.update(NEW)
            return "status=ok"
        case _ if not me.get("water"):
            pass  # A creature with no water loses HP, and this port has no HP.
        case ["set", name, value] if name in MOST and 0 <= int(value) <= MOST[name]:
            me[name] = int(value)
            return "status=ok"
        case ["spend"]:
            lose_water_and_drink()
            return state()
        case ["drink", amount, "0"] if abs(int(amount)) <= 1_000_000_000:
            if me["frozen"] or me["asleep"]:
                return state("frozen" if me["frozen"] else "asleep")
            if me["water"] + int(amount) > MAX_WATER:
                return state("would_overfill")
            me["water"] = max(0, me["water"] + int(amount))
            return state()
    return "status=unknown"


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(line.split()), flush=True)
