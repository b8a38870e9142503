#include "client/modes/training/exercise_fight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "meta/training/window_drills.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::client {
namespace {

template <class Kind>
std::vector<Kind> sound_items(io::Shelf<Kind> shelf, ui::Notices& notices) {
  const std::string faults = fmt::format("{}", fmt::join(shelf.faults, "\n"));
  if (shelf.items.empty()) throw Error(faults);
  if (!faults.empty())
    notices.say("exercises", fmt::format("Left out:\n{}", faults), ui::Tone::bad);
  return std::move(shelf.items);
}

}  // namespace

std::vector<training::Lesson> ExerciseFight::load_lessons() const {
  return sound_items(io::load_lessons(services_.tools.files().sources().assets, *content()),
                     services_.notices);
}

std::vector<training::Drill> ExerciseFight::load_drills() const {
  std::vector<training::Drill> drills = training::window_drills(services_.tools.own_tuning());
  // A designer's new windows come first, and the answers that every hero has come last.
  const auto answers =
      std::stable_partition(drills.begin(), drills.end(), [](const training::Drill& drill) {
        return !is_for_a_reflex(*drill.tuning, drill.goal.window);
      });
  std::reverse(answers, drills.end());
  const std::vector<training::Drill> from_files = sound_items(
      io::load_drills(services_.tools.files().sources().assets, *content()), services_.notices);
  drills.insert(answers, from_files.begin(), from_files.end());
  return drills;
}

// The designer's tuning with every value back at its default, and their own windows off. The
// defaults themselves will not do: a session's tunings must all number their weapons and units
// alike.
SharedTuning ExerciseFight::content() const {
  const Tuning& own = *services_.tools.own_tuning();
  const Tuning& defaults = *services_.tools.files().defaults();
  Assignments usual = differences(own, defaults);
  for (const WindowSpec& window : own.windows.entries) {
    if (!defaults.windows.find(window.name))
      usual.push_back({"windows." + window.name + ".enabled", false});
  }
  try {
    return with_values(own, usual);
  } catch (const TuningError& error) {
    throw Error({.key = error.key()}, error.cause());
  }
}

void ExerciseFight::begin(const training::Exercise& exercise, bool hide_window) {
  LiveFight& live = services_.live;
  lent_ = true;
  services_.tools.set_tuning_aside(hide_window);
  services_.display.scene().options().stun_bar = !hide_window;
  live.set_slow_motion(1);
  live.restore_usual_speed();
  live.apply(Retune{exercise.tuning});
  live.begin(services_.play.next_match(exercise.stages.front()));
}

void ExerciseFight::give_back() {
  lent_ = false;
  services_.live.set_slow_motion(1);
  services_.display.scene().options().stun_bar = true;
  services_.tools.bring_tuning_back();
}

bool ExerciseFight::press(KeyPress key) {
  if (key.control != ui::Control::save_state && key.control != ui::Control::restore_state) {
    return services_.play.press(key);
  }
  services_.notices.say("state", "Lessons and drills have no saved states");
  return true;
}

void ExerciseFight::apply(const std::vector<Input>& inputs) {
  for (const Input& input : inputs) services_.live.apply(input);
}

}  // namespace plusone::client
