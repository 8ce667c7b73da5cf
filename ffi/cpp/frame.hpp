// qud-vitals for C++17: a thin wrapper over qud_vitals.h. MIT OR Apache-2.0.
//= notice
//
// - qv_creature_act is Creature::act, qv_rules_level is Rules::level, QV_FLAG_NPC is Flag::npc, and
//   so on. The comments in qud_vitals.h give each one's meaning, units and range.
// - Creatures and rules are trivially copyable values. Nothing here allocates or throws.
// - A call that can fail returns a Status, or a Result if it has a value too. A call that fails has
//   changed nothing.
// - Later releases may add to any enum, so give a switch a default.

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
