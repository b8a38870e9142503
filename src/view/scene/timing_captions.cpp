#include "view/scene/timing_captions.hpp"

#include "base/words.hpp"
#include "view/common/live_openings.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"

namespace plusone::view {
namespace {

// Sizes are in pixels of a 1280x720 window.
constexpr vec2 kOwnBarSize{340, 56};
constexpr vec2 kOtherBarSize{130, 18};
constexpr float kVerdictWidth = 410;
constexpr float kBarClearance = 48;
constexpr float kBarGap = 4;
constexpr std::size_t kMostOwnBars = 3;
constexpr float kSecondsToReadVerdict = 0.7F;

bool was_pressed(const Attempt& attempt) {
  return attempt.press || attempt.first_attack;
}

float lingering_seconds(const Attempt& attempt) {
  if (attempt.by != kPlayer) return 0.5F;
  return was_pressed(attempt) ? 2.2F : 1.0F;
}

// One moment can open several windows. The player wants to hear of the one that was tried.
bool says_more(const Attempt& shown, const Attempt& next) {
  if (shown.id == next.id || !was_pressed(shown)) return false;
  return !was_pressed(next) || (is_success(shown.verdict) && !is_success(next.verdict) &&
                                shown.began == next.began && shown.press == next.press);
}

// Of each window the oldest that has not closed, or else the one that closed last.
std::vector<Attempt> openings_to_show(const Fight& fight) {
  std::vector<Attempt> shown;
  for (const Attempt& opening : live_openings(fight, fight.player())) {
    if (is_in_background(fight, opening.id)) continue;
    const auto older = std::ranges::find(shown, opening.id, &Attempt::id);
    if (older == shown.end()) {
      shown.push_back(opening);
    } else if (older->began + older->window->close < fight.now) {
      *older = opening;
    }
  }
  for (const Fighter& fighter : fight.fighters) {
    const std::optional<Attempt> attempt = live_attempt(fight, fighter);
    const bool threatens =
        attempt && attempt->target == kPlayer && attempt->window && fighter.charge;
    if (threatens) shown.push_back(*attempt);
  }
  return shown;
}

}  // namespace

float TimingCaptions::Report::age(Instant now) const {
  return settled ? seconds(now - *settled) : 0;
}

float TimingCaptions::Report::opacity(Instant now) const {
  return ramp(lingering_seconds(attempt) - age(now), 0, 0.25F);
}

vec2 TimingCaptions::Report::foot(const SceneFrame& frame, const Rect& clear) const {
  const vec2 head = frame.camera.project(place, height);
  if (attempt.by != kPlayer) return head - vec2(0, 6 * frame.unit);
  const float leeway = std::max(0.0F, (clear.size().x - kVerdictWidth * frame.unit) / 2);
  return {std::clamp(head.x, clear.centre().x - leeway, clear.centre().x + leeway),
          head.y - kBarClearance * frame.unit};
}

// Over the foe that was struck, or else over the fighter itself, as its foe may be far away.
TimingCaptions::Report TimingCaptions::report_of(const Fight& fight, const Attempt& attempt) {
  const Fighter& by = fight[attempt.by];
  const Fighter& target = fight[attempt.target];
  const bool struck =
      !is_declared(attempt.id) || fight.tuning->windows[attempt.id].anchor == WindowAnchor::own_hit;
  return {attempt, to_vec2(fight.position(struck ? target : by)),
          std::max(top_of(fight, target), top_of(fight, by))};
}

void TimingCaptions::settle(Instant at, const Attempt& attempt, const Fight& fight) {
  if (is_in_background(fight, attempt.id)) return;
  const Key key(attempt.by, attempt.id);
  const auto open = reports_.find(key);
  const bool shown = open != reports_.end() && open->second.attempt.began == attempt.began;
  if (attempt.by != kPlayer && !shown) return;
  if (attempt.verdict == Verdict::no_window && !fight[attempt.target].alive()) return;
  Report report = shown ? open->second : report_of(fight, attempt);
  report.attempt = attempt;
  report.settled = at;
  // A later opening that is being shown keeps its bar.
  if (shown || open == reports_.end() || open->second.settled ||
      open->second.attempt.began < attempt.began) {
    reports_[key] = report;
  }
  if (attempt.by != kPlayer) return;
  if (verdict_ && verdict_->report.opacity(at) > 0 && says_more(verdict_->report.attempt, attempt))
    return;
  verdict_ = {report, verdict_message(*fight.tuning, attempt)};
}

void TimingCaptions::update(const Fight& fight) {
  const std::vector<Attempt> live = openings_to_show(fight);
  std::erase_if(reports_, [&](const auto& entry) {
    const Report& report = entry.second;
    if (report.settled) return report.opacity(fight.now) <= 0;
    const FighterId by = entry.first.first;
    if (by != kPlayer) return !fight.has(by) || !fight[by].attempt;
    return std::ranges::none_of(
        live, [&](const Attempt& opening) { return Key(opening.by, opening.id) == entry.first; });
  });
  if (verdict_ && verdict_->report.opacity(fight.now) <= 0) verdict_.reset();
  for (const Attempt& opening : live) follow(fight, opening);
  if (verdict_ && is_outdated(verdict_->report, fight.now)) verdict_.reset();
}

// Over the bar of a later opening it would pass for that one's. But blows can come faster than a
// verdict is read, where a finisher takes a whole chain.
bool TimingCaptions::is_outdated(const Report& verdict, Instant now) const {
  const auto bar = reports_.find({kPlayer, verdict.attempt.id});
  if (bar == reports_.end() || bar->second.settled ||
      bar->second.attempt.began == verdict.attempt.began)
    return false;
  return !is_declared(verdict.attempt.id) || verdict.age(now) > kSecondsToReadVerdict;
}

void TimingCaptions::follow(const Fight& fight, const Attempt& opening) {
  const auto [entry, is_new] =
      reports_.try_emplace({opening.by, opening.id}, report_of(fight, opening));
  Report& report = entry->second;
  // The time of a blow that is on its way can shift, and its bar must not jump for that.
  const bool same =
      report.attempt.began == opening.began || (is_declared(opening.id) && !report.settled);
  if (same) {
    if (!report.settled) report.attempt = opening;
    return;
  }
  report = report_of(fight, opening);
}

std::optional<BarView> TimingCaptions::bar_of(const Fight& fight, const Report& report,
                                              const SceneOptions& options) {
  const Attempt& attempt = report.attempt;
  const bool has_bar = attempt.window || attempt.n_plus_two || options.hide_windows;
  const bool has_length = is_declared(attempt.id) || attempt.stun > Duration{};
  if (!options.stun_bar || !has_bar || !has_length) return std::nullopt;
  const bool settled = report.settled.has_value();
  TimingBar bar = (options.hide_windows ? blind_bar_of : timing_bar_of)(*fight.tuning, attempt,
                                                                        settled, fight.now);
  if (options.hide_figures) {
    bar.cue.reset();
    bar.frames.clear();
  }
  return BarView{.bar = std::move(bar), .opacity = report.opacity(fight.now)};
}

// From the bottom up, so that the designer's newest window is nearest to the fight. Where there
// are too many, those that are settled give way first.
std::vector<const TimingCaptions::Report*> TimingCaptions::own_reports() const {
  std::vector<const Report*> own;
  for (const auto& [key, report] : reports_) {
    if (key.first == kPlayer) own.insert(own.begin(), &report);
  }
  while (own.size() > kMostOwnBars) {
    own.erase(std::ranges::min_element(
        own, {}, [](const Report* report) { return report->settled.value_or(kNever); }));
  }
  return own;
}

// Bars that have made way stay where they are, since a press may be timed by them.
Rect TimingCaptions::clear_of_prompt(const SceneFrame& frame, const Rect& stack) {
  if (frame.prompt && frame.prompt->box.overlaps(stack.moved({0, -lift_})))
    lift_ = stack.max.y - frame.prompt->box.min.y + kBarGap * frame.unit;
  return stack.moved({0, -lift_});
}

void TimingCaptions::show(SceneFrame& frame, Layout& layout, const Fight& fight, const Rect& clear,
                          const SceneOptions& options) {
  update(fight);
  const float unit = frame.unit;
  std::vector<BarView> bars;
  std::optional<vec2> foot;
  const std::vector<const Report*> own = own_reports();
  for (const Report* report : own) {
    const std::optional<BarView> bar = bar_of(fight, *report, options);
    if (!bar) continue;
    bars.push_back(*bar);
    // N+1's bar needs a name only among others.
    if (own.size() > 1) bars.back().bar.title = short_title(*fight.tuning, report->attempt.id);
    if (!foot) foot = report->foot(frame, clear);
  }
  if (!foot) lift_ = 0;
  if (foot) {
    const float pitch = (kOwnBarSize.y + kBarGap) * unit;
    const vec2 size = kOwnBarSize * unit;
    const Rect stack = layout.reserve(clear_of_prompt(
        frame, box_above(*foot, size + vec2(0, pitch * static_cast<float>(bars.size() - 1)))));
    foot = {stack.centre().x, stack.max.y};
    for (BarView& bar : bars) {
      bar.box = box_above(*foot, size);
      frame.bars.push_back(std::move(bar));
      foot->y -= pitch;
    }
  }
  if (verdict_) {
    show_verdict(frame, layout, fight, foot.value_or(verdict_->report.foot(frame, clear)), options);
  }
  for (const auto& [key, report] : reports_) {
    std::optional<BarView> bar;
    if (key.first != kPlayer) bar = bar_of(fight, report, options);
    if (!bar) continue;
    const std::optional<Rect> box =
        layout.claim(box_above(report.foot(frame, clear), kOtherBarSize * unit), 60 * unit);
    if (box) frame.bars.push_back({std::move(bar->bar), *box, bar->opacity, kFoeExtension});
  }
}

void TimingCaptions::show_verdict(SceneFrame& frame, Layout& layout, const Fight& fight, vec2 foot,
                                  const SceneOptions& options) const {
  const Report& report = verdict_->report;
  const Attempt& attempt = report.attempt;
  const float unit = frame.unit;
  const auto announce = [&](const Message& message, float size) {
    const Rect wanted = box_above(foot, text_extent(message.text, size * unit));
    const std::optional<Rect> box = layout.claim(wanted, 400 * unit);
    if (!box) return;
    frame.texts.push_back({message.text, message.color, *box, size * unit, report.age(fight.now),
                           report.opacity(fight.now), message.emphasis == Emphasis::triumph});
    foot.y = box->min.y;
  };
  Message verdict = options.hide_windows || options.hide_figures
                        ? blind_verdict_message(*fight.tuning, attempt)
                        : verdict_->message;
  const bool is_mistimed = attempt.verdict == Verdict::early || attempt.verdict == Verdict::late;
  if (is_mistimed && frame.bars.size() > 1)
    verdict.text = short_title(*fight.tuning, attempt.id) + ": " + lower_case(verdict.text);
  announce(verdict, text_size_for(verdict.emphasis) + 2);
  if (attempt.perfect) announce({"P E R F E C T", kWhite}, 22);
  if (attempt.verdict == Verdict::n_plus_two) announce({"N + 2", kWhite}, 22);
}

}  // namespace plusone::view
