#include "ui/panels/tuning/tuning_panel.hpp"

#include "base/words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/tuning/share_page.hpp"
#include "ui/panels/tuning/toolbar.hpp"

namespace plusone::ui {

TuningIntents TuningPanel::draw(const TuningView& view) {
  TuningIntents intents;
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
  list_.draw(view.values, toolbar_height(status), intents);
  draw_toolbar(view, status, TuningAction::reset_all, intents);
  if (!roomy) draw_chart(view.values.tuning);
}

void TuningPanel::draw_chart(const SharedTuning& tuning) {
  section("N+1 window in ms, by Focus");
  chart_.draw(tuning, 136);
}

}  // namespace plusone::ui
