// qud-vitals for C++17: a thin wrapper over qud_vitals.h. MIT OR Apache-2.0.
//= notice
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

//= enums

//= sets.hpp

//= library.hpp

//= results.hpp

//= rules.hpp

//= outlook.hpp

//= creature.hpp

//= batch.hpp

} // namespace qv

#pragma pop_macro("Status")
#pragma pop_macro("check")
#pragma pop_macro("abs")
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("round")

#endif // QUD_VITALS_HPP
