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

#include "qud_vitals.h"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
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

#endif // QUD_VITALS_HPP
