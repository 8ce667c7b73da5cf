// Calls everything in qud_vitals.hpp. The numbers are worked by hand from docs/reference/rules.md.
#include <qud_vitals.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

using namespace qv;

static int checks = 0, failures = 0;

static void check(bool passed, const char *text, int line) {
    checks++;
    if (!passed) failures++, std::printf("line %d: %s\n", line, text);
}
#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define OK(call) CHECK((call) == ok)

static_assert(std::is_trivially_copyable_v<Creature> && std::is_trivially_copyable_v<Rules>);
static_assert(sizeof(Rules) == sizeof(QvRules));
static_assert((Event::died | Event::level).has(Event::died) && !Events().has(Event::died));
static_assert(!std::is_convertible_v<Flag, Events> && !std::is_convertible_v<int, Events>);
static_assert(Parts(Part::none).empty() && Parts(Part{64}).empty() && Parts(Part{63}).has(Part{63}));
static_assert((all_events & Event::cured) == Event::cured && Flags(Flag::npc) != Flags());

static const Rules rules;

static Creature fresh() { return *Creature::create(rules, 7); }
static View view(const Creature &creature) { return *creature.view(rules); }
static std::uint32_t highest(std::uint32_t sides) { return sides; }
template <class T> static std::vector<T> list(Set<T> set) { return std::vector<T>(set.begin(), set.end()); }

static void names_and_versions() {
    CHECK(name(Status::protected_) == std::string("protected"));
    CHECK(message(Status::dead) == std::string("the creature is dead"));
    CHECK(name(Level::thirsty) == std::string("Thirsty"));
    CHECK(name(Level::thirsty, Flag::amphibious) == std::string("Moist"));
    CHECK(modifier(15) == -1);
    CHECK(abi_version() == QV_ABI_VERSION && save_version() == qv_save_version());
    CHECK(rules_version() == qv_rules_version());
}

static void formulas() {
    CHECK(rules == Rules::classic() && rules != Rules::overhaul());
    CHECK(*rules.water_loss_milli(100) == 20'000);
    CHECK(*rules.water_loss_milli(100, Flag::fasting_way | Flag::mind_over_body) == 2'112);
    CHECK(*Rules::overhaul().water_loss_milli(100, Flag::fasting_way) == 10'000);
    CHECK(*rules.level(20'000'000) == Level::thirsty);
    CHECK(*rules.heal_rate_centi(20, 18) == 26 && *rules.heal_rate_centi(20, 18, 5) == 66);
    CHECK(rules.mutation(5)->timer_min == 3'001 && rules.mutation(5)->timer_max == 9'000);

    Rules tuned;
    OK(tuned.check());
    OK(tuned.set("dram", "2500.5"));
    CHECK(tuned.set("drum", "1") == Status::unknown_rule && tuned.set("dram", "2,500") == Status::bad_number);
    CHECK(tuned.set("dram", "0") == Status::rule_out_of_range && tuned.dram_milli == 2'500'500);
    tuned.dram_milli = 0;
    const char *culprit = "";
    CHECK(tuned.check(&culprit) == Status::rule_out_of_range && culprit == std::string("dram"));
    CHECK(Creature::create(tuned, 1).status == Status::rule_out_of_range);
}

static void each_field_reaches_its_own_accessor() {
    Creature c = fresh();
    const std::pair<Field, int> values[] = {
        {Field::quickness, 101}, {Field::toughness, 17},   {Field::willpower, 18},           {Field::regeneration, 3},
        {Field::max_hp, 40},     {Field::hp_centi, 2'150}, {Field::water_milli, 12'345'001}, {Field::drams, 6},
        {Field::autodrink, 900}, {Field::timer_count, 11}, {Field::timer_target, 77},
    };
    for (auto [field, value] : values) OK(c.set(rules, field, value));
    OK(c.set(rules, Debuff::major));
    OK(c.set_flags(Flag::npc | Flag::frozen | Flag::amphibious));
    OK(c.set_flags(Flag::frozen, false));
    CHECK(c.damage_centi(Rules::overhaul(), 100) && c.sever(rules, Part::left_arm));

    const View v = view(c);
    CHECK(v.quickness() == 101 && v.toughness() == 17 && v.willpower() == 18 && v.regeneration() == 3);
    CHECK(v.max_hp() == 40 && v.hp_centi() == 2'050 && v.hp_whole() == 20 && v.heal_pause() == 5);
    CHECK(v.water_milli() == 12'345'001 && v.water_whole() == 12'346 && v.level() == Level::thirsty);
    CHECK(v.drams() == 6 && v.autodrink() == 900 && v.timer_count() == 11 && v.timer_target() == 77);
    CHECK(v.debuff() == Debuff::major && v.death() == Death::none && v.part_count() == 7 && v.missing_count() == 2);
    CHECK(list(v.flags()) == std::vector{Flag::amphibious, Flag::npc});
}

static void time_passes() {
    Creature c = fresh();
    CHECK(c.turn(rules)->actions() == 1 && view(c).water_milli() == 29'980'000);
    OK(c.set(rules, Field::drams, 1));
    const Report drank = *c.pass(rules, 9'999, Event::autodrank);
    CHECK(drank.actions() == 499 && drank.drams_drunk() == 1 && drank.level() == Level::quenched);

    CHECK(c.pass(rules, 9'999, all_events)->actions() == 500);
    // Dry after 1,000 more, and from then each action costs 2 of its 16 HP.
    const Report end = *c.pass(rules, 9'999);
    CHECK(end.actions() == 1'007 && end.saves_failed() == 8 && end.death() == Death::thirst);
    CHECK(c.turn(rules).status == Status::dead);
}

static void range_for_outlives_the_result() {
    Creature c = fresh();
    OK(c.set(rules, Field::drams, 1));
    std::vector<Event> seen;
    for (Event event : c.pass(rules, 500)->events()) seen.push_back(event);
    CHECK(seen == std::vector{Event::autodrank, Event::out_of_drams});
    std::size_t bytes = 0;
    for ([[maybe_unused]] std::uint8_t byte : *c.save()) bytes++;
    CHECK(bytes == c.save()->size());
    CHECK(list(all_events).size() == 32 && list(all_events).back() == Event{0x8000'0000});
}

static void water_and_hp() {
    Creature c = fresh();
    CHECK(c.drink_milli(rules, 25'000'000).status == Status::would_overfill && c == fresh());
    CHECK(c.drink_milli(rules, 25'000'000)->level() == Level::quenched);
    CHECK(c.drink_milli(rules, 1'000'000) && c.hit_milli(rules, -3'000'000) && view(c).water_whole() == 28'000);
    CHECK(c.drink_milli(rules, 25'000'000, true)->events().has(Event::vomited));
    CHECK(c.hit_watery(rules)->events().has(Event::vomited));
    CHECK(c.hit_salty(rules)->level() == Level::dehydrated);
    CHECK(c.follow(rules, 10, 16, 5'000) && view(c).hp_centi() == 1'000 && view(c).water_milli() == 5'000'000);
    CHECK(c.hit_thistle(Rules::overhaul())->level() == Level::dehydrated);
    CHECK(c.heal_centi(rules, 600)->events() == Event::fully_healed);
    CHECK(c.damage_centi(rules, 1'600)->death() == Death::damage);
}

static void bodies() {
    Creature c = fresh();
    CHECK(c.sever(rules, Part::left_arm)->parts() == (Part::left_arm | Part::left_hand));
    CHECK(*c.missing(0) == Part::left_arm && *c.missing(1) == Part::left_hand);
    const PartInfo hand = *c.part(Part::left_hand);
    CHECK(hand.parent() == Part::left_arm && hand.missing() && !hand.vital() && c.part(Part::head)->vital());
    CHECK(c.attach(rules, Part::left_hand).status == Status::parent_missing);
    Creature whole = c;
    CHECK(list(whole.restore_limb(rules)->parts()) == std::vector{Part::left_arm, Part::left_hand});
    CHECK(c.restore_part(rules)->parts() == Part::left_arm && c.attach(rules, Part::left_hand) && c == whole);

    Creature worm = *Creature::create(rules, 1, Anatomy::none);
    Part last = *worm.add_part(Part::none, true);
    for (int i = 1; i < QV_MAX_PARTS; i++) last = *worm.add_part(last);
    CHECK(last == Part{63} && worm.add_part().status == Status::too_many_parts);
    const auto tail = list(worm.sever(rules, Part{31})->parts());
    CHECK(tail.size() == 33 && tail.front() == Part{31} && tail.back() == Part{63});
    CHECK(worm.sever(rules, Part{0})->death() == Death::decapitation);
}

static void a_refused_part_takes_no_children() {
    Creature c = fresh();
    const Result<Part> claw = c.add_part(c.add_part(Part::left_hand), true);
    CHECK(*claw == Part{8} && c.part(*claw)->parent() == Part{7} && c.part(*claw)->vital());
    CHECK(c.sever(rules, Part::right_arm));
    const Creature before = c;
    const Result<Part> orphan = c.add_part(c.add_part(Part::right_hand));
    CHECK(orphan.status == Status::parent_missing && c == before);
}

static void every_call_refuses_a_failed_part() {
    Creature c = fresh();
    const Outlook outlook = c.forecast_in_turns(rules);
    const Result<Part> failed = c.add_part(Part{9});
    for (Part part : {*failed, *c.add_part(failed), *c.missing(0), c.part(Part{9})->parent()}) {
        for (Status status : {c.add_part(part).status, c.part(part).status, c.sever(rules, part).status,
                              c.attach(rules, part).status, c.remove(rules, part).status, outlook.regrowth(part).status,
                              outlook.back_by(part, 1).status, outlook.back_at(part, 0.5).status})
            CHECK(status == Status::no_such_part);
        CHECK(c == fresh() && !view(c).parts().has(part));
    }
}

static void host_dice() {
    Creature c = fresh();
    OK(c.set(rules, Field::toughness, 22));
    CHECK(c.hit_salty(rules));
    std::vector<std::uint32_t> asked;
    CHECK(c.spend(rules, [&](std::uint32_t sides) { return asked.push_back(sides), 1; })->saves_failed() == 1);
    CHECK(asked == std::vector<std::uint32_t>{3, 3, 3});
    CHECK(c.spend(rules, highest)->saves_failed() == 0 && c.spend(rules, &highest)->saves_failed() == 0);

    // One that cannot be copied, and counts its rolls.
    auto counting = [count = std::make_unique<int>(0)](std::uint32_t) mutable { return ++*count; };
    c = fresh();
    CHECK(c.hit_thistle(rules, counting) && c.hit_thistle(rules, counting) && view(c).water_whole() == 29'997);

    CHECK(c.drink_milli(rules, 25'000'000, true, highest) && view(c).water_whole() == 20'000);
    CHECK(c.hit_milli(rules, 40'000'000, [](auto) { return 1L; }) && view(c).water_whole() == 30'000);
    CHECK(c.hit_watery(rules, highest) && view(c).water_whole() == 20'000);

    const Creature before = c;
    for (int roll : {0, -1, 60'001})
        CHECK(c.hit_thistle(rules, [=](std::uint32_t) { return roll; }).status == Status::bad_roll && c == before);
}

// At Quickness 150 a turn brings an action and a half, and an action costs 30 water.
static void turns_pass() {
    Creature c = fresh();
    OK(c.set(rules, Field::quickness, 150));
    Creature singly = c, many[] = {c, c};
    const Report first = *c.turn(rules);
    CHECK(first.turns() == 1 && first.actions() == 1 && *c.get(rules, Field::energy) == 500);
    const Report nine = *c.pass(rules, 9);
    CHECK(nine.turns() == 9 && nine.actions() == 14 && view(c).water_whole() == 29'550);
    for (int turn = 0; turn < 10; turn++) CHECK(singly.turn(rules));
    std::uint32_t actions = 0;
    CHECK(*pass_many(many, rules, 10, {}, [&](std::size_t, Result<Report> each) { actions += each->actions(); }) == 2);
    CHECK(singly == c && many[1] == c && actions == 30);
    // Thirsty after 319 more actions, which is within the 213th turn.
    CHECK(c.pass(rules, turns_per_day, Event::level)->turns() == 213 && turns_per_day == 24 * turns_per_hour);
    CHECK(c.pass(rules, max_turns + 1).status == Status::out_of_range);
    CHECK(pass_many(many, rules, max_turns + 1).status == Status::out_of_range && many[0] == singly);
}

static void resting_and_rates() {
    Creature c = fresh();
    CHECK(c.rest(rules, 100)->turns() == 0 && c.damage_centi(rules, 100) && c.rest(rules, 2)->turns() == 2);
    OK(c.set(rules, Field::thirst_percent, 50));
    OK(c.set(rules, Field::heal_percent, 150));
    CHECK(c.rest(rules, max_turns)->turns() == 2 && view(c).water_whole() == 30'000 - 2 * 20 - 2 * 10);
    const Report spent = *c.spend(rules), ended = *c.end_turn(rules, highest);
    CHECK(spent.actions() == 1 && spent.turns() == 0 && ended.actions() == 0 && ended.turns() == 1);
    CHECK(c.get(rules, Field{99}).status == Status::out_of_range);
}

static void a_game_owns_the_creature() {
    Creature c = fresh();
    CHECK(c.follow(rules, -3, 20, 25'000)->death() == Death::damage && view(c).max_hp() == 20);
    CHECK(c.follow(rules, 5, 20, 25'000)->events() == Event::revived && view(c).hp_whole() == 5);
    CHECK(c.revive_centi(rules, 100).status == Status::alive && c.sever(rules, Part::head));
    CHECK(list(c.revive_centi(rules, 250)->events()) == std::vector{Event::revived, Event::regrown});

    CHECK(c.quaff(rules).status == Status::no_drams);
    OK(c.set(rules, Field::drams, 3));
    CHECK(c.quaff(rules) && c.quaff(rules) && c.quaff(rules).status == Status::would_overfill);
    CHECK(c.quaff(rules, true, highest)->events().has(Event::out_of_drams) && view(c).water_whole() == 20'000);

    CHECK(c.remove(rules, Part::right_arm) && c.part(Part::right_hand).status == Status::no_such_part);
    CHECK(list(view(c).parts()) == std::vector{Part::head, Part::face, Part::left_arm, Part::left_hand, Part::feet});
    CHECK(view(c).part_count() == 7 && *Creature::load(*c.save()) == c && *c.add_part() == Part{2});
}

static std::uint64_t fnv_1a(const Save &save) {
    std::uint64_t hash = 0xcbf2'9ce4'8422'2325;
    for (std::uint8_t byte : save) hash = (hash ^ byte) * 0x100'0000'01b3;
    return hash;
}

static void rules_travel() {
    Rules tuned = Rules::overhaul();
    tuned.dram_milli = 1'234;
    const Save save = *tuned.save();
    CHECK(*Rules::load(save) == tuned && *tuned.fingerprint() == fnv_1a(save));
    CHECK(*fresh().fingerprint() == fnv_1a(*fresh().save()) && Creature().fingerprint().status == Status::bad_creature);
    const auto cut = Rules::load(save.data(), save.size() - 1);
    CHECK(cut.status == Status::save_truncated && fresh().turn(*cut).status == Status::bad_rules);
    CHECK(Rules::load(*fresh().save()).status == Status::not_a_save);
    tuned.dram_milli = 0;
    CHECK(tuned.save().status == Status::rule_out_of_range);
}

static void tuning_files() {
    Rules tuned = Rules::overhaul();
    tuned.dram_milli = 2'500'500;
    CHECK(*Rules::parse("dram = 2_500.5 # a sip\r\npreset = 'overhaul'") == tuned && *Rules::parse({}) == rules);

    std::uint32_t line = 0;
    const Result<Rules> failed = Rules::parse(std::string("dram = 1\n\ndram = 2\n"), &line);
    CHECK(failed.status == Status::repeated_key && line == 3 && fresh().turn(*failed).status == Status::bad_rules);
    CHECK(Rules::parse("parched = 25000", &line).status == Status::rule_out_of_order && line == 0);
}

static void saves_and_copies() {
    Creature c = fresh();
    CHECK(c.hit_thistle(rules) && c != fresh());
    const Save save = *c.save();
    CHECK(*Creature::load(save) == c && *Creature::load(std::string(save.begin(), save.end())) == c);
    CHECK(Creature::load(save.data(), save.size() - 1).status == Status::save_truncated);
    CHECK(Creature::load(std::array<std::byte, QV_MAX_SAVE_SIZE>{}).status == Status::not_a_save);

    c = fresh();
    OK(c.reseed(8));
    CHECK(c == *Creature::create(rules, 8) && c != fresh());
    OK(c.check());
    CHECK(qv_creature_turn(c.c(), &rules, nullptr) == QV_OK && Creature(*c.c()) == c);
}

static void forecasts() {
    Creature c = fresh();
    const auto outlook = [&] { return c.forecast_in_turns(rules); };
    CHECK(c.sever(rules, Part::left_arm) && outlook().regrowth(Part::left_arm)->earliest == never);
    OK(c.set(rules, Field::regeneration, 5));
    const Regrowth hand = *outlook().regrowth(Part::left_hand);
    CHECK(hand.earliest == 8'001 && std::fabs(hand.mean - 11'000.5) < 1e-9 && hand.latest == 14'000);

    OK(c.set(rules, Field::toughness, 20));
    CHECK(c.follow(rules, 2, 16, 0) && std::fabs(*outlook().survival(1) - 0.875) < 1e-9);
}

static void outlooks() {
    Creature c = fresh();
    OK(c.set(rules, Field::quickness, 150));
    CHECK(c.damage_centi(rules, 100));
    const Outlook turns = c.forecast_in_turns(rules);
    // Five turns of healing hold seven actions.
    const Rest rest = *c.forecast_rest(rules);
    CHECK(rest.turns == 5 && rest.water_milli == 7 * 30'000 && rest.healed && *turns.healed() == 5);
    CHECK(c.hit_salty(rules) && !c.forecast_rest(rules)->healed);
    // The outlook is of the creature as it was: dry after 1,000 actions, and dead after 1,007, which is in turn 672.
    CHECK(*turns.level(Level::dehydrated) == 667 && *turns.lifetime(1) == 671);
    CHECK(*turns.survival(671) == 1 && *turns.survival(672) == 0);
    CHECK(*turns.drams_needed(3'600) == 14 && *turns.drams_drunk(3'600) == 16);
    CHECK(turns.survival(max_turns + 1).status == Status::out_of_range && turns.survival(max_turns));
    CHECK(turns.lifetime(0).status == Status::out_of_range);

    c = fresh();
    OK(c.set(rules, Field::quickness, 150));
    OK(c.set(rules, Field::drams, 10));
    CHECK(*c.forecast_in_turns(rules).dry() == 2'890);

    c = fresh();
    CHECK(c.sever(rules, Part::left_arm) && *c.forecast_in_turns(rules).back_at(Part::left_arm, 0.5) == never);
    OK(c.set(rules, Field::regeneration, 4));
    const Outlook known = c.forecast_in_turns(rules), unknown = known.at_any_time();
    CHECK(*known.back_at(Part::left_arm, 0.5) == 5'000 && *known.back_by(Part::left_arm, 4'999) == 0);
    // An interval is 3,400 + 1d7000, so each of the first 3,401 waits has one chance in 6,900.5.
    CHECK(std::fabs(*unknown.back_by(Part::left_arm, 1'000) - 1'000 / 6'900.5) < 1e-9);
    CHECK(*unknown.back_at(Part::left_arm, 0.9) == 7'293 && unknown.regrowth(Part::left_arm)->latest == 10'400);
    CHECK(Creature().forecast_in_turns(rules).healed().status == Status::bad_creature);
}

static void failed_results_are_safe_to_read() {
    auto loaded = Creature::load(nullptr, 0);
    CHECK(!loaded && *loaded == Creature() && loaded->check() == Status::bad_creature);
    const auto report = loaded->spend(rules, highest);
    CHECK(report.status == Status::bad_creature && report->events().empty() && report->parts().empty());
    CHECK(loaded->view(rules)->hp_centi() == 0 && loaded->save()->size() == 0);
    const Outlook outlook = loaded->forecast_in_turns(rules);
    CHECK(*outlook.healed() == 0 && outlook.regrowth(Part::head)->latest == 0);
}

static void batches() {
    for (std::size_t count : {0U, 1U, 32U, 33U, 100U}) {
        std::vector<Creature> batch(count, fresh());
        for (std::size_t i = 0; i < count; i++) OK(batch[i].set(rules, Field::quickness, 100 + static_cast<int>(i)));
        if (count > 32) batch[32] = Creature();
        std::vector<Creature> singly = batch;

        std::size_t visited = 0;
        const auto played = pass_many(batch, rules, 900, Event::level, [&](std::size_t i, Result<Report> result) {
            const auto expected = singly[i].pass(rules, 900, Event::level);
            CHECK(i == visited++ && result.status == expected.status && result->actions() == expected->actions());
        });
        CHECK(played && *played == count - (count > 32 ? 1 : 0) && visited == count && batch == singly);
        CHECK(pass_many(batch, Rules(QvRules{}), 1).status == Status::bad_rules && batch == singly);
    }
    Creature three[] = {fresh(), fresh(), fresh()};
    CHECK(*pass_many(three, rules, 1) == 3 && *pass_many(three + 1, 1, rules, 1) == 1);
    CHECK(three[0] == three[2] && view(three[1]).water_whole() == 29'960);
}

int main() {
    for (auto test : {names_and_versions, formulas, each_field_reaches_its_own_accessor, time_passes,
                      range_for_outlives_the_result, water_and_hp, bodies, host_dice, saves_and_copies, forecasts,
                      failed_results_are_safe_to_read, batches, a_refused_part_takes_no_children, turns_pass,
                      resting_and_rates, a_game_owns_the_creature, rules_travel, outlooks, tuning_files,
                      every_call_refuses_a_failed_part})
        test();
    std::printf("%d checks, %d failed\n", checks, failures);
    return failures != 0;
}
