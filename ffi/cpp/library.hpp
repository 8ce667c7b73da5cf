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
