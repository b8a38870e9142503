#include "client/replay_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/game.hpp"
#include "client/scenario_mode.hpp"
#include "sim/match/take_over.hpp"
#include "ui/panels/replay/timeline.hpp"

namespace plusone::client {
namespace {

constexpr std::chrono::seconds kShortSeek{1};
constexpr std::chrono::seconds kLongSeek{10};
// A jump to an attempt lands this long before its finisher.
constexpr std::chrono::milliseconds kRunUp{600};

// A recording numbers its own entries first.
template <class Id, class Spec>
void renumber(std::optional<Id>& id, const Table<Id, Spec>& from, const Table<Id, Spec>& to) {
  if (id) id = to.find(from[*id].name);
}

class ReplayMode : public Mode {
 public:
  ReplayMode(Game& game, std::shared_ptr<replay::Playback> playback, std::string title)
      : game_(game), playback_(std::move(playback)), timeline_(*playback_, std::move(title)) {
    game_.display.clear_log();
    if (!playback_->warnings().empty()) {
      game_.notices.say("replay", fmt::format("{}", fmt::join(playback_->warnings(), "\n")),
                        ui::Tone::bad);
    }
  }

  void advance(Duration elapsed) override {
    if (!scrubbing_) play_forward(time_.scale(elapsed));
  }

  bool press(KeyPress key) override {
    if (key.control == ui::Control::pause && at_end()) {
      seek(Duration::zero());
      time_.set_paused(false);
      return true;
    }
    if (!time_.press(key)) return press_transport(key);
    if (const auto step = TimeControl::step_of(key.control)) {
      key.shift ? seek(playback_->position() - *step) : play_forward(*step);
    }
    return true;
  }

  void draw() override {
    const ui::Box free = game_.dock.free_area().grown(-ui::kMargin);
    const ui::TimelineRequest request =
        timeline_.draw({{free.min.x, free.max.y - ui::Timeline::kHeight}, free.max},
                       {.speed = time_.speed(), .paused = time_.paused()}, game_.bindings);
    scrubbing_ = request.seek.has_value();
    if (request.seek) seek(*request.seek);
    if (request.control) press({*request.control});

    game_.display.draw_hud(playback_->fight(), {.bottom_room = ui::Timeline::kHeight + 6,
                                                .discreet = game_.tools.blind()});
    game_.display.draw_outcome(playback_->fight());
    game_.tools.offer_statistics(game_.dock);
    add_statuses();
  }

  Showing showing() const override {
    return {playback_->fight(), playback_->state().setup().venue, time_.speed(),
            time_.paused() || scrubbing_, playback_->state().setup().journey};
  }

  bool is_viewer() const override { return true; }

 private:
  bool at_end() const { return playback_->position() >= playback_->length(); }

  void play_forward(Duration by) {
    if (by <= Duration::zero()) return;
    events_.clear();
    const Duration until = std::min(playback_->position() + by, playback_->length());
    if (playback_->advance_to(until, events_)) game_.display.cut();
    for (const Event& event : events_) game_.display.observe(event, playback_->fight());
    if (at_end()) time_.set_paused(true);
  }

  void seek(Duration position) {
    position = std::clamp(position, Duration::zero(), playback_->length());
    if (position == playback_->position()) return;
    playback_->seek(position);
    game_.display.cut();
    game_.display.clear_log();
  }

  bool press_transport(KeyPress key) {
    const Duration stride = key.shift ? kLongSeek : kShortSeek;
    switch (key.control) {
      case ui::Control::left: seek(playback_->position() - stride); return true;
      case ui::Control::right: seek(playback_->position() + stride); return true;
      case ui::Control::up: return time_.press({ui::Control::faster});
      case ui::Control::down: return time_.press({ui::Control::slower});
      case ui::Control::reset:
      case ui::Control::to_start: seek(Duration::zero()); return true;
      case ui::Control::to_end: seek(playback_->length()); return true;
      case ui::Control::previous_attempt: seek_previous_attempt(); return true;
      case ui::Control::next_attempt: seek_next_attempt(); return true;
      case ui::Control::take_over: take_over(); return true;
      case ui::Control::record: return game_.live.recording().running() && game_.live.press(key);
      default: return false;
    }
  }

  void seek_next_attempt() {
    const auto& marks = playback_->marks();
    const auto next = std::ranges::upper_bound(marks, playback_->position() + kRunUp, {},
                                               &replay::AttemptMark::position);
    if (next != marks.end()) seek(next->position - kRunUp);
  }

  // The last finisher that has landed, so that a second press goes further back.
  void seek_previous_attempt() {
    const auto& marks = playback_->marks();
    const auto next =
        std::ranges::lower_bound(marks, playback_->position(), {}, &replay::AttemptMark::position);
    seek(next == marks.begin() ? Duration::zero() : std::prev(next)->position - kRunUp);
  }

  void take_over() {
    std::optional<Session> session = playback_->take_over();
    if (!session) {
      game_.notices.say("replay",
                        "This part is shown from its stored events, as today's rules would play "
                        "it differently. It cannot be taken over.",
                        ui::Tone::bad);
      return;
    }
    // After a reset, too, the keys stay the player's.
    const Setup again = played_by_hand(playback_->state().setup());
    game_.next_mode = [taken = std::move(*session), again, paused = time_.paused()](Game& game) {
      const SharedTuning before = game.live.session().tuning();
      const bool differs = game.tools.take_over(taken, paused);
      renumber(game.dojo.weapon, before->weapons, game.live.tuning().weapons);
      renumber(game.dojo.dummy, before->units, game.live.tuning().units);
      std::string words = "You have the fight, under the recording's values.";
      if (differs)
        words += fmt::format(" {} brings yours back.", game.bindings.label(ui::Control::undo));
      game.notices.say("replay", std::move(words));
      return std::make_unique<ScenarioMode>(game, again);
    };
  }

  void add_statuses() {
    game_.display.add_status(ui::Phrase(ui::Font::bold).words("Replay", ui::colour::kGold));
    if (const double speed = playback_->state().speed(); speed != 1 && speed != 0) {
      game_.display.add_status(ui::Phrase().words(fmt::format("Played at {:g}×", speed)));
    }
    if (playback_->is_reenacted()) {
      game_.display.add_status(ui::Phrase().words("Shown from stored events"));
    }
  }

  Game& game_;
  std::shared_ptr<replay::Playback> playback_;
  ui::Timeline timeline_;
  TimeControl time_;
  Events events_;
  bool scrubbing_ = false;
};

}  // namespace

ModeFactory replay_of(std::shared_ptr<replay::Playback> playback,
                      const std::filesystem::path& file) {
  return [playback = std::move(playback), title = file.stem().string()](Game& game) {
    return std::make_unique<ReplayMode>(game, playback, title);
  };
}

}  // namespace plusone::client
