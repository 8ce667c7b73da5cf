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
