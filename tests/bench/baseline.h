// The classic rules as a modder would write them by hand. The library is measured against this.
#ifndef BASELINE_H
#define BASELINE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Mob {
    int water, hp, max_hp; // thousandths, hundredths, hundredths
    int quickness, toughness, willpower, regeneration;
    int drams, autodrink; // a count, and thousandths
    int timer_count, timer_target;
    bool amphibious, fasting_way, mind_over_body, fatty_hump, asleep, frozen, npc, dead;
    uint32_t x, y, z, w;
    int missing_count;
    int8_t missing[6]; // in the order in which they regrow
    int16_t energy;
} Mob;

// Plays one turn, and returns its events as QV_EVENT_ bits.
unsigned mob_turn(Mob *mob);

#endif
