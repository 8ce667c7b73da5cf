// Answers requests through the C ABI. It trusts them to be well formed.

#include "vocabulary.h"

static QvRules rules;
static QvCreature creature;

static int say_status(QvStatus status) {
    key("status");
    put(qv_status_name(status));
    return status == QV_OK;
}

// Checks a call that no request can make fail. If it does fail, the reply is overwritten, so that it cannot match.
static void require(QvStatus status) {
    if (status != QV_OK) written = reply, say_status(status);
}

static QvView view(void) {
    QvView result;
    require(qv_creature_view(&creature, &rules, &result));
    return result;
}

// Gives every field, even those that only `show` must give, since extra keys are ignored.
static void say_state(void) {
    const QvView now = view();
    for (const Word *field = fields; field->name; field++) {
        int32_t value = 0;
        require(qv_creature_get(&creature, &rules, field->number, &value));
        say(field->name, value);
    }
    say("pause", now.heal_pause);
    say("death", now.death);
    key("missing");
    for (int32_t place = 0, part = 0; place < now.missing_count; place++) {
        require(qv_creature_missing(&creature, place, &part));
        item(), put_decimal(part);
    }
    end_list();

    // Only a save shows the generator, at the offset that docs/reference/saves.md gives.
    uint8_t save[QV_MAX_SAVE_SIZE];
    size_t size;
    require(qv_creature_save(&creature, save, sizeof save, &size));
    key("generator");
    for (int at = 68; at < 84; at += 4) {
        item();
        for (int byte = 3; byte >= 0; byte--) put_digits(save[at + byte], 16, 2);
    }
}

static int32_t *rule_value(QvRules *of, int32_t offset) { return (int32_t *)(void *)((char *)of + offset); }

static void tune(void) {
    QvRules tuned = same(word(), "classic") ? *qv_rules_classic() : *qv_rules_overhaul();
    const char *culprit = "";
    while (*unread) {
        const int32_t offset = number_of(rule_offsets, cut(&unread, '=')), value = number();
        if (offset >= 0) *rule_value(&tuned, offset) = value;
    }
    if (say_status(qv_rules_check(&tuned, &culprit))) rules = tuned;
    else key("rule"), put(culprit);
}

static void mutation(void) {
    QvMutation row;
    if (!say_status(qv_rules_mutation(&rules, number(), &row))) return;
    say("flat", row.heal_bonus_centi);
    say("percent", row.heal_bonus_percent);
    say("cure", row.cure_percent);
    say("cures_major", row.cures_major);
    say("regrow", row.regrow_percent);
    say("timer_min", row.timer_min);
    say("timer_max", row.timer_max);
}

static void set(void) {
    const char *name = word();
    const int32_t field = number_of(fields, name), value = number();
    if (field >= 0) say_status(qv_creature_set(&creature, &rules, field, value));
    else say_status(qv_creature_set_flags(&creature, (uint32_t)number_of(flags, name), value));
}

static uint64_t part_set(const uint32_t *halves) { return (uint64_t)halves[1] << 32 | halves[0]; }

static void show(void) {
    const QvView now = view();
    const uint64_t in_use = part_set(now.parts_in_use);
    uint64_t vital = 0;
    say_status(qv_creature_check(&creature));
    say_names("flags", flags, now.flags);
    key("parents");
    for (int32_t i = 0; i < now.part_count; i++) {
        QvPart part;
        if (!(in_use >> i & 1)) continue;
        require(qv_creature_part(&creature, i, &part));
        item(), put_decimal(part.parent);
        vital |= (uint64_t)part.vital << i;
    }
    end_list();
    say_wide("vital", vital);
    say_wide("in_use", in_use);
    say("level", now.level);
    say_state();
}

static void say_outcome(QvStatus status, const QvReport *report) {
    if (!say_status(status)) return;
    say("actions", report->actions);
    say_names("events", events, report->events);
    say_wide("parts", part_set(report->parts));
    say("drams_drunk", report->drams_drunk);
    say("saves_failed", report->saves_failed);
    say("died", report->death);
    say("level", report->level);
    say("turns", report->turns);
}

// Plays a command with the creature's dice or, given a list of faces, with the host's.
static void play(const char *name, char *faces) {
    int32_t values[MOST_VALUES];
    for (int i = 0; i < MOST_VALUES; i++) values[i] = number();
    QvDice dice = {0, 0, {0}, {0}};
    QvReport report;
    QvStatus status;
    uint32_t asked[QV_MAX_ROLLS], asked_count = 0;
    while ((status = command(&creature, &rules, name, values, faces ? &dice : NULL, &report)) == QV_NEED_ROLL &&
           dice.count < QV_MAX_ROLLS) {
        asked[asked_count++] = dice.sides;
        dice.rolls[dice.count++] = (uint32_t)decimal(cut(&faces, ','));
    }
    if (status == NOT_A_COMMAND) {
        put("status=unknown");
        return;
    }
    say_outcome(status, &report);
    if (faces) {
        key("asked");
        for (uint32_t i = 0; i < asked_count; i++) item(), put_decimal(asked[i]);
        end_list();
    }
    say_state();
}

static void go_on(QvStatus (*call)(QvCreature *, const QvRules *, uint32_t, uint32_t, QvReport *)) {
    const uint32_t most = count();
    QvReport report;
    say_outcome(call(&creature, &rules, most, bits(events), &report), &report);
    say_state();
}

static void save(int of_rules) {
    uint8_t bytes[QV_MAX_SAVE_SIZE];
    size_t size;
    const QvStatus status = of_rules ? qv_rules_save(&rules, bytes, sizeof bytes, &size)
                                     : qv_creature_save(&creature, bytes, sizeof bytes, &size);
    if (!say_status(status)) return;
    key("bytes");
    for (size_t i = 0; i < size; i++) put_digits(bytes[i], 16, 2);
}

static void load(int of_rules) {
    uint8_t bytes[LINE_SIZE / 2] = {0};
    size_t size = 0;
    for (const char *hex = items(); hex[0] && hex[1]; hex += 2) bytes[size++] = (uint8_t)digits(hex, 16, 2);
    say_status(of_rules ? qv_rules_load(&rules, bytes, size) : qv_creature_load(&creature, bytes, size));
}

static void fingerprint(int of_rules) {
    uint64_t value;
    const QvStatus status = of_rules ? qv_rules_fingerprint(&rules, &value) : qv_creature_fingerprint(&creature, &value);
    if (say_status(status)) say_wide("fingerprint", value);
}

static void forecast(void) {
    const uint32_t time = count();
    int64_t value = 0;
    double chance = 0;
    if (!say_status(qv_outlook_survival(&creature, &rules, QV_IN_TURNS, time, &chance))) return;
    for (char name[] = "until_0"; name[6] <= '4'; name[6]++) {
        require(qv_outlook_level(&creature, &rules, QV_IN_TURNS, name[6] - '0', &value));
        say_count(name, value);
    }
    require(qv_outlook_dry(&creature, &rules, QV_IN_TURNS, &value));
    say_count("dry", value);
    require(qv_outlook_healed(&creature, &rules, QV_IN_TURNS, &value));
    say_count("healed", value);
    require(qv_outlook_drams_drunk(&creature, &rules, QV_IN_TURNS, time, &value));
    say_count("drams_drunk", value);
    require(qv_outlook_drams_needed(&creature, &rules, QV_IN_TURNS, time, &value));
    say_count("drams_needed", value);
    say_double("survival", chance);
}

// Reads the word TIMER, and returns the `how` that it asks for.
static uint32_t timer(void) { return same(word(), "any_time") ? QV_IN_TURNS | QV_AT_ANY_TIME : QV_IN_TURNS; }

static void forecast_regrowth(void) {
    const uint32_t how = timer();
    int64_t earliest, latest;
    double mean;
    if (!say_status(qv_outlook_regrowth(&creature, &rules, how, number(), &earliest, &mean, &latest))) return;
    say_count("earliest", earliest);
    say_double("mean", mean);
    say_count("latest", latest);
}

static void forecast_rest(void) {
    int64_t turns, water;
    int32_t heals;
    if (!say_status(qv_forecast_rest(&creature, &rules, &turns, &water, &heals))) return;
    say_count("rest_turns", turns);
    say_count("rest_water", water);
    say("rest_heals", heals);
}

static void lifetime(void) {
    int64_t time;
    if (say_status(qv_outlook_lifetime(&creature, &rules, QV_IN_TURNS, real(), &time))) say_count("time", time);
}

static void back(int by_a_time) {
    const uint32_t how = timer();
    const int32_t part = number();
    int64_t time;
    double chance;
    if (by_a_time) {
        if (say_status(qv_outlook_back_by(&creature, &rules, how, part, count(), &chance))) say_double("chance", chance);
    } else if (say_status(qv_outlook_back_at(&creature, &rules, how, part, real(), &time))) say_count("time", time);
}

char *request_buffer(void) { return request; }

// C does not fix the order in which it evaluates arguments, so no call here reads two words.
const char *answer(void) {
    unread = request;
    written = reply;
    const char *name = word();
    int32_t value;
    if (same(name, "hello")) {
        put("status=ok protocol=2");
        say("rules_version", qv_rules_version());
    } else if (same(name, "show_rules")) {
        say_status(QV_OK);
        for (const Word *rule = rule_offsets; rule->name; rule++) say(rule->name, *rule_value(&rules, rule->number));
    } else if (same(name, "modifier")) {
        say_status(QV_OK);
        say("modifier", qv_modifier(number()));
    } else if (same(name, "level")) {
        if (say_status(qv_rules_level(&rules, number(), &value))) say("level", value);
    } else if (same(name, "loss")) {
        const int32_t quickness = number();
        if (say_status(qv_rules_water_loss(&rules, quickness, bits(flags), &value))) say("loss", value);
    } else if (same(name, "heal_rate")) {
        const int32_t toughness = number(), willpower = number();
        if (say_status(qv_rules_heal_rate(&rules, toughness, willpower, number(), &value))) say("rate", value);
    } else if (same(name, "new")) {
        const uint64_t start = seed();
        const int32_t anatomy = same(word(), "none") ? QV_ANATOMY_NONE : QV_ANATOMY_HUMANOID;
        say_status(qv_creature_init(&creature, &rules, start, anatomy));
    } else if (same(name, "add_part")) {
        const int32_t parent = number();
        if (say_status(qv_creature_add_part(&creature, parent, number(), &value))) say("part", value);
    } else if (same(name, "turn")) {
        QvReport report;
        say_outcome(qv_creature_turn(&creature, &rules, &report), &report);
        say_state();
    } else if (same(name, "with")) {
        char *faces = items();
        play(word(), faces);
    } else if (same(name, "reseed")) say_status(qv_creature_reseed(&creature, seed()));
    else if (same(name, "rules")) tune();
    else if (same(name, "mutation")) mutation();
    else if (same(name, "set")) set();
    else if (same(name, "show")) show();
    else if (same(name, "pass")) go_on(qv_creature_pass);
    else if (same(name, "rest")) go_on(qv_creature_rest);
    else if (same(name, "save") || same(name, "save_rules")) save(same(name, "save_rules"));
    else if (same(name, "load") || same(name, "load_rules")) load(same(name, "load_rules"));
    else if (same(name, "fingerprint") || same(name, "fingerprint_rules")) fingerprint(same(name, "fingerprint_rules"));
    else if (same(name, "forecast")) forecast();
    else if (same(name, "forecast_regrowth")) forecast_regrowth();
    else if (same(name, "forecast_rest")) forecast_rest();
    else if (same(name, "lifetime")) lifetime();
    else if (same(name, "back_by") || same(name, "back_at")) back(same(name, "back_by"));
    else play(name, NULL);
    return reply;
}
