// A comparison in words, the same in the terminal, the page and the game, and as JSON.
#pragma once

#include "analysis/report/comparison.hpp"
#include "analysis/report/text_table.hpp"

namespace plusone::analysis {

std::string_view figure_title(Figure figure);

// "62%" and "48-74%"; for a difference, "+14 points" and "-3 to +30". Dashes for no estimate.
struct EstimateWords {
  std::string value;
  std::string interval;
};
EstimateWords side_in_words(Figure figure, const std::optional<Rate>& estimate);
EstimateWords difference_in_words(Figure figure, const std::optional<Rate>& difference);
// "B lands more", "no clear difference".
std::string finding_in_words(Figure figure, Finding finding);

// Empty if the histograms hold every press.
std::string off_the_charts(const ComparedWindow& window);
// Such as "250 ms", or "262 ms at the median".
std::string width_in_words(const ComparedPresses& side);
// What the reader must know before trusting the figures, in whole sentences.
std::vector<std::string> cautions_on(const Comparison& comparison);
// The first of the values that differ, with a last row for how many more there are.
TextTable tuning_table(const Comparison& comparison);

std::string comparison_text(const Comparison& comparison);
// One line.
std::string comparison_json(const Comparison& comparison);
std::string comparison_html(const Comparison& comparison);

}  // namespace plusone::analysis
