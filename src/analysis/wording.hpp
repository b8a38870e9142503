// Figures and findings in words, the same in the terminal, the report and the game.
#pragma once

#include "analysis/what_if.hpp"
#include "storage/text.hpp"

namespace plusone::analysis {

// These give "-" for no value: "78%", "34.5 ms", "+3.0 ms", "71-84%".
std::string percent(std::optional<double> share);
std::string millis(std::optional<double> value);
std::string signed_millis(std::optional<double> value);
std::string interval(const std::optional<Rate>& rate);

// "a person", "a person and a bot".
std::string players_in_words(std::span<const Hand> hands);

// "2026-03-01T14:05:09Z" as "2026-03-01 14:05".
std::string short_date(std::string_view iso);

std::string_view assumption_in_words(Assumption assumption);

// "At these values 78% of your 140 attempts would land, not 61%."
std::string what_if_in_words(const Summary& recorded, const Summary& judged,
                             std::span<const Hand> hands);

// "A window of 253 ms, from 68.1% to 93.4% of the stun, would land 80%."
std::string fit_in_words(const std::optional<WindowFit>& fit, double target);

// "1 of 4 tries landed both hits, 2 only the first."
std::string n_plus_two_in_words(const NPlusTwoTally& tally);

struct Cause {
  Verdict verdict{};
  std::string_view title;
  std::size_t count{};
  // Such as "by 34.0 ms on average"; may be empty.
  std::string detail;
};

// Why finishers went without an extension or an N+2 hit, the commonest cause first.
std::vector<Cause> causes_of(const Summary& summary);

}  // namespace plusone::analysis
