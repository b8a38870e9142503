#include "app/game/live_fight.hpp"

#include "match/dojo.hpp"
#include "storage/error.hpp"

namespace plusone::app {

LiveFight::LiveFight(const SharedTuning& tuning, ui::Notices& notices,
                     std::filesystem::path recordings)
    : session_(tuning, dojo_setup(*tuning, {}, 1)),
      notices_(notices),
      recording_(notices),
      recordings_folder_(std::move(recordings)) {}

Showing LiveFight::showing() const {
  return {fight(), session_.setup().venue, time_.speed(), time_.paused(), session_.setup().journey};
}

void LiveFight::begin(const Setup& setup) {
  may_restore_ = false;
  time_.set_paused(false);
  reset(setup);
  publish_speed();
}

void LiveFight::adopt(Session session, bool paused) {
  recording_.stop(session_.now());
  session_ = std::move(session);
  may_restore_ = false;
  time_.set_paused(paused);
  publish_speed();
  apply(TakeOver{});
  resume_walking();
}

void LiveFight::apply(const Input& input) {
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
  advance_fight(time_.scale(elapsed));
}

void LiveFight::advance_fight(Duration by) {
  session_.advance_to(session_.now() + by, events_);
  publish_events();
}

void LiveFight::publish_events() {
  recording_.add(events_);
  if (listener_) {
    for (const Event& event : events_) listener_->observe(event);
  }
  events_.clear();
}

bool LiveFight::press(KeyPress key) {
  if (const auto move = ui::move_of(key.control)) {
    apply(Order{.command = Press{*move}});
    return true;
  }
  if (time_.press(key)) {
    publish_speed();
    if (const auto step = TimeControl::step_of(key.control)) advance_fight(*step);
    return true;
  }
  switch (key.control) {
    case ui::Control::next_target:
      apply(Order{.command = Aim{fight().next_target(fight().player())}});
      return true;
    case ui::Control::swap_weapon: apply(Order{.command = Swap{}}); return true;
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
  apply(Order{.command = Walk{heading}});
}

void LiveFight::set_attended(bool attended) {
  time_.set_held(!attended && !session_.match().has_bot());
  publish_speed();
}

void LiveFight::publish_speed() {
  if (session_.speed() != time_.rate()) apply(SetSpeed{time_.rate()});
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
    return;
  }
  try {
    recording_.start(storage::new_recording_path(recordings_folder_), session_);
  } catch (const storage::Error& error) {
    notices_.say("recording", std::string("Cannot record: ") + error.what(), ui::Tone::bad);
  }
}

}  // namespace plusone::app
