#include "ui/panels/tuning/value_list.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "base/words.hpp"
#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

bool draw_group_header(const TunableGroup& group, bool open, bool indented, std::size_t changed,
                       std::size_t warned) {
  const IdScope id(group.prefix);
  if (indented) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 14);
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
  rows_.begin(values);
  if (rows_.warnings().empty() && !last_edited_) only_warned_ = false;
  if (!rows_.warnings().empty()) foot += ImGui::GetFrameHeightWithSpacing();
  draw_filters();
  if (groups_layout_ != values.layout) {
    groups_ = group_tunables(values.tunables.all(), search_);
    file_under_bosses(groups_, *values.tuning);
    std::erase_if(groups_, [&](const TunableGroup& group) {
      return values.lineage.is_withdrawn(group.prefix + '.');
    });
    groups_layout_ = values.layout;
  }
  constexpr float kLeastHeight = 120;
  const float height = std::max(ImGui::GetContentRegionAvail().y - foot, kLeastHeight);
  imgui_versions::begin_flat_child("##values", {0, height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  bool any = false;
  // Values that are not in use show only to a search that finds nothing else.
  for (const bool unused : {false, true}) {
    if (unused && (any || search_.empty())) break;
    for (const TunableGroup& group : groups_) any |= draw_group(values, group, unused, intents);
  }
  if (!any)
    note(search_.empty() && !only_warned_ ? "Every value is at its default." : "No value matches.");
  ImGui::PopStyleVar();
  ImGui::EndChild();
  draw_warning_count();
  if (!ImGui::IsAnyItemActive()) last_edited_.reset();
  rows_.end(intents);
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

bool ValueList::draw_group(const TuningValues& values, const TunableGroup& group, bool with_unused,
                           TuningIntents& intents) {
  const bool filtered = is_filtered();
  const bool is_part = !group.parent.empty();
  if (!filtered && (group.tab != tab_ || (is_part && !open_.contains(group.parent)))) return false;
  const auto is_used = [&](const TunableEntry& entry) {
    return is_in_use(*values.tuning, values.tunable(entry.index).key);
  };
  const auto has_warning = [&](const TunableEntry& entry) {
    return is_warned_of(values.tunable(entry.index).key);
  };
  const auto is_shown = [&](const TunableEntry& entry) {
    if (entry.index == last_edited_) return true;
    if (only_warned_) return has_warning(entry);
    if (values.is_changed(entry.index)) return true;
    return !only_changed_ && (with_unused || is_used(entry));
  };
  if (std::ranges::none_of(group.entries, is_shown)) return false;

  const auto changed = std::ranges::count_if(
      group.entries, [&](const TunableEntry& entry) { return values.is_changed(entry.index); });
  const bool open = filtered || open_.contains(group.prefix);
  const auto warned = std::ranges::count_if(group.entries, has_warning);
  if (draw_group_header(group, open, is_part && !filtered, static_cast<std::size_t>(changed),
                        static_cast<std::size_t>(warned)) &&
      !filtered && open_.erase(group.prefix) == 0) {
    open_.insert(group.prefix);
  }
  if (!open) return true;
  for (const TunableEntry& entry : group.entries) {
    if (is_shown(entry) && rows_.draw(values, entry, intents)) last_edited_ = entry.index;
  }
  return true;
}

// Below the list, so that no slider moves under the pointer when it appears.
void ValueList::draw_warning_count() {
  if (rows_.warnings().empty()) return;
  const std::string label =
      counted(rows_.warnings().size(), "warning") + (only_warned_ ? ": show all values" : ": show");
  if (button(label, Emphasis::gold, ImGui::GetContentRegionAvail().x)) {
    only_warned_ = !only_warned_;
    only_changed_ = false;
    search_.clear();
    groups_layout_.reset();
  }
  tooltip("Values that have no effect, or cannot work as they are.");
}

bool ValueList::is_warned_of(std::string_view key) const {
  return std::ranges::count(rows_.warnings(), key, &TuningWarning::key) > 0;
}

}  // namespace plusone::ui
