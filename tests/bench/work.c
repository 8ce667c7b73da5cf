// Times one kind of work by hand and through the ABI, and checks that the two agree.
// Usage: work KIND QUICKNESS CREATURES STEPS HOW ROUNDS, where HOW is act, advance or many for
// actions, and turn or pass for turns. Prints the best nanoseconds a step for each: "BASELINE LIBRARY".
#define _POSIX_C_SOURCE 200809L
#include "baseline.h"

#include <qud_vitals.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GENERATOR_IN_SAVE = 68 };

static const QvRules *rules;

static void require(int condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "work: %s\n", what);
    exit(1);
}

static void set(QvCreature *creature, int32_t field, int32_t value) {
    require(qv_creature_set(creature, rules, field, value) == QV_OK, "a field was refused");
}

static int pick(int least, int most) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return least + (int)((state >> 33) % (unsigned)(most - least + 1));
}

static void vary(QvCreature *creature) {
    set(creature, QV_FIELD_QUICKNESS, pick(50, 200));
    set(creature, QV_FIELD_TOUGHNESS, pick(10, 30));
    set(creature, QV_FIELD_WILLPOWER, pick(10, 30));
    set(creature, QV_FIELD_REGENERATION, pick(0, 1) ? pick(1, 10) : 0);
    set(creature, QV_FIELD_MAX_HP, 60);
    set(creature, QV_FIELD_HP_CENTI, pick(0, 1) ? pick(100, 6000) : 6000);
    set(creature, QV_FIELD_WATER_MILLI, pick(15000, 50000) * 1000);
    set(creature, QV_FIELD_DRAMS, pick(0, 20));
    set(creature, QV_FIELD_TIMER_COUNT, pick(0, 4999));
    for (uint32_t flag = QV_FLAG_AMPHIBIOUS; flag <= QV_FLAG_NPC; flag *= 2)
        qv_creature_set_flags(creature, flag, pick(1, 10) == 1);
    if (pick(1, 10) == 1) qv_creature_sever(creature, rules, QV_PART_LEFT_ARM, NULL);
}

static QvCreature make(const char *kind, int quickness, uint64_t seed) {
    QvCreature creature;
    require(qv_creature_init(&creature, rules, seed, QV_ANATOMY_HUMANOID) == QV_OK, "no creature");
    set(&creature, QV_FIELD_QUICKNESS, quickness);
    if (!strcmp(kind, "varied")) {
        vary(&creature);
    } else if (!strcmp(kind, "dry")) {
        set(&creature, QV_FIELD_TOUGHNESS, 20);
        set(&creature, QV_FIELD_MAX_HP, 1000000);
        set(&creature, QV_FIELD_WATER_MILLI, 0);
    } else if (!strcmp(kind, "hurt")) {
        set(&creature, QV_FIELD_REGENERATION, 5);
        set(&creature, QV_FIELD_DRAMS, 1000000);
        set(&creature, QV_FIELD_MAX_HP, 1000000);
        set(&creature, QV_FIELD_HP_CENTI, 100);
    } else {
        set(&creature, QV_FIELD_REGENERATION, !strcmp(kind, "level-20") ? 20 : 5);
        set(&creature, QV_FIELD_DRAMS, 1000000);
    }
    return creature;
}

// The same creature for the baseline, with its generator taken from a save.
static void to_mob(const QvCreature *creature, Mob *mob) {
    QvView view;
    uint8_t save[QV_MAX_SAVE_SIZE];
    size_t size;
    require(!qv_creature_view(creature, rules, &view) && !qv_creature_save(creature, save, sizeof save, &size), "bad");
    uint32_t words[4] = {0};
    for (int i = 0; i < 16; i++) words[i / 4] |= (uint32_t)save[GENERATOR_IN_SAVE + i] << 8 * (i % 4);
    memset(mob, 0, sizeof *mob);
    mob->water = view.water_milli, mob->hp = view.hp_centi, mob->max_hp = view.max_hp * 100;
    mob->quickness = view.quickness, mob->toughness = view.toughness, mob->willpower = view.willpower;
    mob->regeneration = view.regeneration, mob->drams = view.drams, mob->autodrink = view.autodrink * 1000;
    mob->timer_count = view.timer_count, mob->timer_target = view.timer_target;
    mob->amphibious = view.flags & QV_FLAG_AMPHIBIOUS, mob->fasting_way = view.flags & QV_FLAG_FASTING_WAY;
    mob->mind_over_body = view.flags & QV_FLAG_MIND_OVER_BODY, mob->fatty_hump = view.flags & QV_FLAG_FATTY_HUMP;
    mob->asleep = view.flags & QV_FLAG_ASLEEP, mob->frozen = view.flags & QV_FLAG_FROZEN;
    mob->npc = view.flags & QV_FLAG_NPC, mob->dead = view.death;
    mob->x = words[0], mob->y = words[1], mob->z = words[2], mob->w = words[3];
    mob->missing_count = view.missing_count;
    int32_t energy;
    require(!qv_creature_get(creature, rules, QV_FIELD_ENERGY, &energy), "bad");
    mob->energy = (int16_t)energy;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

// Callgrind finds these two by name.
#define COUNTED __attribute__((noinline)) void

COUNTED by_hand(Mob *mobs, size_t count, uint32_t steps, const char *how, unsigned *events) {
    const int in_turns = !strcmp(how, "turn") || !strcmp(how, "pass");
    for (size_t i = 0; i < count; i++) {
        unsigned seen = 0;
        if (in_turns)
            for (uint32_t step = 0; step < steps; step++) seen |= mob_turn(&mobs[i]);
        else
            for (uint32_t step = 0; step < steps; step++) seen |= mob_step(&mobs[i]);
        events[i] = seen;
    }
}

#define ONE_AT_A_TIME(call)                                                                                            \
    for (size_t i = 0; i < count; i++) {                                                                               \
        unsigned seen = 0;                                                                                             \
        for (uint32_t step = 0; step < steps; step++)                                                                  \
            if (call == QV_OK) seen |= reports[i].events;                                                              \
        reports[i].events = seen;                                                                                      \
    }

COUNTED by_library(QvCreature *creatures, size_t count, uint32_t steps, const char *how, QvReport *reports,
                   QvStatus *statuses) {
    const QvRules *in_use = rules;
    if (!strcmp(how, "act")) {
        ONE_AT_A_TIME(qv_creature_act(&creatures[i], in_use, NULL, &reports[i]))
    } else if (!strcmp(how, "turn")) {
        ONE_AT_A_TIME(qv_creature_turn(&creatures[i], in_use, &reports[i]))
    } else if (!strcmp(how, "many")) {
        qv_creature_advance_many(creatures, count, in_use, steps, 0, reports, statuses);
    } else if (!strcmp(how, "pass")) {
        for (size_t i = 0; i < count; i++) qv_creature_pass(&creatures[i], in_use, steps, 0, &reports[i]);
    } else {
        for (size_t i = 0; i < count; i++) qv_creature_advance(&creatures[i], in_use, steps, 0, &reports[i]);
    }
}

int main(int argc, char **argv) {
    require(argc == 7, "usage: work KIND QUICKNESS CREATURES STEPS HOW ROUNDS");
    const char *kind = argv[1], *how = argv[5];
    const uint32_t steps = (uint32_t)atol(argv[4]);
    const size_t count = (size_t)atol(argv[3]);
    rules = qv_rules_classic();

    QvCreature *fresh = calloc(count, sizeof *fresh), *creatures = calloc(count, sizeof *creatures);
    Mob *fresh_mobs = calloc(count, sizeof *fresh_mobs), *mobs = calloc(count, sizeof *mobs);
    QvReport *reports = calloc(count, sizeof *reports);
    QvStatus *statuses = calloc(count, sizeof *statuses);
    unsigned *events = calloc(count, sizeof *events);
    require(fresh && creatures && fresh_mobs && mobs && reports && statuses && events, "out of memory");
    for (size_t i = 0; i < count; i++) {
        fresh[i] = make(kind, atoi(argv[2]), i);
        to_mob(&fresh[i], &fresh_mobs[i]);
    }

    double best_by_hand = 1e300, best_by_library = 1e300;
    for (int round = 0; round < atoi(argv[6]); round++) {
        memcpy(mobs, fresh_mobs, count * sizeof *mobs);
        double start = now();
        by_hand(mobs, count, steps, how, events);
        double time = now() - start;
        if (time < best_by_hand) best_by_hand = time;

        memcpy(creatures, fresh, count * sizeof *creatures);
        start = now();
        by_library(creatures, count, steps, how, reports, statuses);
        time = now() - start;
        if (time < best_by_library) best_by_library = time;
    }

    for (size_t i = 0; i < count; i++) {
        Mob ours;
        to_mob(&creatures[i], &ours);
        require(!memcmp(&ours, &mobs[i], sizeof ours), "the baseline and the library end in different states");
        require(events[i] == reports[i].events, "the baseline and the library report different events");
    }
    printf("%f %f\n", best_by_hand / count / steps, best_by_library / count / steps);
    return 0;
}
