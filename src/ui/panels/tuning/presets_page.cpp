#include "ui/panels/tuning/presets_page.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

constexpr float kButtonGap = 3;

float half_row() {
  return (ImGui::GetContentRegionAvail().x - kButtonGap) / 2;
}

// A name may be longer than its place.
void clipped_name(std::string_view name, float width, ImU32 colour) {
  const Box box = reserve({width, ImGui::GetFrameHeight()});
  if (text_size(name, Font::body).x > width) tooltip(name);
  Canvas::in_window().text_within(box, box.point({0, 0.5F}), name,
                                  {.colour = colour, .anchor = anchor::kLeft});
}

void draw_comparison_setup(const TuningView& view, TuningIntents& intents) {
  for (const std::size_t side : {0U, 1U}) {
    if (const auto choice = dropdown(side == 0 ? "A" : "B", view.choices, view.chosen.at(side))) {
      intents.emplace_back(ChooseSide{side, *choice});
    }
  }
  const float width = half_row();
  if (button("Compare", Emphasis::plain, width)) intents.emplace_back(TuningAction::compare);
  tooltip("Flip between the two while you play.");
  ImGui::SameLine(0, kButtonGap);
  if (button("Blind test", Emphasis::plain, width))
    intents.emplace_back(TuningAction::start_blind_test);
  tooltip("Play a round of each without being told which is which, and then see how you did.");
  if (button("Make a study for testers", Emphasis::plain, ImGui::GetContentRegionAvail().x))
    intents.emplace_back(TuningAction::make_study);
  tooltip("The same test as a file and a page, for other people to play.");
}

void draw_comparison(const ComparisonView& comparison, TuningIntents& intents) {
  for (const std::size_t side : {0U, 1U}) {
    const bool in_force = side == comparison.side;
    const IdScope id(side);
    if (button(kSideLetters.at(side), in_force ? Emphasis::gold : Emphasis::plain, 40) &&
        !in_force) {
      intents.emplace_back(TuningAction::flip);
    }
    ImGui::SameLine();
    clipped_name(comparison.names.at(side), ImGui::GetContentRegionAvail().x,
                 in_force ? colour::kText : colour::kMuted);
  }
  const float width = half_row();
  if (button(std::string("Keep ") + kSideLetters.at(comparison.side), Emphasis::plain, width)) {
    intents.emplace_back(TuningAction::keep_side);
  }
  tooltip("Stop comparing, and go on with these values.");
  ImGui::SameLine(0, kButtonGap);
  if (button("Go back", Emphasis::plain, width))
    intents.emplace_back(TuningAction::cancel_comparison);
  tooltip("Stop comparing, and go back to the values from before.");
}

}  // namespace

void PresetsPage::draw(const TuningView& view, TuningIntents& intents) {
  section("Compare");
  if (view.comparison) {
    draw_comparison(*view.comparison, intents);
  } else {
    draw_comparison_setup(view, intents);
  }
  section("Presets");
  draw_new_preset(view, intents);
  draw_status_line(view.status);
  if (view.choices.size() == kFirstPreset) note("None yet. Name the current values to keep them.");
  for (const std::string& name : view.choices.subspan(kFirstPreset)) draw_preset(name, intents);
}

void PresetsPage::draw_preset(const std::string& name, TuningIntents& intents) {
  constexpr float kWidth = 62;
  const IdScope id(name);
  const bool asking = deleting_ == name;
  clipped_name(name, ImGui::GetContentRegionAvail().x - 2 * (kWidth + kButtonGap),
               asking ? colour::kBad : colour::kText);
  ImGui::SameLine(0, kButtonGap);
  if (button(asking ? "Keep" : "Load", Emphasis::plain, kWidth)) {
    deleting_.reset();
    if (!asking) intents.emplace_back(PresetAction{PresetAction::Kind::load, name});
  }
  ImGui::SameLine(0, kButtonGap);
  if (!button(asking ? "Sure?" : "Delete", asking ? Emphasis::gold : Emphasis::plain, kWidth))
    return;
  deleting_ = asking ? std::nullopt : std::optional(name);
  if (asking) intents.emplace_back(PresetAction{PresetAction::Kind::remove, name});
}

void PresetsPage::draw_new_preset(const TuningView& view, TuningIntents& intents) {
  constexpr float kWidth = 76;
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - kWidth - kButtonGap);
  const bool entered = ImGui::InputTextWithHint("##name", "Name these values", &new_name_,
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  const std::string name(trimmed(new_name_));
  const bool taken = std::ranges::count(view.choices.subspan(kFirstPreset), name) > 0;
  const bool ready = !name.empty() && !view.is_saving;
  ImGui::SameLine(0, kButtonGap);
  ImGui::BeginDisabled(!ready);
  const bool pressed = button(taken ? "Replace" : "Save", Emphasis::plain, kWidth);
  ImGui::EndDisabled();
  // Only the button replaces one, so that it is never done unawares.
  if (!ready || !(pressed || (entered && !taken))) return;
  intents.emplace_back(PresetAction{PresetAction::Kind::save, name});
  new_name_.clear();
}

}  // namespace plusone::ui
