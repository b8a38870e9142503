#include "ui/panels/debug_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "ui/panels/window_diagram.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr std::size_t kFramesKept = 100;
constexpr double kSixtyHertzMs = 1000.0 / 60;

void draw_frame_chart(const std::deque<FrameCost>& frames) {
  const Box chart = reserve({0, 54});
  const Canvas canvas = Canvas::in_window();
  canvas.fill(chart, colour::kInk, 4);
  const float pitch = chart.width() / kFramesKept;
  float left = chart.max.x - pitch * static_cast<float>(frames.size());
  const auto column = [&](Duration time, ImU32 colour) {
    const auto share =
        static_cast<float>(std::min(to_milliseconds(time) / (2 * kSixtyHertzMs), 1.0));
    canvas.fill({{left, chart.max.y - share * chart.height()}, {left + pitch - 1, chart.max.y}},
                colour);
  };
  for (const FrameCost& frame : frames) {
    column(frame.interval, colour::kLine);
    column(frame.drawing, colour::kEarly);
    column(frame.main_work, colour::kGold);
    left += pitch;
  }
  canvas.line(chart.point({0, 0.5F}), chart.point({1, 0.5F}), faded(colour::kText, 0.4F));
  const Box label = Box::at(chart.point({0, 0.5F}) - Point(0, 17), {46, 17});
  canvas.fill(label, colour::kInk);
  canvas.text(label.centre(), "60 fps",
              {.font = Font::caption, .colour = colour::kMuted, .anchor = anchor::kCentre});
}

void draw_windows(const Fight& fight, const Fighter& target) {
  const Tuning& tuning = *fight.tuning;
  const Fighter& player = fight.player();
  const WeaponSpec& weapon = fight.weapon(player);
  const Move skill = fight.likely_skill(player).value_or(Move::attack);
  for (const bool critical : {false, true}) {
    section(critical ? "After a critical finisher"
                     : "Window on " + fighter_title(fight, target.id));
    draw_window_diagram(
        tuning, weapon, stun_time(tuning, finisher_stun(weapon), fight.focus(target), critical),
        {player.setup.ranks[skill], player.setup.mastery}, allows_n_plus_two(tuning, weapon));
  }
}

void draw_reach(const Fight& fight, const Fighter& target) {
  const double distance = fight.distance(fight.player(), target);
  section("Reach");
  readout("Distance", fmt::format("{:.2f} m", distance));
  for (const Move move : fight.tuning->skills.ids()) {
    const SkillSpec& spec = fight.tuning->skills[move];
    const bool has_own_reach = move == Move::attack || (spec.strikes() && spec.range > 0);
    if (!has_own_reach || !fight.knows(fight.player(), move)) continue;
    const double reach = fight.reach(fight.player(), move);
    readout(move_title(*fight.tuning, move),
            fmt::format("{:.2f} m, {}", reach, distance <= reach ? "in reach" : "too far"),
            distance <= reach ? colour::kGood : colour::kMuted);
  }
}

std::string activity_text(const Fight& fight, const Fighter& fighter) {
  const auto until = [&fight](std::string_view what, Instant end) {
    return fmt::format("{}, {:.0f} ms", what, to_milliseconds(end - fight.now));
  };
  if (!fighter.alive()) return "dead";
  if (fighter.down) return until("down", fighter.down->ends);
  if (fighter.stunned(fight.now)) return until("stunned", fighter.stun.span.ends);
  if (fighter.action.phase == Phase::startup) return until("startup", fighter.action.lands);
  if (fighter.action.phase == Phase::recovery) return until("recovery", fighter.action.ends);
  if (fighter.stance)
    return until(fight.tuning->skills[fighter.stance->skill].name, fighter.stance->span.ends);
  return "free";
}

}  // namespace

void DebugPanel::add(const FrameCost& cost) {
  frames_.push_back(cost);
  if (frames_.size() > kFramesKept) frames_.pop_front();
}

void DebugPanel::draw(const Fight& fight, bool discreet) const {
  draw_frames();
  // Even the fighters' lines count a stun down.
  if (discreet) return;
  if (const Fighter* target = fight.target_of(fight.player())) {
    draw_windows(fight, *target);
    draw_reach(fight, *target);
  }
  section("Fight");
  readout("Clock", fmt::format("{:.6f} s", to_seconds(fight.now)));
  for (const Fighter& fighter : fight.fighters) {
    readout(fighter_title(fight, fighter.id), activity_text(fight, fighter));
  }
}

void DebugPanel::draw_frames() const {
  if (frames_.empty()) return;
  const auto mean_ms = [this](Duration FrameCost::*part) {
    Duration sum{};
    for (const FrameCost& frame : frames_) sum += frame.*part;
    return to_milliseconds(sum) / static_cast<double>(frames_.size());
  };
  section("Frames");
  draw_frame_chart(frames_);
  readout("Rate", fmt::format("{:.1f} fps", 1000 / std::max(mean_ms(&FrameCost::interval), 1e-3)));
  if (const auto period = frames_.back().display_period) {
    readout("Display", fmt::format("{:.2f} Hz", 1 / period->count()));
  }
  readout("Main thread", fmt::format("{:.2f} ms", mean_ms(&FrameCost::main_work)), colour::kGold);
  readout(frames_.back().drawing_thread ? "Drawing thread" : "Drawing, on the main thread",
          fmt::format("{:.2f} ms", mean_ms(&FrameCost::drawing)), colour::kEarly);
  if (const auto step = frames_.back().clock_step) {
    readout("Browser's clock", fmt::format("rounded to {:.3g} ms", to_milliseconds(*step)));
  }
  readout("Effects", frames_.back().effects_reduced ? "reduced" : "full");
}

}  // namespace plusone::ui
