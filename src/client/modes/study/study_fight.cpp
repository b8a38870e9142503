#include "client/modes/study/study_fight.hpp"

#include "analysis/study/rehearsal.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/screens/study/tester_sheets.hpp"
#include "ui/screens/training/overlays.hpp"

namespace plusone::client {
namespace {

constexpr Duration kLongestDemonstration = std::chrono::seconds(15);
constexpr Duration kAfterDemonstration = std::chrono::seconds(2);

training::Goal goal_of(WindowId window) {
  if (is_declared(window)) return {.feat = training::Feat::window, .window = window};
  return {.feat =
              window == kNPlusTwoWindow ? training::Feat::n_plus_two : training::Feat::extension};
}

}  // namespace

void StudyFight::stand_by(const study::Condition& condition) {
  if (!std::exchange(lent_, true)) {
    services_.dock.close_all();
    services_.tools.lend_to_study();
    services_.live.set_usual_speed(1);
    view::SceneOptions& scene = services_.display.scene().options();
    scene.hide_figures = true;
    scene.hide_windows = bar_ != study::TimingBar::window;
    scene.stun_bar = bar_ != study::TimingBar::hidden;
  }
  demonstration_.reset();
  coach_.reset();
  finding_.reset();
  paused_ = false;
  services_.live.adopt(Session(condition.tuning, condition.drill), false);
  services_.display.cut();
}

void StudyFight::demonstrate(const study::Condition& condition) {
  stand_by(condition);
  demonstration_ = analysis::demonstration(condition);
  demonstration_ends_ = kStart;
}

void StudyFight::begin_part(study::StudyRun& run) {
  const study::Condition& condition = run.condition();
  stand_by(condition);
  exercise_ = {.goal = goal_of(condition.window), .tuning = condition.tuning};
  if (!run.tally().counts_fights()) coach_.emplace(exercise_);
  services_.live.begin(run.begin_part().setup);
}

void StudyFight::give_back() {
  if (!std::exchange(lent_, false)) return;
  view::SceneOptions& scene = services_.display.scene().options();
  scene.hide_figures = scene.hide_windows = false;
  scene.stun_bar = true;
  services_.tools.take_back_from_study();
  services_.live.set_usual_speed(services_.settings->game_speed);
  services_.display.clear_log();
}

void StudyFight::advance(Duration elapsed) {
  if (demonstration_ && services_.live.fight().now >= demonstration_ends_) {
    services_.live.begin(*demonstration_);
    demonstration_ends_ = kStart + kLongestDemonstration;
  }
  services_.live.advance(elapsed);
}

void StudyFight::press(KeyPress key) {
  using ui::Control;
  if (ui::makes_a_move(key.control) || key.control == Control::next_target ||
      key.control == Control::swap_weapon || key.control == Control::confirm) {
    services_.play.press(key);
  }
}

void StudyFight::toggle_pause() {
  paused_ = !paused_;
  services_.live.press({ui::Control::pause});
}

void StudyFight::observe(const Event& event) {
  if (const Attempt* settled = attempt_settled_by(event); settled != nullptr && settled->press)
    demonstration_ends_ = event.at + kAfterDemonstration;
  if (!coach_) return;
  if (const auto found = coach_->observe(event)) finding_ = found;
}

void StudyFight::draw(const study::StudyRun& run) {
  const Fight& fight = services_.live.shown();
  const ui::HudLayout& layout =
      services_.display.draw_hud(fight, {.discreet = true, .locked = true});
  ui::RoundCard card{ui::round_title(run), ui::round_instruction(run), run.tally().done(),
                     run.tally().needed()};
  if (finding_) card.advice = ui::advice_on(*finding_, exercise_, bar_ == study::TimingBar::window);
  if (fight.winner) {
    const bool won = fight.winner == Side::player;
    card.advice = {won ? "Victory" : "Defeat", won ? ui::colour::kGold : ui::colour::kBad};
  }
  services_.display.set_stage(ui::draw_round(card, fight, services_.bindings, layout));
  services_.play.offer_to_march();
  services_.display.add_status(
      services_.live.time().held()
          ? ui::Phrase(ui::Font::bold).words("Paused: click here to go on", ui::colour::kGold)
          : ui::Phrase(ui::Font::small)
                .key(services_.bindings.label(ui::Control::back))
                .words("Pause"));
}

}  // namespace plusone::client
