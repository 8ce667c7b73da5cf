// Measures the stack that each function takes. It fills the free stack with a pattern, makes the call, and finds the
// lowest word that changed. It prints the function and its bytes for each call. Every call must return the expected
// status.

#include <qud_vitals.h>
#include <stdio.h>
#include <stdlib.h>

#define PAINT 0xC5A3E19Bu
#define PAINTED_WORDS 1024

// This is a macro, because a helper function's own frame would overwrite the pattern.
#define MEASURE(wanted, function, ...)                                                                                 \
    do {                                                                                                               \
        volatile uint32_t *top, *word;                                                                                 \
        __asm__ volatile("mov %0, sp" : "=r"(top));                                                                    \
        for (word = top - PAINTED_WORDS; word < top; word++) *word = PAINT;                                            \
        status = function(__VA_ARGS__);                                                                                \
        for (word = top - PAINTED_WORDS; word < top && *word == PAINT; word++) {}                                      \
        record(#function, __LINE__, wanted, (unsigned)(top - word) * 4);                                               \
    } while (0)
#define OK(...) MEASURE(status == QV_OK, __VA_ARGS__)

// Measures a call with the creature's dice, and then from the same start with the caller's, which always roll 1.
#define BOTH_DICE(...)                                                                                                 \
    do {                                                                                                               \
        before = pet;                                                                                                  \
        OK(__VA_ARGS__, NULL, &report);                                                                                \
        pet = before;                                                                                                  \
        do MEASURE(status == QV_OK || status == QV_NEED_ROLL, __VA_ARGS__, &dice, &report);                            \
        while (status == QV_NEED_ROLL && (dice.rolls[dice.count++] = 1));                                              \
    } while (0)

static QvCreature pet, before;
static QvRules rules, parsed;
static QvReport report;
static QvDice dice;
static QvStatus status;

static void record(const char *function, int line, int as_wanted, unsigned bytes) {
    if (!as_wanted) {
        fprintf(stderr, "line %d: %s missed its path: %s\n", line, function, qv_status_name(status));
        exit(EXIT_FAILURE);
    }
    printf("%s %u\n", function, bytes);
}

static void set(int32_t field, int32_t value) { OK(qv_creature_set, &pet, &rules, field, value); }

// A hurt, sick mutant whose 64 parts are one chain, and all missing.
static void make(void) {
    int32_t part = QV_PART_NONE;
    OK(qv_creature_init, &pet, &rules, 1, QV_ANATOMY_HUMANOID);
    OK(qv_creature_init, &pet, &rules, 1, QV_ANATOMY_NONE);
    OK(qv_creature_reseed, &pet, 2);
    while (part < QV_MAX_PARTS - 1) OK(qv_creature_add_part, &pet, part, 0, &part);
    OK(qv_creature_set_flags, &pet, QV_FLAG_AMPHIBIOUS | QV_FLAG_FASTING_WAY | QV_FLAG_MIND_OVER_BODY, 1);
    set(QV_FIELD_MAX_HP, 1000);
    set(QV_FIELD_TOUGHNESS, 22);
    set(QV_FIELD_REGENERATION, 5);
    set(QV_FIELD_DEBUFF, QV_DEBUFF_MAJOR);
    set(QV_FIELD_TIMER_TARGET, 1);
    OK(qv_creature_damage, &pet, &rules, 50000, &report);
    OK(qv_creature_sever, &pet, &rules, 0, &report);
}

static void read_and_keep(void) {
    uint8_t save[QV_MAX_SAVE_SIZE];
    size_t size;
    uint64_t fingerprint;
    QvView view;
    QvPart info;
    int32_t part;
    OK(qv_creature_check, &pet);
    OK(qv_creature_view, &pet, &rules, &view);
    OK(qv_creature_get, &pet, &rules, QV_FIELD_WATER_MILLI, &part);
    OK(qv_creature_part, &pet, QV_MAX_PARTS - 1, &info);
    OK(qv_creature_missing, &pet, QV_MAX_PARTS - 1, &part);
    OK(qv_creature_fingerprint, &pet, &fingerprint);
    OK(qv_rules_fingerprint, &rules, &fingerprint);
    OK(qv_rules_save, &rules, save, sizeof save, &size);
    OK(qv_rules_load, &rules, save, size);
    OK(qv_rules_parse, &parsed, "dram = 2_500.5", 14, NULL);
    OK(qv_creature_save, &pet, save, sizeof save, &size);
    OK(qv_creature_load, &pet, save, size);
    save[size - 1] ^= 1;
    MEASURE(status == QV_SAVE_DAMAGED, qv_creature_load, &pet, save, size);
}

static void play(void) {
    OK(qv_creature_hit_salty, &pet, &rules, &report);
    BOTH_DICE(qv_creature_spend, &pet, &rules);
    record("qv_creature_spend", __LINE__, report.events & QV_EVENT_THIRST_DAMAGE, 0);
    BOTH_DICE(qv_creature_end_turn, &pet, &rules);
    record("qv_creature_end_turn", __LINE__, report.events & QV_EVENT_REGROWN, 0);
    set(QV_FIELD_DRAMS, 2);
    BOTH_DICE(qv_creature_spend, &pet, &rules);
    BOTH_DICE(qv_creature_end_turn, &pet, &rules);
    BOTH_DICE(qv_creature_hit_thistle, &pet, &rules);
    BOTH_DICE(qv_creature_drink, &pet, &rules, 60000000, 1);
    OK(qv_creature_set_flags, &pet, QV_FLAG_AMPHIBIOUS, 0); // so that hits make it vomit
    BOTH_DICE(qv_creature_hit, &pet, &rules, 60000000);
    BOTH_DICE(qv_creature_hit_watery, &pet, &rules);
    OK(qv_creature_heal, &pet, &rules, 100, &report);
    OK(qv_creature_restore_part, &pet, &rules, &report);
    OK(qv_creature_restore_limb, &pet, &rules, &report);
    OK(qv_creature_sever, &pet, &rules, 1, &report);
    OK(qv_creature_attach, &pet, &rules, 1, &report);
}

static void host(void) {
    int32_t part;
    set(QV_FIELD_DRAMS, 2);
    OK(qv_creature_follow, &pet, &rules, 100, 200, 50000, &report);
    BOTH_DICE(qv_creature_quaff, &pet, &rules, 1);
    OK(qv_creature_remove, &pet, &rules, 0, &report);
    OK(qv_creature_add_part, &pet, QV_PART_NONE, 1, &part);
    OK(qv_creature_sever, &pet, &rules, part, &report);
    before = pet;
    OK(qv_creature_revive, &pet, &rules, 100, &report);
    OK(qv_creature_follow, &before, &rules, 1, 1, 1, &report);
}

// Until it dies of thirst.
static void pass(void) {
    QvStatus each;
    set(QV_FIELD_QUICKNESS, 137);
    OK(qv_creature_turn, &pet, &rules, &report);
    before = pet;
    OK(qv_creature_pass_many, &before, 1, &rules, QV_MAX_TURNS, 0, &report, &each);
    OK(qv_creature_rest, &pet, &rules, QV_MAX_TURNS, 0, &report);
    do OK(qv_creature_pass, &pet, &rules, QV_MAX_TURNS, QV_EVENT_ALL, &report);
    while (report.turns > 0);
}

static void forecast(void) {
    int64_t least, most;
    int32_t healed;
    double real;
    set(QV_FIELD_DRAMS, 2);
    OK(qv_forecast_rest, &pet, &rules, &least, &most, &healed);
    OK(qv_outlook_level, &pet, &rules, QV_IN_TURNS, QV_LEVEL_DEHYDRATED, &least);
    OK(qv_outlook_dry, &pet, &rules, QV_IN_TURNS, &least);
    OK(qv_outlook_healed, &pet, &rules, QV_IN_TURNS, &least);
    OK(qv_outlook_drams_drunk, &pet, &rules, QV_IN_TURNS, 100000, &least);
    OK(qv_outlook_drams_needed, &pet, &rules, QV_IN_TURNS, 100000, &least);
    for (uint32_t how = QV_IN_TURNS; how <= (QV_IN_TURNS | QV_AT_ANY_TIME); how += QV_AT_ANY_TIME) {
        OK(qv_outlook_regrowth, &pet, &rules, how, QV_MAX_PARTS - 1, &least, &real, &most);
        OK(qv_outlook_back_at, &pet, &rules, how, QV_MAX_PARTS - 1, 0.9, &least);
        OK(qv_outlook_back_by, &pet, &rules, how, QV_MAX_PARTS - 1, (uint32_t)least, &real);
    }
    set(QV_FIELD_DRAMS, 0);
    set(QV_FIELD_WATER_MILLI, 0);
    OK(qv_outlook_lifetime, &pet, &rules, QV_IN_TURNS, 0.9, &least);
    OK(qv_outlook_survival, &pet, &rules, QV_IN_TURNS, (uint32_t)least, &real);
    for (uint32_t turns = 5; turns <= 1000000; turns *= 6)
        OK(qv_outlook_survival, &pet, &rules, QV_IN_TURNS, turns, &real);
}

// This function takes a known amount of stack, to show that the measurement is right.
__attribute__((noipa)) static QvStatus two_kibibytes(QvStatus result) {
    volatile QvStatus words[512];
    words[0] = result;
    return words[0];
}

int main(void) {
    OK(two_kibibytes, QV_OK);
    const QvRules *presets[] = {qv_rules_classic(), qv_rules_overhaul()};
    void (*const stages[])(void) = {read_and_keep, play, host, pass, forecast};
    for (size_t preset = 0; preset < 2; preset++) {
        rules = *presets[preset];
        for (size_t stage = 0; stage < sizeof stages / sizeof *stages; stage++) {
            make();
            stages[stage]();
        }
    }
    printf("QvCreature %u\n", (unsigned)sizeof(QvCreature));
    return 0;
}
