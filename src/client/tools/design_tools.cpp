#include "client/tools/design_tools.hpp"

#include "io/tuning/sheet_reader.hpp"
#include "replay/recording.hpp"
#include "sim/match/dojo.hpp"
#include "ui/kit/widgets.hpp"
#include "view/common/reflexes.hpp"

namespace plusone::client {
namespace {

constexpr std::string_view kValuesAreAside =
    "Lessons and drills play under their own values. Yours are back when you leave.";

// A scenario's own values are saved with the rest, and must not follow the player into the dojo.
std::filesystem::path file_to_save_to(const io::TuningSources& sources, const os::UserDirs& dirs) {
  // A designer's tables may hold notes and formulas, so the game writes beside them.
  if (sources.file && io::names_sheets(*sources.file)) {
    std::filesystem::path tables = absolute(*sources.file).lexically_normal();
    if (!tables.has_filename()) tables = tables.parent_path();
    if (tables.extension() == ".csv") tables.replace_extension();
    return tables += ".saved.json";
  }
  if (sources.file) return *sources.file;
  return sources.scenario.values.empty() ? saved_tuning_file(dirs)
                                         : dirs.config / "scenario-tuning.json";
}

void tell_of_warnings(const io::TuningFiles& files, ui::Notices& notices) {
  const std::vector<std::string>& warnings = files.warnings();
  if (warnings.empty()) return notices.clear("tuning warnings");
  const char* more = warnings.size() > 1 ? "\nThe tuning panel has more warnings." : "";
  notices.say("tuning warnings", warnings.front() + more, ui::Tone::bad);
}

}  // namespace

std::filesystem::path saved_tuning_file(const os::UserDirs& dirs) {
  return dirs.config / "tuning.json";
}

DesignTools::DesignTools(io::TuningFiles files, const os::UserDirs& dirs, LiveFight& live,
                         ui::Notices& notices)
    : live_(live),
      notices_(notices),
      reloader_(std::move(files), notices),
      tuning_(reloader_.files(), dirs, file_to_save_to(reloader_.files().sources(), dirs)),
      stats_(tuning_.editor(), dirs),
      lab_(live.session().tuning(), dirs.data / "lab") {
  follow_new_session();
  if (reloader_.files().sources().file == saved_tuning_file(dirs)) {
    notices_.say("tuning", "Playing with your saved tuning");
  }
  tell_of_warnings(reloader_.files(), notices_);
}

void DesignTools::applied(const TimedInput& input) {
  if (in_study_ || adopting_) return;
  stats_.applied(input, live_.session());
  if (replay::breaks_the_clock(input.input)) {
    frame_log_ = analysis::FrameLog(live_.fight());
  } else {
    frame_log_.add(input);
  }
}

void DesignTools::observe(const Event& event) {
  if (in_study_ || adopting_) return;
  stats_.observe(event);
  frame_log_.add(event);
  if (const Attempt* settled = attempt_settled_by(event);
      settled != nullptr && settled->by == kPlayer &&
      !view::is_in_background(live_.fight(), settled->id)) {
    has_presses_ = has_presses_ || analysis::error_of(*settled) || settled->first_attack;
  }
}

void DesignTools::follow_new_session() {
  stats_.follow(live_.session());
  frame_log_ = analysis::FrameLog(live_.fight());
}

bool DesignTools::take_over(Session session, bool paused) {
  update();
  tuning_.follow(live_.session().tuning());

  const Assignments own_entries = new_entries(*session.tuning(), live_.tuning());
  SharedTuning joined;
  try {
    joined = with_values(*session.tuning(), own_entries);
  } catch (const TuningError& error) {
    throw Error({.key = error.key()},
                "the recording's values contradict your content: " + error.cause());
  }
  adopting_ = true;
  live_.adopt(std::move(session), paused);
  adopting_ = false;
  follow_new_session();
  if (!own_entries.empty()) live_.apply(Retune{joined});
  return tuning_.borrow(live_.session().tuning());
}

std::size_t DesignTools::take_values(const io::TuningLayer& layer, TuningTool::Over over) {
  if (aside_) throw Error("Lessons and drills play under their own values. Leave, and try again.");
  update();
  tuning_.follow(live_.session().tuning());
  tuning_.take_values(layer, over);
  update();
  return layer.values.size();
}

void DesignTools::set_tuning_aside(bool conceal) {
  put_down_exercise_entries();
  aside_ = own_tuning();
  conceals_ = conceal;
}

void DesignTools::bring_tuning_back() {
  put_down_exercise_entries();
  conceals_ = false;
  if (aside_) live_.apply(Retune{std::exchange(aside_, nullptr)});
}

void DesignTools::lend_to_study() {
  set_tuning_aside(true);
  in_study_ = true;
}

void DesignTools::take_back_from_study() {
  if (!in_study_) return;
  live_.adopt(Session(aside_, dojo_setup(*aside_, {}, Setup{}.seed)), false);
  in_study_ = false;
  follow_new_session();
  bring_tuning_back();
}

// An exercise may bring a weapon or a unit of its own, which no fighter may hold once it is gone.
void DesignTools::put_down_exercise_entries() {
  if (!aside_ || entry_names(*aside_) == entry_names(live_.tuning())) return;
  live_.begin(dojo_setup(*aside_, {}, live_.session().setup().seed));
}

void DesignTools::update() {
  if (!in_study_) stats_.reach(live_.session().now());
  if (auto text = tuning_.finish_saving()) reloader_.note_own_write(std::move(*text));
  tuning_.finish_exporting();
  if (aside_) return;
  tuning_.follow(live_.session().tuning());
  if (const SharedTuning edit = tuning_.take_edit()) {
    live_.apply(Retune{edit});
    put_down_withdrawn_weapon();
  }
  // What a save writes must be known before the file is read back.
  if (!tuning_.is_saving()) reload();
}

void DesignTools::reload() {
  const auto retune = [this](const SharedTuning& tuning) { live_.apply(Retune{tuning}); };
  if (reloader_.update(live_.session().tuning(), tuning_, retune))
    tell_of_warnings(files(), notices_);
}

bool DesignTools::press(KeyPress key) {
  if (aside_) return false;
  switch (key.control) {
    case ui::Control::flip_presets: tuning_.flip(); break;
    case ui::Control::undo:
    case ui::Control::redo: notices_.say("tuning", step_history(key.control)); break;
    default: return false;
  }
  update();
  return true;
}

// Returns what to tell the user.
std::string DesignTools::step_history(ui::Control control) {
  const bool back = control == ui::Control::undo;
  TuningEditor& editor = tuning_.editor();
  if (!(back ? editor.can_undo() : editor.can_redo()))
    return back ? "Nothing to undo" : "Nothing to redo";
  if (!(back ? editor.undo() : editor.redo())) return "Refused: " + editor.refusal();
  return back ? "Tuning edit undone" : "Tuning edit redone";
}

void DesignTools::offer_tuning(ui::Dock& dock) {
  dock.offer(ui::Control::tuning_panel, "Tuning", [this] {
    if (!aside_) return tuning_.carry_out(tuning_panel_.draw(tuning_.view()));
    ui::note(kValuesAreAside);
  });
  dock.offer(ui::Control::move_editor, "Move editor",
             [this, &dock] { draw_move_editor(dock.bindings()); });
}

void DesignTools::draw_move_editor(const ui::Bindings& bindings) {
  if (aside_) return ui::note(kValuesAreAside);
  const WeaponId held = live_.fight().player().setup.weapon_in_hand(live_.tuning());
  const auto [intents, trial] = move_editor_.draw({tuning_.view(), bindings, held});
  tuning_.carry_out(intents);
  if (!trial) return;
  live_.request_practice({.weapon = trial->weapon, .skill = trial->skill, .window = trial->window});
  if (live_.session().setup().venue != Venue::dojo)
    notices_.say("tuning", "The dojo is set up for it. Go there from the menu.");
}

void DesignTools::put_down_withdrawn_weapon() {
  const Tuning& tuning = live_.tuning();
  const Fight& fight = live_.fight();
  const std::string held =
      ui::entry_prefix(ui::MoveTable::weapons, fight.weapon(fight.player()).name);
  const io::Lineage& lineage = tuning_.editor().state().lineage;
  if (lineage.withdrawn.contains(held) && lineage.originals.contains(held))
    live_.request_practice({.weapon = tuning.weapons.find(lineage.originals.at(held))});
}

void DesignTools::offer_statistics(ui::Dock& dock) {
  dock.offer(ui::Control::statistics_panel, "Statistics",
             [this] { stats_.carry_out(stats_panel_.draw(stats_.refreshed_view())); });
}

void DesignTools::offer_lab(ui::Dock& dock) {
  dock.offer(ui::Control::lab_panel, "Lab", [this] {
    if (aside_) {
      ui::note("The lab rests during lessons and drills, which play under their own values.");
    } else {
      const ui::LabView view =
          lab_.refreshed_view(live_.session(), [this] { return stats_.session(); });
      lab_.carry_out(ui::draw_lab_panel(view), live_.session().tuning());
    }
  });
}

void DesignTools::draw_strip(const ui::Box& box) {
  const std::optional<WindowId> sparred = view::sparred_window(live_.fight());
  std::optional<std::string> drilled;
  if (sparred && view::answer_in(live_.tuning(), *sparred))
    drilled = live_.tuning().windows[*sparred].name;
  ui::draw_press_strip(ui::Canvas::over_scene(), box, stats_.strip(drilled));
}

std::optional<ui::Phrase> DesignTools::status(const ui::Bindings& bindings) const {
  std::string badge = tuning_.badge();
  if (badge.empty() || aside_) return std::nullopt;
  return ui::Phrase(ui::Font::bold)
      .words(std::move(badge), ui::colour::kGold)
      .key(bindings.label(ui::Control::flip_presets))
      .words("Flip", ui::colour::kMuted);
}

}  // namespace plusone::client
