// Breaks the contract on purpose, to show that the sanitizer watches the Rust side: this
// "creature" ends before the field that the library reads next.
#include <qud_vitals.h>

#include <stdlib.h>
#include <string.h>

int main(void) {
    QvCreature whole;
    void *stub = malloc(sizeof whole.opaque[0]);
    if (!stub || qv_creature_init(&whole, qv_rules_classic(), 0, QV_ANATOMY_HUMANOID) != QV_OK) return 0;
    memcpy(stub, &whole, sizeof whole.opaque[0]);
    qv_creature_set_flags(stub, QV_FLAG_NPC, 1);
    free(stub);
    return 0;
}
