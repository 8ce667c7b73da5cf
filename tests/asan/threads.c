// Checks that creatures on several threads, with shared rules, end in the same state as on one thread.
#include <qud_vitals.h>

#include <assert.h>
#include <pthread.h>
#include <string.h>

enum { THREADS = 8, ROUNDS = 3000 };

static QvRules rules;

static void *live(void *argument) {
    QvCreature *creature = argument;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t save[QV_MAX_SAVE_SIZE];
        size_t size;
        double chance;
        assert(qv_creature_set(creature, &rules, QV_FIELD_HP_CENTI, 1000) == QV_OK);
        assert(qv_creature_hit_watery(creature, &rules, NULL, NULL) == QV_OK);
        qv_creature_sever(creature, &rules, QV_PART_FACE + round % 6, NULL);
        assert(qv_creature_turn(creature, &rules, NULL) == QV_OK);
        assert(qv_creature_pass(creature, &rules, 100, 0, NULL) == QV_OK);
        assert(qv_outlook_survival(creature, &rules, QV_IN_TURNS, 2000, &chance) == QV_OK);
        assert(qv_creature_save(creature, save, sizeof save, &size) == QV_OK);
        assert(qv_creature_load(creature, save, size) == QV_OK);
    }
    return NULL;
}

int main(void) {
    QvCreature together[THREADS], alone[THREADS];
    pthread_t threads[THREADS];
    rules = *qv_rules_overhaul();
    for (int i = 0; i < THREADS; i++) {
        assert(qv_creature_init(&alone[i], &rules, (uint64_t)i, QV_ANATOMY_HUMANOID) == QV_OK);
        assert(qv_creature_set(&alone[i], &rules, QV_FIELD_REGENERATION, 1 + i) == QV_OK);
        together[i] = alone[i];
        live(&alone[i]);
    }
    for (int i = 0; i < THREADS; i++) assert(pthread_create(&threads[i], NULL, live, &together[i]) == 0);
    for (int i = 0; i < THREADS; i++) assert(pthread_join(threads[i], NULL) == 0);
    assert(!memcmp(together, alone, sizeof alone));
    return 0;
}
