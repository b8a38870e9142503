// The tuning panel's second page: named presets, and flipping between two of them.
#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "base/words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/tuning/tuning_panel.hpp"

namespace plusone::ui {
namespace {

constexpr std::size_t kFirstPreset = 2;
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

}  // namespace

void TuningPanel::draw_presets_page() {
  section("Compare");
  if (comparison_.is_running()) {
    draw_comparison();
  } else {
    draw_comparison_setup();
  }
  section("Presets");
  draw_new_preset();
  draw_notice(notice_);
  if (choices_.size() == kFirstPreset) note("None yet. Name the current values to keep them.");
  // A copy, as deleting one lists them again.
  for (const std::string& name : std::vector(choices_.begin() + kFirstPreset, choices_.end())) {
    draw_preset(name);
  }
}

void TuningPanel::draw_preset(const std::string& name) {
  constexpr float kWidth = 62;
  const IdScope id(name);
  const bool doomed = doomed_preset_ == name;
  clipped_name(name, ImGui::GetContentRegionAvail().x - 2 * (kWidth + kButtonGap),
               doomed ? colour::kBad : colour::kText);
  ImGui::SameLine(0, kButtonGap);
  if (button(doomed ? "Keep" : "Load", Emphasis::plain, kWidth)) {
    doomed_preset_.reset();
    if (!doomed) load_preset(name);
  }
  ImGui::SameLine(0, kButtonGap);
  if (!button(doomed ? "Sure?" : "Delete", doomed ? Emphasis::gold : Emphasis::plain, kWidth))
    return;
  doomed_preset_ = doomed ? std::nullopt : std::optional(name);
  if (!doomed) return;
  attempt([&] { presets_.remove(name); });
  list_presets();
}

void TuningPanel::draw_new_preset() {
  constexpr float kWidth = 76;
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - kWidth - kButtonGap);
  const bool entered = ImGui::InputTextWithHint("##name", "Name these values", &new_name_,
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  const std::string name(trimmed(new_name_));
  const bool taken =
      std::find(choices_.begin() + kFirstPreset, choices_.end(), name) != choices_.end();
  const bool ready = !name.empty() && !job_.is_busy();
  ImGui::SameLine(0, kButtonGap);
  ImGui::BeginDisabled(!ready);
  const bool pressed = button(taken ? "Replace" : "Save", Emphasis::plain, kWidth);
  ImGui::EndDisabled();
  // Only the button replaces one, so that it is never done unawares.
  if (!ready || !(pressed || (entered && !taken))) return;
  save_preset(name);
  new_name_.clear();
}

void TuningPanel::load_preset(const std::string& name) {
  attempt([&] {
    if (editor_.set(preset_values(name))) tell({fmt::format("Loaded “{}”.", name)});
  });
}

// It must give these values over the defaults, as a --tuning file, and over the baseline.
void TuningPanel::save_preset(const std::string& name) {
  job_.start([presets = presets_, name, defaults = files_->defaults(),
              baseline = files_->baseline(), now = editor_.tuning()] {
    return presets.save(name, *defaults, *now, differences(*baseline, *now)).message;
  });
}

void TuningPanel::draw_comparison_setup() {
  if (const auto first = dropdown("A", choices_, chosen_[0])) chosen_[0] = *first;
  if (const auto second = dropdown("B", choices_, chosen_[1])) chosen_[1] = *second;
  const float width = half_row();
  if (button("Compare", Emphasis::plain, width)) start_comparison(false);
  tooltip("Flip between the two while you play.");
  ImGui::SameLine(0, kButtonGap);
  if (button("Blind test", Emphasis::plain, width)) start_comparison(true);
  tooltip("The same, without being told which is which until you have chosen.");
}

void TuningPanel::draw_comparison() {
  if (!comparison_.answer().empty()) text(comparison_.answer(), colour::kGold, Font::bold);
  for (const std::size_t side : {0U, 1U}) {
    const bool in_force = side == comparison_.side();
    const IdScope id(side);
    if (button(comparison_.letter(side), in_force ? Emphasis::gold : Emphasis::plain, 40) &&
        !in_force) {
      comparison_.flip();
    }
    ImGui::SameLine();
    clipped_name(comparison_.name(side), ImGui::GetContentRegionAvail().x,
                 in_force ? colour::kText : colour::kMuted);
  }
  const float width = half_row();
  if (button(fmt::format("Keep {}", comparison_.letter(comparison_.side())), Emphasis::plain,
             width)) {
    comparison_.keep();
  }
  tooltip("Stop comparing, and go on with these values.");
  ImGui::SameLine(0, kButtonGap);
  if (button("Go back", Emphasis::plain, width)) comparison_.cancel();
  tooltip("Stop comparing, and go back to the values from before.");
  if (!comparison_.answer().empty()) draw_notice(vote_notice_);
}

void TuningPanel::draw_blind_test() {
  section("Blind test");
  text("X and Y are the two sets of values that you chose, in an order that a coin decided.");
  note(
      "Play both, as often as you like. Values, windows and statistics are hidden until you "
      "choose.");
  const std::vector<std::string> sides{comparison_.label(0), comparison_.label(1)};
  if (segments(sides, comparison_.side()).value_or(comparison_.side()) != comparison_.side()) {
    comparison_.flip();
  }
  // Well clear of the button that starts the test, so that a double click does not end it.
  reserve({0, 24});
  section("Which feels better?");
  const float width = half_row();
  if (button("I prefer X", Emphasis::plain, width)) vote(0);
  ImGui::SameLine(0, kButtonGap);
  if (button("I prefer Y", Emphasis::plain, width)) vote(1);
  if (button("I cannot tell", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
    vote(std::nullopt);
  }
}

void TuningPanel::vote(std::optional<std::size_t> preferred) {
  if (!blind()) return;
  try {
    io::append_vote(votes_file_, comparison_.reveal(preferred), *files_->defaults());
    vote_notice_ = {"Your vote is saved in " + votes_file_.string()};
  } catch (const std::runtime_error& error) {
    vote_notice_ = {std::string("Your vote is not saved: ") + error.what(), true};
  }
}

void TuningPanel::list_presets() {
  std::vector<std::string> choices{"Current values", "Defaults"};
  try {
    for (std::string& name : presets_.names()) choices.push_back(std::move(name));
  } catch (const std::runtime_error& error) {
    tell({error.what(), true});
  }
  for (std::size_t side = 0; side < chosen_.size(); ++side) {
    if (chosen_.at(side) < kFirstPreset) continue;
    const auto kept =
        std::find(choices.begin() + kFirstPreset, choices.end(), choices_[chosen_.at(side)]);
    chosen_.at(side) =
        kept == choices.end() ? side : static_cast<std::size_t>(kept - choices.begin());
  }
  choices_ = std::move(choices);
}

void TuningPanel::start_comparison(bool blind) {
  attempt([&] {
    Contender first = contender(chosen_[0]);
    Contender second = contender(chosen_[1]);
    const bool started = blind ? comparison_.start_blind(std::move(first), std::move(second),
                                                         std::random_device{}() % 2 == 0)
                               : comparison_.start(std::move(first), std::move(second));
    if (started) tell({});
  });
}

Contender TuningPanel::contender(std::size_t choice) const {
  const std::string& name = choices_[choice];
  if (choice >= kFirstPreset) return {name, preset_values(name)};
  return {name, choice == 0 ? editor_.values() : editor_.default_values()};
}

Assignments TuningPanel::preset_values(const std::string& name) const {
  return Tunables(*presets_.load(name, *editor_.defaults(), *editor_.tuning())).values();
}

}  // namespace plusone::ui
