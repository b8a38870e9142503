#include "ui/panels/tuning/toolbar.hpp"

namespace plusone::ui {

void draw_toolbar(const TuningView& view, const StatusLine& status,
                  std::optional<TuningAction> extra, TuningIntents& intents) {
  constexpr float kGap = 3;
  constexpr float kWide = 1.3F;
  draw_status_line(status);
  const float room = ImGui::GetContentRegionAvail().x - 2 * kGap;
  const float unit = extra ? (room - kGap) / (3 + kWide) : room / 3;
  const auto offer = [&](TuningAction action, std::string_view label, bool enabled, float width,
                         std::string_view help) {
    if (action != TuningAction::undo) ImGui::SameLine(0, kGap);
    ImGui::BeginDisabled(!enabled);
    if (button(label, Emphasis::plain, width)) intents.emplace_back(action);
    ImGui::EndDisabled();
    tooltip(help);
  };
  offer(TuningAction::undo, "Undo", view.can_undo, unit, "A whole drag is one step.");
  offer(TuningAction::redo, "Redo", view.can_redo, unit, "");
  if (extra == TuningAction::reset_all) {
    offer(*extra, "Reset all", true, kWide * unit,
          "Back to the defaults, keeping new content. This can be undone.");
  } else if (extra == TuningAction::download) {
    offer(*extra, "Download", true, kWide * unit, "Get these values as a file.");
  }
  offer(TuningAction::save, "Save", !view.is_saving, unit,
        view.in_page ? "Keep these values in this browser, and start with them next time."
                     : "Write what differs from the defaults to " + view.save_file);
}

float toolbar_height(const StatusLine& status) {
  return text_size(status.words, Font::small, ImGui::GetContentRegionAvail().x).y +
         ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().ItemSpacing.y;
}

}  // namespace plusone::ui
