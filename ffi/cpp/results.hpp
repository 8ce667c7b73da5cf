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
