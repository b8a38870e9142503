#include "analysis/stats/what_if.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace plusone::analysis {
namespace {

bool has_same_ids(const Tuning& own, const Tuning& other) {
  const auto begins = [](const auto& few, const auto& many) {
    const auto name = [](const auto& entry) -> const std::string& { return entry.name; };
    return std::ranges::mismatch(few, many, {}, name, name).in1 == few.end();
  };
  return begins(own.weapons.entries, other.weapons.entries) &&
         begins(own.skills.entries, other.skills.entries) &&
         begins(own.windows.entries, other.windows.entries) &&
         begins(own.units.entries, other.units.entries);
}

// `own` with a place for each of the values.
Tunables with_room_for(const Tuning& own, const Assignments& values) {
  Tunables tunables(own);
  std::vector<std::string> keys;
  for (const Assignment& assignment : values) {
    if (tunables.find(assignment.key) == nullptr) keys.push_back(assignment.key);
  }
  if (!keys.empty()) tunables.add_entries(keys);
  return tunables;
}

// A value may name a weapon or a unit that only another recording has.
bool would_change(const Tunables& tunables, const Assignment& assignment) {
  const Tunable* tunable = tunables.find(assignment.key);
  if (tunable == nullptr || tunables.get(assignment.key) == assignment.value) return false;
  return tunable->kind != ValueKind::choice ||
         std::ranges::count(tunable->choices, to_text(assignment.value)) > 0;
}

using KeySet = std::set<std::string, std::less<>>;

// Adds the keys whose value, set by itself and then taken back, changes an attempt's timing.
void find_movers(Tunables& tunables, const Assignments& values,
                 std::span<const AttemptRecord* const> records, KeySet& movers) {
  const auto timing = [&tunables](const AttemptRecord* record) {
    return timing_under(*record, tunables.draft(), tunables.draft());
  };
  std::vector<Timing> before;
  std::ranges::transform(records, std::back_inserter(before), timing);
  for (const auto& [key, value] : values) {
    if (movers.contains(key)) continue;
    const Value old = tunables.get(key);
    tunables.set(key, value);
    if (!std::ranges::equal(records, before, {}, timing)) movers.insert(key);
    tunables.set(key, old);
  }
}

}  // namespace

SharedTuning Changes::laid_over(const Tuning& own) const {
  // Tunables cost milliseconds for each tuning, which a moving slider cannot spare.
  if (whole_ && has_same_ids(own, *whole_)) return whole_;
  Tunables tunables = with_room_for(own, values_);
  for (const Assignment& assignment : values_) {
    if (would_change(tunables, assignment)) tunables.set(assignment.key, assignment.value);
  }
  return std::make_shared<const Tuning>(tunables.draft());
}

AttemptRecords rejudge(std::span<const AttemptRecord> records, const Changes& changes,
                       Assumption assumption) {
  std::map<const Tuning*, SharedTuning> known;
  const auto changed = [&](const SharedTuning& own) -> const SharedTuning& {
    SharedTuning& tuning = known[own.get()];
    if (!tuning) tuning = changes.laid_over(*own);
    return tuning;
  };
  AttemptRecords judged;
  judged.reserve(records.size());
  for (const AttemptRecord& record : records) {
    judged.push_back(
        replayed_under(record, *changed(record.blow->tuning), changed(record.tuning), assumption));
  }
  return judged;
}

Effects effects_of(const Changes& changes, std::span<const SessionStats> sessions,
                   std::string_view window) {
  std::map<const Tuning*, std::vector<const AttemptRecord*>> by_tuning;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records) {
      if (record.window == recorded_as(window)) by_tuning[record.tuning.get()].push_back(&record);
    }
  }
  KeySet differing;
  KeySet movers;
  for (const auto& [own, records] : by_tuning) {
    Tunables tunables = with_room_for(*own, changes.values());
    Assignments fresh = changes.values();
    std::erase_if(fresh, [&](const Assignment& value) { return !would_change(tunables, value); });
    find_movers(tunables, fresh, records, movers);
    // Some only count together, as N+2 and a weapon that is fast enough for it.
    Assignments old;
    for (const auto& [key, value] : fresh) {
      differing.insert(key);
      old.push_back({key, tunables.get(key)});
      tunables.set(key, value);
    }
    find_movers(tunables, old, records, movers);
  }
  Effects effects;
  for (const Assignment& assignment : changes.values()) {
    if (movers.contains(assignment.key)) {
      effects.followed.push_back(assignment);
    } else if (differing.contains(assignment.key)) {
      effects.not_followed.push_back(assignment.key);
    }
  }
  return effects;
}

}  // namespace plusone::analysis
