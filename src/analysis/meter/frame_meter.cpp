#include "analysis/meter/frame_meter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/combat/state/openings.hpp"
#include "sim/match/window_drill.hpp"
#include "sim/timing/target_platform.hpp"
#include "wording/names.hpp"

namespace plusone::analysis {
namespace {

struct FrameGrid {
  // A frame is no whole number of ticks, so times that are one on paper can be this far off.
  static constexpr Duration kRounding = 2 * kTick;

  Instant origin;
  double fps{};

  std::int64_t frames_for(Duration time) const {
    return std::llround(std::ceil(to_seconds(time - kRounding) * fps));
  }
  std::int64_t frame_of(Instant time) const { return frames_for(time - origin); }
  std::int64_t passed_by(Instant now) const {
    return std::llround(std::floor(to_seconds(now - origin + kRounding) * fps)) + 1;
  }
  // A window's frames count from its anchor, as the judge counts them.
  FrameRange frames_of(const Attempt& attempt) const {
    const FrameRange range = frames_in({.fps = fps}, *attempt.window).value();
    return {frame_of(attempt.began) + range.first, frame_of(attempt.began) + range.last};
  }
};

std::vector<MeterRun> runs_of(const Exchange::Lane& lane, const FrameGrid& grid,
                              std::int64_t frames) {
  std::map<std::int64_t, FighterState> starts;
  for (const auto& [at, state] : lane.changes) starts[grid.frame_of(at)] = state;
  for (const Instant strike : lane.strikes) {
    const auto after = starts.upper_bound(grid.frame_of(strike));
    if (after != starts.begin())
      starts.try_emplace(grid.frame_of(strike) + 1, std::prev(after)->second);
  }
  for (const Instant strike : lane.strikes) {
    if (!starts.empty() && grid.frame_of(strike) >= starts.begin()->first)
      starts[grid.frame_of(strike)] = FighterState::hit;
  }
  std::vector<MeterRun> runs;
  for (const auto& [first, state] : starts) {
    if (first >= frames) break;
    if (!runs.empty() && runs.back().state == state && state != FighterState::stun) continue;
    if (!runs.empty()) runs.back().frames = first - runs.back().first;
    runs.push_back({state, first, frames - first});
  }
  return runs;
}

MeterMove meter_move(const Tuning& tuning, const MoveBegan& began) {
  const bool of_chain = began.move == Move::attack && began.technique == Technique::ordinary;
  const FrameCounter counter(tuning);
  return {of_chain ? fmt::format("Hit {}", began.chain + 1) : move_title(tuning, began.move),
          counter.frames(began.startup), counter.frames(began.recovery)};
}

MeterRow meter_row(const FrameLog& log, FighterId id, const FrameGrid& grid, std::int64_t frames) {
  MeterRow row{.name = fighter_title(log.fight(), id)};
  const Exchange& exchange = *log.exchange();
  const auto lane = exchange.lanes.find(id);
  if (lane == exchange.lanes.end()) return row;
  row.runs = runs_of(lane->second, grid, frames);
  const Tuning& tuning = *log.fight().tuning;
  if (const auto& began = lane->second.last_move) row.last_move = meter_move(tuning, *began);
  if (exchange.advantage)
    row.advantage = (id == kPlayer ? 1 : -1) * FrameCounter(tuning).frames(*exchange.advantage);
  return row;
}

// The settled ones, those under way, and those in sight.
std::vector<Attempt> openings_in_exchange(const FrameLog& log) {
  const Fighter& player = log.fight().player();
  std::vector<Attempt> attempts = log.exchange()->attempts;
  attempts.insert(attempts.end(), player.openings.begin(), player.openings.end());
  if (player.attempt) attempts.push_back(*player.attempt);
  for (const ComingOpening& coming : coming_openings(log.fight(), player)) {
    if (!log.fight().tuning->windows[coming.attempt.id].after) attempts.push_back(coming.attempt);
  }
  std::vector<Attempt> openings;
  for (const Attempt& attempt : attempts)
    std::ranges::copy(openings_in(*log.fight().tuning, attempt), std::back_inserter(openings));
  return openings;
}

// Without a target rate a press is judged between frames, and must still show on the right side of
// its window's edge.
std::int64_t judged_frame(const Attempt& attempt, const FrameGrid& grid) {
  const FrameRange window = grid.frames_of(attempt);
  const std::int64_t frame = grid.frame_of(attempt.began) + grid.frames_for(*attempt.press);
  if (attempt.verdict == Verdict::early) return std::min(frame, window.first - 1);
  if (attempt.verdict == Verdict::late) return std::max(frame, window.last + 1);
  return std::max(window.first, std::min(frame, window.last));
}

MeterPress meter_press(const Exchange::Key& key, std::span<const Attempt> openings,
                       const TargetRules& target, const FrameGrid& grid) {
  MeterPress press{.frame = grid.frame_of(key.at), .move = key.move};
  for (const Attempt& opening : openings) {
    if (opening.skill != key.move || opening.press != judged_time(target, key.at - opening.began))
      continue;
    // One press can be judged by several windows.
    if (press.attempt && !is_success(opening.verdict)) continue;
    press.attempt = opening;
    press.frame = judged_frame(opening, grid);
  }
  return press;
}

std::int64_t frames_to_show(const Exchange& exchange, const FrameGrid& grid, Instant now) {
  return exchange.at_rest ? grid.frame_of(exchange.last_active) + 1 : grid.passed_by(now);
}

}  // namespace

FrameMeter frame_meter(const FrameLog& log, Instant now) {
  const FrameLog present = log.as_of(now);
  const Tuning& tuning = *present.fight().tuning;
  FrameMeter meter{.fps = counted_fps(tuning.target)};
  if (!present.exchange()) return meter;
  const Exchange& exchange = *present.exchange();
  const FrameGrid grid{exchange.began, meter.fps};
  meter.frames = frames_to_show(exchange, grid, now);
  meter.still = exchange.at_rest;
  meter.player = meter_row(present, kPlayer, grid, meter.frames);
  if (exchange.foe) meter.foe = meter_row(present, *exchange.foe, grid, meter.frames);

  const std::vector<Attempt> openings = openings_in_exchange(present);
  for (const Attempt& opening : openings) {
    const FrameRange range = grid.frames_of(opening);
    const bool minor =
        !opening.press && is_declared(opening.id) && is_for_a_reflex(tuning, opening.id);
    meter.windows.push_back(
        {window_title(tuning, opening.id), range.first, range.count(), opening.verdict, minor});
  }
  for (const Exchange::Key& key : exchange.keys)
    meter.presses.push_back(meter_press(key, openings, tuning.target, grid));
  return meter;
}

}  // namespace plusone::analysis
