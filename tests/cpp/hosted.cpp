// Uses the wrapper and the host's macros side by side.
#include "host_macros.h"

#include <qud_vitals.hpp>

int main() {
    const qv::Rules rules = *qv::Rules::parse("loss_divisor = 2");
    check((rules.check)() == qv::ok);

    qv::Creature herd[] = {*qv::Creature::create(rules, 7)};
    check(herd->set(rules, qv::Field::drams, -1) != qv::ok);
    check(qv::pass_many(herd, rules, 2));
    check(herd->view(rules)->water_whole() == 29'900);
    check(herd->sever(rules, qv::Part::face)->parts().bits() == bit(1));

    const Status status = min(abs(-1), Success);
    return status;
}
