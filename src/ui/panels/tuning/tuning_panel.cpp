#include "ui/panels/tuning/tuning_panel.hpp"

#include <algorithm>

#include "analysis/stats/wording.hpp"
#include "base/words.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

bool toolbar_button(std::string_view label, bool enabled, float width, std::string_view help) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = button(label, Emphasis::plain, width);
  ImGui::EndDisabled();
  tooltip(help);
  return pressed;
}

}  // namespace

TuningPanel::TuningPanel(const io::TuningFiles& files, std::filesystem::path presets_folder,
                         std::filesystem::path save_file, std::filesystem::path votes_file)
    : files_(&files),
      presets_(std::move(presets_folder)),
      save_file_(std::move(save_file)),
      votes_file_(std::move(votes_file)),
      editor_(files.baseline(), files.tuning()) {
  list_presets();
}

void TuningPanel::follow(const SharedTuning& running) {
  comparison_.carry_over(editor_.follow(files_->baseline(), running));
  if (auto outcome = job_.poll()) {
    tell(std::move(*outcome));
    list_presets();
  }
}

bool TuningPanel::borrow(const SharedTuning& running) {
  std::ranges::move(new_entries(*editor_.tuning(), *running),
                    std::back_inserter(borrowed_entries_));
  return !editor_.follow(files_->baseline(), running).empty();
}

void TuningPanel::draw() {
  if (blind()) {
    draw_blind_test();
    return;
  }
  if (noticed_ != editor_.tuning()) notice_ = {};
  if (!editor_.refusal().empty()) tell({"Refused: " + editor_.refusal(), true});
  static const std::vector<std::string> pages{"Values", "Presets"};
  if (const auto chosen = segments(pages, page_)) {
    page_ = *chosen;
    list_presets();
  }
  if (page_ == 0) {
    draw_values_page();
  } else {
    draw_presets_page();
  }
}

void TuningPanel::flip() {
  if (!comparison_.is_running()) start_comparison(false);
  comparison_.flip();
}

bool TuningPanel::undo() {
  return !blind() && editor_.undo();
}

bool TuningPanel::redo() {
  return !blind() && editor_.redo();
}

std::string TuningPanel::badge() const {
  if (!comparison_.is_running()) return {};
  return (blind() ? "Blind test: " : "Comparing ") + comparison_.label(comparison_.side());
}

void TuningPanel::draw_values_page() {
  // In a column that is shared with another panel, the values come first.
  const bool roomy = ImGui::GetWindowHeight() > 450;
  if (roomy) draw_chart();

  Notice notice = notice_;
  if (notice.words.empty()) {
    const std::size_t changed = editor_.changed_count();
    notice.words = changed == 0 ? "Edits apply to the fight at once."
                                : counted(changed, "value") + " changed.";
    if (comparison_.is_running()) notice.words = badge() + ". " + notice.words;
  }
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  const float foot = text_size(notice.words, Font::small, ImGui::GetContentRegionAvail().x).y +
                     ImGui::GetFrameHeight() + 2 * spacing;
  if (const auto complaint = list_.draw(editor_, foot)) tell({*complaint, true});
  draw_notice(notice);
  draw_toolbar();
  if (!roomy) draw_chart();
}

void TuningPanel::draw_chart() {
  section("Window in ms, by Focus");
  chart_.draw(editor_.tuning(), 136);
}

void TuningPanel::draw_toolbar() {
  constexpr float kGap = 3;
  const float unit = (ImGui::GetContentRegionAvail().x - 3 * kGap) / 4.3F;
  if (toolbar_button("Undo", editor_.can_undo(), unit, "A whole drag is one step.")) undo();
  ImGui::SameLine(0, kGap);
  if (toolbar_button("Redo", editor_.can_redo(), unit, "")) redo();
  ImGui::SameLine(0, kGap);
  if (toolbar_button("Reset all", true, 1.3F * unit,
                     "Back to the defaults, keeping new content. This can be undone.")) {
    editor_.reset_all();
  }
  ImGui::SameLine(0, kGap);
  if (toolbar_button("Save", !job_.is_busy(), unit,
                     "Write what differs from the defaults to " + save_file_.string())) {
    save();
  }
}

void TuningPanel::save() {
  job_.start(
      [file = save_file_, defaults = files_->defaults(), tuning = without_borrowed_entries()] {
        return io::save_tuning(file, *defaults, *tuning).message;
      });
}

// They stay if one was edited, is named by another value, or is by now in the user's own files.
SharedTuning TuningPanel::without_borrowed_entries() const {
  const Tuning& baseline = *editor_.defaults();
  Assignments own = differences(baseline, *editor_.tuning());
  const std::size_t untouched = std::erase_if(own, [this](const Assignment& assignment) {
    return std::ranges::find(borrowed_entries_, assignment) != borrowed_entries_.end();
  });
  if (untouched == 0 || untouched < borrowed_entries_.size()) return editor_.tuning();
  try {
    return with_values(baseline, own);
  } catch (const TuningError&) {
    return editor_.tuning();
  }
}

void TuningPanel::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    tell({error.what(), true});
  }
}

void TuningPanel::tell(Notice notice) {
  notice_ = std::move(notice);
  noticed_ = editor_.tuning();
  editor_.forget_refusal();
}

}  // namespace plusone::ui
