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

    //= commands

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
