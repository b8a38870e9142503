#include "replay/playback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/combat/reenact.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::replay {
namespace {

// A seek reads at most this many lines, which takes about a frame.
constexpr std::size_t kRecordsPerCheckpoint = 1024;

std::optional<Fight> saved_fight(Session session) {
  if (!session.has_saved_state()) return std::nullopt;
  Events ignored;
  session.apply(RestoreState{}, ignored);
  return session.fight();
}

}  // namespace

Playback::Playback(const std::filesystem::path& path)
    : reader_(path), cursor_{Rerun(reader_.header()), reader_.state()} {
  survey();
  std::ranges::stable_sort(marks_, {}, &AttemptMark::position);
  warnings_.insert(warnings_.begin(), reader_.warnings().begin(), reader_.warnings().end());
  restore(checkpoints_.front());
}

const Fight& Playback::fight() const {
  return cursor_.reenacted ? cursor_.reenacted->fight : cursor_.rerun.session().fight();
}

bool Playback::advance_to(Duration position, Events& events, const Visitor& visit) {
  return play_records(std::clamp(position, position_, length_), &events, visit);
}

void Playback::seek(Duration position) {
  position = std::clamp(position, Duration::zero(), length_);
  const auto after = std::ranges::upper_bound(
      checkpoints_, position, {},
      [](const Checkpoint& checkpoint) { return checkpoint.bookmark.position; });
  const Checkpoint& nearest = *std::prev(after);
  if (position < position_ || nearest.cursor.records > cursor_.records) restore(nearest);
  play_records(position, nullptr);
}

Duration Playback::last_break_by(Duration position) const {
  const auto after = std::ranges::upper_bound(breaks_, position);
  return after == breaks_.begin() ? Duration::zero() : *std::prev(after);
}

std::optional<Session> Playback::take_over() const {
  if (is_reenacted()) return std::nullopt;
  return cursor_.rerun.session();
}

// Finds the marks, lays the checkpoints, and learns how far the fight can be run again.
void Playback::survey() {
  checkpoints_.push_back({cursor_, reader_.bookmark()});
  std::size_t in_step = 0;
  while (const std::optional<Record> record = reader_.next()) {
    if (cursor_.records == total_records_) note(*record);
    if (!follow(*record)) {
      warnings_.push_back(
          fmt::format("From {:.1f} s on, today's rules play this recording differently, so it is "
                      "shown from its stored events",
                      to_seconds(record->position)));
      agreed_records_ = in_step;
      while (checkpoints_.back().cursor.records > in_step) checkpoints_.pop_back();
      restore(checkpoints_.back());
      continue;
    }
    if (cursor_.rerun.unmatched() == nullptr) in_step = cursor_.records;
    if (cursor_.records % kRecordsPerCheckpoint == 0)
      checkpoints_.push_back({cursor_, reader_.bookmark()});
  }
}

void Playback::note(const Record& record) {
  ++total_records_;
  length_ = record.position;
  if (record.is_break()) breaks_.push_back(record.position);
  const Attempt* attempt = record.event() ? attempt_settled_by(*record.event()) : nullptr;
  if (attempt == nullptr || attempt->by != kPlayer) return;
  // Every blow opens a reflex's window, so only a try at one is worth a mark.
  if (!attempt->press && is_declared(attempt->id) &&
      is_for_a_reflex(*reader_.state().tuning(), attempt->id))
    return;
  const Duration lead =
      is_declared(attempt->id) ? attempt->window.value_or(Window{}).open : Duration::zero();
  const Instant starts = attempt->began + std::min(lead, Duration::zero());
  // That may lie before the recording's start, or before a restore.
  const Duration earliest = breaks_.empty() ? Duration::zero() : breaks_.back();
  const Duration position = std::clamp(reader_.state().position_of(starts), earliest, length_);
  marks_.push_back({position, attempt->verdict, attempt->perfect, attempt->id});
}

void Playback::restore(const Checkpoint& checkpoint) {
  cursor_ = checkpoint.cursor;
  reader_.go_to(checkpoint.bookmark);
  position_ = checkpoint.bookmark.position;
  upcoming_.reset();
  reenact_if_due();
}

void Playback::reenact_if_due() {
  if (cursor_.reenacted || cursor_.records != agreed_records_) return;
  const Session& session = cursor_.rerun.session();
  cursor_.reenacted = Reenactment{session.fight(), saved_fight(session)};
}

// `record` is the last that the reader gave.
bool Playback::follow(const Record& record) {
  if (record.input()) cursor_.state = reader_.state();
  ++cursor_.records;
  if (cursor_.reenacted) {
    cursor_.reenacted->follow(record, cursor_.state.tuning());
    return true;
  }
  if (!cursor_.rerun.follow(record)) return false;
  reenact_if_due();
  return true;
}

bool Playback::play_records(Duration until, Events* events, const Visitor& visit) {
  const std::size_t earlier_events = events ? events->size() : 0;
  bool broke = false;
  // Lines that were added after the survey, to a recording still under way, are left alone.
  while (cursor_.records < total_records_) {
    if (!upcoming_) upcoming_ = reader_.next();
    if (upcoming_ && upcoming_->position > until) break;
    if (!upcoming_ || !follow(*upcoming_))
      throw Error("the recording has changed since it was opened");
    if (visit) visit(*upcoming_);
    if (upcoming_->is_break()) {
      broke = true;
      if (events) events->resize(earlier_events);
    }
    const Event* event = upcoming_->event();
    if (events && event && (!cursor_.reenacted || is_about_known_fighters(fight(), *event)))
      events->push_back(*event);
    upcoming_.reset();
  }
  position_ = until;
  const Instant now = cursor_.state.clock_at(until);
  if (cursor_.reenacted) {
    coast_to(cursor_.reenacted->fight, std::max(now, fight().now));
  } else {
    cursor_.rerun.advance_to(now);
  }
  return broke;
}

void Playback::Reenactment::follow(const Record& record, const SharedTuning& tuning) {
  if (const Event* event = record.event()) {
    reenact(fight, *event);
    return;
  }
  coast_to(fight, record.at());
  if (record.input() == nullptr) return;
  std::visit(Overloaded{[&](const Reset& reset) {
                          fight = Fight(tuning, reset.setup.fighters, reset.setup.seed);
                        },
                        [&](const Order& order) {
                          reenact(fight, {fight.now, order});
                        },
                        [&](const Refit& refit) { reenact_refit(fight, refit.who, refit.setup); },
                        [&](const SaveState&) { saved = fight; },
                        [&](const RestoreState&) {
                          if (saved) fight = *saved;
                        },
                        [](const auto&) {}},
             record.input()->input);
  if (fight.tuning != tuning) reenact_retune(fight, tuning);
}

}  // namespace plusone::replay
