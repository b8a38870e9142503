#include "meta/goal/goal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "meta/camp/actions.hpp"
#include "meta/camp/titles.hpp"

namespace plusone {
namespace {

bool can_do(const Tuning& tuning, const Progress& progress, const CampAction& action) {
  return !refusal_of(tuning, progress.camp, means_of(tuning, progress), action);
}

const Gnome* first_gnome_that_is(const Tuning& tuning, const Camp& camp, GnomeState state) {
  const auto found = std::ranges::find_if(
      camp.gnomes, [&](const Gnome& gnome) { return state_of(tuning, camp, gnome) == state; });
  return found == camp.gnomes.end() ? nullptr : &*found;
}

std::optional<Goal> tutorial_goal(const Progress& progress, const training::Diary& diary) {
  if (diary.offer_closed || !progress.wins.empty()) return std::nullopt;
  return Goal{GoalKind::tutorial,
              diary.bookmark.empty() ? "Take the tutorial" : "Finish the tutorial",
              "It teaches the timing that wins fights"};
}

std::optional<Goal> home_goal(const Tuning& tuning, const Progress& progress) {
  const Camp& camp = progress.camp;
  const Gnome* waiting = first_gnome_that_is(tuning, camp, GnomeState::waiting_for_housing);
  if (waiting == nullptr) return std::nullopt;
  for (const Building building : every<Building>()) {
    if (!can_do(tuning, progress, Build{building})) continue;
    Camp with_it = camp;
    with_it.built[building] = true;
    if (beds(tuning, with_it) <= beds(tuning, camp)) continue;
    return Goal{GoalKind::home, fmt::format("Build the {} in camp", title_of(building)),
                waiting->name + " needs a bed to work"};
  }
  return std::nullopt;
}

std::optional<Goal> role_goal(const Tuning& tuning, const Camp& camp) {
  const Gnome* idle = first_gnome_that_is(tuning, camp, GnomeState::idle);
  if (idle == nullptr || idle->cooldown > Minutes::zero()) return std::nullopt;
  return Goal{GoalKind::role, fmt::format("Give {} a role in camp", idle->name),
              "A gnome can work, or fight beside you"};
}

std::optional<Goal> forge_goal(const Tuning& tuning, const Progress& progress) {
  const std::optional<WeaponId> weapon = tuning.weapons.find(progress.weapons.front());
  if (!weapon || !can_do(tuning, progress, RaiseWeapon{*weapon})) return std::nullopt;
  return Goal{GoalKind::forge, fmt::format("Forge your {} in camp", tuning.weapons[*weapon].title),
              "You have all that its next level takes"};
}

Goal boss_goal(const Tuning& tuning, const Progress& progress) {
  const RouteId id = furthest_open_route(tuning, progress);
  const RouteSpec& route = tuning.routes[id];
  return {GoalKind::boss, "Beat the " + tuning.units[route.boss].title,
          fmt::format("{}, route {} of {}", route.title, static_cast<std::size_t>(id) + 1,
                      tuning.routes.entries.size())};
}

Goal goal_after_the_end(const Progress& progress) {
  if (!progress.ending_seen) return {GoalKind::ending, "See the ending", "The last boss is beaten"};
  const char* detail = "Every boss in a row, with a new seed each day";
  if (progress.gauntlet_bests.empty()) return {GoalKind::gauntlet, "Run the gauntlet", detail};
  return {
      GoalKind::gauntlet,
      fmt::format("Beat {} in the gauntlet", amount_text(progress.gauntlet_bests.front().score)),
      detail};
}

}  // namespace

std::optional<Goal> next_goal(const Tuning& tuning, const Progress& progress,
                              const training::Diary& diary) {
  if (tuning.routes.entries.empty()) return std::nullopt;
  if (has_finished(tuning, progress)) return goal_after_the_end(progress);
  if (auto goal = tutorial_goal(progress, diary)) return goal;
  if (auto goal = home_goal(tuning, progress)) return goal;
  if (auto goal = role_goal(tuning, progress.camp)) return goal;
  if (auto goal = forge_goal(tuning, progress)) return goal;
  return boss_goal(tuning, progress);
}

}  // namespace plusone
