#pragma once

#include <functional>

#include "sim/match/dojo.hpp"
#include "sim/match/session.hpp"
#include "support/shipped.hpp"
#include "view/scene/frame.hpp"
#include "view/scene/scene.hpp"

namespace plusone::view {

inline SharedTuning without_criticals(const std::function<void(Tuning&)>& edit = {}) {
  auto tuning = std::make_shared<Tuning>(*test::shipped_tuning());
  tuning->critical.chance = 0;
  if (edit) edit(*tuning);
  return tuning;
}

// A real fight and the scene that watches it.
struct Staging {
  explicit Staging(const DojoOptions& options = {},
                   const SharedTuning& tuning = without_criticals())
      : session(tuning, dojo_setup(*tuning, options, 1)) {}
  explicit Staging(const Setup& setup) : session(without_criticals(), setup) {}
  Staging(const SharedTuning& tuning, const Setup& setup) : session(tuning, setup) {}

  const Fight& fight() const { return session.fight(); }

  void advance_to(Instant time) {
    Events events;
    session.advance_to(time, events);
    tell(events);
  }

  void press(Move move) {
    Events events;
    session.apply(Order{kPlayer, Press{move}}, events);
    tell(events);
  }

  // Plays the whole chain and stops at the instant that its finisher lands.
  Attempt land_finisher() {
    for (int i = 0; i < fight().weapon(fight().player()).hits; ++i) press(Move::attack);
    while (!fight().player().attempt) {
      const Action& action = fight().player().action;
      if (action.phase == Phase::idle) throw std::runtime_error("the chain broke off");
      advance_to(action.phase == Phase::startup ? action.lands : action.ends);
    }
    return fight().player().attempt.value();
  }

  SceneFrame frame() { return *scene.frame(fight(), presentation); }

  void tell(const Events& events) {
    for (const Event& event : events) {
      scene.observe(event, fight());
      if (listener) listener(event);
    }
  }

  Session session;
  Scene scene{Sound::off};
  Presentation presentation{.elapsed = std::chrono::milliseconds(16)};
  std::function<void(const Event&)> listener;
};

}  // namespace plusone::view
