#include "baseline.h"

#include <qud_vitals.h> // for the event bits alone
#include <string.h>

static int roll(Mob *mob, uint32_t sides) {
    if (sides <= 1) return 1;
    for (;;) {
        uint32_t t = mob->x ^ (mob->x << 11);
        mob->x = mob->y;
        mob->y = mob->z;
        mob->z = mob->w;
        mob->w ^= (mob->w >> 19) ^ t ^ (t >> 8);
        uint32_t face = mob->w % sides;
        if (mob->w - face <= 0u - sides) return (int)face + 1;
    }
}

static int modifier(int score) { return score / 2 - 8; }

static int level(int water) {
    return water > 30000000 ? 4 : water > 20000000 ? 3 : water > 10000000 ? 2 : water > 0 ? 1 : 0;
}

unsigned mob_turn(Mob *mob) {
    if (mob->dead) return 0;
    unsigned events = 0;
    int level_before = level(mob->water);
    bool thirsts = !mob->npc && !mob->asleep;

    int energy = mob->energy + 10 * mob->quickness;
    for (; energy >= 1000; energy -= 1000) {
        if (mob->dead) continue;
        if (thirsts) {
            int loss = 1000;
            if (!mob->fatty_hump) {
                loss = mob->amphibious ? mob->quickness * 1000 / 3 : mob->quickness * 1000 / 5;
                if (mob->fasting_way) loss = loss * 66 / 100;
                if (mob->mind_over_body) loss = loss * 16 / 100;
            }
            mob->water = mob->water > loss ? mob->water - loss : 0;
        }

        if (mob->water <= mob->autodrink && mob->autodrink && mob->drams && !mob->frozen && !mob->asleep &&
            mob->water <= 40000000) {
            mob->water += 10000000;
            events |= QV_EVENT_AUTODRANK;
            if (--mob->drams == 0) events |= QV_EVENT_OUT_OF_DRAMS;
        }

        if (mob->water == 0 && thirsts) {
            int sides = modifier(mob->toughness) > 1 ? modifier(mob->toughness) : 1;
            if (roll(mob, sides) < 2 && roll(mob, sides) < 2 && roll(mob, sides) < 2) {
                events |= QV_EVENT_THIRST_DAMAGE;
                mob->hp -= 200;
                if (mob->hp < 100) {
                    mob->hp = 0;
                    mob->dead = true;
                    events |= QV_EVENT_DIED;
                }
            }
        }
    }
    mob->energy = (int16_t)energy;

    if (mob->water > 0 && mob->hp < mob->max_hp) {
        int rate = 20 + 2 * (modifier(mob->toughness) + modifier(mob->willpower));
        if (mob->regeneration) rate += 20 + 4 * mob->regeneration;
        if (rate > 0) mob->hp += rate;
        if (mob->hp >= mob->max_hp) {
            mob->hp = mob->max_hp;
            events |= QV_EVENT_FULLY_HEALED;
        }
    }

    if (mob->regeneration && !mob->dead && ++mob->timer_count >= mob->timer_target) {
        int capped = mob->regeneration < 10 ? mob->regeneration : 10;
        int target = 5000 - 400 * mob->regeneration + roll(mob, (11 - capped) * 1000);
        mob->timer_count = 0;
        mob->timer_target = target > 1 ? target : 1;
        if (mob->missing_count) {
            memmove(mob->missing, mob->missing + 1, --mob->missing_count);
            events |= QV_EVENT_REGROWN;
        }
    }

    if (level(mob->water) != level_before) events |= QV_EVENT_LEVEL;
    return events;
}
