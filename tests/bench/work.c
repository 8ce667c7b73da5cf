// Plays the same creatures in three ways, and checks that all three agree: by hand, with qv_creature_turn, and with
// qv_creature_pass_many. Every creature plays SPAN turns, and that is repeated until each has played TURNS.
// Usage: work KIND CREATURES TURNS SPAN ROUNDS. Prints the best nanoseconds a turn for each of the three ways.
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

static QvCreature make(const char *kind, uint64_t seed) {
    QvCreature creature;
    require(qv_creature_init(&creature, rules, seed, QV_ANATOMY_HUMANOID) == QV_OK, "no creature");
    if (!strcmp(kind, "varied")) {
        vary(&creature);
        return creature;
    }
    if (strstr(kind, "dry")) {
        set(&creature, QV_FIELD_TOUGHNESS, 60);
        set(&creature, QV_FIELD_MAX_HP, 1000000);
        set(&creature, QV_FIELD_WATER_MILLI, 0);
    } else {
        set(&creature, QV_FIELD_REGENERATION, 5);
        set(&creature, QV_FIELD_DRAMS, 1000000);
    }
    if (strstr(kind, "level-20")) set(&creature, QV_FIELD_REGENERATION, 20);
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

// One way's copy of the creatures, and the events that each has raised.
typedef struct Crowd {
    Mob *mobs;
    QvCreature *creatures;
    unsigned *events;
    QvReport *reports;
    QvStatus *statuses;
} Crowd;

// Callgrind finds these three by name.
#define COUNTED __attribute__((noinline)) void

COUNTED by_hand(Crowd crowd, size_t count, uint32_t span) {
    for (size_t i = 0; i < count; i++) {
        unsigned seen = 0;
        for (uint32_t turn = 0; turn < span; turn++) seen |= mob_turn(&crowd.mobs[i]);
        crowd.events[i] |= seen;
    }
}

COUNTED by_turn(Crowd crowd, size_t count, uint32_t span) {
    QvReport report;
    for (size_t i = 0; i < count; i++) {
        unsigned seen = 0;
        for (uint32_t turn = 0; turn < span; turn++)
            if (qv_creature_turn(&crowd.creatures[i], rules, &report) == QV_OK) seen |= report.events;
        crowd.events[i] |= seen;
    }
}

COUNTED by_pass(Crowd crowd, size_t count, uint32_t span) {
    qv_creature_pass_many(crowd.creatures, count, rules, span, 0, crowd.reports, crowd.statuses);
    for (size_t i = 0; i < count; i++) crowd.events[i] |= crowd.reports[i].events;
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory != NULL, "out of memory");
    return memory;
}

static Crowd new_crowd(size_t count) {
    return (Crowd){allocate(count, sizeof(Mob)), allocate(count, sizeof(QvCreature)), allocate(count, sizeof(unsigned)),
                   allocate(count, sizeof(QvReport)), allocate(count, sizeof(QvStatus))};
}

static void require_same(Crowd baseline, Crowd library, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Mob mob;
        to_mob(&library.creatures[i], &mob);
        require(!memcmp(&mob, &baseline.mobs[i], sizeof mob), "the baseline and the library end in different states");
        require(library.events[i] == baseline.events[i], "the baseline and the library report different events");
    }
}

int main(int argc, char **argv) {
    require(argc == 6, "usage: work KIND CREATURES TURNS SPAN ROUNDS");
    const size_t count = (size_t)atol(argv[2]);
    const uint32_t turns = (uint32_t)atol(argv[3]), span = (uint32_t)atol(argv[4]);
    require(span > 0 && turns % span == 0, "TURNS must be a multiple of SPAN");
    rules = qv_rules_classic();

    const Crowd fresh = new_crowd(count), crowds[] = {new_crowd(count), new_crowd(count), new_crowd(count)};
    for (size_t i = 0; i < count; i++) {
        fresh.creatures[i] = make(argv[1], i);
        to_mob(&fresh.creatures[i], &fresh.mobs[i]);
    }

    void (*const ways[])(Crowd, size_t, uint32_t) = {by_hand, by_turn, by_pass};
    double best[] = {1e300, 1e300, 1e300};
    for (int round = 0; round < atoi(argv[5]); round++) {
        for (int way = 0; way < 3; way++) {
            memcpy(crowds[way].mobs, fresh.mobs, count * sizeof(Mob));
            memcpy(crowds[way].creatures, fresh.creatures, count * sizeof(QvCreature));
            const double start = now();
            for (uint32_t played = 0; played < turns; played += span) ways[way](crowds[way], count, span);
            const double time = (now() - start) / count / turns;
            if (time < best[way]) best[way] = time;
        }
    }

    require_same(crowds[0], crowds[1], count);
    require_same(crowds[0], crowds[2], count);
    printf("%f %f %f\n", best[0], best[1], best[2]);
    return 0;
}
