// Time in camp. It passes in whole steps of integer arithmetic whose remainders the camp carries,
// so one long rest gives exactly what many short ones do.
#pragma once

#include "meta/camp/camp.hpp"

namespace plusone {

struct Graduation {
  GnomeId gnome{};
  int level{};

  bool operator==(const Graduation&) const = default;
};

struct WorkReport {
  Minutes passed{};
  Stock made;
  Stock used;
  // Plots for the three chores on the field, and the resource for the others.
  EnumArray<Chore, std::int64_t> done;
  // By GnomeId.
  std::vector<std::int64_t> xp;
  std::vector<Graduation> graduations;
};

enum class RestLength : std::uint8_t { hour, night, day };
constexpr auto enum_names(RestLength /*tag*/) {
  return name_list("hour", "night", "day");
}
Minutes length_of(const Tuning& tuning, RestLength length);

// The hero is in camp, and does by hand each chore that no gnome does.
WorkReport rest(const Tuning& tuning, Camp& camp, Duration time);
// The hero is on an adventure, and so are the fighters and supports.
WorkReport work_while_away(const Tuning& tuning, Camp& camp, Duration time);

enum class Worker : std::uint8_t { nobody, hero, gnomes };

// How fast a chore could go if it lacked nothing.
struct Pace {
  Worker worker{};
  // In the unit of WorkReport::done.
  double an_hour{};
};
EnumArray<Chore, Pace> paces(const Tuning& tuning, const Camp& camp, bool hero_in_camp = true);

// The share of mining energy that is saved.
double mining_saving(const Tuning& tuning, const Camp& camp);
// None for a resource without a limit.
std::optional<std::int64_t> store_of(const Tuning& tuning, const Camp& camp, Resource resource);

}  // namespace plusone
