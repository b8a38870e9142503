#include "sim/rules/tuning_patch.hpp"

#include <tuple>
#include <utility>

namespace plusone {
namespace {

using Changes = std::vector<TuningPatch::Change>;

// A structured binding, so that a member which is added to Tuning cannot be forgotten here.
template <class AnyTuning>
auto parts_of(AnyTuning& tuning) {
  auto& [stun, critical, combo, n_plus_one, n_plus_two, target, cue, knockdown, stances, exposed,
         stamina, armor, defense, wounds, field, tiers, enemies, bot, dojo, adventure, camp, skills,
         windows, weapons, units, patterns, families, quirks, effects, routes] = tuning;
  return std::tie(stun, critical, combo, n_plus_one, n_plus_two, target, cue, knockdown, stances,
                  exposed, stamina, armor, defense, wounds, field, tiers, enemies, bot, dojo,
                  adventure, camp, skills, windows, weapons, units, patterns, families, quirks,
                  effects, routes);
}

template <std::size_t Part, class Rules>
void note_changes(const Rules& from, const Rules& to, Changes& changes) {
  if (from == to) return;
  changes.emplace_back([to](Tuning& tuning) { std::get<Part>(parts_of(tuning)) = to; });
}

template <std::size_t Part, class Id, class Spec>
void note_changes(const Table<Id, Spec>& from, const Table<Id, Spec>& to, Changes& changes) {
  const std::size_t size = to.entries.size();
  if (from.entries.size() != size) {
    changes.emplace_back(
        [size](Tuning& tuning) { std::get<Part>(parts_of(tuning)).entries.resize(size); });
  }
  for (std::size_t index = 0; index < size; ++index) {
    if (index < from.entries.size() && from.entries[index] == to.entries[index]) continue;
    changes.emplace_back([index, entry = to.entries[index]](Tuning& tuning) {
      std::get<Part>(parts_of(tuning)).entries[index] = entry;
    });
  }
}

template <class Parts, std::size_t... Part>
Changes changes_between(const Parts& from, const Parts& to, std::index_sequence<Part...> /*all*/) {
  Changes changes;
  (note_changes<Part>(std::get<Part>(from), std::get<Part>(to), changes), ...);
  return changes;
}

}  // namespace

TuningPatch::TuningPatch(const Tuning& from, const Tuning& to)
    : changes_(changes_between(
          parts_of(from), parts_of(to),
          std::make_index_sequence<std::tuple_size_v<decltype(parts_of(from))>>())) {}

SharedTuning TuningPatch::applied_to(const Tuning& tuning) const {
  auto patched = std::make_shared<Tuning>(tuning);
  for (const Change& change : changes_) change(*patched);
  return patched;
}

}  // namespace plusone
