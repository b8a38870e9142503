#include "client/practice_floor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "client/game.hpp"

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

std::vector<training::Lesson> PracticeFloor::load_lessons() const {
  return sound_items(io::load_lessons(game_.tools.files().sources().assets, *content()),
                     game_.notices);
}

std::vector<training::Drill> PracticeFloor::load_drills() const {
  return sound_items(io::load_drills(game_.tools.files().sources().assets, *content()),
                     game_.notices);
}

// The designer's tuning with every value back at its default. The defaults themselves will not do:
// a session's tunings must all number their weapons and units alike.
SharedTuning PracticeFloor::content() const {
  const Tuning& own = *game_.tools.own_tuning();
  try {
    return with_values(own, differences(own, *game_.tools.files().defaults()));
  } catch (const TuningError& error) {
    throw Error({.key = error.key()}, error.cause());
  }
}

void PracticeFloor::begin(const training::Exercise& exercise, bool hide_window) {
  LiveFight& live = game_.live;
  lent_ = true;
  game_.tools.set_tuning_aside(hide_window);
  game_.display.scene().options().stun_bar = !hide_window;
  live.set_slow_motion(1);
  live.press({ui::Control::normal_speed});
  live.apply(Retune{exercise.tuning});
  live.begin(game_.next_match(exercise.stages.front()));
}

void PracticeFloor::give_back() {
  lent_ = false;
  game_.live.set_slow_motion(1);
  game_.display.scene().options().stun_bar = true;
  game_.tools.bring_tuning_back();
}

bool PracticeFloor::press(KeyPress key) {
  if (key.control != ui::Control::save_state && key.control != ui::Control::restore_state) {
    return game_.press_live(key);
  }
  game_.notices.say("state", "Lessons and drills have no saved states");
  return true;
}

void PracticeFloor::apply(const std::vector<Input>& inputs) {
  for (const Input& input : inputs) game_.live.apply(input);
}

}  // namespace plusone::client
