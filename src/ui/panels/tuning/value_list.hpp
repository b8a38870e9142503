#pragma once

#include <set>

#include "ui/panels/tuning/value_rows.hpp"

namespace plusone::ui {

// The search field, the tabs and the scrolling groups of tunables.
class ValueList {
 public:
  // Leaves `foot` free below it.
  void draw(const TuningValues& values, float foot, TuningIntents& intents);

 private:
  void draw_filters();
  // Returns whether it had anything to show.
  bool draw_group(const TuningValues& values, const TunableGroup& group, bool with_unused,
                  TuningIntents& intents);
  void draw_warning_count();
  bool is_filtered() const { return !search_.empty() || only_changed_ || only_warned_; }
  bool is_warned_of(std::string_view key) const;

  std::string search_;
  TunableTab tab_ = TunableTab::rules;
  bool only_changed_ = false;
  bool only_warned_ = false;
  // With only the changed shown, a row stays while it is dragged past its default.
  std::optional<std::size_t> last_edited_;
  std::set<std::string> open_{"n_plus_one"};
  std::vector<TunableGroup> groups_;
  std::optional<std::size_t> groups_layout_;
  ValueRows rows_;
};

}  // namespace plusone::ui
