#include "client/game.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "client/live/clock_caution.hpp"
#include "client/modes/adventure/adventure_mode.hpp"
#include "client/modes/adventure/camp_mode.hpp"
#include "client/modes/arena/arena_fight.hpp"
#include "client/modes/arena/arena_mode.hpp"
#include "client/modes/replay/replay_mode.hpp"
#include "client/modes/replay/retry_mode.hpp"
#include "client/modes/replay/scenario_mode.hpp"
#include "client/modes/study/study_modes.hpp"
#include "client/modes/training/calibration_mode.hpp"
#include "client/modes/training/dojo_mode.hpp"
#include "client/modes/training/drills_mode.hpp"
#include "client/modes/training/tutorial_mode.hpp"
#include "io/training/examples.hpp"

namespace plusone::client {
namespace {

// Gives each mode the services that it uses.
struct ModeMaker {
  using Made = std::unique_ptr<Mode>;

  ArenaServices arena() const { return {game.play_services(), game.arena}; }
  AdventureServices adventure() const { return {game.play_services(), game.save, game.settings}; }
  TrainingServices training() const { return {game.play_services(), game.diary}; }
  StudyServices studies() const { return {game.play_services(), game.settings, game.studies}; }

  Made operator()(ModeId id) const {
    switch (id) {
      case ModeId::arena: return enter_arena(arena());
      case ModeId::adventure: return enter_adventure(adventure());
      case ModeId::camp: return enter_camp(adventure());
      case ModeId::gauntlet: return enter_gauntlet(adventure(), std::nullopt);
      case ModeId::record: return enter_record(adventure());
      case ModeId::tutorial: return enter_tutorial(training());
      case ModeId::drills: return enter_drills(training());
      case ModeId::calibration:
        return enter_calibration({game.ui_services(), game.live, game.settings},
                                 game.display.scene().sounds());
      case ModeId::dojo: break;
    }
    return std::make_unique<DojoMode>(training(), game.dojo);
  }
  Made operator()(const ToArenaFight& to) const {
    return std::make_unique<ArenaFight>(arena(), to.ready_match);
  }
  Made operator()(const ToRoutes& to) const { return enter_routes(adventure(), to.selected); }
  Made operator()(const ToLoadout& to) const { return enter_loadout(adventure(), to.trip); }
  Made operator()(const ToInventory& to) const { return enter_inventory(adventure(), to); }
  Made operator()(const ToRun& to) const { return enter_run(adventure(), to.trip); }
  Made operator()(const ToGauntlet& to) const { return enter_gauntlet(adventure(), to.seed); }
  Made operator()(const ToScenario& to) const { return enter_scenario(game.play_services(), to); }
  Made operator()(const ToExample& to) const {
    const io::TuningLayer content = io::layer_from_file(to.file);
    game.tools.take_values(content, TuningTool::Over::present_values);
    game.dojo.window = io::window_named_in(content, game.live.tuning());
    game.dojo.conduct = DummyConduct::stands;
    return (*this)(ModeId::dojo);
  }
  Made operator()(const ToReplay& to) const {
    return enter_replay({game.ui_services(), game.live, game.tools}, to);
  }
  Made operator()(const ToMiss& to) const {
    const ReplayServices services{game.ui_services(), game.live, game.tools};
    return to.retry ? enter_retry(services, to.visit) : enter_replay(services, to.visit);
  }
  Made operator()(const ToTakeOver& to) const {
    return enter_take_over(game.play_services(), game.dojo, to);
  }
  Made operator()(const ToStudy& to) const { return enter_study(studies(), to); }
  Made operator()(const ToStudyDesk& /*to*/) const { return enter_study_desk(studies()); }

  Game& game;
};

void tell_of_coarse_clock(ui::Notices& notices) {
  // Less hardly shows, and more spoils the narrow windows.
  constexpr std::chrono::milliseconds kHarmlessStep{2};
  const auto step = os::coarse_clock_step();
  if (!step) return;
  if (*step <= kHarmlessStep) return notices.say("clock", clock_caution());
  notices.hold("clock", clock_caution() +
                            " Turn off its fingerprinting protection, or use another browser.");
}

}  // namespace

Game::Game(PlayOptions play_options, io::TuningFiles files, view::Sound sound)
    : options(std::move(play_options)),
      settings(options, notices, [this](const auto& before) { apply_settings(before); }),
      display(bindings, dock, sound),
      live(files.tuning(), notices, options.user_dirs.recordings()),
      tools(std::move(files), options.user_dirs, live, notices),
      save(options.demo ? std::nullopt : std::optional(io::SaveFile(options.user_dirs.save())),
           notices),
      diary(options.demo ? std::nullopt : std::optional(io::DiaryFile(options.user_dirs)),
            notices) {
  apply_settings({});
  tell_of_coarse_clock(notices);
  // For the next goal. A fault is explained, with its remedies, where the save is needed.
  save.try_refresh();
}

std::optional<Goal> Game::goal() const {
  if (options.demo) return std::nullopt;
  return next_goal(live.tuning(), save.progress(), *diary);
}

void Game::apply_settings(const io::Settings& before) {
  if (settings->game_speed != before.game_speed) live.set_usual_speed(settings->game_speed);
  live.set_lag(settings->lag);
  bindings.follow(*settings);
  display.show_frame_meter(settings->frame_meter);
  view::SceneOptions& scene = display.scene().options();
  scene.volume = static_cast<float>(settings->volume);
  scene.music_volume = static_cast<float>(settings->music_volume);
  scene.ui_scale = static_cast<float>(settings->interface_scale);
  scene.safe_palette = settings->colour_blind;
  scene.shake = settings->shake;
  scene.flashes = settings->flashes;
}

ModeFactory mode_for(Destination destination) {
  return [destination = std::move(destination)](Game& game) {
    return std::visit(ModeMaker{game}, destination);
  };
}

ModeFactory mode_named(std::string_view name) {
  std::string names;
  for (const ModeEntry& mode : kModeEntries) {
    if (mode.name == name) return mode_for(mode.id);
    names += fmt::format("{}{}", names.empty() ? "" : ", ", mode.name);
  }
  throw Error(fmt::format("--mode: no mode is called \"{}\"; the modes are {}", name, names));
}

}  // namespace plusone::client
