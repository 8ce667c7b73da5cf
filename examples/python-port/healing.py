"""A port of water, HP, dice and turns, built on thirst.py. Check it: vitals check --partial -- python3 healing.py"""

import sys

import thirst
from thirst import me

# HP is in hundredths, but max_hp is whole.
NEW = {"toughness": 16, "willpower": 16, "regeneration": 0, "hp": 1600, "max_hp": 16, "energy": 0}
NEW_TIMER = {"timer_count": 0, "timer_target": 5000}
RANGES = {"toughness": range(1, 1001), "willpower": range(1, 1001), "regeneration": range(101)}
MAX_TURNS = 40_000_000
WORD = 2**32
generator: list[int] = []


def seed_dice(seed: int) -> None:
    generator.clear()
    for _ in range(4):
        seed = (seed * 6364136223846793005 + 11634580027462260723) % 2**64
        word, shift = (((seed >> 18) ^ seed) >> 27) % WORD, seed >> 59
        generator.append((word >> shift | word << (32 - shift)) % WORD)
    for _ in range(4):
        draw()


def draw() -> int:
    x, w = generator.pop(0), generator[-1]
    t = (x ^ (x << 11)) % WORD
    generator.append(w ^ (w >> 19) ^ t ^ (t >> 8))
    return generator[-1]


def roll(sides: int) -> int:
    if sides <= 1:
        return 1
    word = draw()
    while word >= WORD - WORD % sides:
        word = draw()
    return 1 + word % sides


def modifier(attribute: str) -> int:
    return (me[attribute] - 16) // 2


def make_saving_throw() -> None:
    if any(roll(modifier("toughness")) >= 2 for _ in range(3)):
        return
    me["hp"] -= 200
    if me["hp"] < 100:
        me["hp"] = 0


def heal() -> None:
    level = me["regeneration"]
    bonus = 20 + 4 * level if level else 0
    rate = max(0, 20 + 2 * (modifier("toughness") + modifier("willpower")) + bonus)
    me["hp"] = min(me["hp"] + rate, me["max_hp"] * 100)


def tick_timer() -> None:
    """This port has no limbs to regrow, but the timer rolls its die all the same."""
    level = me["regeneration"]
    me["timer_count"] += 1
    if me["timer_count"] >= me["timer_target"]:
        die = (11 - min(level, 10)) * 1000
        me.update(timer_count=0, timer_target=max(1, 5000 - 400 * level + roll(die)))


def spend() -> None:
    thirst.lose_water_and_drink()
    if not me["water"] and not me["asleep"]:
        make_saving_throw()


def end_turn() -> None:
    if me["water"]:
        heal()
    if me["regeneration"]:
        tick_timer()


def play_turns(turns: int) -> None:
    for _ in range(turns):
        actions, me["energy"] = divmod(me["energy"] + 10 * me["quickness"], 1000)
        for _ in range(actions):
            spend()
            if not me["hp"]:
                return
        end_turn()


def state() -> str:
    words = ",".join(f"{word:08x}" for word in generator)
    return f"{thirst.state()} hp={me['hp']} energy={me['energy']} generator={words}"


def answer(words: list[str]) -> str:
    match words:
        case ["new", seed, _]:
            me.update(NEW | NEW_TIMER)
            seed_dice(int(seed, 16))
        case ["rules", *_]:
            pass
        case _ if not me.get("hp"):
            return "status=unknown"  # This port does not handle a dead creature.
        case ["set", name, value] if int(value) in RANGES.get(name, []):
            me[name] = int(value)
            return "status=ok"
        case ["set", "hp", value] if 100 <= int(value) <= me["max_hp"] * 100:
            me["hp"] = int(value)
            return "status=ok"
        case ["spend"]:
            spend()
            return state()
        case ["end_turn"]:
            end_turn()
            return state()
        case ["turn"]:
            play_turns(1)
            return state()
        case ["pass", turns, "-"] if int(turns) <= MAX_TURNS:
            play_turns(int(turns))
            return state()
    return thirst.answer(words)


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(line.split()), flush=True)
