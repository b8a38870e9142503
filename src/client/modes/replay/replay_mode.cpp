#include "client/modes/replay/replay_mode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analysis/meter/replayed_log.hpp"
#include "sim/match/take_over.hpp"
#include "ui/panels/replay/timeline.hpp"

namespace plusone::client {
namespace {

constexpr std::chrono::seconds kShortSeek{1};
constexpr std::chrono::seconds kLongSeek{10};
// A jump to an attempt lands this long before its mark.
constexpr std::chrono::milliseconds kRunUp{600};
// A miss that is being watched stops this long after its press.
constexpr std::chrono::seconds kAfterMiss{1};

class ReplayMode : public Mode {
 public:
  ReplayMode(const ReplayServices& services, std::shared_ptr<replay::Playback> playback,
             std::string title, Duration from, std::shared_ptr<const MissVisit> miss = nullptr)
      : services_(services),
        playback_(std::move(playback)),
        miss_(std::move(miss)),
        timeline_(*playback_, std::move(title)),
        frame_log_(analysis::seek_with_log(*playback_, from)) {
    services_.display.clear_log();
    if (!playback_->warnings().empty()) {
      services_.notices.say("replay", fmt::format("{}", fmt::join(playback_->warnings(), "\n")),
                            ui::Tone::bad);
    }
  }

  void on_advance(Duration elapsed) override {
    if (scrubbing_) return;
    const Duration by = time_.scale(elapsed);
    const Duration left =
        miss_ ? miss_->miss.pressed_at() + kAfterMiss - playback_->position() : Duration::zero();
    const bool stops = left > Duration::zero() && left <= by;
    play_forward(stops ? left : by);
    if (stops) time_.set_paused(true);
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::pause && at_end()) {
      seek(Duration::zero());
      time_.set_paused(false);
      return true;
    }
    if (!time_.press(key)) return press_transport(key);
    if (TimeControl::is_step(key.control)) {
      const Duration step =
          time_.take_step(key.control, *playback_->fight().tuning, key.shift ? -1 : 1);
      key.shift ? seek(playback_->position() + step) : play_forward(step);
    }
    return true;
  }

  void on_draw() override {
    const ui::Box free = services_.dock.free_area().grown(-ui::kMargin);
    const ui::TimelineRequest request =
        timeline_.draw({{free.min.x, free.max.y - ui::Timeline::kHeight}, free.max},
                       {.speed = time_.speed(), .paused = time_.paused()}, services_.bindings);
    scrubbing_ = request.seek.has_value();
    if (request.seek) seek(*request.seek);
    clicked(request.control);

    services_.display.draw_hud(playback_->fight(), {.bottom_room = ui::Timeline::kHeight + 6,
                                                    .frame_log = &frame_log_,
                                                    .logged_until = playback_->fight().now});
    services_.display.draw_outcome(playback_->fight());
    services_.tools.offer_statistics(services_.dock);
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
    if (analysis::advance_with_log(*playback_, until, events_, frame_log_)) services_.display.cut();
    for (const Event& event : events_) services_.display.observe(event, playback_->fight());
    if (at_end()) time_.set_paused(true);
  }

  void seek(Duration position) {
    position = std::clamp(position, Duration::zero(), playback_->length());
    if (position == playback_->position()) return;
    frame_log_ = analysis::seek_with_log(*playback_, position);
    services_.display.cut();
    services_.display.clear_log();
  }

  bool press_transport(KeyPress key) {
    const Duration stride = key.shift ? kLongSeek : kShortSeek;
    switch (key.control) {
      case ui::Control::left: seek(playback_->position() - stride); return true;
      case ui::Control::right: seek(playback_->position() + stride); return true;
      case ui::Control::up: time_.change_speed(1); return true;
      case ui::Control::down: time_.change_speed(-1); return true;
      case ui::Control::reset:
      case ui::Control::to_start: seek(Duration::zero()); return true;
      case ui::Control::to_end: seek(playback_->length()); return true;
      case ui::Control::previous_attempt: seek_previous_attempt(); return true;
      case ui::Control::next_attempt: seek_next_attempt(); return true;
      case ui::Control::take_over: take_over(); return true;
      case ui::Control::confirm:
        if (miss_) go_to(ToMiss{miss_, true});
        return miss_ != nullptr;
      case ui::Control::record:
        return services_.live.recording().running() && services_.live.press(key);
      default: return false;
    }
  }

  void seek_next_attempt() {
    const auto& marks = playback_->marks();
    const auto next = std::ranges::upper_bound(marks, playback_->position() + kRunUp, {},
                                               &replay::AttemptMark::position);
    if (next != marks.end()) seek(next->position - kRunUp);
  }

  // The last mark that has passed, so that a second press goes further back.
  void seek_previous_attempt() {
    const auto& marks = playback_->marks();
    const auto next =
        std::ranges::lower_bound(marks, playback_->position(), {}, &replay::AttemptMark::position);
    seek(next == marks.begin() ? Duration::zero() : std::prev(next)->position - kRunUp);
  }

  void take_over() {
    std::optional<Session> session = playback_->take_over();
    if (!session) {
      services_.notices.say(
          "replay",
          "This part is shown from its stored events, as today's rules would play "
          "it differently. It cannot be taken over.",
          ui::Tone::bad);
      return;
    }
    // After a reset, too, the keys stay the player's.
    const Setup again = played_by_hand(playback_->state().setup());
    go_to(ToTakeOver{std::make_shared<const Session>(std::move(*session)), again, time_.paused()});
  }

  void add_statuses() {
    services_.display.add_status(ui::Phrase(ui::Font::bold).words("Replay", ui::colour::kGold));
    if (miss_) {
      services_.display.add_status(ui::Phrase()
                                       .words(miss_->heading())
                                       .key(services_.bindings.label(ui::Control::confirm))
                                       .words("Retry", ui::colour::kGold));
    }
    if (const double speed = playback_->state().speed(); speed != 1 && speed != 0) {
      services_.display.add_status(ui::Phrase().words(fmt::format("Played at {:g}×", speed)));
    }
    if (playback_->is_reenacted()) {
      services_.display.add_status(ui::Phrase().words("Shown from stored events"));
    }
  }

  ReplayServices services_;
  std::shared_ptr<replay::Playback> playback_;
  // Null unless it was opened for one.
  std::shared_ptr<const MissVisit> miss_;
  ui::Timeline timeline_;
  analysis::FrameLog frame_log_;
  TimeControl time_;
  Events events_;
  bool scrubbing_ = false;
};

}  // namespace

std::unique_ptr<Mode> enter_replay(const ReplayServices& services, const ToReplay& to) {
  services.tools.stats().watch(to.file);
  return std::make_unique<ReplayMode>(services, to.playback, to.file.stem().string(),
                                      to.playback->position());
}

std::unique_ptr<Mode> enter_replay(const ReplayServices& services,
                                   const std::shared_ptr<const MissVisit>& visit) {
  const Duration from =
      std::max(visit->miss.replay_from(), visit->playback->last_break_by(visit->miss.position));
  return std::make_unique<ReplayMode>(services, visit->playback, visit->title, from, visit);
}

}  // namespace plusone::client
