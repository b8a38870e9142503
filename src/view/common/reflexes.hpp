// The three kinds of reflex, which have keys, colours and shapes of their own, and which of them
// answers a blow. All of it follows from what skills and windows are made of.
#pragma once

#include <optional>

#include "sim/combat/state/fight.hpp"

namespace plusone::view {

enum class Reflex : std::uint8_t { guard, dodge, break_out };
constexpr auto enum_names(Reflex /*tag*/) {
  return name_list("guard", "dodge", "break_out");
}

// A reflex whose window frees is a break-out, one that steps is a dodge, and any other a guard.
std::optional<Reflex> reflex_of(const Tuning& tuning, Move move);

// A window whose key is a reflex.
struct Answer {
  WindowId window{};
  Move move{};
  Reflex kind{};

  bool operator==(const Answer&) const = default;
};

std::optional<Answer> answer_in(const Tuning& tuning, WindowId window);

// What the fighter should press as such a blow arrives, and once it has stunned them.
std::optional<Answer> answer_to(const Tuning& tuning, const Fighter& fighter, OpeningCause cause,
                                BlowClass blow);
std::optional<Answer> way_out_for(const Tuning& tuning, const Fighter& fighter);

// The player's answer to the present or last move of a foe.
std::optional<Answer> answer_to_move_of(const Fight& fight, const Fighter& foe);
// To a blow that has reached the player. One that lands at once has none.
std::optional<Answer> answer_to_hit(const Fight& fight, const Hit& hit);

// Whether another reflex, pressed that long before the blow, was meant for it.
bool is_mistaken_for(const Tuning& tuning, const Answer& answer, Move pressed, Duration before);

// The window that a sparring partner is opening for the player, if there is one.
std::optional<WindowId> sparred_window(const Fight& fight);

// Reflexes' windows open at every blow. Outside their own drill they get no bar, and nothing is
// said of one that was not tried.
bool is_in_background(const Fight& fight, WindowId window);

}  // namespace plusone::view
