// Figures and findings in words, the same in the terminal, the report and the game.
#pragma once

#include "analysis/stats/window_fit.hpp"
#include "base/text.hpp"
#include "wording/numbers.hpp"

namespace plusone::analysis {

// "71-84%". These give "-" for no value.
std::string interval(const std::optional<Rate>& rate);
// "30% (95% interval 11-60%)".
std::string rate_in_words(const std::optional<Rate>& rate);
// "+3.0 ms (95% interval -1.2 to +7.2)".
std::string mean_in_words(const Spread& spread);

// "3 of 10, and 2 beyond the grace".
std::string tally_in_words(const Summary& summary);

// What a histogram's shaded bands stand for.
std::string bands_in_words(const WindowRange& windows);

// "a person", "a person and a bot".
std::string players_in_words(std::span<const PlayedBy> hands);

std::string_view assumption_in_words(Assumption assumption);

// "At these values 78% of your 140 attempts would land, not 61%."
std::string what_if_in_words(const Summary& recorded, const Summary& judged,
                             std::span<const PlayedBy> hands);

// That a what-if cannot show what these keys do. There is at least one.
std::string not_followed_in_words(std::span<const std::string> keys);

// The window and the rate to expect of it, or why there is none for so many attempts.
std::string fit_in_words(const std::optional<WindowFit>& fit, double target, std::size_t attempts);

// "1 of 4 tries landed both hits, 2 only the first."
std::string n_plus_two_in_words(const NPlusTwoTally& tally);

struct Cause {
  Verdict verdict{};
  std::string_view title;
  std::size_t count{};
  // Such as "by 34.0 ms on average"; may be empty.
  std::string detail;
};

// The words that differ between N+1 and the other windows.
struct WindowWords {
  std::string_view opening;
  std::string_view hit;
  std::string_view misses;
};
WindowWords words_for(const Summary& summary);

// Why openings went without a hit, the commonest cause first.
std::vector<Cause> causes_of(const Summary& summary);

}  // namespace plusone::analysis
