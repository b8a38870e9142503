#include "ui/panels/tuning/tunable_groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "analysis/stats/sample.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "io/tuning/tuning_layer.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

TunableTab tab_of(std::string_view key) {
  if (key.starts_with("weapons.")) return TunableTab::weapons;
  if (key.starts_with("camp.")) return TunableTab::camp;
  if (key.starts_with("skills.")) return TunableTab::skills;
  for (const std::string_view table : {"routes.", "families.", "quirks.", "effects."}) {
    if (key.starts_with(table)) return TunableTab::world;
  }
  return key.starts_with("units.") || key.starts_with("patterns.") ? TunableTab::units
                                                                   : TunableTab::rules;
}

// Rules are grouped by a key's first part, content by its first two.
std::string_view prefix_of(std::string_view key) {
  const std::size_t dot = key.find('.');
  const std::size_t second = key.find('.', dot + 1);
  return key.substr(
      0, tab_of(key) == TunableTab::rules || second == std::string_view::npos ? dot : second);
}

std::string key_in_words(std::string_view part) {
  if (part == "n_plus_one") return "N+1";
  if (part == "n_plus_two") return "N+2";
  if (part == "hp") return "HP";
  std::string words(part);
  std::ranges::replace(words, '.', ' ');
  return display_name(words);
}

std::string group_title(std::string_view prefix) {
  const std::string name = key_in_words(prefix.substr(prefix.find('.') + 1));
  if (prefix.starts_with("camp.")) return "Camp: " + name;
  if (prefix.starts_with("routes.")) return "Route: " + name;
  if (prefix.starts_with("families.")) return "Family: " + name;
  if (prefix.starts_with("quirks.")) return "Quirk: " + name;
  if (prefix.starts_with("effects.")) return "Effect: " + name;
  return prefix.starts_with("patterns.") ? name + " pattern" : name;
}

bool holds_every_word(const std::string& text, std::string_view search) {
  std::istringstream words(lower_case(search));
  const std::string lower = lower_case(text);
  for (std::string word; words >> word;) {
    if (lower.find(word) == std::string::npos) return false;
  }
  return true;
}

bool strip_suffix(std::string& text, std::string_view suffix) {
  if (suffix.empty() || !text.ends_with(suffix)) return false;
  text = trimmed(std::string_view(text).substr(0, text.size() - suffix.size()));
  return true;
}

}  // namespace

std::vector<TunableGroup> group_tunables(std::span<const Tunable> tunables,
                                         std::string_view search) {
  const bool takes_all = trimmed(search).empty();
  std::vector<TunableGroup> groups;
  for (std::size_t index = 0; index < tunables.size(); ++index) {
    const Tunable& tunable = tunables[index];
    const std::string_view prefix = prefix_of(tunable.key);
    if (!takes_all &&
        !holds_every_word(fmt::format("{} {} {}", tunable.key, group_title(prefix), tunable.help),
                          search)) {
      continue;
    }
    if (groups.empty() || groups.back().prefix != prefix) {
      groups.push_back({std::string(prefix), group_title(prefix), tab_of(tunable.key)});
    }
    groups.back().entries.push_back({index, key_in_words(tunable.key.substr(prefix.size() + 1))});
  }
  return groups;
}

double SliderRange::snapped(double value) const {
  if (std::abs(value - usual) <= step / 2) return usual;
  return std::clamp(as_on_paper(std::round(value / step) * step), low, high);
}

SliderRange slider_range(const Tunable& tunable, double usual, double current) {
  constexpr int kStops = 250;
  const double whole_range = tunable.high - tunable.low;
  const bool fills_range = tunable.unit == Measure::share && whole_range <= 1 && usual >= 0.1;
  double reach = std::max(2 * std::abs(usual), usual == 0 ? std::min(whole_range / 4, 30.0) : 0);
  if (fills_range || tunable.unit == Measure::points)
    reach = std::max(reach, std::min(whole_range, 30.0));
  if (tunable.kind == ValueKind::whole) reach = std::max(reach, 10.0);
  reach = std::max(reach, std::abs(current - usual));
  SliderRange range{std::max(tunable.low, as_on_paper(usual - reach)),
                    std::min(tunable.high, as_on_paper(usual + reach))};
  range.usual = usual;
  range.step = analysis::round_step(range.high - range.low, kStops);
  if (tunable.kind == ValueKind::whole) range.step = std::max(range.step, 1.0);
  return range;
}

std::string value_in_words(const Tunable& tunable, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr) return to_text(value);
  switch (tunable.unit) {
    case Measure::share: return fmt::format("{}%", as_on_paper(*number * 100));
    case Measure::factor: return fmt::format("×{}", *number);
    case Measure::none:
    case Measure::count: return to_text(value);
    default: return fmt::format("{} {}", *number, name_of(tunable.unit));
  }
}

Value typed_value(const Tunable& tunable, std::string_view text) {
  io::GivenValue given{.key = tunable.key, .text = std::string(trimmed(text))};
  if (!std::holds_alternative<double>(tunable.initial)) return given.read_as(tunable);
  double divisor = 1;
  if (tunable.unit == Measure::share) {
    strip_suffix(given.text, "%");
    divisor = 100;
  } else if (tunable.unit == Measure::seconds && strip_suffix(given.text, "ms")) {
    divisor = 1000;
  } else {
    strip_suffix(given.text, name_of(tunable.unit));
  }
  for (const std::string_view sign : {"×", "x"}) {
    if (tunable.unit == Measure::factor && given.text.starts_with(sign))
      given.text.erase(0, sign.size());
  }
  return as_on_paper(std::get<double>(given.read_as(tunable)) / divisor);
}

}  // namespace plusone::ui
