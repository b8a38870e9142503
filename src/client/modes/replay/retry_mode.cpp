#include "client/modes/replay/retry_mode.hpp"

#include <fmt/format.h>

#include "analysis/meter/replayed_log.hpp"
#include "analysis/stats/retry.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "sim/timing/judge.hpp"
#include "sim/timing/target_platform.hpp"
#include "ui/kit/fight_colours.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/panels/replay/retry_bar.hpp"
#include "view/common/reflexes.hpp"
#include "wording/verdicts.hpp"

namespace plusone::client {
namespace {

// Real time in which to read a verdict before the next try.
constexpr std::chrono::milliseconds kBetweenTries{1300};

class RetryMode : public Mode {
 public:
  RetryMode(const ReplayServices& services, std::shared_ptr<const MissVisit> visit)
      : services_(services),
        visit_(std::move(visit)),
        plan_(analysis::plan_retry(*visit_->playback, visit_->miss)),
        move_(plan_.session.tuning()->skills.find(visit_->miss.move).value_or(Move::attack)),
        fight_(services.live.session().tuning(), services.notices, {}),
        frame_log_(plan_.session.fight()) {
    fight_.set_lag(services.live.session().lag());
    fight_.set_usual_speed(visit_->miss.speed);
    fight_.set_listener(&follower_);
    fight_.set_viewer([this](const Event& event) {
      if (has_keys()) services_.display.show(event, fight_.shown());
    });
    start_over();
  }

  void on_advance(Duration elapsed) override {
    if (!has_keys()) return run_up(scaled(elapsed, fight_.time().rate()));
    const bool was_judged = phase_ == Phase::missed;
    fight_.advance(elapsed);
    if (phase_ == Phase::trying && fight_.fight().now > plan_.opening.deadline())
      conclude({Verdict::no_window, "The window did not open"});
    if (!was_judged || fight_.time().paused()) return;
    until_next_try_ -= elapsed;
    if (until_next_try_ <= Duration::zero()) start_over();
  }

  bool on_press(KeyPress key) override {
    switch (key.control) {
      case ui::Control::reset: start_over(); return true;
      case ui::Control::dismiss: go_to(ToMiss{visit_, false}); return true;
      case ui::Control::confirm:
      case ui::Control::next_attempt: misses().retry_next(1); return true;
      case ui::Control::previous_attempt: misses().retry_next(-1); return true;
      case ui::Control::record:
        return services_.live.recording().running() && services_.live.press(key);
      case ui::Control::save_state:
      case ui::Control::restore_state: return false;
      default:
        if (!has_keys()) note_press_in_run_up(key.control);
        return fight_.press(key);
    }
  }

  void on_draw() override {
    const ui::Box free = services_.dock.free_area().grown(-ui::kMargin);
    clicked(ui::draw_retry_bar({{free.min.x, free.max.y - ui::kRetryBarHeight}, free.max},
                               {visit_->heading(), tries_, advice(), has_next()},
                               services_.bindings));
    FightDisplay& display = services_.display;
    display.draw_hud(shown(), {.bottom_room = ui::kRetryBarHeight + 6,
                               .frame_log = &frame_log_,
                               .logged_until = (has_keys() ? fight_.fight() : shown()).now});
    display.add_status(ui::Phrase(ui::Font::bold).words("Retry", ui::colour::kGold));
    display.draw_hint(hint());
    display.add_status(fight_.time().status(services_.bindings, shown().now));
    services_.tools.offer_statistics(services_.dock);
    drawn_ = as_drill_of_the_miss(shown());
  }

  Showing showing() const override {
    const Setup& setup = plan_.session.setup();
    return {drawn_ ? *drawn_ : shown(), setup.venue, fight_.time().speed(), fight_.time().paused(),
            setup.journey};
  }
  bool is_viewer() const override { return true; }
  LiveFight* own_fight() override { return &fight_; }

 private:
  enum class Phase : std::uint8_t { run_up, trying, missed, landed };

  // The mode itself may be told of the game's live fight, which is another.
  struct Follower : FightListener {
    explicit Follower(RetryMode& owner) : mode(&owner) {}
    void applied(const TimedInput& input) override { mode->take_in(input); }
    void observe(const Event& event) override { mode->take_in(event); }

    RetryMode* mode;
  };

  // In the run-up `fight_` only keeps the speed and the held keys, and nothing shows what it does.
  bool has_keys() const { return phase_ != Phase::run_up; }
  bool has_next() const { return visit_->place + 1 < visit_->count; }
  const Fight& shown() const { return has_keys() ? fight_.shown() : visit_->playback->fight(); }
  MissTool& misses() const { return services_.tools.stats().misses(); }

  // A drill's scene prompts only for its own window, which may not be the one that was missed.
  std::optional<Fight> as_drill_of_the_miss(const Fight& fight) const {
    const std::optional<WindowId> missed = fight.tuning->windows.find(visit_->miss.window);
    const std::optional<WindowId> drilled = view::sparred_window(fight);
    if (!drilled || drilled == missed) return std::nullopt;
    Fight drawn = fight;
    for (Fighter& fighter : drawn.fighters) {
      if (fighter.setup.spars_for) fighter.setup.spars_for = missed;
    }
    return drawn;
  }

  void start_over() {
    phase_ = Phase::run_up;
    pressed_.reset();
    frame_log_ = analysis::seek_with_log(*visit_->playback, plan_.from);
    services_.display.cut();
    services_.display.clear_log();
  }

  void run_up(Duration by) {
    replay::Playback& playback = *visit_->playback;
    const Duration until = playback.position() + by;
    Events events;
    analysis::advance_with_log(playback, std::min(until, plan_.hand_over), events, frame_log_);
    for (const Event& event : events) services_.display.observe(event, playback.fight());
    if (until < plan_.hand_over) return;
    phase_ = Phase::trying;
    fight_.adopt(plan_.session, fight_.time().paused() && !fight_.time().held());
    fight_.advance_fight(until - plan_.hand_over);
  }

  // The fight does not get it, but the player is told that it was early. The attack key may just be
  // tapped along with the chain.
  void note_press_in_run_up(ui::Control control) {
    if (move_ != Move::attack && ui::MoveKeys(shown()).move_of(control) == move_)
      pressed_ = shown().now;
  }

  void take_in(const TimedInput& input) {
    if (!has_keys()) return;
    frame_log_.add(input);
    services_.display.applied(input, fight_.fight());
    const auto* order = std::get_if<Order>(&input.input);
    const auto* press = order != nullptr ? std::get_if<Press>(&order->command) : nullptr;
    if (press != nullptr && press->move == move_) pressed_ = input.at;
  }

  void take_in(const Event& event) {
    if (!has_keys()) return;
    frame_log_.add(event);
    services_.display.log(event, fight_.fight());
    if (phase_ != Phase::trying) return;
    if (const auto settled = plan_.opening.settled_by(event, fight_.tuning()))
      conclude(try_of(*settled));
  }

  // A press too far out for the fight to judge is still early or late to the player.
  ui::RetryTry try_of(Attempt attempt) const {
    if (!attempt.press && pressed_) {
      const Duration press = judged_time(fight_.tuning().target, *pressed_ - attempt.began);
      const auto verdict = judge(*attempt.window, {Duration::min(), Duration::max()}, press);
      if (verdict != Verdict::extended) {
        attempt.press = press;
        attempt.verdict = *verdict;
      }
    }
    std::string words = is_success(attempt.verdict)
                            ? "Landed, " + centre_error_text(*attempt.press - attempt.centre)
                            : verdict_text(attempt);
    if (const double rate = fight_.time().rate(); rate != 1)
      words += rate == 0 ? ", paused" : fmt::format(" at {:g}×", rate);
    return {attempt.verdict, std::move(words)};
  }

  void conclude(ui::RetryTry outcome) {
    const bool landed = is_success(outcome.verdict);
    phase_ = landed ? Phase::landed : Phase::missed;
    until_next_try_ = kBetweenTries;
    if (landed) misses().note_landing(visit_->listed);
    // A loop that the player only watches is no try.
    if (landed || pressed_) tries_.push_back(outcome);
    last_ = std::move(outcome);
  }

  std::string advice() const {
    if (!plan_.obstacle) return "The run-up plays itself. Press only the key that missed.";
    return fmt::format("Good timing alone would not have landed here: {}.",
                       lower_case(verdict_title(*plan_.obstacle)));
  }

  ui::Phrase hint() const {
    const auto label = [this](ui::Control control) { return services_.bindings.label(control); };
    const std::string key = ui::MoveKeys(shown()).label(services_.bindings, move_);
    ui::Phrase phrase(ui::Font::bold);
    switch (phase_) {
      case Phase::run_up: return phrase.words("Get ready to press", ui::colour::kMuted).key(key);
      case Phase::trying: return phrase.words("Your turn:").key(key, true).words("in the window");
      case Phase::missed: return phrase.words(last_.words, ui::verdict_colour(last_.verdict));
      case Phase::landed: break;
    }
    phrase.words(fmt::format("Landed on try {}", tries_.size()), ui::colour::kGold);
    if (has_next()) return phrase.key(label(ui::Control::confirm)).words("Next miss");
    return phrase.words("That was the last miss");
  }

  ReplayServices services_;
  std::shared_ptr<const MissVisit> visit_;
  analysis::RetryPlan plan_;
  Move move_;
  Follower follower_{*this};
  LiveFight fight_;
  analysis::FrameLog frame_log_;
  std::optional<Fight> drawn_;
  Phase phase_ = Phase::run_up;
  // Of the key that missed, in this try.
  std::optional<Instant> pressed_;
  Duration until_next_try_{};
  ui::RetryTry last_;
  std::vector<ui::RetryTry> tries_;
};

}  // namespace

std::unique_ptr<Mode> enter_retry(const ReplayServices& services,
                                  const std::shared_ptr<const MissVisit>& visit) {
  // The viewer that goes on if this fails may be showing the same playback.
  const Duration shown = visit->playback->position();
  try {
    return std::make_unique<RetryMode>(services, visit);
  } catch (const Error&) {
    visit->playback->seek(shown);
    throw;
  }
}

}  // namespace plusone::client
