#pragma once

#include "client/tools/content_exporter.hpp"
#include "client/tools/diff_job.hpp"
#include "client/tools/tuning_comparison.hpp"
#include "io/study/study_file.hpp"
#include "io/tuning/presets.hpp"
#include "os/jobs.hpp"

namespace plusone::client {

struct StudyRequest {
  io::NamedTuning first;
  io::NamedTuning second;
  // How the first differs from the content.
  io::Json task_values;
  bool play_at_once{};
};

// The state behind the tuning panel: edits, presets, their comparison and saving. Call `follow` and
// `take_edit` each frame, whether or not the panel is open.
class TuningTool {
 public:
  enum class Over : std::uint8_t { defaults, present_values };

  // `files` must outlive it.
  TuningTool(const io::TuningFiles& files, const os::UserDirs& dirs,
             std::filesystem::path save_file);
  TuningTool(const TuningTool&) = delete;
  TuningTool& operator=(const TuningTool&) = delete;

  // Takes the fight's tuning, which something else may have changed.
  void follow(const SharedTuning& running);
  // The same for a recording's tuning, which must hold every entry of the editor's. It is one step
  // of the side in force, and Save leaves out the entries that only it brought. Returns whether a
  // value has changed.
  bool borrow(const SharedTuning& running);
  // The tuning to give to the fight, or null.
  SharedTuning take_edit() { return editor_.take_edit(); }

  ui::TuningView view() const;
  void carry_out(const ui::TuningIntents& intents);

  // Between the two that the presets page has chosen: at first, these values and the defaults.
  void start_comparison();
  // The same two, once, after the user has asked for a blind test or a study of them.
  std::optional<StudyRequest> take_study_request() { return std::exchange(study_request_, {}); }
  // With no comparison running, this starts one.
  void flip();
  void load_preset(const std::string& name);
  // Takes a file's or a link's values as one step. Throws Error, and then nothing has changed.
  void take_values(const io::TuningLayer& layer, Over over);
  // Both write in the background, one at a time, and `finish_saving` takes the outcome.
  void save();
  void save_preset(const std::string& name);
  bool is_saving() const { return saving_.started(); }
  // Once, the text that Save has written over the file that is being played; else empty.
  std::optional<std::string> finish_saving();
  // Hands over the files of the Share page, once they are made.
  void finish_exporting();

  // All that takes long in following a change on disk, so that a job can do it beforehand.
  class Reload {
   public:
    explicit Reload(const TuningTool& tool);
    void prepare(const Tuning& was_on_disk, const io::TuningFiles& files,
                 const SharedTuning& running);

   private:
    friend class TuningTool;
    TuningEditor::Lookahead editor_;
    SharedTuning saved_before_;
    SharedTuning saved_;
    SharedTuning on_disk_;
    Assignments changed_on_disk_;
  };
  // The fight has the prepared tuning now. What has changed on disk counts as no edit.
  void follow(Reload& reload, const SharedTuning& running);

  // Whether there are values that neither Save nor a new preset has stored.
  bool has_unsaved_edits() const;

  // For the HUD; empty unless comparing.
  std::string badge() const { return comparison_.badge(); }

  TuningEditor& editor() { return editor_; }
  Comparison& comparison() { return comparison_; }

 private:
  struct Written {
    std::string message;
    SharedTuning tuning;
    bool is_preset = false;
    std::optional<std::string> text_of_played_file;
  };

  void act(ui::TuningAction action);
  void act(const ui::EditValue& edit);
  void act(const ui::EditValues& edit);
  void act(const ui::AddEntry& wanted);
  void act(const ui::ShowTypingError& error) { tell({error.message, true}); }
  void act(const ui::PresetAction& action);
  void act(const ui::ChooseSide& choice) { chosen_.at(choice.side) = choice.choice; }
  void act(const ui::ChooseExport& chosen) { exporter_.choose(chosen.choice); }
  void show_diff();
  void request_study(bool play_at_once);

  SharedTuning without_borrowed_entries() const;
  SharedTuning without_withdrawn_entries(SharedTuning tuning) const;
  // What is saved or sent.
  SharedTuning own_tuning() const { return without_withdrawn_entries(without_borrowed_entries()); }
  io::Lineage lineage() const;
  bool is_stored_in(const SharedTuning& stored, const Assignments& values) const;
  void copy_link();
  void download();
  void list_presets();
  Contender contender(std::size_t choice) const;
  Assignments preset_values(const std::string& name) const;
  ui::StatusLine status() const;
  void tell(ui::StatusLine line);
  // Turns an error into the status line.
  void attempt(const std::function<void()>& action);

  const io::TuningFiles* files_;
  io::Presets presets_;
  std::filesystem::path save_file_;
  std::filesystem::path export_file_;
  Assignments borrowed_entries_;
  TuningEditor editor_;
  Comparison comparison_{editor_};
  std::vector<std::string> choices_;
  std::array<std::size_t, 2> chosen_{0, 1};

  ui::StatusLine status_;
  // The tuning when the status was given: the next edit takes the status away.
  SharedTuning status_tuning_;
  std::optional<StudyRequest> study_request_;

  SharedTuning saved_;
  // The last values to have gone to, or come from, a preset, a file or a link.
  SharedTuning held_elsewhere_;
  os::Job<Written> saving_;
  ContentExporter exporter_;
  DiffJob diff_;
};

}  // namespace plusone::client
