#include "ui/panels/tuning/tunable_groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include "analysis/stats/sample.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "io/tuning/tuning_layer.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/boss_moves.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr std::string_view kUnsetWord = "unset";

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

// Rules are grouped by a key's first part, content by its first two, and a weapon's hits and own
// windows by three.
std::string_view prefix_of(std::string_view key) {
  int parts = tab_of(key) == TunableTab::rules && !key.starts_with("windows.") ? 1 : 2;
  if (tab_of(key) == TunableTab::weapons) parts = 3;
  std::size_t end = key.find('.');
  while (--parts > 0 && key.find('.', end + 1) != std::string_view::npos)
    end = key.find('.', end + 1);
  return key.substr(0, end);
}

std::string key_in_words(std::string_view part) {
  if (part == "hp") return "HP";
  if (part == "fps") return "Frame rate";
  std::string words(part);
  std::ranges::replace(words, '.', ' ');
  for (const auto& [name, title] : {std::pair("n_plus_one", "N+1"), {"n_plus_two", "N+2"}}) {
    if (words.starts_with(name)) words.replace(0, std::string_view(name).size(), title);
  }
  return display_name(words);
}

std::string entry_title(std::string_view prefix) {
  if (prefix == "target") return "Target platform";
  const std::string name = key_in_words(prefix.substr(prefix.find('.') + 1));
  if (prefix.starts_with("windows.")) return "Window: " + name;
  if (prefix.starts_with("camp.")) return "Camp: " + name;
  if (prefix.starts_with("routes.")) return "Route: " + name;
  if (prefix.starts_with("families.")) return "Family: " + name;
  if (prefix.starts_with("quirks.")) return "Quirk: " + name;
  if (prefix.starts_with("effects.")) return "Effect: " + name;
  return prefix.starts_with("patterns.") ? name + " pattern" : name;
}

TunableGroup empty_group(std::string_view prefix, TunableTab tab) {
  if (std::ranges::count(prefix, '.') < 2) return {std::string(prefix), entry_title(prefix), tab};
  const std::string_view weapon = prefix.substr(0, prefix.rfind('.'));
  const std::string part =
      prefix.ends_with(".windows") ? "own windows" : fmt::format("hit {}", prefix.back());
  return {.prefix = std::string(prefix),
          .title = entry_title(weapon) + ": " + part,
          .tab = tab,
          .parent = std::string(weapon)};
}

std::vector<std::string> words_of_search(std::string_view search) {
  std::istringstream words(lower_case(search));
  return {std::istream_iterator<std::string>(words), {}};
}

bool holds_every_word(const std::string& text, std::span<const std::string> words) {
  const std::string lower = lower_case(text);
  return std::ranges::all_of(
      words, [&](const std::string& word) { return lower.find(word) != std::string::npos; });
}

bool strip_suffix(std::string& text, std::string_view suffix) {
  if (suffix.empty() || !text.ends_with(suffix)) return false;
  text = trimmed(std::string_view(text).substr(0, text.size() - suffix.size()));
  return true;
}

}  // namespace

std::vector<TunableGroup> group_tunables(std::span<const Tunable> tunables,
                                         std::string_view search) {
  const std::vector<std::string> words = words_of_search(search);
  std::vector<TunableGroup> groups;
  for (std::size_t index = 0; index < tunables.size(); ++index) {
    const Tunable& tunable = tunables[index];
    const std::string_view prefix = prefix_of(tunable.key);
    if (groups.empty() || groups.back().prefix != prefix)
      groups.push_back(empty_group(prefix, tab_of(tunable.key)));
    TunableGroup& group = groups.back();
    if (words.empty() ||
        holds_every_word(fmt::format("{} {} {}", tunable.key, group.title, tunable.help), words)) {
      group.entries.push_back({index, key_in_words(tunable.key.substr(prefix.size() + 1))});
    }
  }
  std::erase_if(groups, [](const TunableGroup& group) { return group.entries.empty(); });
  // A designer's own windows stand beside N+1 and N+2.
  std::stable_partition(groups.begin(), groups.end(), [](const TunableGroup& group) {
    return group.prefix.starts_with("n_plus_") || group.prefix.starts_with("windows.");
  });
  return groups;
}

void file_under_bosses(std::vector<TunableGroup>& groups, const Tuning& tuning) {
  std::vector<Move> skills = every_skill(tuning);
  // Each goes straight after its boss, so the last goes first.
  std::ranges::reverse(skills);
  for (const Move skill : skills) {
    const UnitSpec* boss = sole_boss_with(tuning, skill);
    if (boss == nullptr) continue;
    const std::string parent = "units." + boss->name;
    const auto own =
        std::ranges::find(groups, "skills." + tuning.skills[skill].name, &TunableGroup::prefix);
    if (own == groups.end() || std::ranges::count(groups, parent, &TunableGroup::prefix) == 0)
      continue;
    TunableGroup group = std::move(*own);
    groups.erase(own);
    group.tab = TunableTab::units;
    group.parent = parent;
    groups.insert(std::ranges::find(groups, parent, &TunableGroup::prefix) + 1, std::move(group));
  }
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
  if (tunable.may_be_unset && usual == 0) reach = std::min(reach, 1.0);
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
  if (tunable.is_unset(value)) return std::string(kUnsetWord);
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
  if (tunable.may_be_unset && (given.text.empty() || given.text == kUnsetWord))
    return unset_value();
  if (!is_figure(tunable)) return given.read_as(tunable);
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
  // A unit alone is read as no text.
  const Value number = given.read_as(tunable);
  return tunable.is_unset(number) ? number : as_on_paper(std::get<double>(number) / divisor);
}

}  // namespace plusone::ui
