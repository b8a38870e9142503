#include "client/live/live_fight.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "sim/match/dojo.hpp"
#include "sim/match/take_over.hpp"
#include "ui/kit/move_keys.hpp"

namespace plusone::client {

LiveFight::LiveFight(const SharedTuning& tuning, ui::Notices& notices,
                     std::filesystem::path recordings)
    : session_(tuning, dojo_setup(*tuning, {}, 1)),
      notices_(notices),
      recording_(notices),
      recordings_folder_(std::move(recordings)) {}

Showing LiveFight::showing() const {
  return {shown(), session_.setup().venue, time_.speed(), time_.paused(), session_.setup().journey};
}

void LiveFight::begin(const Setup& setup) {
  may_restore_ = false;
  time_.set_paused(false);
  reset(setup);
  publish_speed();
}

void LiveFight::adopt(Session session, bool paused) {
  recording_.stop(session_.now());
  const Lag own_lag = session_.lag();
  session_ = std::move(session);
  drop_lead();
  set_lag(own_lag);
  may_restore_ = false;
  time_.set_paused(paused);
  publish_speed();
  for (const Input& input : take_over_inputs(fight())) apply(input);
  resume_walking();
}

void LiveFight::apply(const Input& input) {
  if (replay::breaks_the_clock(input)) drop_lead();
  enter(input);
  if (recording_waits_ && session_.can_lead_in()) start_recording();
  update_shown();
}

void LiveFight::enter(const Input& input) {
  const TimedInput timed{session_.now(), input};
  recording_.add(timed);
  session_.apply(input, events_);
  if (listener_) listener_->applied(timed);
  publish_events();
}

void LiveFight::reset(const Setup& setup) {
  apply(Reset{setup});
  resume_walking();
}

void LiveFight::advance(Duration elapsed) {
  lead_ += time_.scale(elapsed);
  catch_up();
}

// The lag is real time, so it is less of the fight's in slow motion, and nothing in a pause.
Duration LiveFight::lag_on_fight_clock() const {
  return scaled(session_.lag().display, time_.rate());
}

// A lead that is too short makes the session wait instead, so neither clock ever goes back.
void LiveFight::catch_up() {
  advance_fight(std::clamp(lead_ - lag_on_fight_clock(), Duration::zero(), lead_));
}

void LiveFight::advance_fight(Duration by) {
  const Instant until = session_.now() + by;
  while (!held_.empty() && held_.front().due <= until) {
    const HeldOrder next = held_.front();
    held_.erase(held_.begin());
    session_.advance_to(next.due, events_);
    publish_events();
    enter(next.order);
  }
  session_.advance_to(until, events_);
  publish_events();
  lead_ = std::max(lead_ - by, Duration::zero());
  update_shown();
}

void LiveFight::give_at(Instant due, const Command& command) {
  const Order order{.command = command};
  if (due > session_.now()) {
    held_.insert(std::ranges::upper_bound(held_, due, {}, &HeldOrder::due), {due, order});
  } else {
    enter(order);
  }
  update_shown();
}

// For what the player times by the picture.
void LiveFight::give_aimed(const Command& command) {
  give_at(session_.now() - lag_on_fight_clock(), command);
}

void LiveFight::drop_lead() {
  lead_ = {};
  held_.clear();
  prediction_.forget();
}

void LiveFight::publish_events() {
  recording_.add(events_);
  if (listener_) {
    for (const Event& event : events_) listener_->observe(event);
  }
  prediction_.confirm(events_);
  events_.clear();
}

void LiveFight::update_shown() {
  prediction_.look(session_.match(), held_, session_.now() + lead_);
  for (const Event& event : prediction_.take_news()) {
    if (viewer_) viewer_(event);
  }
}

bool LiveFight::press(KeyPress key) {
  if (ui::makes_a_move(key.control)) {
    if (const auto move = ui::MoveKeys(fight()).move_of(key.control)) give_aimed(Press{*move});
    return true;
  }
  if (time_.press(key)) {
    publish_speed();
    if (TimeControl::is_step(key.control)) advance_fight(time_.take_step(key.control, tuning()));
    return true;
  }
  switch (key.control) {
    case ui::Control::next_target:
      give_aimed(Aim{fight().next_target(fight().player())});
      return true;
    case ui::Control::swap_weapon: give_aimed(Swap{}); return true;
    case ui::Control::save_state:
      apply(SaveState{});
      may_restore_ = true;
      notices_.say("state", "State saved");
      return true;
    case ui::Control::restore_state: restore_state(); return true;
    case ui::Control::record: toggle_recording(); return true;
    default: return false;
  }
}

void LiveFight::steer(Vec2 heading) {
  if (heading == heading_) return;
  heading_ = heading;
  // From where the figure is drawn, or it would jump at each start and stop.
  give_at(session_.now() + lead_, Walk{heading});
}

void LiveFight::set_attended(bool attended) {
  time_.set_held(!attended && !session_.match().has_bot());
  publish_speed();
}

void LiveFight::set_slow_motion(double share) {
  time_.set_slow_motion(share);
  publish_speed();
}

void LiveFight::set_usual_speed(double speed) {
  time_.set_usual_speed(speed);
  publish_speed();
}

void LiveFight::restore_usual_speed() {
  time_.restore_usual_speed();
  publish_speed();
}

void LiveFight::publish_speed() {
  if (session_.speed() == time_.rate()) return;
  catch_up();
  apply(SetSpeed{time_.rate()});
}

void LiveFight::set_lag(const Lag& lag) {
  if (lag == session_.lag()) return;
  apply(SetLag{lag});
  catch_up();
}

// A new or restored fight knows nothing of the keys that are held now.
void LiveFight::resume_walking() {
  if (!session_.match().has_bot() && fight().player().motion.heading != heading_) {
    apply(Order{.command = Walk{heading_}});
  }
}

void LiveFight::restore_state() {
  if (may_restore_) {
    apply(RestoreState{});
    resume_walking();
  } else {
    notices_.say("state", "No state is saved yet");
  }
}

void LiveFight::toggle_recording() {
  if (recording_.running()) {
    recording_.stop(session_.now());
  } else if (std::exchange(recording_waits_, false)) {
    notices_.say("recording", "The recording is called off");
  } else if (session_.can_lead_in()) {
    start_recording();
  } else {
    recording_waits_ = true;
    notices_.hold("recording",
                  "This match is too long to join. Recording begins with the next, or a reset.");
  }
}

void LiveFight::start_recording() {
  recording_waits_ = false;
  try {
    recording_.start(replay::new_recording_path(recordings_folder_), session_);
    // The file could not follow the game back to a state that it has no way to.
    may_restore_ = may_restore_ && session_.can_lead_in_to_saved_state();
  } catch (const Error& error) {
    notices_.say("recording", std::string("Cannot record: ") + error.what(), ui::Tone::bad);
  }
}

}  // namespace plusone::client
