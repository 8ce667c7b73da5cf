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
