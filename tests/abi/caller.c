// Passes every struct of the header across the ABI. Its figures are worked out from the rules.
#include <qud_vitals.h>

#include <assert.h>
#include <string.h>

int main(void) {
    assert(qv_abi_version() >= QV_ABI_VERSION);

    QvRules rules = *qv_rules_classic();
    assert(rules.max_water_milli == 50000000 && rules.mutation_cost == 5);
    rules.dram_milli = 5000000;
    assert(qv_rules_check(&rules, NULL) == QV_OK);

    QvMutation mutation;
    assert(qv_rules_mutation(&rules, 10, &mutation) == QV_OK);
    assert(mutation.heal_bonus_centi == 60 && mutation.timer_min == 1001 && mutation.timer_max == 2000);

    // Two of each, so that a change of size shows in the second.
    QvCreature pair[2];
    QvReport reports[2];
    QvStatus statuses[2];
    assert(qv_creature_init(&pair[0], &rules, 7, QV_ANATOMY_HUMANOID) == QV_OK);
    assert(qv_creature_set(&pair[0], &rules, QV_FIELD_REGENERATION, 5) == QV_OK);
    assert(qv_creature_set(&pair[0], &rules, QV_FIELD_DRAMS, 30) == QV_OK);
    assert(qv_creature_sever(&pair[0], &rules, QV_PART_LEFT_ARM, NULL) == QV_OK);
    pair[1] = pair[0];
    assert(qv_creature_pass_many(pair, 2, &rules, 9000, QV_EVENT_REGROWN, reports, statuses) == QV_OK);
    assert(statuses[1] == QV_OK && reports[1].actions == 5000 && reports[1].drams_drunk == 19);
    assert(reports[1].parts[0] == 1u << QV_PART_LEFT_ARM && reports[1].level == QV_LEVEL_QUENCHED);

    QvPart hand;
    assert(qv_creature_part(&pair[1], QV_PART_LEFT_HAND, &hand) == QV_OK);
    assert(hand.parent == QV_PART_LEFT_ARM && !hand.vital && hand.missing);

    QvDice dice = {0};
    assert(qv_creature_hit_thistle(&pair[1], &rules, &dice, NULL) == QV_NEED_ROLL && dice.sides == 60000);
    dice.rolls[dice.count++] = 6000;
    assert(qv_creature_hit_thistle(&pair[1], &rules, &dice, NULL) == QV_OK);

    uint8_t save[QV_MAX_SAVE_SIZE];
    size_t size;
    assert(qv_creature_save(&pair[1], save, sizeof save, &size) == QV_OK);
    assert(qv_creature_load(&pair[0], save, size) == QV_OK && !memcmp(&pair[0], &pair[1], sizeof pair[0]));

    QvView view;
    int64_t turns;
    assert(qv_creature_view(&pair[0], &rules, &view) == QV_OK);
    assert(view.water_milli == 19000000 && view.timer_target == 8392 && view.missing_count == 1);
    assert(qv_outlook_level(&pair[0], &rules, QV_IN_TURNS, QV_LEVEL_DEHYDRATED, &turns) == QV_OK && turns == 950);
    return 0;
}
