// The C side of csharp.cs, which loads it as a library so that the two can take turns, round by round.
#include <qud_vitals.h>
#include <stdlib.h>

static size_t count;
static QvCreature *creatures;
static QvReport *reports;
static QvStatus *statuses;

// Starts a round from saves that lie QV_MAX_SAVE_SIZE bytes apart.
void c_reset(const uint8_t *saves, uint32_t how_many) {
    count = how_many;
    creatures = realloc(creatures, count * sizeof *creatures);
    reports = realloc(reports, count * sizeof *reports);
    statuses = realloc(statuses, count * sizeof *statuses);
    if (!creatures || !reports || !statuses) abort();
    for (size_t i = 0; i < count; i++)
        if (qv_creature_load(&creatures[i], saves + i * QV_MAX_SAVE_SIZE, QV_MAX_SAVE_SIZE)) abort();
}

void c_save(uint8_t *saves) {
    size_t size;
    for (size_t i = 0; i < count; i++)
        if (qv_creature_save(&creatures[i], saves + i * QV_MAX_SAVE_SIZE, QV_MAX_SAVE_SIZE, &size)) abort();
}

// These two return the sum of the event bits that they read.

uint64_t c_one_by_one(uint32_t turns) {
    const QvRules *rules = qv_rules_classic();
    uint64_t events = 0;
    QvReport report;
    while (turns--)
        for (size_t i = 0; i < count; i++)
            if (qv_creature_turn(&creatures[i], rules, &report) == QV_OK) events += report.events;
    return events;
}

uint64_t c_batched(uint32_t calls, uint32_t turns, int32_t read) {
    const QvRules *rules = qv_rules_classic();
    uint64_t events = 0;
    while (calls--) {
        if (qv_creature_pass_many(creatures, count, rules, turns, 0, reports, statuses)) abort();
        if (read)
            for (size_t i = 0; i < count; i++) events += reports[i].events;
    }
    return events;
}
