// 500 NPCs recover from a raid. Those near the player are played every turn. The rest catch up in one
// call when their zone loads. Then the game throws a grenade, and undoes it by restoring a copy.
#include <qud_vitals.hpp>

#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

using Zone = std::vector<qv::Creature>;

void must(qv::Status status) {
    if (status == qv::Status::ok) return;
    std::fprintf(stderr, "qud-vitals: %s\n", qv::message(status));
    std::exit(1);
}

template <class T> T must(qv::Result<T> result) {
    must(result.status);
    return *result;
}

// Makes a zone in which each NPC has lost a hand and 10 HP. Every fifth NPC has Regeneration.
Zone raided_zone(const qv::Rules &rules, unsigned first_id, unsigned count) {
    Zone zone;
    for (unsigned id = first_id; id < first_id + count; id++) {
        qv::Creature npc = must(qv::Creature::create(rules, id));
        must(npc.set_flags(qv::Flag::npc));
        must(npc.set(rules, qv::Field::regeneration, id % 5 == 0 ? 5 : 0));
        must(npc.damage_centi(rules, 10 * 100));
        must(npc.sever(rules, qv::Part::left_hand));
        zone.push_back(npc);
    }
    return zone;
}

struct Tally {
    int healed = 0, regrown = 0, died = 0;

    void operator()(std::size_t, qv::Result<qv::Report> result) {
        for (qv::Event event : must(result).events()) {
            switch (event) {
            case qv::Event::fully_healed: healed++; break;
            case qv::Event::regrown: regrown++; break;
            case qv::Event::died: died++; break;
            default: break;
            }
        }
    }

    void print(const char *when) const {
        std::printf("%s: %d healed, %d regrew a hand, %d died\n", when, healed, regrown, died);
    }
};

} // namespace

int main() {
    const qv::Rules rules = qv::Rules::classic();
    constexpr std::uint32_t turns = 6000;
    Zone village = raided_zone(rules, 0, 100), hills = raided_zone(rules, 100, 400);

    Tally loaded;
    for (std::uint32_t turn = 0; turn < turns; turn++) must(qv::pass_many(village, rules, 1, {}, loaded));
    loaded.print("100 in the village, turn by turn");

    Zone had_it_been_loaded = hills;
    for (std::uint32_t turn = 0; turn < turns; turn++) must(qv::pass_many(had_it_been_loaded, rules, 1));

    Tally unloaded;
    must(qv::pass_many(hills, rules, turns, {}, unloaded));
    unloaded.print("400 in the hills, in one call");
    std::printf("the same as turn by turn, dice included: %s\n", hills == had_it_been_loaded ? "yes" : "no");

    const Zone checkpoint = village;
    Tally blast;
    for (std::size_t i = 0; i < village.size(); i++) blast(i, village[i].damage_centi(rules, 20 * 100));
    blast.print("a grenade in the village");

    village = checkpoint;
    int alive = 0;
    for (const qv::Creature &npc : village) alive += must(npc.view(rules)).death() == qv::Death::none;
    std::printf("rolled back: %d alive\n", alive);
}
