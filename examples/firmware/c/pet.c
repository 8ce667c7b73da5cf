// A night in the life of a virtual pet. docs/embedded.md says how to run it.

#include "board.h"
#include <inttypes.h>
#include <qud_vitals.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS_PER_TURN 5
#define FULL_POWER SIZE_MAX
#define RULES qv_rules_classic() // in flash

static QvCreature pet;

static void check(QvStatus status) {
    if (status == QV_OK) return;
    fprintf(stderr, "%s\n", qv_status_message(status));
    exit(EXIT_FAILURE);
}

// Saves alternate between two slots, so that a failed write leaves the previous save intact.
typedef struct {
    uint32_t stamp;                 // Newer is lower, because an interrupted erase can only raise a stamp.
    uint8_t save[QV_MAX_SAVE_SIZE]; // The save's checksum shows whether the write finished.
} Slot;

// Loads the newest complete save. Returns its slot, or null if there is no such save.
static const Slot *load(QvCreature *creature) {
    const Slot *a = PAGE(0), *b = PAGE(1);
    const Slot *newer = a->stamp < b->stamp ? a : b, *older = newer == a ? b : a;
    if (qv_creature_load(creature, newer->save, sizeof newer->save) == QV_OK) return newer;
    if (qv_creature_load(creature, older->save, sizeof older->save) == QV_OK) return older;
    return NULL;
}

// Saves the pet, and returns whether the write finished. We pretend that the power fails after `power`
// bytes.
static bool store(size_t power) {
    QvCreature saved;
    const Slot *newest = load(&saved);
    uint32_t *page = PAGE(newest == PAGE(0) ? 1 : 0);

    Slot slot = {.stamp = (newest ? newest->stamp : UINT32_MAX) - 1};
    size_t size;
    check(qv_creature_save(&pet, slot.save, sizeof slot.save, &size));
    size += sizeof slot.stamp;

    erase_page(page);
    size_t end = size < power ? size : power;
    for (size_t at = 0; at < end; at += 4) {
        uint32_t word = UINT32_MAX;
        memcpy(&word, (const uint8_t *)&slot + at, end - at < 4 ? end - at : 4);
        write_word(&page[at / 4], word);
    }
    return end == size;
}

static void hatch(void) {
    puts("no save in flash: a new pet");
    check(qv_creature_init(&pet, RULES, 7, QV_ANATOMY_HUMANOID));
    check(qv_creature_set(&pet, RULES, QV_FIELD_REGENERATION, 1));
    check(qv_creature_set(&pet, RULES, QV_FIELD_DRAMS, 20));
    check(qv_creature_damage(&pet, RULES, 10 * 100, NULL));
    check(qv_creature_sever(&pet, RULES, QV_PART_LEFT_ARM, NULL));
}

static void show(const char *when) {
    QvView view;
    check(qv_creature_view(&pet, RULES, &view));
    printf("%s: %" PRId32 " HP, %" PRId32 " water, %" PRId32 " drams, %" PRId32 " missing\n", when, view.hp_whole,
           view.water_whole, view.drams, view.missing_count);
}

int main(void) {
    if (!load(&pet)) hatch();
    show("bedtime");
    store(FULL_POWER);

    // The device sleeps, but the pet stays awake. With QV_FLAG_ASLEEP the pet would lose no water.
    uint32_t seconds = sleep_for(8 * 60 * 60);
    QvReport night;
    check(qv_creature_pass(&pet, RULES, seconds / SECONDS_PER_TURN, 0, &night));
    printf("slept %" PRIu32 " s: %" PRIu32 " turns in one call, %" PRIu32 " drams drunk\n", seconds, night.turns,
           night.drams_drunk);
    show("morning");
    store(FULL_POWER);

    // Give the pet a drink and save it. The power fails after 0 bytes, then after 1, and so on until a
    // save finishes.
    const QvCreature morning = pet;
    unsigned power = 0, recovered = 0;
    for (;; power++) {
        check(qv_creature_drink(&pet, RULES, 10000 * 1000, false, NULL, NULL));
        bool finished = store(power);
        memset(&pet, 0, sizeof pet); // As after a restart.
        if (!load(&pet)) check(QV_NOT_A_SAVE);
        if (finished) break;
        recovered += memcmp(&pet, &morning, sizeof pet) == 0;
    }
    printf("the power failed in %u saves, and %u times the morning's pet came back\n", power, recovered);
    show("after breakfast");
    return 0;
}
