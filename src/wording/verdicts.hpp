// The judge's verdicts in words.
#pragma once

#include <string>
#include <string_view>

#include "sim/combat/state/attempt.hpp"

namespace plusone {

// "Early", "On cooldown".
std::string_view verdict_title(Verdict verdict);
// "Extended, perfect", "Early by 34 ms".
std::string verdict_text(const Attempt& attempt);
// For a press outside the window: "Early by 34 ms", or with a subject "N+2 late by 5 ms".
std::string mistimed_text(std::string_view subject, Window window, Duration press);
// How far an extension's press was from the window's centre.
std::string centre_error_text(Duration error);
std::string_view cue_word(Cue cue);

}  // namespace plusone
