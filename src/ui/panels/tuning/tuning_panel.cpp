#include "ui/panels/tuning/tuning_panel.hpp"

#include "base/words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/tuning/share_page.hpp"

namespace plusone::ui {
namespace {

void draw_tuning_toolbar(const TuningView& view, TuningIntents& intents) {
  constexpr float kGap = 3;
  const float unit = (ImGui::GetContentRegionAvail().x - 3 * kGap) / 4.3F;
  const auto offer = [&](TuningAction action, std::string_view label, bool enabled, float width,
                         std::string_view help) {
    ImGui::BeginDisabled(!enabled);
    if (button(label, Emphasis::plain, width)) intents.emplace_back(action);
    ImGui::EndDisabled();
    tooltip(help);
  };
  offer(TuningAction::undo, "Undo", view.can_undo, unit, "A whole drag is one step.");
  ImGui::SameLine(0, kGap);
  offer(TuningAction::redo, "Redo", view.can_redo, unit, "");
  ImGui::SameLine(0, kGap);
  offer(TuningAction::reset_all, "Reset all", true, 1.3F * unit,
        "Back to the defaults, keeping new content. This can be undone.");
  ImGui::SameLine(0, kGap);
  offer(TuningAction::save, "Save", !view.is_saving, unit,
        view.in_page ? "Keep these values in this browser, and start with them next time."
                     : "Write what differs from the defaults to " + view.save_file);
}

}  // namespace

TuningIntents TuningPanel::draw(const TuningView& view) {
  TuningIntents intents;
  if (view.comparison && view.comparison->blind) {
    draw_blind_test(*view.comparison, intents);
    return intents;
  }
  static const std::vector<std::string> pages{"Values", "Presets", "Share"};
  if (const auto chosen = segments(pages, page_)) {
    page_ = *chosen;
    intents.emplace_back(TuningAction::list_presets);
  }
  if (page_ == 0) {
    draw_values_page(view, intents);
  } else if (page_ == 1) {
    presets_.draw(view, intents);
  } else {
    draw_share_page(view, intents);
  }
  return intents;
}

void TuningPanel::draw_values_page(const TuningView& view, TuningIntents& intents) {
  // In a column that is shared with another panel, the values come first.
  const bool roomy = ImGui::GetWindowHeight() > 450;
  if (roomy) draw_chart(view.values.tuning);

  StatusLine status = view.status;
  if (status.words.empty()) {
    const std::size_t changed = view.values.changed_count();
    status.words = changed == 0 ? "Edits apply to the fight at once."
                                : counted(changed, "value") + " changed.";
    if (view.comparison) status.words = view.badge + ". " + status.words;
  }
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  const float foot = text_size(status.words, Font::small, ImGui::GetContentRegionAvail().x).y +
                     ImGui::GetFrameHeight() + 2 * spacing;
  list_.draw(view.values, foot, intents);
  draw_status_line(status);
  draw_tuning_toolbar(view, intents);
  if (!roomy) draw_chart(view.values.tuning);
}

void TuningPanel::draw_chart(const SharedTuning& tuning) {
  section("Window in ms, by Focus");
  chart_.draw(tuning, 136);
}

}  // namespace plusone::ui
