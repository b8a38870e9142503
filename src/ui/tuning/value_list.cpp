#include "ui/tuning/value_list.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "ui/imgui_versions.hpp"
#include "ui/widgets.hpp"

namespace plusone::ui {
namespace {

bool draw_group_header(const CatalogueGroup& group, bool open, std::size_t changed) {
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
  if (changed > 0) {
    canvas.text(box.point({1, 0.5F}) - Point(8, 0), std::to_string(changed) + " changed",
                {Font::small, colour::kGold, anchor::kRight});
  }
  return pressed;
}

}  // namespace

std::optional<std::string> ValueList::draw(TuningEditor& editor, float foot) {
  draw_filters();
  if (groups_layout_ != editor.layout()) {
    groups_ = catalogue(editor.tunables(), search_);
    groups_layout_ = editor.layout();
  }
  constexpr float kLeastHeight = 120;
  const float height = std::max(ImGui::GetContentRegionAvail().y - foot, kLeastHeight);
  imgui_versions::begin_flat_child("##values", {0, height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  bool any = false;
  for (const CatalogueGroup& group : groups_) any |= draw_group(editor, group);
  if (!any) note(search_.empty() ? "Every value is at its default." : "No value matches.");
  ImGui::PopStyleVar();
  ImGui::EndChild();
  if (!ImGui::IsAnyItemActive()) {
    editor.end_drag();
    last_edited_.reset();
  }
  return rows_.take_complaint();
}

void ValueList::draw_filters() {
  constexpr float kChangedWidth = 84;
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - kChangedWidth - 3);
  if (ImGui::InputTextWithHint("##search", "Search all values", &search_)) groups_layout_.reset();
  ImGui::SameLine(0, 3);
  if (button("Changed", only_changed_ ? Emphasis::gold : Emphasis::plain, kChangedWidth)) {
    only_changed_ = !only_changed_;
  }
  tooltip("Show only what differs from the defaults.");
  if (!search_.empty() || only_changed_) return;
  static const std::vector<std::string> shelves(kNamesOf<Shelf>.begin(), kNamesOf<Shelf>.end());
  if (const auto chosen = segments(shelves, static_cast<std::size_t>(shelf_))) {
    shelf_ = static_cast<Shelf>(*chosen);
  }
}

bool ValueList::draw_group(TuningEditor& editor, const CatalogueGroup& group) {
  const bool filtered = !search_.empty() || only_changed_;
  if (!filtered && group.shelf != shelf_) return false;
  const auto is_shown = [&](const CatalogueEntry& entry) {
    return !only_changed_ || editor.is_changed(entry.index) || entry.index == last_edited_;
  };
  if (std::ranges::none_of(group.entries, is_shown)) return false;

  const auto changed = std::ranges::count_if(
      group.entries, [&](const CatalogueEntry& entry) { return editor.is_changed(entry.index); });
  const bool open = filtered || open_.contains(group.prefix);
  if (draw_group_header(group, open, static_cast<std::size_t>(changed)) && !filtered &&
      open_.erase(group.prefix) == 0) {
    open_.insert(group.prefix);
  }
  if (!open) return true;
  for (const CatalogueEntry& entry : group.entries) {
    if (!is_shown(entry)) continue;
    const Tunable& tunable = editor.tunables()[entry.index];
    const auto edit = rows_.draw(
        {tunable, entry.label, editor.value(entry.index), editor.default_value(entry.index)});
    if (!edit) continue;
    last_edited_ = entry.index;
    if (edit->dragged) {
      editor.drag({tunable.key, edit->value});
    } else {
      editor.set({{tunable.key, edit->value}});
    }
  }
  return true;
}

}  // namespace plusone::ui
