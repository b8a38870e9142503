#include "wording/verdicts.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "sim/timing/judge.hpp"
#include "wording/numbers.hpp"

namespace plusone {

std::string_view verdict_title(Verdict verdict) {
  switch (verdict) {
    case Verdict::extended: return "Extended";
    case Verdict::n_plus_two: return "N+2";
    case Verdict::n_plus_two_half: return "Half an N+2";
    case Verdict::early: return "Early";
    case Verdict::late: return "Late";
    case Verdict::not_charged: return "Not charged";
    case Verdict::cooldown: return "On cooldown";
    case Verdict::no_stamina: return "No stamina";
    case Verdict::out_of_range: return "Out of range";
    case Verdict::no_window: return "No window";
    case Verdict::no_press: break;
  }
  return "No press";
}

std::string verdict_text(const Attempt& attempt) {
  const bool mistimed = attempt.verdict == Verdict::early || attempt.verdict == Verdict::late;
  if (mistimed && attempt.press && attempt.window) {
    return mistimed_text("", *attempt.window, *attempt.press);
  }
  if (is_declared(attempt.id) && is_success(attempt.verdict)) return "Hit";
  return fmt::format("{}{}", verdict_title(attempt.verdict), attempt.perfect ? ", perfect" : "");
}

std::string mistimed_text(std::string_view subject, Window window, Duration press) {
  const bool early = judge_press(window, press) == PressTiming::early;
  return capitalised(
      fmt::format("{}{} by {}", subject, early ? "early" : "late",
                  rounded_milliseconds_text(early ? window.open - press : press - window.close)));
}

std::string centre_error_text(Duration error) {
  if (error == Duration{}) return "dead centre";
  return fmt::format("centre {}{}", error < Duration{} ? "" : "+",
                     rounded_milliseconds_text(error));
}

std::string_view cue_word(Cue cue) {
  constexpr EnumArray<Cue, std::string_view> kWords{{"WIDE", "MEDIUM", "TIGHT"}};
  return kWords[cue];
}

}  // namespace plusone
