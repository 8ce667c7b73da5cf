// A pilgrim loses an arm, and walks until the arm and its hand have grown back. The pilgrim is saved
// and loaded on the way. The file pilgrim.txt in this folder tells the same story to `vitals run`.
#include <qud_vitals.h>

#include <stdio.h>
#include <stdlib.h>

static void must(QvStatus status) {
    if (status == QV_OK) return;
    fprintf(stderr, "qud-vitals: %s\n", qv_status_message(status));
    exit(1);
}

static void show(unsigned long turn, const QvCreature *creature, const QvRules *rules) {
    QvView view;
    must(qv_creature_view(creature, rules, &view));
    printf("turn %lu: %s, water_milli %ld, hp_centi %ld, drams %ld, missing %ld\n", turn,
           qv_level_name(view.level, view.flags), (long)view.water_milli, (long)view.hp_centi, (long)view.drams,
           (long)view.missing_count);
}

int main(void) {
    const QvRules *rules = qv_rules_classic();
    QvCreature pilgrim;
    must(qv_creature_init(&pilgrim, rules, 7, QV_ANATOMY_HUMANOID));
    must(qv_creature_set(&pilgrim, rules, QV_FIELD_REGENERATION, 5));
    must(qv_creature_set(&pilgrim, rules, QV_FIELD_DRAMS, 40));
    must(qv_creature_damage(&pilgrim, rules, 950, NULL));
    must(qv_creature_sever(&pilgrim, rules, QV_PART_LEFT_ARM, NULL));

    // This drink is too large, so it is refused. A refusal is part of normal play, and changes nothing.
    QvStatus status = qv_creature_drink(&pilgrim, rules, 25000 * 1000, 0, NULL, NULL);
    printf("a long drink: %s\n", qv_status_name(status));
    show(0, &pilgrim, rules);

    unsigned long turn = 0;
    for (int part = 0; part < 2; part++) {
        QvReport report;
        must(qv_creature_pass(&pilgrim, rules, 100000, QV_EVENT_REGROWN, &report));
        turn += report.turns;
        show(turn, &pilgrim, rules);

        uint8_t save[QV_MAX_SAVE_SIZE];
        size_t size;
        must(qv_creature_save(&pilgrim, save, sizeof save, &size));
        must(qv_creature_load(&pilgrim, save, size));
    }
    return 0;
}
