#include "app/game/workbench.hpp"

#include "app/game/replay_mode.hpp"
#include "ui/widgets.hpp"

namespace plusone::app {
namespace {

// A scenario's own values are saved with the rest, and must not follow the player into the dojo.
std::filesystem::path file_to_save_to(const storage::TuningSources& sources,
                                      const storage::UserDirs& dirs) {
  if (sources.file) return *sources.file;
  return sources.scenario.values.empty() ? saved_tuning_file(dirs)
                                         : dirs.config / "scenario-tuning.json";
}

}  // namespace

std::filesystem::path saved_tuning_file(const storage::UserDirs& dirs) {
  return dirs.config / "tuning.json";
}

Workbench::Workbench(storage::TuningFiles files, const storage::UserDirs& dirs, LiveFight& live,
                     ui::Notices& notices)
    : live_(live),
      notices_(notices),
      reloader_(std::move(files), notices),
      tuning_(reloader_.files(), dirs.presets(),
              file_to_save_to(reloader_.files().sources(), dirs)),
      stats_(tuning_, dirs),
      lab_(live.session().tuning(), dirs.data / "lab") {
  follow_new_session();
  if (reloader_.files().sources().file == saved_tuning_file(dirs)) {
    notices_.say("tuning", "Playing with your saved tuning");
  }
}

void Workbench::observe(const Event& event) {
  stats_.log().add(event);
  if (const auto* settled = event.as<AttemptSettled>(); settled && settled->attempt.by == kPlayer) {
    has_presses_ = has_presses_ || analysis::error_of(settled->attempt);
  }
}

void Workbench::follow_new_session() {
  stats_.log().start(live_.session().tuning(), live_.session().setup());
  stats_.log().add(SetSpeed{live_.session().speed()});
  stats_.log().add(SetLag{live_.session().lag()});
}

void Workbench::set_tuning_aside(bool conceal) {
  aside_ = own_tuning();
  conceals_ = conceal;
}

void Workbench::bring_tuning_back() {
  conceals_ = false;
  if (aside_) live_.apply(Retune{std::exchange(aside_, nullptr)});
}

void Workbench::update() {
  if (aside_) return;
  tuning_.follow(live_.session().tuning());
  if (const SharedTuning edit = tuning_.take_edit()) live_.apply(Retune{edit});
  if (const auto reloaded = reloader_.update(live_.session().tuning())) {
    live_.apply(Retune{*reloaded});
  }
}

bool Workbench::press(KeyPress key) {
  if (aside_) return false;
  switch (key.control) {
    case ui::Control::flip_presets: tuning_.flip(); break;
    case ui::Control::undo:
      notices_.say("tuning",
                   tuning_.editor().can_undo() ? "Tuning edit undone" : "Nothing to undo");
      tuning_.undo();
      break;
    case ui::Control::redo:
      notices_.say("tuning",
                   tuning_.editor().can_redo() ? "Tuning edit redone" : "Nothing to redo");
      tuning_.redo();
      break;
    default: return false;
  }
  update();
  return true;
}

void Workbench::offer_tuning(ui::Dock& dock) {
  dock.offer(ui::Control::tuning_panel, "Tuning", [this] {
    if (!aside_) return tuning_.draw();
    ui::note("Lessons and drills play under their own values. Yours are back when you leave.");
  });
}

void Workbench::offer_statistics(ui::Dock& dock) {
  dock.offer(ui::Control::statistics_panel, "Statistics", [this] { stats_.draw(); });
}

void Workbench::offer_lab(ui::Dock& dock) {
  dock.offer(ui::Control::lab_panel, "Lab", [this] {
    if (aside_) {
      ui::note("The lab rests during lessons and drills, which play under their own values.");
    } else if (blind()) {
      ui::note("The lab rests until the blind test's answer is shown.");
    } else {
      lab_.draw(live_.session(), [this] { return stats_.session(); });
    }
  });
}

ModeFactory Workbench::take_lab_replay() {
  const std::optional<ui::LabReplay> replay = lab_.take_replay();
  return replay ? replay_of(replay->playback, replay->file) : nullptr;
}

std::optional<ui::Phrase> Workbench::status(const ui::Bindings& bindings) const {
  std::string badge = tuning_.badge();
  if (badge.empty() || aside_) return std::nullopt;
  return ui::Phrase(ui::Font::bold)
      .words(std::move(badge), ui::colour::kGold)
      .key(bindings.label(ui::Control::flip_presets))
      .words("Flip", ui::colour::kMuted);
}

}  // namespace plusone::app
