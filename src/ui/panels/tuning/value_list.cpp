#include "ui/panels/tuning/value_list.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "base/words.hpp"
#include "io/tuning/warnings.hpp"
#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

bool draw_group_header(const TunableGroup& group, bool open, std::size_t changed,
                       std::size_t warned) {
  const IdScope id(group.prefix);
  const bool pressed = ImGui::Button("##group", {ImGui::GetContentRegionAvail().x, 24});
  if (!ImGui::IsItemVisible()) return pressed;
  const Box box{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
  const Canvas canvas = Canvas::in_window();
  const Point tip = box.point({0, 0.5F}) + (open ? Point(13, 2) : Point(15, 0));
  canvas.line(tip, tip + Point(-4, -4), colour::kGold, 1.6F);
  canvas.line(tip, tip + (open ? Point(4, -4) : Point(-4, 4)), colour::kGold, 1.6F);
  canvas.text(box.point({0, 0.5F}) + Point(26, 0), group.title,
              {Font::caption, colour::kText, anchor::kLeft});
  const Point right = box.point({1, 0.5F}) - Point(8, 0);
  if (warned > 0) {
    canvas.text(right, counted(warned, "warning"), {Font::small, colour::kLate, anchor::kRight});
  } else if (changed > 0) {
    canvas.text(right, std::to_string(changed) + " changed",
                {Font::small, colour::kGold, anchor::kRight});
  }
  return pressed;
}

}  // namespace

void ValueList::draw(const TuningValues& values, float foot, TuningIntents& intents) {
  if (checked_ != values.tuning) {
    checked_ = values.tuning;
    warnings_ = io::all_warnings(*checked_);
  }
  if (warnings_.empty() && !last_edited_) only_warned_ = false;
  if (!warnings_.empty()) foot += ImGui::GetFrameHeightWithSpacing();
  draw_filters();
  if (groups_layout_ != values.layout) {
    groups_ = group_tunables(values.tunables.all(), search_);
    groups_layout_ = values.layout;
  }
  constexpr float kLeastHeight = 120;
  const float height = std::max(ImGui::GetContentRegionAvail().y - foot, kLeastHeight);
  imgui_versions::begin_flat_child("##values", {0, height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  bool any = false;
  for (const TunableGroup& group : groups_) any |= draw_group(values, group, intents);
  if (!any)
    note(search_.empty() && !only_warned_ ? "Every value is at its default." : "No value matches.");
  ImGui::PopStyleVar();
  ImGui::EndChild();
  draw_warning_count();
  if (!ImGui::IsAnyItemActive()) {
    intents.emplace_back(TuningAction::end_drag);
    last_edited_.reset();
  }
  if (auto complaint = rows_.take_complaint()) intents.emplace_back(ShowTypingError{*complaint});
}

void ValueList::draw_filters() {
  constexpr float kChangedWidth = 84;
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - kChangedWidth - 3);
  if (ImGui::InputTextWithHint("##search", "Search all values", &search_)) groups_layout_.reset();
  ImGui::SameLine(0, 3);
  if (button("Changed", only_changed_ ? Emphasis::gold : Emphasis::plain, kChangedWidth)) {
    only_changed_ = !only_changed_;
    only_warned_ = false;
  }
  tooltip("Show only what differs from the defaults.");
  if (is_filtered()) return;
  static const std::vector<std::string> tabs(kNamesOf<TunableTab>.begin(),
                                             kNamesOf<TunableTab>.end());
  if (const auto chosen = segments(tabs, static_cast<std::size_t>(tab_))) {
    tab_ = static_cast<TunableTab>(*chosen);
  }
}

bool ValueList::draw_group(const TuningValues& values, const TunableGroup& group,
                           TuningIntents& intents) {
  const bool filtered = is_filtered();
  if (!filtered && group.tab != tab_) return false;
  const auto has_warning = [&](const TunableEntry& entry) {
    return is_warned_of(values.tunable(entry.index).key);
  };
  const auto is_shown = [&](const TunableEntry& entry) {
    if (entry.index == last_edited_) return true;
    return only_warned_ ? has_warning(entry) : !only_changed_ || values.is_changed(entry.index);
  };
  if (std::ranges::none_of(group.entries, is_shown)) return false;

  const auto changed = std::ranges::count_if(
      group.entries, [&](const TunableEntry& entry) { return values.is_changed(entry.index); });
  const bool open = filtered || open_.contains(group.prefix);
  const auto warned = std::ranges::count_if(group.entries, has_warning);
  if (draw_group_header(group, open, static_cast<std::size_t>(changed),
                        static_cast<std::size_t>(warned)) &&
      !filtered && open_.erase(group.prefix) == 0) {
    open_.insert(group.prefix);
  }
  if (!open) return true;
  for (const TunableEntry& entry : group.entries) {
    if (is_shown(entry)) draw_row(values, entry, intents);
  }
  return true;
}

void ValueList::draw_row(const TuningValues& values, const TunableEntry& entry,
                         TuningIntents& intents) {
  const Tunable& tunable = values.tunable(entry.index);
  const auto edit = rows_.draw(
      {tunable, entry.label, values.value(entry.index), values.defaults[entry.index].value});
  for (const TuningWarning& warning : warnings_) {
    if (warning.key == tunable.key) text(capitalised(warning.cause), colour::kLate, Font::small);
  }
  if (!edit) return;
  last_edited_ = entry.index;
  intents.emplace_back(EditValue{{tunable.key, edit->value}, edit->dragged});
}

// Below the list, so that no slider moves under the pointer when it appears.
void ValueList::draw_warning_count() {
  if (warnings_.empty()) return;
  const std::string label =
      counted(warnings_.size(), "warning") + (only_warned_ ? ": show all values" : ": show");
  if (button(label, Emphasis::gold, ImGui::GetContentRegionAvail().x)) {
    only_warned_ = !only_warned_;
    only_changed_ = false;
    search_.clear();
    groups_layout_.reset();
  }
  tooltip("Values that have no effect, or cannot work as they are.");
}

bool ValueList::is_warned_of(std::string_view key) const {
  return std::ranges::find(warnings_, key, &TuningWarning::key) != warnings_.end();
}

}  // namespace plusone::ui
