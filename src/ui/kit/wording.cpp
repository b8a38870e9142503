#include "ui/kit/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "view/common/wording.hpp"

namespace plusone::ui {

std::string move_title(const Tuning& tuning, Move move) {
  const std::string& title = tuning.skills[move].title;
  return title.empty() ? display_name(name_of(move)) : title;
}

std::string fighter_title(const Fight& fight, FighterId id) {
  if (!fight.has(id)) return "Someone";
  const Fighter& fighter = fight[id];
  const std::string& title = fight.unit(fighter).title;
  const auto alike = std::ranges::count_if(
      fight.fighters, [&](const Fighter& other) { return other.setup.unit == fighter.setup.unit; });
  if (alike == 1 || id == kPlayer) return title;
  return fmt::format("{}{} {}", title, fighter.side() == Side::player ? " ally" : "",
                     fighter.number);
}

std::string clock_text(Duration time) {
  const std::chrono::hh_mm_ss parts(time);
  if (parts.hours().count() == 0) {
    return fmt::format("{}:{:02}", parts.minutes().count(), parts.seconds().count());
  }
  return fmt::format("{}:{:02}:{:02}", parts.hours().count(), parts.minutes().count(),
                     parts.seconds().count());
}

std::string exact_clock_text(Duration time) {
  const auto part = std::chrono::floor<std::chrono::milliseconds>(time % std::chrono::seconds(1));
  return fmt::format("{}.{:03}", clock_text(time), part.count());
}

std::string milliseconds_text(Duration time) {
  return fmt::format("{:.10g} ms", to_milliseconds(time));
}

std::string verdict_text(const Attempt& attempt) {
  const bool mistimed = attempt.verdict == Verdict::early || attempt.verdict == Verdict::late;
  if (mistimed && attempt.press && attempt.window) {
    return view::mistimed("", *attempt.window, *attempt.press).text;
  }
  if (attempt.verdict == Verdict::n_plus_two) return "N+2";
  if (attempt.verdict == Verdict::n_plus_two_half) return "Half an N+2";
  return display_name(name_of(attempt.verdict)) + (attempt.perfect ? ", perfect" : "");
}

ImU32 verdict_colour(Verdict verdict) {
  switch (verdict) {
    case Verdict::extended:
    case Verdict::n_plus_two: return colour::kGold;
    case Verdict::n_plus_two_half: return colour::kDeepGold;
    case Verdict::early: return colour::kEarly;
    case Verdict::late: return colour::kLate;
    default: return colour::kMuted;
  }
}

}  // namespace plusone::ui
