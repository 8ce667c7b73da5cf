// qud-vitals for C++17: a thin wrapper over qud_vitals.h. MIT OR Apache-2.0.
// Generated from ffi/cpp and core's tables by `cargo regenerate`. Do not edit.
//
// - The names follow those in C. For example, qv_creature_turn is Creature::turn, qv_rules_level is
//   Rules::level, and QV_FLAG_NPC is Flag::npc. The comments in qud_vitals.h give the meaning, units
//   and range of each.
// - Creatures and rules are trivially copyable values. Nothing here allocates or throws.
// - A call that can fail returns a Status, or a Result if it also has a value. A call that fails has
//   changed nothing.
// - Later releases may add to any enum, so give every switch a default case.

#ifndef QUD_VITALS_HPP
#define QUD_VITALS_HPP

// A compiler goes on after #error, and would bury the reason under other errors. A missing file stops it.
#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#include "qud_vitals.hpp needs C++17 or later"
#endif

// Xlib, Unreal, Arduino and windows.h define these names as macros, which would break this header or the
// standard ones. The end of this file puts them back.
#pragma push_macro("Status")
#pragma push_macro("check")
#pragma push_macro("abs")
#pragma push_macro("max")
#pragma push_macro("min")
#pragma push_macro("round")
#undef Status
#undef check
#undef abs
#undef max
#undef min
#undef round

#include "qud_vitals.h"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <string_view>
#include <type_traits>

namespace qv {

/// The body that a new creature has.
enum class Anatomy : std::int32_t {
    humanoid = QV_ANATOMY_HUMANOID,
    none = QV_ANATOMY_NONE,
};

/// The numbers of the humanoid's parts.
enum class Part : std::int32_t {
    none = QV_PART_NONE,
    head = QV_PART_HEAD,
    face = QV_PART_FACE,
    right_arm = QV_PART_RIGHT_ARM,
    right_hand = QV_PART_RIGHT_HAND,
    left_arm = QV_PART_LEFT_ARM,
    left_hand = QV_PART_LEFT_HAND,
    feet = QV_PART_FEET,
};

/// One of a creature's numbers, which you may read and set.
enum class Field : std::int32_t {
    quickness = QV_FIELD_QUICKNESS,
    toughness = QV_FIELD_TOUGHNESS,
    willpower = QV_FIELD_WILLPOWER,
    regeneration = QV_FIELD_REGENERATION,
    max_hp = QV_FIELD_MAX_HP,
    hp_centi = QV_FIELD_HP_CENTI,
    water_milli = QV_FIELD_WATER_MILLI,
    drams = QV_FIELD_DRAMS,
    autodrink = QV_FIELD_AUTODRINK,
    debuff = QV_FIELD_DEBUFF,
    timer_count = QV_FIELD_TIMER_COUNT,
    timer_target = QV_FIELD_TIMER_TARGET,
    thirst_percent = QV_FIELD_THIRST_PERCENT,
    heal_percent = QV_FIELD_HEAL_PERCENT,
    energy = QV_FIELD_ENERGY,
};

/// A creature's traits and conditions.
enum class Flag : std::uint32_t {
    amphibious = QV_FLAG_AMPHIBIOUS,
    fasting_way = QV_FLAG_FASTING_WAY,
    mind_over_body = QV_FLAG_MIND_OVER_BODY,
    fatty_hump = QV_FLAG_FATTY_HUMP,
    asleep = QV_FLAG_ASLEEP,
    frozen = QV_FLAG_FROZEN,
    npc = QV_FLAG_NPC,
};

/// How thirsty a creature is, driest first.
enum class Level : std::int32_t {
    dehydrated = QV_LEVEL_DEHYDRATED,
    parched = QV_LEVEL_PARCHED,
    thirsty = QV_LEVEL_THIRSTY,
    quenched = QV_LEVEL_QUENCHED,
    tumescent = QV_LEVEL_TUMESCENT,
};

/// How hard a debuff is to cure.
enum class Debuff : std::int32_t {
    none = QV_DEBUFF_NONE,
    minor = QV_DEBUFF_MINOR,
    major = QV_DEBUFF_MAJOR,
};

/// What killed a creature.
enum class Death : std::int32_t {
    none = QV_DEATH_NONE,
    thirst = QV_DEATH_THIRST,
    damage = QV_DEATH_DAMAGE,
    decapitation = QV_DEATH_DECAPITATION,
};

/// The kinds of event, in the order in which they happen.
enum class Event : std::uint32_t {
    revived = QV_EVENT_REVIVED,
    autodrank = QV_EVENT_AUTODRANK,
    out_of_drams = QV_EVENT_OUT_OF_DRAMS,
    vomited = QV_EVENT_VOMITED,
    thirst_damage = QV_EVENT_THIRST_DAMAGE,
    fully_healed = QV_EVENT_FULLY_HEALED,
    cured = QV_EVENT_CURED,
    severed = QV_EVENT_SEVERED,
    regrown = QV_EVENT_REGROWN,
    died = QV_EVENT_DIED,
    level = QV_EVENT_LEVEL,
};

/// Success, or the reason why a call changed nothing. A later release may add more.
enum class [[nodiscard]] Status : std::int32_t {
    ok = QV_OK,
    dead = QV_DEAD,
    out_of_range = QV_OUT_OF_RANGE,
    frozen = QV_FROZEN,
    asleep = QV_ASLEEP,
    would_overfill = QV_WOULD_OVERFILL,
    no_such_part = QV_NO_SUCH_PART,
    already_missing = QV_ALREADY_MISSING,
    protected_ = QV_PROTECTED,
    nothing_missing = QV_NOTHING_MISSING,
    parent_missing = QV_PARENT_MISSING,
    too_many_parts = QV_TOO_MANY_PARTS,
    bad_roll = QV_BAD_ROLL,
    alive = QV_ALIVE,
    no_drams = QV_NO_DRAMS,
    need_roll = QV_NEED_ROLL,
    bad_pointer = QV_BAD_POINTER,
    overlap = QV_OVERLAP,
    bad_creature = QV_BAD_CREATURE,
    bad_rules = QV_BAD_RULES,
    rule_out_of_range = QV_RULE_OUT_OF_RANGE,
    rule_out_of_order = QV_RULE_OUT_OF_ORDER,
    buffer_too_small = QV_BUFFER_TOO_SMALL,
    unknown_rule = QV_UNKNOWN_RULE,
    bad_number = QV_BAD_NUMBER,
    bad_line = QV_BAD_LINE,
    repeated_key = QV_REPEATED_KEY,
    bad_choice = QV_BAD_CHOICE,
    not_a_save = QV_NOT_A_SAVE,
    save_truncated = QV_SAVE_TRUNCATED,
    save_damaged = QV_SAVE_DAMAGED,
    save_too_new = QV_SAVE_TOO_NEW,
};

namespace detail {
inline constexpr Event event_order[] = {
    Event::revived, Event::autodrank, Event::out_of_drams, Event::vomited, Event::thirst_damage,
    Event::fully_healed, Event::cured, Event::severed, Event::regrown, Event::died, Event::level,
};
} // namespace detail

namespace detail {

template <class Enum> constexpr auto raw(Enum value) { return static_cast<std::underlying_type_t<Enum>>(value); }

// The value of a flag or an event is its bit. The value of a part is the position of its bit.
constexpr std::uint64_t mask(Flag flag) { return raw(flag); }
constexpr std::uint64_t mask(Event event) { return raw(event); }
constexpr std::uint64_t mask(Part part) {
    return raw(part) >= 0 && raw(part) < QV_MAX_PARTS ? std::uint64_t{1} << raw(part) : 0;
}

// Returns the bit of a set that a range-based for loop visits first.
template <class Member, class Bits> constexpr Bits first(Bits bits) {
    if constexpr (std::is_same_v<Member, Event>)
        for (Event event : event_order)
            if ((bits & raw(event)) != 0) return raw(event);
    return bits & (~bits + 1);
}

} // namespace detail

/// A set of flags, events or parts. A range-based for loop visits events in the order in which they
/// happen. It visits flags and parts from the lowest up. Write Part{number} for a part that has no
/// name.
template <class Member> class Set {
public:
    using Bits = std::conditional_t<std::is_same_v<Member, Part>, std::uint64_t, std::uint32_t>;

    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Member;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Member;

        constexpr explicit iterator(Bits rest = 0) : rest_(rest) {}
        constexpr Member operator*() const {
            std::uint32_t place = 0;
            for (Bits bit = detail::first<Member>(rest_); bit > 1; bit >>= 1) place++;
            return static_cast<Member>(std::is_same_v<Member, Part> ? place : std::uint32_t{1} << place);
        }
        constexpr iterator &operator++() { return *this = iterator(rest_ ^ detail::first<Member>(rest_)); }
        constexpr iterator operator++(int) {
            const iterator old = *this;
            ++*this;
            return old;
        }
        friend constexpr bool operator==(iterator a, iterator b) { return a.rest_ == b.rest_; }
        friend constexpr bool operator!=(iterator a, iterator b) { return a.rest_ != b.rest_; }

    private:
        Bits rest_;
    };

    constexpr Set() = default;
    constexpr Set(Member member) : bits_(static_cast<Bits>(detail::mask(member))) {}
    constexpr explicit Set(Bits bits) : bits_(bits) {}

    constexpr Bits bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(Member member) const { return (bits_ & detail::mask(member)) != 0; }
    constexpr iterator begin() const { return iterator(bits_); }
    constexpr iterator end() const { return iterator(); }

    friend constexpr Set operator|(Set a, Set b) { return Set(a.bits_ | b.bits_); }
    friend constexpr Set operator&(Set a, Set b) { return Set(a.bits_ & b.bits_); }
    friend constexpr bool operator==(Set a, Set b) { return a.bits_ == b.bits_; }
    friend constexpr bool operator!=(Set a, Set b) { return a.bits_ != b.bits_; }

private:
    Bits bits_ = 0;
};

using Flags = Set<Flag>;
using Events = Set<Event>;
using Parts = Set<Part>;

constexpr Flags operator|(Flag a, Flag b) { return Flags(a) | b; }
constexpr Events operator|(Event a, Event b) { return Events(a) | b; }
constexpr Parts operator|(Part a, Part b) { return Parts(a) | b; }

/// The same as Status::ok, which you cannot write where Xlib has made Status a macro.
inline constexpr Status ok = Status::ok;
inline constexpr Events all_events{QV_EVENT_ALL};
inline constexpr std::int64_t never = QV_NEVER;
inline constexpr std::uint32_t max_turns = QV_MAX_TURNS;
inline constexpr std::uint32_t turns_per_hour = QV_TURNS_PER_HOUR, turns_per_day = QV_TURNS_PER_DAY;

inline const char *name(Status status) { return qv_status_name(detail::raw(status)); }
inline const char *message(Status status) { return qv_status_message(detail::raw(status)); }
inline const char *name(Level level, Flags flags = {}) { return qv_level_name(detail::raw(level), flags.bits()); }
inline std::int32_t modifier(std::int32_t score) { return qv_modifier(score); }
inline std::uint32_t abi_version() { return qv_abi_version(); }
inline std::uint32_t save_version() { return qv_save_version(); }
inline std::uint32_t rules_version() { return qv_rules_version(); }

/// A status and a value. It converts to true if the status is ok.
///
/// It is safe to read the value of a failed result. A report then has no events, and holds the
/// creature's present thirst level. A part, a creature or rules are refused by every call. Any other
/// value is zero.
template <class T> struct [[nodiscard]] Result {
    Status status = Status::ok;
    T value{};

    explicit operator bool() const { return status == Status::ok; }
    T *operator->() { return &value; }
    const T *operator->() const { return &value; }
    T &operator*() & { return value; }
    const T &operator*() const & { return value; }
    T operator*() && { return value; }
};

namespace detail {

// What a failed call gives in place of a part. No body has this part, so every call refuses it. Zero
// would be the head, and add_part would take Part::none to mean "no parent".
inline constexpr Part failed_part{QV_MAX_PARTS};

// Calls a C function whose last argument is an output of type Raw. A failed call does not write that output.
template <class T, class Raw = T, class Call, class... Arguments> Result<T> get(Call call, Arguments... arguments) {
    Raw output{};
    if constexpr (std::is_same_v<T, Part>) output = raw(failed_part);
    if constexpr (std::is_same_v<Raw, QvPart>) output.parent = raw(failed_part);
    const Status status{call(arguments..., &output)};
    return {status, T(output)};
}

constexpr Parts parts(const std::uint32_t (&words)[2]) { return Parts(std::uint64_t{words[1]} << 32 | words[0]); }

struct OwnDice {};
struct NoVisit {};

} // namespace detail

/// What happened during one call. If the call played many turns, the report covers all of them.
class Report {
public:
    Report() = default;
    explicit Report(const QvReport &report) : c_(report) {}

    std::uint32_t actions() const { return c_.actions; }
    std::uint32_t turns() const { return c_.turns; }
    Events events() const { return Events(c_.events); }
    Parts parts() const { return detail::parts(c_.parts); }
    std::uint32_t drams_drunk() const { return c_.drams_drunk; }
    std::uint32_t saves_failed() const { return c_.saves_failed; }
    Death death() const { return Death{c_.death}; }
    Level level() const { return Level{c_.level}; }

private:
    QvReport c_{};
};

/// A snapshot of a creature's numbers.
class View {
public:
    View() = default;
    explicit View(const QvView &view) : c_(view) {}

    std::int32_t water_milli() const { return c_.water_milli; }
    std::int32_t water_whole() const { return c_.water_whole; }
    Level level() const { return Level{c_.level}; }
    std::int32_t hp_centi() const { return c_.hp_centi; }
    std::int32_t hp_whole() const { return c_.hp_whole; }
    std::int32_t max_hp() const { return c_.max_hp; }
    Death death() const { return Death{c_.death}; }
    Flags flags() const { return Flags{c_.flags}; }
    std::int32_t quickness() const { return c_.quickness; }
    std::int32_t toughness() const { return c_.toughness; }
    std::int32_t willpower() const { return c_.willpower; }
    std::int32_t regeneration() const { return c_.regeneration; }
    std::int32_t drams() const { return c_.drams; }
    std::int32_t autodrink() const { return c_.autodrink; }
    Debuff debuff() const { return Debuff{c_.debuff}; }
    std::int32_t timer_count() const { return c_.timer_count; }
    std::int32_t timer_target() const { return c_.timer_target; }
    std::int32_t heal_pause() const { return c_.heal_pause; }
    /// The parts that the body has. After Creature::remove, there may be fewer of them than part_count().
    Parts parts() const { return detail::parts(c_.parts_in_use); }
    std::int32_t part_count() const { return c_.part_count; }
    std::int32_t missing_count() const { return c_.missing_count; }

private:
    QvView c_{};
};

/// A description of one part of a body.
class PartInfo {
public:
    PartInfo() = default;
    explicit PartInfo(const QvPart &part) : c_(part) {}

    Part parent() const { return Part{c_.parent}; }
    bool vital() const { return c_.vital != 0; }
    bool missing() const { return c_.missing != 0; }

private:
    QvPart c_{};
};

using Mutation = QvMutation;

/// The bytes of a save.
class Save {
public:
    const std::uint8_t *data() const { return bytes_; }
    std::size_t size() const { return size_; }
    const std::uint8_t *begin() const { return bytes_; }
    const std::uint8_t *end() const { return bytes_ + size_; }

private:
    friend class Creature;
    friend struct Rules;
    std::uint8_t bytes_[QV_MAX_SAVE_SIZE]{};
    std::size_t size_ = 0;
};

/// Every number that the mechanics use. Default-constructed rules are the classic ones. To tune them,
/// set the fields that they inherit from QvRules, and then call check().
struct Rules : QvRules {
    Rules() : QvRules(*qv_rules_classic()) {}
    explicit Rules(const QvRules &rules) : QvRules(rules) {}
    static Rules classic() { return Rules(); }
    static Rules overhaul() { return Rules(*qv_rules_overhaul()); }

    /// Reads the text of a tuning file, and gives checked rules. If that fails, `line` gets the number of the
    /// first bad line, counting from 1, or 0 if no one line is at fault.
    static Result<Rules> parse(std::string_view text, std::uint32_t *line = nullptr) {
        Rules made(QvRules{});
        const Status status{qv_rules_parse(&made, text.data(), text.size(), line)};
        return {status, made};
    }
    static Result<Rules> load(const void *bytes, std::size_t size) {
        Rules made(QvRules{});
        const Status status{qv_rules_load(&made, static_cast<const std::uint8_t *>(bytes), size)};
        return {status, made};
    }
    /// Loads rules from any contiguous bytes, such as a Save, an array, a vector, a string or a span.
    template <class Bytes> static Result<Rules> load(const Bytes &bytes) {
        static_assert(sizeof *std::data(bytes) == 1, "a save is made of bytes");
        return load(std::data(bytes), std::size(bytes));
    }
    Result<Save> save() const {
        Save made;
        const Status status{qv_rules_save(this, made.bytes_, sizeof made.bytes_, &made.size_)};
        return {status, made};
    }
    Result<std::uint64_t> fingerprint() const { return detail::get<std::uint64_t>(qv_rules_fingerprint, this); }

    /// Sets one value from text in whole units, such as "dram" and "2500.5". Call check() after the last change.
    Status set(const char *name, const char *value) { return Status{qv_rules_set(this, name, value)}; }
    Status check(const char **culprit = nullptr) const { return Status{qv_rules_check(this, culprit)}; }
    Result<std::int32_t> water_loss_milli(std::int32_t quickness, Flags flags = {}) const {
        return detail::get<std::int32_t>(qv_rules_water_loss, this, quickness, flags.bits());
    }
    Result<Level> level(std::int32_t water_milli) const {
        return detail::get<Level, std::int32_t>(qv_rules_level, this, water_milli);
    }
    Result<std::int32_t> heal_rate_centi(std::int32_t toughness, std::int32_t willpower,
                                         std::int32_t regeneration = 0) const {
        return detail::get<std::int32_t>(qv_rules_heal_rate, this, toughness, willpower, regeneration);
    }
    Result<Mutation> mutation(std::int32_t regeneration) const {
        return detail::get<Mutation>(qv_rules_mutation, this, regeneration);
    }

    friend bool operator==(const Rules &a, const Rules &b) { return std::memcmp(&a, &b, sizeof a) == 0; }
    friend bool operator!=(const Rules &a, const Rules &b) { return !(a == b); }
};

/// The time until a part grows back, with the best luck, on average, and with the worst luck.
struct Regrowth {
    std::int64_t earliest = 0;
    double mean = 0;
    std::int64_t latest = 0;
};

/// What would happen if a creature rested with no limit on the turns.
struct Rest {
    std::int64_t turns = 0;
    std::int64_t water_milli = 0;
    bool healed = false;
};

/// Answers questions about a creature's future, using its own copy of the creature and the rules. Get
/// one from Creature::forecast_in_turns. Every time is in turns. Each method NAME calls the C function
/// qv_outlook_NAME.
class Outlook {
public:
    /// Returns an outlook that ignores the state of the regrowth timer, which a player cannot see.
    [[nodiscard]] Outlook at_any_time() const { return Outlook(c_, rules_, how_ | QV_AT_ANY_TIME); }

    Result<std::int64_t> level(Level which) const { return ask<std::int64_t>(qv_outlook_level, detail::raw(which)); }
    Result<std::int64_t> dry() const { return ask<std::int64_t>(qv_outlook_dry); }
    Result<std::int64_t> healed() const { return ask<std::int64_t>(qv_outlook_healed); }
    Result<std::int64_t> drams_drunk(std::uint32_t time) const {
        return ask<std::int64_t>(qv_outlook_drams_drunk, time);
    }
    Result<std::int64_t> drams_needed(std::uint32_t time) const {
        return ask<std::int64_t>(qv_outlook_drams_needed, time);
    }
    Result<double> survival(std::uint32_t time) const { return ask<double>(qv_outlook_survival, time); }
    Result<std::int64_t> lifetime(double chance) const { return ask<std::int64_t>(qv_outlook_lifetime, chance); }
    Result<Regrowth> regrowth(Part which) const {
        Regrowth r;
        const Status status{
            qv_outlook_regrowth(&c_, &rules_, how_, detail::raw(which), &r.earliest, &r.mean, &r.latest)};
        return {status, r};
    }
    Result<double> back_by(Part which, std::uint32_t time) const {
        return ask<double>(qv_outlook_back_by, detail::raw(which), time);
    }
    Result<std::int64_t> back_at(Part which, double chance) const {
        return ask<std::int64_t>(qv_outlook_back_at, detail::raw(which), chance);
    }

private:
    friend class Creature;
    Outlook(const QvCreature &creature, const QvRules &rules, std::uint32_t how)
        : c_(creature), rules_(rules), how_(how) {}

    template <class T, class Call, class... Arguments> Result<T> ask(Call call, Arguments... arguments) const {
        return detail::get<T>(call, &c_, &rules_, how_, arguments...);
    }

    QvCreature c_;
    QvRules rules_;
    std::uint32_t how_;
};

/// One creature and its dice. Copy it to preview a move or to undo one. Get a creature from create() or
/// load(). A default-constructed one is only a placeholder, and every call on it gives
/// Status::bad_creature.
///
/// A `dice` argument is any callable that takes the number of sides as a std::uint32_t, and returns a
/// roll from 1 to that number. Leave the argument out to use the creature's own dice.
class Creature final {
public:
    Creature() = default;
    explicit Creature(const QvCreature &creature) : c_(creature) {}

    static Result<Creature> create(const Rules &rules, std::uint64_t seed, Anatomy anatomy = Anatomy::humanoid) {
        Creature made;
        const Status status{qv_creature_init(&made.c_, &rules, seed, detail::raw(anatomy))};
        return {status, made};
    }
    static Result<Creature> load(const void *bytes, std::size_t size) {
        Creature made;
        const Status status{qv_creature_load(&made.c_, static_cast<const std::uint8_t *>(bytes), size)};
        return {status, made};
    }
    /// Loads a creature from any contiguous bytes, such as a Save, an array, a vector, a string or a span.
    template <class Bytes> static Result<Creature> load(const Bytes &bytes) {
        static_assert(sizeof *std::data(bytes) == 1, "a save is made of bytes");
        return load(std::data(bytes), std::size(bytes));
    }
    Result<Save> save() const {
        Save made;
        const Status status{qv_creature_save(&c_, made.bytes_, sizeof made.bytes_, &made.size_)};
        return {status, made};
    }
    Result<std::uint64_t> fingerprint() const { return detail::get<std::uint64_t>(qv_creature_fingerprint, &c_); }

    Status check() const { return Status{qv_creature_check(&c_)}; }
    Result<View> view(const Rules &rules) const { return detail::get<View, QvView>(qv_creature_view, &c_, &rules); }
    Result<PartInfo> part(Part which) const {
        return detail::get<PartInfo, QvPart>(qv_creature_part, &c_, detail::raw(which));
    }
    Result<Part> missing(std::int32_t place) const {
        return detail::get<Part, std::int32_t>(qv_creature_missing, &c_, place);
    }

    Result<std::int32_t> get(const Rules &rules, Field field) const {
        return detail::get<std::int32_t>(qv_creature_get, &c_, &rules, detail::raw(field));
    }
    Status set(const Rules &rules, Field field, std::int32_t value) {
        return Status{qv_creature_set(&c_, &rules, detail::raw(field), value)};
    }
    Status set(const Rules &rules, Debuff debuff) { return set(rules, Field::debuff, detail::raw(debuff)); }
    Status set_flags(Flags flags, bool on = true) { return Status{qv_creature_set_flags(&c_, flags.bits(), on)}; }
    Status reseed(std::uint64_t seed) { return Status{qv_creature_reseed(&c_, seed)}; }
    Result<Part> add_part(Part parent = Part::none, bool vital = false) {
        return detail::get<Part, std::int32_t>(qv_creature_add_part, &c_, detail::raw(parent), vital);
    }
    /// Adds a part that hangs from the result of an earlier add_part. If that call was refused, this
    /// one is refused for the same reason.
    Result<Part> add_part(const Result<Part> &parent, bool vital = false) {
        return parent ? add_part(*parent, vital) : Result<Part>{parent.status, detail::failed_part};
    }

    Result<Report> turn(const Rules &rules) { return play(qv_creature_turn, rules); }
    Result<Report> pass(const Rules &rules, std::uint32_t turns, Events stop = {}) {
        return play(qv_creature_pass, rules, turns, stop.bits());
    }
    Result<Report> rest(const Rules &rules, std::uint32_t turns, Events stop = {}) {
        return play(qv_creature_rest, rules, turns, stop.bits());
    }

    /// The creature drinks a liquid that your game supplies. Its carried drams are not used.
    template <class Dice = detail::OwnDice>
    Result<Report> drink_milli(const Rules &rules, std::int32_t amount_milli, bool force = false, Dice &&dice = {}) {
        return roll(dice, qv_creature_drink, rules, amount_milli, force);
    }
    /// Pass `force` before your dice. Otherwise the dice could convert to true, and would never be rolled.
    template <class Dice, class = std::enable_if_t<std::is_invocable_v<Dice &, std::uint32_t>>>
    void drink_milli(const Rules &rules, std::int32_t amount_milli, Dice &&dice) = delete;
    /// The creature gains or loses water in combat.
    template <class Dice = detail::OwnDice>
    Result<Report> hit_milli(const Rules &rules, std::int32_t amount_milli, Dice &&dice = {}) {
        return roll(dice, qv_creature_hit, rules, amount_milli);
    }
    /// A thirst thistle drains water from the creature.
    template <class Dice = detail::OwnDice>
    Result<Report> hit_thistle(const Rules &rules, Dice &&dice = {}) {
        return roll(dice, qv_creature_hit_thistle, rules);
    }
    /// A watery pseudopod forces water into the creature.
    template <class Dice = detail::OwnDice>
    Result<Report> hit_watery(const Rules &rules, Dice &&dice = {}) {
        return roll(dice, qv_creature_hit_watery, rules);
    }
    /// A salty pseudopod takes all of the creature's water.
    Result<Report> hit_salty(const Rules &rules) {
        return play(qv_creature_hit_salty, rules);
    }
    /// The creature loses HP, and its healing pause starts. It dies if it falls below 1 HP.
    Result<Report> damage_centi(const Rules &rules, std::int32_t amount_centi) {
        return play(qv_creature_damage, rules, amount_centi);
    }
    /// The creature gains HP, up to its maximum.
    Result<Report> heal_centi(const Rules &rules, std::int32_t amount_centi) {
        return play(qv_creature_heal, rules, amount_centi);
    }
    /// The creature loses a part and everything that hangs from that part.
    Result<Report> sever(const Rules &rules, Part which) {
        return play(qv_creature_sever, rules, detail::raw(which));
    }
    /// Regrows the part that is next in line. That is the oldest loss whose parent is not missing.
    Result<Report> restore_part(const Rules &rules) {
        return play(qv_creature_restore_part, rules);
    }
    /// Regrows the part that is next in line, and everything that hangs from that part.
    Result<Report> restore_limb(const Rules &rules) {
        return play(qv_creature_restore_limb, rules);
    }
    /// Regrows one part of your choice, without the parts that hang from it.
    Result<Report> attach(const Rules &rules, Part which) {
        return play(qv_creature_attach, rules, detail::raw(which));
    }
    /// Plays one action, for a game that has its own scheduler. The creature loses water, autodrinks, and
    /// makes a saving throw if it has no water left.
    template <class Dice = detail::OwnDice>
    Result<Report> spend(const Rules &rules, Dice &&dice = {}) {
        return roll(dice, qv_creature_spend, rules);
    }
    /// Ends one turn, for a game that has its own scheduler. The creature heals and regenerates.
    template <class Dice = detail::OwnDice>
    Result<Report> end_turn(const Rules &rules, Dice &&dice = {}) {
        return roll(dice, qv_creature_end_turn, rules);
    }
    /// The creature drinks one of its carried drams now, without waiting for autodrink.
    template <class Dice = detail::OwnDice>
    Result<Report> quaff(const Rules &rules, bool force = false, Dice &&dice = {}) {
        return roll(dice, qv_creature_quaff, rules, force);
    }
    /// Pass `force` before your dice. Otherwise the dice could convert to true, and would never be rolled.
    template <class Dice, class = std::enable_if_t<std::is_invocable_v<Dice &, std::uint32_t>>>
    void quaff(const Rules &rules, Dice &&dice) = delete;
    /// Brings the creature into line with a game that keeps HP and water itself, as whole numbers. The
    /// creature keeps its own fractions, so slow healing still adds up. This command is never refused. If
    /// your game's HP has fractions, pass its changes on as damage and healing instead.
    Result<Report> follow(const Rules &rules,
        std::int32_t hp_whole, std::int32_t max_hp_whole, std::int32_t water_whole) {
        return play(qv_creature_follow, rules, hp_whole, max_hp_whole, water_whole);
    }
    /// Brings a dead creature back to life. If all its vital parts are missing, one of them regrows. If it
    /// has no water, it gets as much as a new creature has.
    Result<Report> revive_centi(const Rules &rules, std::int32_t hp_centi) {
        return play(qv_creature_revive, rules, hp_centi);
    }
    /// Removes a part for good, with everything that hangs from it. This never kills the creature.
    Result<Report> remove(const Rules &rules, Part which) {
        return play(qv_creature_remove, rules, detail::raw(which));
    }

    [[nodiscard]] Outlook forecast_in_turns(const Rules &rules) const { return Outlook(c_, rules, QV_IN_TURNS); }
    Result<Rest> forecast_rest(const Rules &rules) const {
        Rest r;
        std::int32_t healed = 0;
        const Status status{qv_forecast_rest(&c_, &rules, &r.turns, &r.water_milli, &healed)};
        r.healed = healed != 0;
        return {status, r};
    }

    /// The underlying C struct, for calls to the C API.
    QvCreature *c() { return &c_; }
    const QvCreature *c() const { return &c_; }

    friend bool operator==(const Creature &a, const Creature &b) { return std::memcmp(&a, &b, sizeof a) == 0; }
    friend bool operator!=(const Creature &a, const Creature &b) { return !(a == b); }

private:
    template <class Call, class... Arguments>
    Result<Report> play(Call call, const Rules &rules, Arguments... arguments) {
        QvReport report{};
        const Status status{call(&c_, &rules, arguments..., &report)};
        if (status != Status::ok) report.level = detail::raw(view(rules)->level());
        return {status, Report(report)};
    }

    template <class Dice, class Call, class... Arguments>
    Result<Report> roll([[maybe_unused]] Dice &dice, Call call, const Rules &rules, Arguments... arguments) {
        if constexpr (std::is_same_v<Dice, detail::OwnDice>) {
            return play(call, rules, arguments..., nullptr);
        } else {
            for (QvDice rolled{};; rolled.count++) {
                const Result<Report> result = play(call, rules, arguments..., &rolled);
                if (result.status != Status::need_roll || rolled.count == QV_MAX_ROLLS) return result;
                rolled.rolls[rolled.count] = static_cast<std::uint32_t>(dice(std::uint32_t{rolled.sides}));
            }
        }
    }

    QvCreature c_{};
};

/// Calls Creature::pass for each creature in a contiguous array, and returns how many were played. A
/// bad creature is left as it is. The others are still played, and the call still succeeds.
///
/// `visit` is called for each creature in order, with its std::size_t index and its Result<Report>. It
/// may use the creature at that index, but no other creature in the array.
template <class Visit = detail::NoVisit>
Result<std::size_t> pass_many(Creature *creatures, std::size_t count, const Rules &rules, std::uint32_t turns,
                              Events stop = {}, [[maybe_unused]] Visit &&visit = {}) {
    static_assert(std::is_standard_layout_v<Creature> && sizeof(Creature) == sizeof(QvCreature));
    constexpr bool visiting = !std::is_same_v<Visit, detail::NoVisit>;
    constexpr std::size_t batch = 32;
    QvReport reports[batch];
    QvStatus statuses[batch];
    std::size_t done = 0, played = 0;
    do {
        const std::size_t size = count - done < batch ? count - done : batch;
        const Status status{qv_creature_pass_many(reinterpret_cast<QvCreature *>(creatures + done), size, &rules, turns,
                                                  stop.bits(), visiting ? reports : nullptr, statuses)};
        if (status != Status::ok) return {status};
        for (std::size_t i = 0; i < size; i++, done++) {
            const Status each{statuses[i]};
            if (each == ok) played++;
            if constexpr (visiting)
                visit(std::size_t{done}, Result<Report>{each, each == ok ? Report(reports[i]) : Report()});
        }
    } while (done < count);
    return {Status::ok, played};
}

/// Calls pass_many for an array, a vector or a span.
template <class Creatures, class Visit = detail::NoVisit>
Result<std::size_t> pass_many(Creatures &&creatures, const Rules &rules, std::uint32_t turns, Events stop = {},
                              Visit &&visit = {}) {
    return pass_many(std::data(creatures), std::size(creatures), rules, turns, stop, static_cast<Visit &&>(visit));
}

} // namespace qv

#pragma pop_macro("Status")
#pragma pop_macro("check")
#pragma pop_macro("abs")
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("round")

#endif // QUD_VITALS_HPP
