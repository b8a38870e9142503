#include "ui/panels/moves/move_timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/timing/reachable.hpp"
#include "sim/timing/target_platform.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr std::chrono::milliseconds kRoundTime{10};
constexpr double kRoundShare = 0.01;

double share_of(Duration part, Duration whole) {
  return to_seconds(part) / to_seconds(whole);
}

// Fine enough to name any microsecond of a stun, and free of a sum's noise and of -0.
double tidied(double value) {
  constexpr double kDigits = 1e8;
  return std::round(value * kDigits) / kDigits + 0.0;
}

// In seconds.
double grip_step(const Grip& grip, const TargetRules& target) {
  if (target.fps > 0) return 1 / target.fps;
  return grip.is_share ? kRoundShare * to_seconds(grip.unit) : to_seconds(kRoundTime);
}

// Builds the lanes of one entry, whose values' ranges it takes from their declarations.
class LaneMaker {
 public:
  LaneMaker(const Tuning& tuning, const Tunables& declared)
      : tuning_(tuning), declared_(declared) {}

  Grip grip(std::string label, std::string key, Duration origin, Duration at) const {
    const Tunable& tunable = *declared_.find(key);
    return {.label = std::move(label),
            .key = std::move(key),
            .origin = origin,
            .at = at,
            .low = tunable.low,
            .high = tunable.high};
  }

  // A bar whose length is the value. Returns its end.
  Duration add_phase(Lane& lane, Phase phase, std::string label, std::string key, Duration from,
                     Duration length) const {
    lane.bars.push_back({phase, {from, from + length}});
    lane.grips.push_back(grip(std::move(label), std::move(key), from, from + length));
    return from + length;
  }

  // A bar whose ends are two values, neither of which can pass the other.
  static void add_between(Lane& lane, Phase phase, Grip start, Grip end) {
    const double first = tidied(share_of(start.at - start.origin, start.unit));
    const double last = tidied(share_of(end.at - end.origin, end.unit));
    Grip whole = start;
    whole.high = end.high - (last - first);
    whole.body = {start.at, end.at};
    whole.other_end = {end.key, last};
    start.high = last;
    end.low = first;
    lane.bars.push_back({phase, *whole.body});
    lane.grips.insert(lane.grips.end(), {std::move(start), std::move(whole), std::move(end)});
  }

  // With `own`, the grips set that weapon's edges. Empty if the window is a share of nothing.
  Lane window_lane(WindowId id, const WeaponSpec* own, Duration anchor, Duration span) const {
    const WindowSpec& window = tuning_.windows[id];
    Lane lane{window_title(tuning_, id)};
    if (window.measure == EdgeMeasure::share && span <= Duration::zero()) return lane;
    const EdgePair edges = edges_of(tuning_, id, own);
    const auto [start_name, end_name] = edge_names(id);
    Grip start = edge_grip(id, own, start_name, edges.start, {anchor, anchor + span});
    Grip end = edge_grip(id, own, end_name, edges.end, {anchor, anchor + span});
    if (id != kNPlusTwoWindow) {
      add_between(lane, window_phase({start.at, end.at}, anchor), start, end);
      // Exactly, as a time's rounding could put one a hair beyond the other.
      lane.grips.front().high = edges.end;
      lane.grips.back().low = edges.start;
      return lane;
    }
    start.high = edges.end;
    end.low = edges.start;
    const Duration half = scaled(span, tuning_.n_plus_two.tolerance);
    for (const Grip& middle : {start, end}) {
      const Window part{middle.at - half, middle.at + half};
      lane.bars.push_back({window_phase(part, anchor), part});
      lane.grips.push_back(middle);
    }
    return lane;
  }

 private:
  Grip edge_grip(WindowId id, const WeaponSpec* own, std::string_view name, double edge,
                 Window span) const {
    const WindowSpec& window = tuning_.windows[id];
    const std::string group = own != nullptr ? fmt::format("weapons.{}.windows.", own->name)
                                             : std::string(is_declared(id) ? "windows." : "");
    Grip made = grip(fmt::format("{} {}", window_title(tuning_, id), name),
                     fmt::format("{}{}.{}", group, window.name, name), span.open, {});
    (window.anchor == WindowAnchor::incoming ? made.high : made.low) = 0;
    if (window.measure == EdgeMeasure::share) {
      made.is_share = true;
      made.unit = span.width();
      made.high = 1;
    }
    made.at = span.open + scaled(made.unit, edge);
    return made;
  }

  Phase window_phase(Window window, Duration anchor) const {
    const auto frames = frames_in(tuning_.target, {window.open - anchor, window.close - anchor});
    return frames && frames->count() == 0 ? Phase::window_without_frame : Phase::window;
  }

  const Tuning& tuning_;
  const Tunables& declared_;
};

bool opens_on_hit(const Tuning& tuning, WindowId id, const WeaponSpec& weapon, bool is_finisher) {
  const WindowSpec window = window_spec(tuning, id);
  return window.enabled && window.anchor == WindowAnchor::own_hit &&
         matches(window.on, Move::attack, is_finisher) &&
         (id != kNPlusTwoWindow || allows_n_plus_two(tuning, weapon));
}

std::string_view anchor_in_words(WindowAnchor anchor) {
  constexpr EnumArray<WindowAnchor, std::string_view> kWords{
      {"your blow lands", "a blow stuns you", "a blow reaches you", "you are knocked down",
       "the skill is charged"}};
  return kWords[anchor];
}

// Before N+1 every press is early, so its grace lies only after it.
void add_grace(const LaneMaker& maker, const WindowSpec& window, WindowId id, Lane& lane) {
  const Window open = lane.bars.front().span;
  const std::string key =
      is_declared(id) ? "windows." + window.name + ".grace" : window.name + ".late_grace";
  maker.add_phase(lane, Phase::grace, "Grace", key, open.close, window.grace);
  if (!is_declared(id)) return;
  Grip early = maker.grip("Grace", key, open.open, open.open - window.grace);
  early.unit = -early.unit;
  lane.bars.push_back({Phase::grace, {early.at, open.open}});
  lane.grips.insert(lane.grips.begin(), std::move(early));
}

}  // namespace

Assignments Grip::moved_to(Duration time, const TargetRules& target) const {
  const double step = grip_step(*this, target);
  const std::int64_t steps = std::llround(to_seconds(time - origin) / step);
  const double wanted = target.fps > 0 ? share_of(frame_time(target, steps), unit)
                                       : static_cast<double>(steps) * step / to_seconds(unit);
  const double value = std::clamp(tidied(wanted), low, std::max(low, tidied(high)));
  if (!other_end) return {{key, std::min(value, high)}};
  double end = std::get<double>(other_end->value) + value - share_of(at - origin, unit);
  // A bar of whole frames keeps them, though a frame is no whole number of microseconds.
  if (target.fps > 0) {
    const Duration frame = frame_time(target, std::llround(end * to_seconds(unit) / step));
    if (abs(frame - scaled(unit, end)) <= 2 * kTick) end = share_of(frame, unit);
  }
  return {{key, value}, {other_end->key, std::max(value, tidied(end))}};
}

Assignments Grip::nudged(int steps, const TargetRules& target) const {
  return moved_to(at + from_seconds(steps * grip_step(*this, target)), target);
}

std::string Grip::in_words(const TargetRules& target) const {
  const Duration time = unit < Duration::zero() ? origin - at : at - origin;
  std::string words = fmt::format("{}: {:.0f} ms", label, to_milliseconds(time));
  if (body) words += fmt::format(", {:.0f} ms wide", to_milliseconds(body->width()));
  if (is_share) words += fmt::format(", {:.3g}%", 100 * share_of(time, unit));
  if (target.fps > 0)
    words += fmt::format(", {:.4g} f", std::round(to_seconds(time) * target.fps * 10) / 10);
  return words;
}

Window MoveTimeline::extent() const {
  Window all;
  for (const Lane& lane : lanes) {
    for (const PhaseBar& bar : lane.bars)
      all = {std::min(all.open, bar.span.open), std::max(all.close, bar.span.close)};
  }
  return all;
}

MoveTimeline chain_timeline(const Tunables& values, const WeaponSpec& weapon) {
  const Tuning& tuning = values.draft();
  const LaneMaker maker(tuning, values);
  MoveTimeline timeline{"the first attack is pressed"};
  Duration press{};
  for (int earlier = 0; earlier < weapon.hits; ++earlier) {
    const ChainHit hit = chain_hit(tuning, weapon, earlier);
    const std::string name = fmt::format("Hit {}", earlier + 1);
    const auto add = [&](Lane& lane, Phase phase, const char* field, Duration from, Duration time) {
      return maker.add_phase(lane, phase, fmt::format("{} {}", name, field),
                             fmt::format("weapons.{}.hit{}.{}", weapon.name, earlier + 1, field),
                             from, time);
    };
    Lane swing{name};
    const Duration lands = add(swing, Phase::startup, "startup", press, hit.startup);
    press = add(swing, Phase::recovery, "recovery", lands, hit.recovery);
    Lane stun;
    add(stun, Phase::stun, "stun", lands, hit.stun);
    timeline.lanes.insert(timeline.lanes.end(), {swing, stun});
    for (const WindowId id : tuning.windows.ids()) {
      if (opens_on_hit(tuning, id, weapon, earlier + 1 == weapon.hits))
        timeline.lanes.push_back(maker.window_lane(id, &weapon, lands, hit.stun));
    }
  }
  return timeline;
}

MoveTimeline skill_timeline(const Tunables& values, Move id) {
  const SkillSpec& skill = values.draft().skills[id];
  const LaneMaker maker(values.draft(), values);
  const std::string prefix = "skills." + skill.name + '.';
  MoveTimeline timeline{"it is pressed"};
  const auto add = [&](Phase phase, const char* label, const char* field, Duration from,
                       Duration time) {
    maker.add_phase(timeline.lanes.emplace_back(Lane{label}), phase, label, prefix + field, from,
                    time);
  };
  if (!skill.instant) {
    Grip charge = maker.grip("Charge", prefix + "charge", {}, -skill.charge);
    charge.unit = -charge.unit;
    timeline.lanes.push_back({"Charge", {{Phase::charge, {charge.at, {}}}}, {charge}});
  }
  add(Phase::startup, "Startup", "startup", {}, skill.startup);
  add(Phase::recovery, "Recovery", "recovery", skill.startup, skill.recovery);
  if (skill.strikes()) add(Phase::stun, "Stun", "stun", skill.startup, skill.stun);
  if (skill.is_stance()) add(Phase::stance, "Stance", "lasts", skill.startup, skill.lasts);
  if (skill.step > 0) add(Phase::step, "Step", "step_time", {}, skill.step_time);
  if (skill.is_step()) {
    LaneMaker::add_between(
        timeline.lanes.emplace_back(Lane{"Invuln."}), Phase::invulnerable,
        maker.grip("Invulnerable from", prefix + "invulnerable_from", {}, skill.invulnerable_from),
        maker.grip("Invulnerable until", prefix + "invulnerable_until", {},
                   skill.invulnerable_until));
  }
  return timeline;
}

MoveTimeline window_timeline(const Tunables& values, WindowId id, const WeaponSpec& weapon) {
  const Tuning& tuning = values.draft();
  const LaneMaker maker(tuning, values);
  const WindowSpec window = window_spec(tuning, id);
  const Duration span = usual_span(tuning, window, weapon);
  MoveTimeline timeline{std::string(anchor_in_words(window.anchor.value()))};
  if (has_span(*window.anchor)) {
    timeline.lanes.push_back(
        {window.anchor == WindowAnchor::fall ? "Down" : "Stun", {{Phase::stun, {{}, span}}}});
  }
  Lane& lane = timeline.lanes.emplace_back(maker.window_lane(id, nullptr, {}, span));
  lane.label = "Window";
  if (id != kNPlusTwoWindow && !lane.bars.empty()) add_grace(maker, window, id, lane);
  return timeline;
}

}  // namespace plusone::ui
