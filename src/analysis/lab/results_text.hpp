// How the lab's findings are said, alike in the terminal, the page and the panel.
#pragma once

#include <string>
#include <string_view>

#include "analysis/lab/results.hpp"

namespace plusone::lab {

// Such as "damage taken". A drill's win rate is its "success rate".
std::string_view title_of(Figure figure);
std::string_view title_of(Share share, Activity activity);
std::string_view title_of(Failure failure);
std::string_view title_of(Defeat defeat);

// "62.4%" or "31.2", and for a difference "+3.1" (points of a share, or the figure's own unit).
enum class Scale : std::uint8_t { share, amount, share_change, amount_change };
std::string number_text(double value, Scale scale);
// "-" where there is no figure.
std::string mean_text(const std::optional<Interval>& interval, Scale scale);
// "59.4% to 65.4%", or "-" where it is unknown. Runs that are all alike say nothing of how others
// might differ, so that is said in words.
std::string range_text(const std::optional<Interval>& interval, Scale scale);
// "62.4% (59.4% to 65.4%)", or "-".
std::string interval_text(const std::optional<Interval>& interval, Scale scale);

// "n_plus_one.start=0.6, bot.spread=0.04", or "giant_slime, sword, evasion". Empty without axes.
std::string cell_label(const Results& results, std::size_t cell);
// The seed of that run, or "-" if the cell has none.
std::string seed_text(const Results& results, std::size_t cell, Notable which);
// Who played, as a sentence.
std::string bot_text(const Results& results);
// How many runs, from which seed, and why they ended.
std::string sampling_text(const Results& results);
// What the failures are shares of.
std::string_view opening_noun(const Results& results);
// The answer of a solve, or why there is none. Empty for other layouts.
std::string solution_text(const Results& results);
// The median and the spread of the runs' lengths, as a sentence. There must be a run.
std::string lengths_text(const Totals& totals);

}  // namespace plusone::lab
