// A caller that needs no C runtime, so that it builds for MSVC's ABI without Microsoft's SDK.
// Its exit code is the water that three turns cost.
#include <qud_vitals.h>

__declspec(dllimport) void ExitProcess(unsigned code);

void start(void) {
    const QvRules *rules = qv_rules_classic();
    QvCreature creature;
    QvView view;
    if (qv_creature_init(&creature, rules, 7, QV_ANATOMY_HUMANOID) != QV_OK ||
        qv_creature_pass(&creature, rules, 3, 0, NULL) != QV_OK || qv_creature_view(&creature, rules, &view) != QV_OK)
        ExitProcess(1);
    ExitProcess((unsigned)(30000 - view.water_whole));
}
