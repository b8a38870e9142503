#include "view/common/timing_bar.hpp"

#include "sim/timing/reachable.hpp"
#include "sim/timing/target_platform.hpp"
#include "view/common/messages.hpp"

namespace plusone::view {
namespace {

using std::chrono::milliseconds;

// What a bar shows before a window that comes ahead of its anchor, and after any window.
constexpr milliseconds kBarRunUp{450};
constexpr milliseconds kBarRunOut{150};
// The least on either side of the anchor, where nothing else gives the bar a length.
constexpr milliseconds kBarLeastSide{700};
constexpr std::int64_t kMostFramesDrawn = 100;

// The time that the bar covers, from the anchor.
struct BarTrack {
  Window times;
  std::optional<Duration> landmark;

  float share(Duration time) const {
    return static_cast<float>(to_seconds(time - times.open) / to_seconds(times.width()));
  }
  BarSpan span(Window window) const { return {share(window.open), share(window.close)}; }
};

BarTrack bar_track(const Tuning& tuning, const Attempt& attempt) {
  constexpr Duration kAnchor{};
  if (!is_declared(attempt.id)) return {{kAnchor, attempt.stun}};
  const Window window = attempt.window.value_or(Window{});
  const Duration run_out = std::max(window.close, kAnchor) + kBarRunOut;
  const std::optional<WindowAnchor> anchor = tuning.windows[attempt.id].anchor;
  if (anchor == WindowAnchor::incoming) {
    return {{std::min<Duration>(window.open - kBarRunUp, -kBarLeastSide), run_out}, kAnchor};
  }
  if (anchor == WindowAnchor::charged) {
    const Duration charge = std::max<Duration>(tuning.skills[attempt.cause.move].charge, kBarRunUp);
    return {{-charge, std::max<Duration>(run_out, kBarRunUp)}, kAnchor};
  }
  if (attempt.stun <= kAnchor) return {{kAnchor, std::max<Duration>(run_out, kBarLeastSide)}};
  if (window.close <= attempt.stun) return {{kAnchor, attempt.stun}};
  return {{kAnchor, run_out}, attempt.stun};
}

void add_frames(TimingBar& bar, const TargetRules& target, const BarTrack& track) {
  const std::optional<FrameRange> frames = frames_in(target, track.times);
  if (!frames || frames->count() > kMostFramesDrawn) return;
  for (std::int64_t frame = frames->first; frame <= frames->last; ++frame) {
    bar.frames.push_back(track.share(frame_time(target, frame)));
  }
}

void add_n_plus_two(TimingBar& bar, const Tuning& tuning, const Attempt& attempt,
                    const BarTrack& track) {
  const bool doubled = chose_n_plus_two(tuning, attempt);
  for (const NPlusTwoHit hit : {NPlusTwoHit::first, NPlusTwoHit::second}) {
    const Window window =
        n_plus_two_part(tuning, tuning.weapons[attempt.weapon], attempt.stun, hit);
    const auto press = hit == NPlusTwoHit::first ? attempt.first_attack : attempt.second_attack;
    bar.n_plus_two.push_back(track.span(window));
    if (press) bar.ticks.push_back({track.share(*press), doubled && window.contains(*press)});
  }
}

}  // namespace

bool chose_n_plus_two(const Tuning& tuning, const Attempt& attempt) {
  return attempt.n_plus_two && attempt.first_attack &&
         n_plus_two_window(tuning, tuning.weapons[attempt.weapon], attempt.stun, NPlusTwoHit::first)
             .contains(*attempt.first_attack);
}

std::optional<Window> cued_part(const Tuning& tuning, Window window) {
  return presses_inside({.fps = tuning.target.fps}, window);
}

TimingBar timing_bar_of(const Tuning& tuning, const Attempt& attempt, bool settled, Instant now) {
  const BarTrack track = bar_track(tuning, attempt);
  const bool hit = attempt.verdict == Verdict::extended && attempt.press;
  // A hit has done what the bar was for, so the bar stops at its press.
  const Duration elapsed = settled && hit ? *attempt.press : now - attempt.began;
  const bool spent =
      settled || chose_n_plus_two(tuning, attempt) || (is_declared(attempt.id) && attempt.press);

  TimingBar bar{.title = is_declared(attempt.id) ? short_title(tuning, attempt.id) : "",
                .cursor = std::clamp(track.share(elapsed), 0.0F, 1.0F),
                .cue = attempt.cue,
                .critical = attempt.critical,
                .forfeit = spent && !hit};
  if (track.landmark) bar.landmark = track.share(*track.landmark);
  add_frames(bar, tuning.target, track);
  if (const std::optional<Window>& window = attempt.window) {
    const std::optional<Window> cued = cued_part(tuning, *window);
    bar.window = track.span(cued.value_or(*window));
    bar.window_width = window->width();
    bar.open = !spent && cued && cued->contains(elapsed);
    bar.forfeit = bar.forfeit || !cued;
    if (const auto frames = frames_in(tuning.target, *window)) bar.window_frames = frames->count();
    if (!is_declared(attempt.id)) {
      bar.perfect =
          track.span(perfect_part(tuning, tuning.weapons[attempt.weapon], attempt.stun, *window));
    }
  }
  if (attempt.press) bar.ticks.push_back({track.share(*attempt.press), hit});
  if (settled && hit) bar.error = *attempt.press - attempt.centre;
  if (attempt.n_plus_two) add_n_plus_two(bar, tuning, attempt, track);
  return bar;
}

TimingBar blind_bar_of(const Tuning& tuning, const Attempt& attempt, bool settled, Instant now) {
  // Even the bar's length would tell where the edges are.
  Attempt unmarked = attempt;
  unmarked.window.reset();
  TimingBar bar = timing_bar_of(tuning, unmarked, settled, now);
  return {.title = std::move(bar.title),
          .cursor = bar.cursor,
          .ticks = std::move(bar.ticks),
          .landmark = bar.landmark,
          .critical = bar.critical};
}

}  // namespace plusone::view
