// A real-time game that keeps its player's HP in a float. Usage: realtime [FRAMES_A_SECOND]
//
// qv_creature_follow does not suit this game, because it takes whole HP. Here the game's float stays the truth.
// Before each turn the game tells the library its HP in hundredths, and afterwards it adds what the turn changed.
#include <qud_vitals.h>

#include <stdio.h>
#include <stdlib.h>

// Time is in microseconds. A sum of float frame times would drift, and gain or lose a turn.
#define SECOND INT64_C(1000000)
// The length of a turn is the game's choice.
#define TURN (3 * SECOND / 10)

#define MAX_HP 100
// The library counts HP in hundredths, and a creature with less than 1 HP is dead.
#define ONE_HP 100

typedef struct Player {
    float hp;           // The player lives while this is above 0.
    float new_wounds;   // The damage taken since the last turn.
    int64_t spare_time; // The time that has not yet added up to a turn.
    QvCreature vitals;
} Player;

// The save holds the spare time and the new wounds too. Without them, loading would lose part of a turn.
typedef struct Save {
    float hp;
    float new_wounds;
    int64_t spare_time;
    size_t vitals_size;
    uint8_t vitals[QV_MAX_SAVE_SIZE];
} Save;

static void must(QvStatus status) {
    if (status == QV_OK) return;
    fprintf(stderr, "qud-vitals: %s\n", qv_status_message(status));
    exit(1);
}

static void hurt(Player *player, float amount) {
    player->hp -= amount;
    player->new_wounds += amount;
}

// Gives the library the game's HP and wounds. Returns the HP that the library then has, in hundredths.
static int32_t hand_over_hp(Player *player, const QvRules *rules) {
    int32_t hp = (int32_t)(player->hp * ONE_HP);
    // A player at 0.6 HP is alive in this game, so the library is told 1 HP.
    if (hp < ONE_HP) hp = ONE_HP;

    // Wounds are passed on as damage, since damage pauses healing under the overhaul rules and setting HP does not.
    // They come from hurt(), and not from comparing the two HPs, where a rounding error would look like a wound.
    int32_t wounds = (int32_t)(player->new_wounds * ONE_HP);
    if (wounds == 0 && player->new_wounds > 0) wounds = 1;
    if (wounds > MAX_HP * ONE_HP - hp) wounds = MAX_HP * ONE_HP - hp;
    player->new_wounds = 0;

    must(qv_creature_set(&player->vitals, rules, QV_FIELD_HP_CENTI, hp + wounds));
    must(qv_creature_damage(&player->vitals, rules, wounds, NULL));
    return hp;
}

static void take_turn(Player *player, const QvRules *rules) {
    int32_t before = hand_over_hp(player, rules);
    QvReport report;
    must(qv_creature_turn(&player->vitals, rules, &report));
    int32_t after;
    must(qv_creature_get(&player->vitals, rules, QV_FIELD_HP_CENTI, &after));

    // If thirst leaves less than 1 HP, the library says 0 and dead. The game takes only the damage, and decides
    // for itself. So the creature is brought back at once, with 1 HP and still with no water.
    if (report.events & QV_EVENT_DIED) {
        after = before - (int32_t)report.saves_failed * rules->save_damage_centi;
        must(qv_creature_follow(&player->vitals, rules, 1, MAX_HP, 0, NULL));
    }

    player->hp += (float)(after - before) / ONE_HP;
    if (player->hp > MAX_HP) player->hp = MAX_HP;
}

// Call this once a frame. A short frame may hold no turn, and a long one may hold several.
static void update(Player *player, const QvRules *rules, int64_t frame_time) {
    player->spare_time += frame_time;
    while (player->spare_time >= TURN && player->hp > 0) {
        player->spare_time -= TURN;
        take_turn(player, rules);
    }
}

static Save save_game(const Player *player) {
    Save save = {.hp = player->hp, .new_wounds = player->new_wounds, .spare_time = player->spare_time};
    must(qv_creature_save(&player->vitals, save.vitals, sizeof save.vitals, &save.vitals_size));
    return save;
}

static Player load_game(const Save *save) {
    Player player = {.hp = save->hp, .new_wounds = save->new_wounds, .spare_time = save->spare_time};
    must(qv_creature_load(&player.vitals, save->vitals, save->vitals_size));
    return player;
}

// Stands in for the game's main loop. `poison` is in HP a second.
static void play(Player *player, const QvRules *rules, int frame_rate, int64_t duration, float poison) {
    int64_t now = 0;
    for (int64_t frame = 1; now < duration; frame++) {
        int64_t frame_end = frame * SECOND / frame_rate;
        if (frame_end > duration) frame_end = duration;
        hurt(player, poison * (float)(frame_end - now) / SECOND);
        update(player, rules, frame_end - now);
        now = frame_end;
    }
}

static void show(const char *when, const Player *player, const QvRules *rules) {
    QvView view;
    must(qv_creature_view(&player->vitals, rules, &view));
    printf("%s: %.1f HP, %ld water\n", when, player->hp, (long)view.water_whole);
}

int main(int argc, char **argv) {
    int frame_rate = argc > 1 ? atoi(argv[1]) : 60;
    if (frame_rate < 1 || frame_rate > 1000) {
        fprintf(stderr, "The frame rate must be 1 to 1000.\n");
        return 2;
    }
    const QvRules *rules = qv_rules_overhaul();
    Player player = {.hp = MAX_HP};
    must(qv_creature_init(&player.vitals, rules, 7, QV_ANATOMY_HUMANOID));
    must(qv_creature_set(&player.vitals, rules, QV_FIELD_MAX_HP, MAX_HP));

    // Poison takes 2 HP a second, and stops natural healing.
    must(qv_creature_set(&player.vitals, rules, QV_FIELD_HEAL_PERCENT, 0));
    play(&player, rules, frame_rate, 10 * SECOND, 2);
    must(qv_creature_set(&player.vitals, rules, QV_FIELD_HEAL_PERCENT, 100));
    show("after 10 s of poison", &player, rules);

    Save save = save_game(&player);
    player = load_game(&save);
    play(&player, rules, frame_rate, 20 * SECOND, 0);
    show("after a save and 20 s unhurt", &player, rules);

    hurt(&player, player.hp - 0.6f);
    play(&player, rules, frame_rate, 3 * SECOND, 0);
    show("3 s after a blow left 0.6 HP", &player, rules);

    player.hp += 1; // a salve
    must(qv_creature_hit_salty(&player.vitals, rules, NULL));
    play(&player, rules, frame_rate, TURN, 0);
    show("after a salve and a turn with no water", &player, rules);

    must(qv_creature_set(&player.vitals, rules, QV_FIELD_WATER_MILLI, rules->quenched_milli));
    play(&player, rules, frame_rate, 3 * SECOND, 0);
    show("3 s after reaching a well", &player, rules);
    return 0;
}
