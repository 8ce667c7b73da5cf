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
