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
