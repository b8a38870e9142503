#include "client/tools/tuning_tool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/stores/exports.hpp"
#include "client/tools/tuning_link.hpp"
#include "os/files.hpp"
#include "platform/transfer.hpp"

namespace plusone::client {

using ui::kFirstPreset;

namespace {

SharedTuning with_values_or(const Tuning& base, const Assignments& values, SharedTuning otherwise) {
  try {
    return with_values(base, values);
  } catch (const TuningError&) {
    return otherwise;
  }
}

}  // namespace

TuningTool::TuningTool(const io::TuningFiles& files, const os::UserDirs& dirs,
                       std::filesystem::path save_file)
    : files_(&files),
      presets_(dirs.presets()),
      save_file_(std::move(save_file)),
      export_file_(dirs.data / "reports" / "tuning.json"),
      editor_(files.baseline(), files.tuning()),
      saved_(files.tuning()),
      exporter_(dirs.data / "exports") {
  list_presets();
}

void TuningTool::follow(const SharedTuning& running) {
  comparison_.carry_over(editor_.follow(files_->baseline(), running));
}

bool TuningTool::borrow(const SharedTuning& running) {
  std::ranges::move(new_entries(*editor_.tuning(), *running),
                    std::back_inserter(borrowed_entries_));
  return !editor_.follow(files_->baseline(), running).empty();
}

ui::TuningView TuningTool::view() const {
  return {.values = editor_.state(),
          .can_undo = editor_.can_undo(),
          .can_redo = editor_.can_redo(),
          .is_saving = is_saving(),
          .save_file = save_file_.string(),
          .choices = choices_,
          .chosen = chosen_,
          .comparison = comparison_.view(),
          .badge = comparison_.badge(),
          .status = status(),
          .in_page = platform::host_page() != nullptr,
          .exports = exporter_.view(),
          .diff = diff_.latest()};
}

void TuningTool::carry_out(const ui::TuningIntents& intents) {
  for (const ui::TuningIntent& intent : intents) {
    std::visit([this](const auto& asked) { this->act(asked); }, intent);
  }
}

void TuningTool::act(ui::TuningAction action) {
  using Action = ui::TuningAction;
  switch (action) {
    case Action::end_drag: editor_.end_drag(); break;
    case Action::undo: editor_.undo(); break;
    case Action::redo: editor_.redo(); break;
    case Action::reset_all: editor_.reset_all(); break;
    case Action::save: save(); break;
    case Action::list_presets: list_presets(); break;
    case Action::compare: start_comparison(); break;
    case Action::start_blind_test: request_study(true); break;
    case Action::make_study: request_study(false); break;
    case Action::flip: flip(); break;
    case Action::keep_side: comparison_.keep(); break;
    case Action::cancel_comparison: comparison_.cancel(); break;
    case Action::copy_link: attempt([this] { copy_link(); }); break;
    case Action::paste_link: platform::paste_as_drop(); break;
    case Action::download: attempt([this] { download(); }); break;
    case Action::pick_files: platform::host_page()->pick_files(); break;
    case Action::export_files: exporter_.start(own_tuning()); break;
    case Action::show_diff: show_diff(); break;
  }
}

void TuningTool::act(const ui::EditValue& edit) {
  act(ui::EditValues{ui::with_consequences(*editor_.tuning(), edit.assignment), edit.dragged});
}

void TuningTool::act(const ui::EditValues& edit) {
  if (edit.dragged) {
    editor_.drag_all(edit.assignments);
  } else {
    editor_.set(edit.assignments);
  }
}

void TuningTool::act(const ui::AddEntry& wanted) {
  attempt([&] {
    if (editor_.add(ui::new_entry(editor_.state(), wanted)))
      tell({fmt::format("Added “{}”.", wanted.title)});
  });
}

void TuningTool::act(const ui::PresetAction& action) {
  switch (action.kind) {
    case ui::PresetAction::Kind::load: load_preset(action.name); break;
    case ui::PresetAction::Kind::save: save_preset(action.name); break;
    case ui::PresetAction::Kind::remove:
      attempt([&] { presets_.remove(action.name); });
      list_presets();
      break;
  }
}

void TuningTool::flip() {
  if (!comparison_.is_running()) start_comparison();
  comparison_.flip();
}

void TuningTool::save() {
  saving_ = os::jobs().start([file = save_file_, played = files_->sources().file,
                              defaults = files_->defaults(), own = own_tuning(),
                              lineage = lineage(), now = editor_.tuning()] {
    const io::SavedTuning saved = io::save_tuning(file, *defaults, *own, lineage);
    Written written{saved.message, now};
    if (saved.file == played && !os::is_stream(saved.file))
      written.text_of_played_file = os::read_text(saved.file);
    return written;
  });
}

// It must give these values over the defaults, as a --tuning file, and over the baseline.
void TuningTool::save_preset(const std::string& name) {
  saving_ = os::jobs().start([presets = presets_, name, defaults = files_->defaults(),
                              baseline = files_->baseline(), now = editor_.tuning(),
                              kept = without_withdrawn_entries(editor_.tuning())] {
    return Written{presets.save(name, *defaults, *kept, differences(*baseline, *kept)).message, now,
                   true};
  });
}

std::optional<std::string> TuningTool::finish_saving() {
  if (!saving_.finished()) return std::nullopt;
  Written written;
  attempt([&] {
    written = saving_.take();
    (written.is_preset ? held_elsewhere_ : saved_) = written.tuning;
    tell({written.message});
    platform::HostPage* page = platform::host_page();
    if (page == nullptr) return;
    if (page->storage() == platform::Storage::works) tell({written.message + ", in this browser"});
    if (!written.is_preset) page->drop_fragment();
  });
  list_presets();
  return written.text_of_played_file;
}

void TuningTool::finish_exporting() {
  attempt([this] {
    if (const std::optional<std::string> words = exporter_.finish()) tell({*words});
  });
}

void TuningTool::show_diff() {
  const auto side = [this](std::size_t choice) -> DiffJob::Side {
    if (choice >= kFirstPreset) return {files_->baseline(), choices_[choice]};
    return {choice == 0 ? editor_.tuning() : files_->defaults()};
  };
  diff_.ask({side(chosen_[1]), side(chosen_[0])}, presets_);
}

TuningTool::Reload::Reload(const TuningTool& tool)
    : editor_(tool.editor_), saved_before_(tool.saved_) {}

void TuningTool::Reload::prepare(const Tuning& was_on_disk, const io::TuningFiles& files,
                                 const SharedTuning& running) {
  editor_.follow(files.baseline(), running);
  on_disk_ = files.tuning();
  changed_on_disk_ = differences(was_on_disk, *on_disk_);
  saved_ = with_values_or(*saved_before_, changed_on_disk_, on_disk_);
}

void TuningTool::follow(Reload& reload, const SharedTuning& running) {
  comparison_.carry_over(editor_.catch_up(reload.editor_));
  follow(running);
  saved_ = saved_ == reload.saved_before_
               ? reload.saved_
               : with_values_or(*saved_, reload.changed_on_disk_, reload.on_disk_);
}

bool TuningTool::has_unsaved_edits() const {
  return std::ranges::any_of(comparison_.own_values(), [this](const Assignments& values) {
    return !is_stored_in(saved_, values) && !is_stored_in(held_elsewhere_, values);
  });
}

bool TuningTool::is_stored_in(const SharedTuning& stored, const Assignments& values) const {
  if (!stored) return false;
  const Tunables known(*stored);
  return std::ranges::all_of(values, [&](const Assignment& assignment) {
    if (known.find(assignment.key) != nullptr) return known.get(assignment.key) == assignment.value;
    return assignment.value == unset_value() ||
           editor_.state().lineage.is_withdrawn(assignment.key) ||
           std::ranges::find(borrowed_entries_, assignment) != borrowed_entries_.end();
  });
}

io::Lineage TuningTool::lineage() const {
  io::Lineage lineage = editor_.state().lineage;
  const auto& in_file = files_->lineage().originals;
  lineage.originals.insert(in_file.begin(), in_file.end());
  return lineage;
}

// They stay if another value names one.
SharedTuning TuningTool::without_withdrawn_entries(SharedTuning tuning) const {
  const io::Lineage& lineage = editor_.state().lineage;
  if (lineage.withdrawn.empty()) return tuning;
  Assignments kept = differences(*files_->defaults(), *tuning);
  std::erase_if(kept, [&](const Assignment& each) { return lineage.is_withdrawn(each.key); });
  return with_values_or(*files_->defaults(), kept, tuning);
}

// They stay if one was edited, is named by another value, or is by now in the user's own files.
SharedTuning TuningTool::without_borrowed_entries() const {
  const Tuning& baseline = *editor_.defaults();
  Assignments own = differences(baseline, *editor_.tuning());
  const std::size_t untouched = std::erase_if(own, [this](const Assignment& assignment) {
    return std::ranges::find(borrowed_entries_, assignment) != borrowed_entries_.end();
  });
  if (untouched == 0 || untouched < borrowed_entries_.size()) return editor_.tuning();
  return with_values_or(baseline, own, editor_.tuning());
}

void TuningTool::load_preset(const std::string& name) {
  attempt([&] {
    if (editor_.set(preset_values(name))) tell({fmt::format("Loaded “{}”.", name)});
  });
}

void TuningTool::take_values(const io::TuningLayer& layer, Over over) {
  const bool was_stored = !has_unsaved_edits();
  const SharedTuning base = over == Over::defaults
                                ? with_values(*editor_.tuning(), editor_.state().defaults)
                                : editor_.tuning();
  const SharedTuning wanted = io::apply_layers(*base, std::array{layer});
  if (!editor_.set(differences(*editor_.tuning(), *wanted))) throw Error(editor_.refusal());
  if (was_stored || over == Over::defaults) held_elsewhere_ = editor_.tuning();
}

void TuningTool::copy_link() {
  const platform::HostPage* page = platform::host_page();
  const std::string address = page != nullptr ? page->address() : "plusone.html";
  platform::copy_text(tuning_link(address, *files_->defaults(), *own_tuning()));
  tell({address.starts_with("http")
            ? "The link is copied. It opens the game with these values."
            : "The link is copied. This game is not on the web, so whoever gets the link opens "
              "their own copy, and chooses “Paste a link” on this page."});
}

void TuningTool::download() {
  const io::Json changes = io::content_json(*files_->defaults(), *own_tuning(), lineage());
  os::write_atomically(export_file_, io::json_text(changes, 2) + '\n');
  tell({hand_over(export_file_, "Wrote")});
  held_elsewhere_ = editor_.tuning();
}

void TuningTool::list_presets() {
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
  diff_.forget();
}

void TuningTool::start_comparison() {
  attempt([&] {
    if (comparison_.start(contender(chosen_[0]), contender(chosen_[1]))) tell({});
  });
}

void TuningTool::request_study(bool play_at_once) {
  attempt([&] {
    const auto side = [this](std::size_t choice) {
      const Contender chosen = contender(choice);
      return io::NamedTuning{chosen.name, with_values(*editor_.tuning(), chosen.values)};
    };
    const io::NamedTuning first = side(chosen_[0]);
    const io::NamedTuning second = side(chosen_[1]);
    if (differences(*first.tuning, *second.tuning).empty())
      throw Error("A and B have the same values. Change one, or choose another.");
    study_request_ = {first, second,
                      io::content_json(*files_->defaults(), *first.tuning, lineage()),
                      play_at_once};
  });
}

Contender TuningTool::contender(std::size_t choice) const {
  const std::string& name = choices_[choice];
  if (choice >= kFirstPreset) return {name, preset_values(name)};
  return {name, choice == 0 ? editor_.values() : editor_.state().defaults};
}

Assignments TuningTool::preset_values(const std::string& name) const {
  return Tunables(*presets_.load(name, *editor_.defaults(), *editor_.tuning())).values();
}

ui::StatusLine TuningTool::status() const {
  if (!editor_.refusal().empty()) return {"Refused: " + editor_.refusal(), true};
  return status_tuning_ == editor_.tuning() ? status_ : ui::StatusLine{};
}

void TuningTool::tell(ui::StatusLine line) {
  status_ = std::move(line);
  status_tuning_ = editor_.tuning();
  editor_.forget_refusal();
}

void TuningTool::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    tell({error.what(), true});
  }
}

}  // namespace plusone::client
