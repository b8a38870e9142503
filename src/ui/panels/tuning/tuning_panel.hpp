#pragma once

#include "io/tuning/presets.hpp"
#include "ui/kit/background_job.hpp"
#include "ui/panels/tuning/comparison.hpp"
#include "ui/panels/tuning/value_list.hpp"
#include "ui/panels/tuning/window_chart.hpp"

namespace plusone::ui {

inline constexpr std::string_view kVotesFileName = "blind-tests.jsonl";

// Every tunable, presets and their comparison. Call `follow` and `take_edit` each frame, whether
// or not the panel is open.
class TuningPanel {
 public:
  // `files` must outlive it. Save writes to `save_file`, and blind tests add to `votes_file`.
  TuningPanel(const io::TuningFiles& files, std::filesystem::path presets_folder,
              std::filesystem::path save_file, std::filesystem::path votes_file = kVotesFileName);
  TuningPanel(const TuningPanel&) = delete;
  TuningPanel& operator=(const TuningPanel&) = delete;

  // Takes the fight's tuning, which something else may have changed.
  void follow(const SharedTuning& running);
  // The same for a recording's tuning, which must hold every entry of the editor's. It is one step
  // of the side in force, and Save leaves out the entries that only it brought. Returns whether a
  // value has changed.
  bool borrow(const SharedTuning& running);
  // The tuning to give to the fight, or null.
  SharedTuning take_edit() { return editor_.take_edit(); }

  // Fills the rest of the current window.
  void draw();

  // Between the two that the presets page has chosen: at first, these values and the defaults.
  void start_comparison(bool blind);
  // With no comparison running, this starts one.
  void flip();
  // False if nothing happened.
  bool undo();
  bool redo();
  // Ends a blind test, and keeps the vote.
  void vote(std::optional<std::size_t> preferred);
  void load_preset(const std::string& name);
  // Both write on another thread, and `follow` takes the outcome.
  void save();
  void save_preset(const std::string& name);
  bool is_saving() const { return job_.is_busy(); }

  // While true, nothing on screen may show a tuned value.
  bool blind() const { return comparison_.is_blind(); }
  // Which side is in force, for the HUD; empty unless comparing.
  std::string badge() const;

  TuningEditor& editor() { return editor_; }
  Comparison& comparison() { return comparison_; }

 private:
  void draw_values_page();
  void draw_chart();
  void draw_toolbar();
  SharedTuning without_borrowed_entries() const;

  // In presets_page.cpp.
  void draw_presets_page();
  void draw_preset(const std::string& name);
  void draw_new_preset();
  void draw_comparison_setup();
  void draw_comparison();
  void draw_blind_test();
  void list_presets();
  Contender contender(std::size_t choice) const;
  Assignments preset_values(const std::string& name) const;
  void tell(Notice notice);
  // Turns an error into the notice.
  void attempt(const std::function<void()>& action);

  const io::TuningFiles* files_;
  io::Presets presets_;
  std::filesystem::path save_file_;
  std::filesystem::path votes_file_;
  Assignments borrowed_entries_;
  TuningEditor editor_;
  Comparison comparison_{editor_};
  ValueList list_;
  WindowChart chart_;

  std::size_t page_ = 0;
  Notice notice_;
  // The tuning when the notice was given: the next edit takes the notice away.
  SharedTuning noticed_;
  BackgroundJob job_;
  Notice vote_notice_;

  // What can be compared: the current values, the defaults, then each preset.
  std::vector<std::string> choices_;
  std::array<std::size_t, 2> chosen_{0, 1};
  std::string new_name_;
  std::optional<std::string> doomed_preset_;
};

}  // namespace plusone::ui
