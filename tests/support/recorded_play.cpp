#include "support/recorded_play.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

#include "sim/match/dojo.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {

using namespace std::chrono_literals;

RecordedPlay::RecordedPlay(const SharedTuning& tuning, std::uint64_t seed)
    : session_(tuning, dojo_setup(*tuning, {}, seed)) {}

void RecordedPlay::record_to(const std::filesystem::path& file) {
  recorder_.emplace(file, session_);
  events_.clear();
}

void RecordedPlay::stop_recording() {
  recorder_->finish(session_.now());
  recorder_->flush();
  if (const auto failure = recorder_->failure()) throw std::runtime_error(*failure);
  recorder_.reset();
}

void RecordedPlay::wait(Duration time) {
  Events events;
  session_.advance_to(session_.now() + time, events);
  keep(events);
}

void RecordedPlay::apply(const Input& input) {
  wait(0us);
  if (recorder_) recorder_->add({session_.now(), input});
  Events events;
  session_.apply(input, events);
  keep(events);
}

void RecordedPlay::attempt(Duration error) {
  const Fight& fight = session_.fight();
  for (int hit = 0; hit < fight.weapon(fight.player()).hits; ++hit) {
    press(Move::attack);
    wait(20ms);
  }
  const Instant give_up = session_.now() + 5s;
  while (!fight.player().attempt && session_.now() < give_up) wait(20ms);
  if (const std::optional<Attempt> open = fight.player().attempt) {
    wait(std::max(0us, open->began + open->centre + error - session_.now()));
    press(kSmash);
  }
  wait(4s);
}

void RecordedPlay::forget_events() {
  events_.clear();
  // Otherwise the lines would pile up in memory faster than they are written.
  if (recorder_) recorder_->flush();
}

void RecordedPlay::keep(const Events& events) {
  if (recorder_) recorder_->add(events);
  events_.insert(events_.end(), events.begin(), events.end());
}

std::size_t write_long_recording(const std::filesystem::path& file, const SharedTuning& tuning,
                                 Duration length) {
  RecordedPlay play(tuning);
  play.record_to(file);
  std::mt19937 random(1);
  std::normal_distribution<double> error(0, 0.08);
  std::size_t attempts = 0;
  for (; play.session().now() < kStart + length; ++attempts) {
    play.attempt(from_seconds(error(random)));
    for (const double heading : {-1.0, 1.0, 0.0}) {
      play.apply(Order{kPlayer, Walk{{heading, 0}}});
      const Fight& fight = play.session().fight();
      play.wait(100ms);
      while (heading > 0 && fight.distance(fight.player(), fight[kDojoDummy]) > 1.2) {
        const Vec2 way = fight.position(fight[kDojoDummy]) - fight.position(fight.player());
        play.apply(Order{kPlayer, Walk{direction(way)}});
        play.wait(100ms);
      }
    }
    play.forget_events();
  }
  play.stop_recording();
  return attempts;
}

}  // namespace plusone::test
