#include "view/scene/animator.hpp"

#include "sim/match/resting.hpp"
#include "view/common/reflexes.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"

namespace plusone::view {
namespace {

constexpr float kGuardReaction = 0.4F;
// A move with next to no recovery is still shown for this long.
constexpr Duration kShortestFollowThrough = std::chrono::milliseconds(110);

Pose breathing(Pose pose, float time, float depth) {
  const float breath = std::sin(time) * depth;
  pose.hip.y += breath;
  pose.lean -= breath * 0.7F;
  pose.hand.y += std::sin(time - 0.7F) * depth;
  pose.off_hand.y += std::sin(time - 1.1F) * depth;
  pose.aim += std::sin(time - 1.2F) * depth * 1.6F;
  return pose;
}

Pose falling(Grip grip, float time, Posture rest) {
  constexpr float kRise = 0.13F;
  constexpr float kLanding = 0.38F;
  if (time < kRise) {
    return blend(posture_pose(grip, Posture::flinching), posture_pose(grip, Posture::flying),
                 ease_out(time / kRise));
  }
  Pose pose = blend(posture_pose(grip, Posture::flying), posture_pose(grip, rest),
                    ease_in(ramp(time, kRise, kLanding)));
  const float bounce = std::sin(kPi * ramp(time, kLanding, kLanding + 0.2F));
  pose.hip.y += 6 * bounce;
  pose.front_foot.y += 22 * bounce;
  pose.rear_foot.y += 12 * bounce;
  return pose;
}

Animation knocked_down(Grip grip, float time, float left) {
  const float rising = ramp(left, std::min(0.66F, (time + left) / 2), 0) * 3;
  Pose pose = falling(grip, time, Posture::lying);
  pose = blend(pose, posture_pose(grip, Posture::sitting), ease_both(ramp(rising, 0, 1)));
  pose = blend(pose, posture_pose(grip, Posture::kneeling), ease_both(ramp(rising, 0.9F, 2)));
  pose = blend(pose, guard_pose(grip), ease_both(ramp(rising, 2, 3)));
  return {.pose = pose, .expression = rising > 1 ? Expression::fierce : Expression::pained};
}

Animation reeling(const Costume& costume, float time) {
  const Grip grip = costume.weapon->grip;
  Pose pose = blend(posture_pose(grip, Posture::flinching), posture_pose(grip, Posture::dazed),
                    ease_both(ramp(time, 0.06F, 0.42F)));
  const float sway = std::sin(time * 6) * ramp(time, 0.2F, 0.5F);
  pose.hip.x += 3 * sway;
  pose.lean += 4 * sway;
  pose.nod += 6 * std::cos(time * 6);
  if (costume.look->race == Race::straw)
    pose.lean = -28 * std::cos(time * 15) * std::exp(-time * 4);
  return {.pose = pose, .expression = Expression::pained, .dazed = time > 0.12F};
}

Animation guarding(const Costume& costume, Outcome outcome, float time) {
  const Grip grip = costume.weapon->grip;
  Posture posture = Posture::parrying;
  if (outcome == Outcome::dodge) posture = Posture::dodging;
  if (outcome == Outcome::block || outcome == Outcome::defended) posture = Posture::blocking;
  if (posture == Posture::blocking && !costume.holds_shield()) posture = Posture::parrying;
  return {.pose = blend(posture_pose(grip, posture), guard_pose(grip),
                        ease_both(ramp(time, kGuardReaction * 0.4F, kGuardReaction))),
          .expression = Expression::fierce,
          .afterimage = posture == Posture::dodging ? ramp(time, 0.25F, 0) : 0};
}

// The wind-up is held as a telegraph. The swing itself is quick, and ends as the blow lands.
Animation winding_up(const Strike& strike, Grip grip, float time, float startup) {
  const float swing = grip == Grip::bow ? 0 : std::min(0.42F * startup, 0.12F);
  const float progress = ease_in(ramp(time, startup - swing, startup));
  const float tension = 0.1F * ramp(time, startup * 0.4F, startup - swing) * (1 - progress);
  Pose pose = strike.at(progress - 1 - tension);
  // A long one trembles more and more, which tells how near its end is.
  pose.hip.x += 18 * tension * ramp(startup, 0.5F, 0.7F) * std::sin(time * 55);
  return {.pose = pose,
          .expression = Expression::fierce,
          .step_in = progress,
          .swing = {&strike, -1, progress - 1, progress > 0 ? 1.0F : 0.0F}};
}

Animation following_through(const Strike& strike, const Pose& rest, float time, float recovery) {
  const float progress = ease_out(ramp(time, 0, std::min(0.45F * recovery, 0.16F)));
  const float settled = ease_both(ramp(time, 0.55F * recovery, recovery));
  const float trail = ramp(time, 0, std::min(recovery, 0.2F));
  return {.pose = blend(strike.at(progress), rest, settled),
          .expression = Expression::fierce,
          .step_in = 1 - settled,
          .swing = {&strike, std::min(2 * trail - 1, progress), progress, 1 - ease_in(trail)}};
}

const Strike& strike_of(const Fight& fight, const Fighter& fighter, Grip grip) {
  const Action& action = fighter.action;
  if (action.technique == Technique::riposte) return strike_for(grip, MoveStyle::attack, 1);
  // The attempt is still open after the first hit of N+2, and settled after the second.
  if (action.technique == Technique::n_plus_two)
    return strike_for(grip, MoveStyle::attack, fighter.attempt ? 0 : 1);
  return strike_for(grip, style_of(*fight.tuning, action.move), action.chain,
                    action.chain + 1 >= fight.weapon(fighter).hits);
}

// How long the body is on its way, or for a step on the spot, out of harm's.
Duration step_length(const SkillSpec& spec) {
  return std::max(spec.step > 0 ? spec.step_time : spec.invulnerable_until, kShortestFollowThrough);
}

// A circle that no body could sweep is a roar or a stamp.
bool whirls(const Fight& fight, const Action& action) {
  constexpr double kWidestWhirl = 6;
  return style_of(*fight.tuning, action.move) == MoveStyle::spin &&
         fight.tuning->skills[action.move].range <= kWidestWhirl;
}

bool shows_step(const Fight& fight, const Action& action) {
  if (style_of(*fight.tuning, action.move) != MoveStyle::step) return false;
  return action.phase != Phase::idle ||
         fight.now < action.began + step_length(fight.tuning->skills[action.move]);
}

// Once the blow that was answered has been seen to end.
bool shows_exposure(const Fight& fight, const Fighter& fighter) {
  constexpr Duration kFollowThrough = std::chrono::milliseconds(300);
  return fight.is_exposed(fighter) && fight.now >= fighter.action.lands + kFollowThrough;
}

bool shows_move(const Fight& fight, const Action& action) {
  if (action.phase != Phase::idle) return true;
  return action.technique != Technique::ordinary &&
         !fight.tuning->skills[action.move].is_stance() &&
         fight.now < action.lands + kShortestFollowThrough;
}

}  // namespace

void Animator::note_blow_taken(Instant at, Outcome outcome, Duration stop, vec2 place) {
  taken_ = {at, stop, outcome, place};
}

void Animator::note_blow_dealt(Instant at, Duration stop) {
  dealt_ = {.at = at, .stop = stop};
}

Animation Animator::animate(const Fight& fight, const Fighter& fighter, const Costume& costume) {
  Clip clip = choose_clip(fight, fighter, costume);
  Animation& animation = clip.animation;
  add_steps(animation, fight, fighter, costume.look->build, clip.activity <= Activity::guarding);

  if (!shown_) {
    fading_from_ = animation.pose;
  } else if (shown_->activity != clip.activity || shown_->began != clip.began) {
    fading_from_ = shown_->animation.pose;
    fade_began_ = clip.activity == Activity::moving ? clip.began : last_time_;
  }
  const float faded =
      clip.fade_in > 0 ? ramp(seconds(fight.now - fade_began_), 0, clip.fade_in) : 1;
  animation.pose = blend(fading_from_, animation.pose, ease_both(faded));

  if (taken_ && taken_->outcome == Outcome::landed) {
    animation.whitening = ramp(seconds(fight.now - taken_->at), 0.1F, 0.02F);
  }
  shown_ = clip;
  last_time_ = fight.now;
  return animation;
}

vec2 Animator::drawn_place(const Fight& fight, const Fighter& fighter) const {
  const vec2 place = to_vec2(fight.position(fighter));
  if (!taken_ || taken_->outcome != Outcome::landed) return place;
  const float time = seconds(fight.now - taken_->at);
  const float stop = seconds(taken_->stop);
  const float shudder = 0.03F * std::sin(time * 150) * ramp(time, stop, 0);
  return glm::mix(taken_->place, place, ramp(time, stop, stop + 0.12F)) + vec2(shudder, 0);
}

Animator::Clip Animator::choose_clip(const Fight& fight, const Fighter& fighter,
                                     const Costume& costume) const {
  const Instant now = fight.now;
  const Grip grip = costume.weapon->grip;
  if (fighter.died) {
    const Instant fell = fighter.down ? fighter.down->began : *fighter.died;
    return {Activity::dead,
            fell,
            0,
            {falling(grip, time_since(fell, now), Posture::dead), Expression::out}};
  }
  if (fighter.down) {
    const Span& down = *fighter.down;
    return {Activity::down, down.began, 0,
            knocked_down(grip, time_since(down.began, now), seconds(down.ends - now))};
  }
  if (fighter.stunned(now)) {
    const Instant began = fighter.stun.span.began;
    return {Activity::stunned, began, 0, reeling(costume, time_since(began, now))};
  }
  if (shows_step(fight, fighter.action)) return step_clip(fight, fighter, costume);
  if (const auto clip = reflex_clip(fight, fighter, costume)) return *clip;
  if (shows_exposure(fight, fighter)) {
    const Pose slumped = breathing(posture_pose(grip, Posture::slumped), loop_time(now) * 7, 2.4F);
    return {Activity::free, fighter.exposed_until, 0.25F, {slumped, Expression::pained}};
  }
  if (shows_move(fight, fighter.action)) return move_clip(fight, fighter, grip);
  if (taken_ && seconds(now - taken_->at) < kGuardReaction) {
    const float time = seconds(now - taken_->at);
    if (taken_->outcome != Outcome::landed) {
      return {Activity::guarding, taken_->at, 0, guarding(costume, taken_->outcome, time)};
    }
    // Hit but not stunned: a wince, which must not look like an opening.
    const float wince = 0.5F * ramp(time, kGuardReaction / 2, 0);
    return {Activity::guarding,
            taken_->at,
            0,
            {blend(guard_pose(grip), posture_pose(grip, Posture::flinching), wince),
             Expression::fierce}};
  }
  if (fighter.stance) {
    const Pose& stance = strike_for(grip, style_of(*fight.tuning, fighter.stance->skill)).contact;
    return {Activity::stance,
            fighter.stance->span.began,
            0.08F,
            {breathing(stance, loop_time(now) * 4, 0.6F), Expression::fierce}};
  }
  return free_clip(fight, fighter, grip);
}

Animator::Clip Animator::move_clip(const Fight& fight, const Fighter& fighter, Grip grip) const {
  const Action& action = fighter.action;
  const Strike& strike = strike_of(fight, fighter, grip);
  const float startup = seconds(action.lands - action.began);
  Clip clip{Activity::moving, action.began, 0.55F * std::min(startup, 0.45F)};
  if (fight.now < action.lands) {
    clip.animation = winding_up(strike, grip, seconds(fight.now - action.began), startup);
    if (whirls(fight, action)) clip.animation.spin = 360 * clip.animation.step_in;
    return clip;
  }

  const float whole = seconds(std::max(action.ends - action.lands, kShortestFollowThrough));
  const bool connected = dealt_ && dealt_->at == action.lands;
  const float stop = connected ? std::min(seconds(dealt_->stop), 0.35F * whole) : 0;
  const float since = seconds(fight.now - action.lands);
  const float time = std::max(0.0F, since - stop);
  const bool flows_on = fighter.queue.count > 0 || fighter.stance;
  clip.animation =
      following_through(strike, flows_on ? strike.follow : guard_pose(grip), time, whole - stop);
  if (whirls(fight, action)) {
    clip.animation.spin = 360 * ease_both(ramp(time, 0, 0.6F * (whole - stop)));
  }
  if (action.technique != Technique::ordinary) clip.animation.afterimage = ramp(since, 0.26F, 0);
  return clip;
}

// It is up in the frame of the press, and sinks back as its recovery ends.
std::optional<Animator::Clip> Animator::reflex_clip(const Fight& fight, const Fighter& fighter,
                                                    const Costume& costume) {
  const Action& action = fighter.action;
  if (action.phase == Phase::idle || fight.tuning->skills[action.move].strikes())
    return std::nullopt;
  const std::optional<Reflex> reflex = reflex_of(*fight.tuning, action.move);
  if (!reflex) return std::nullopt;
  const Grip grip = costume.weapon->grip;
  const Posture guard = costume.holds_shield() ? Posture::blocking : Posture::parrying;
  const Pose held = posture_pose(grip, reflex == Reflex::break_out ? Posture::bursting : guard);
  const float whole = seconds(std::max(action.ends - action.began, kShortestFollowThrough));
  const float sunk = ease_both(ramp(seconds(fight.now - action.began), 0.6F * whole, whole));
  return Clip{
      Activity::moving, action.began, 0, {blend(held, guard_pose(grip), sunk), Expression::fierce}};
}

// One that travels and cannot be hit is a roll. Any other is a sidestep.
Animator::Clip Animator::step_clip(const Fight& fight, const Fighter& fighter,
                                   const Costume& costume) {
  const Action& action = fighter.action;
  const SkillSpec& spec = fight.tuning->skills[action.move];
  const Grip grip = costume.weapon->grip;
  const float time = seconds(fight.now - action.began);
  const float length = seconds(step_length(spec));
  const bool rolls =
      spec.step > 0 && spec.invulnerable_until > Duration::zero() && costume.look->rig == nullptr;
  const Pose low =
      rolls ? posture_pose(grip, Posture::rolling) : strike_for(grip, MoveStyle::step).contact;
  const float up = std::max(length, seconds(action.ends - action.began));
  Animation animation{
      .pose = blend(low, guard_pose(grip), ease_both(ramp(time, 0.75F * length, up))),
      .expression = Expression::fierce};
  if (rolls) {
    const bool forwards = fighter.motion.wish.x * fight.facing(fighter).x > 0;
    animation.tumble = (forwards ? 360.0F : -360.0F) * ease_both(ramp(time, 0, 0.9F * length));
  }
  return {Activity::moving, action.began, 0.15F * length, animation};
}

Animator::Clip Animator::free_clip(const Fight& fight, const Fighter& fighter, Grip grip) {
  const float time = loop_time(fight.now) + 7 * scatter(static_cast<int>(fighter.id), 0);
  // Each posture gets its own `began`, so that a change between them fades.
  const auto clip = [&](int which, const Pose& pose, Expression expression) {
    return Clip{Activity::free, Instant(kTick * which), 0.16F, {pose, expression}};
  };
  if (fight.winner == fighter.side()) {
    return clip(1, breathing(posture_pose(grip, Posture::cheering), time * 5, 1.6F),
                Expression::fierce);
  }
  if (fighter.charge && !fighter.charge->full && !fighter.setup.assists.skills_ready) {
    return clip(2, breathing(posture_pose(grip, Posture::charging), time * 22, 0.5F),
                Expression::fierce);
  }
  if (is_resting(fight) && length(fighter.motion.velocity) == 0) {
    return clip(4, breathing(posture_pose(grip, Posture::sitting), time * 1.6F, 0.8F),
                Expression::calm);
  }
  if (fight.stamina_share(fighter) < fight.tuning->enemies.exhausted) {
    return clip(3, breathing(posture_pose(grip, Posture::exhausted), time * 6, 2.4F),
                Expression::pained);
  }
  return clip(0, breathing(guard_pose(grip), time * 2.8F, 1.2F), Expression::calm);
}

float Animator::time_since(Instant began, Instant now) const {
  const Duration stop = taken_ && taken_->at == began ? taken_->stop : Duration{};
  return std::max(0.0F, seconds(now - began - stop));
}

void Animator::add_steps(Animation& animation, const Fight& fight, const Fighter& fighter,
                         const Build& build, bool can_walk) {
  const float elapsed = std::clamp(seconds(fight.now - last_time_), 0.0F, 0.1F);
  const vec2 velocity = can_walk ? to_vec2(fighter.motion.velocity) : vec2();
  const float ahead = fight.facing(fighter).x < 0 ? -1 : 1;
  gait_ = glm::mix(gait_, vec2(velocity.x * ahead, velocity.y), 1 - std::exp(-elapsed * 18));
  const float speed = glm::length(gait_);
  animation.stride = stride_;
  if (!can_walk || speed < 0.02F) return;

  // A planted foot passes under the body at the body's own speed, so it does not slide.
  const float reach = std::min(16 + 8 * speed, 38.0F);
  stride_ = glm::fract(stride_ + elapsed * speed * 100 / (5 * reach * build.size * build.legs));
  const float weight = ramp(speed, 0, 0.7F);
  const vec2 course = gait_ / speed;
  Pose& pose = animation.pose;
  animation.pace = weight;
  const auto step = [&](vec2 rest, float degrees) {
    const vec2 cycle = heading(degrees);
    const float apart = rest.x * glm::mix(0.7F, 0.15F, std::abs(course.x));
    const vec2 foot{apart - cycle.x * reach * course.x, std::max(0.0F, cycle.y) * (9 + 3 * speed)};
    return glm::mix(rest, foot, weight);
  };
  const float phase = 360 * stride_;
  pose.front_foot = step(pose.front_foot, phase);
  pose.rear_foot = step(pose.rear_foot, phase + 180);
  pose.hip += weight * vec2(3 * course.x, -2.5F * heading(2 * phase).x - 1);
  pose.lean += weight * course.x * std::min(speed, 3.0F) * 3;
  pose.hand.x -= weight * 4 * heading(phase).x;
  pose.off_hand.x += weight * 6 * heading(phase).x;
}

}  // namespace plusone::view
