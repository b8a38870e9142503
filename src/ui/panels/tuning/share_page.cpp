#include "ui/panels/tuning/share_page.hpp"

#include "ui/kit/widgets.hpp"

namespace plusone::ui {

void draw_share_page(const TuningView& view, TuningIntents& intents) {
  const auto offer = [&intents](TuningAction action, std::string_view label) {
    if (button(label, Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
      intents.emplace_back(action);
    }
  };
  section("Send these values");
  offer(TuningAction::copy_link, "Copy a link");
  if (view.in_page) offer(TuningAction::download, "Download a file");
  note("Only what differs from the defaults is sent.");
  section("Try someone else's");
  offer(TuningAction::paste_link, "Paste a link");
  if (view.in_page) offer(TuningAction::pick_files, "Open a file…");
  note("You can also drop a file on the game. Your saved tuning stays as it is until you save.");
  if (!view.status.words.empty()) {
    reserve({0, 4});
    text(view.status.words, view.status.is_error ? colour::kBad : colour::kGood, Font::small);
  }
}

}  // namespace plusone::ui
