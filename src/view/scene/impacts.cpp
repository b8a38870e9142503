#include "view/scene/impacts.hpp"

#include "sim/combat/state/quirks.hpp"
#include "sim/combat/state/strike_area.hpp"
#include "view/common/palette.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"

namespace plusone::view {
namespace {

constexpr Duration kBurstLife = std::chrono::milliseconds(900);
constexpr Duration kFallTime = std::chrono::milliseconds(420);
constexpr float kShakeSeconds = 0.32F;
constexpr float kFlashSeconds = 0.16F;

BurstKind burst_kind_of(const Hit& hit) {
  if (hit.outcome == Outcome::guarded) return BurstKind::guard;
  if (hit.outcome != Outcome::landed) return BurstKind::clash;
  if (hit.technique == Technique::perfect) return BurstKind::perfect;
  if (hit.technique == Technique::n_plus_two) return BurstKind::n_plus_two;
  return is_extension(hit.technique) ? BurstKind::extension : BurstKind::sparks;
}

float shake_of(const Hit& hit) {
  if (hit.technique == Technique::perfect) return 15;
  if (hit.technique == Technique::extension) return 11;
  return hit.move != Move::attack || hit.critical || hit.technique != Technique::ordinary ? 5 : 2;
}

}  // namespace

void Impacts::observe(const Event& event, const Fight& fight) {
  const auto add = [&](BurstKind kind, FighterId who, RoleColor color, float size) {
    const vec2 place = to_vec2(fight.position(fight[who]));
    bursts_.push_back({kind, place, 0, place, color, size, event.at});
  };
  add_area(event, fight);
  if (const auto* hit = event.as<Hit>()) {
    add_hit(event.at, *hit, fight);
    if (hit->outcome == Outcome::landed) whiten(hit->target);
  } else if (const auto* move = event.as<MoveBegan>()) {
    if (!is_extension(move->technique) || fight.tuning->skills[move->move].strikes()) return;
    add(BurstKind::extension, move->by, color_of(move->technique, fight[move->by].side()), 1);
    bursts_.back().height = 1;
    if (move->by != kPlayer) return;
    flash(bursts_.back());
    shake(event.at, 6);
  } else if (const auto* charge = event.as<Charged>()) {
    if (charge->change == ChargeChange::ready)
      add(BurstKind::ring, charge->who, color_of(style_of(*fight.tuning, charge->skill)), 1);
  } else if (const auto* vitals = event.as<VitalsChanged>()) {
    if (vitals->cause == VitalCause::healed) add(BurstKind::mend, vitals->who, kVigor, 1);
  } else if (const auto* change = event.as<ConditionChanged>()) {
    add_condition(event.at, *change, fight);
  } else if (const auto* settled = event.as<WindowSettled>()) {
    // A window may have no reward to show for a hit.
    const Attempt& attempt = settled->attempt;
    const std::optional<Answer> answer = answer_in(*fight.tuning, attempt.id);
    const RoleColor color =
        answer ? color_of(answer->kind) : color_of(Technique::timed, fight[attempt.by].side());
    if (is_success(attempt.verdict)) add(BurstKind::ring, attempt.by, color, 1.5F);
  } else {
    observe_adventure(event, fight);
  }
}

void Impacts::add_area(const Event& event, const Fight& fight) {
  const Fighter* striker = areas_.landed_by(event, fight);
  if (striker == nullptr) return;
  const RoleColor color =
      element_of(fight, *striker).value_or(color_of(style_of(*fight.tuning, striker->action.move)));
  if (fight.unit(*striker).boss) shake(event.at, 7);
  add_at(BurstKind::area, fight, striker->id, color, event.at).area =
      floor_area_of(fight, *striker).value();
}

void Impacts::add_condition(Instant at, const ConditionChanged& change, const Fight& fight) {
  if (change.condition == Condition::freed)
    add_at(BurstKind::freed, fight, change.who, color_of(Reflex::break_out), at);
  if (change.condition == Condition::exposed)
    add_at(BurstKind::exposure, fight, change.who, kGold, at);
  if (change.condition != Condition::knocked_down && change.condition != Condition::died) return;
  const Fighter& fallen = fight[change.who];
  const vec2 place = to_vec2(fallen.motion.at(std::max(fight.now, fallen.motion.driven_until)));
  bursts_.push_back({BurstKind::dust, place, 0, place, kWhite, 1, at + kFallTime});
  const EffectSpec* worn = fight.effect(fight.player());
  if (change.condition == Condition::died && fallen.is_foe_of(fight.player()) && worn != nullptr &&
      worn->gold > 1) {
    add_at(BurstKind::mend, fight, change.who, kGold, at);
  }
}

Burst& Impacts::add_at(BurstKind kind, const Fight& fight, FighterId who, RoleColor color,
                       Instant at) {
  const vec2 place = to_vec2(fight.position(fight[who]));
  return bursts_.emplace_back(Burst{kind, place, middle_of(fight, fight[who]),
                                    place + to_vec2(fight.facing(fight[who])), color, 1, at});
}

void Impacts::observe_adventure(const Event& event, const Fight& fight) {
  if (const auto* arrived = event.as<Arrived>()) {
    const vec2 place = to_vec2(arrived->position);
    const bool boss = fight.tuning->units[arrived->unit].boss;
    bursts_.push_back(
        {BurstKind::dust, place, 0, place, kWhite, boss ? 2.4F : 1, event.at + kFallTime});
    if (boss) shake(event.at + kFallTime, 12);
  } else if (const auto* quirk = event.as<QuirkFired>()) {
    const QuirkLook look = quirk_look_named(fight.tuning->quirks[quirk->quirk].look);
    const bool bursts =
        look == QuirkLook::split || look == QuirkLook::frost || look == QuirkLook::web;
    add_at(bursts ? BurstKind::splash : BurstKind::ring, fight, quirk->who, color_of(look),
           event.at)
        .size = 2.4F;
  } else if (const auto* phase = event.as<PhaseBegan>()) {
    add_at(BurstKind::phase, fight, phase->who, kHarm, event.at);
    shake(event.at, 14);
  } else if (const auto* fired = event.as<EffectFired>()) {
    const RoleColor color = color_of(fight.tuning->effects[fired->effect]);
    add_at(BurstKind::ward, fight, fired->who, color, event.at);
  } else if (const auto* swapped = event.as<Swapped>()) {
    add_at(BurstKind::swap, fight, swapped->who, kWhite, event.at);
  }
}

void Impacts::add_hit(Instant at, const Hit& hit, const Fight& fight) {
  if (hit.outcome == Outcome::dodge) {
    // Without a roll of the dice, it was a step that the blow passed through.
    if (!hit.guard) add_at(BurstKind::evade, fight, hit.target, color_of(MoveStyle::step), at);
    return;
  }
  const Fighter& attacker = fight[hit.by];
  const Fighter& target = fight[hit.target];
  const vec2 source = to_vec2(fight.position(attacker));
  const vec2 place = to_vec2(fight.position(target));
  const bool landed = hit.outcome == Outcome::landed;
  const double factor = landed ? matchup(fight, fight.weapon(attacker), target) : 1;
  const Burst burst{
      .kind = burst_kind_of(hit),
      .place = place + direction_of(source - place) * (landed ? 0.1F : 0.35F),
      .height = middle_of(fight, target),
      .source = source,
      .color = landed ? color_of(hit.technique, attacker.side()) : color_of(MoveStyle::block),
      .size = hit.move != Move::attack || hit.critical ? 1.35F : 1.0F,
      .began = at};
  bursts_.push_back(burst);
  if (factor != 1) {
    // A resisted blow glances back in cold sparks, and one at a weakness goes through in gold.
    Burst& extra = bursts_.emplace_back(burst);
    extra.kind = factor < 1 ? BurstKind::clash : BurstKind::sparks;
    extra.color = factor < 1 ? kTooEarly : kGold;
    extra.size = 1.7F;
  }
  const bool instant = hit.technique != Technique::ordinary;
  if (instant && (fight.weapon(attacker).ranged || is_shot(fight, attacker, hit.move))) {
    bursts_.emplace_back(burst).kind = BurstKind::beam;
  }
  if (burst.kind == BurstKind::guard && hit.target == kPlayer) shake(at, 6);
  if (!landed || (hit.by != kPlayer && hit.target != kPlayer)) return;
  shake(at, shake_of(hit));
  if (burst.kind != BurstKind::sparks) flash(burst);
}

void Impacts::flash(const Burst& burst) {
  if (!limiter_.allow(wall_time_, FlashLimiter::Rank::major)) return;
  flash_ = burst;
  flashed_ = wall_time_;
}

void Impacts::whiten(FighterId who) {
  std::erase(may_whiten_, who);
  if (limiter_.allow(wall_time_, FlashLimiter::Rank::minor)) may_whiten_.push_back(who);
}

void Impacts::shake(Instant at, float strength) {
  shake_ = std::max(strength, shake_ * ramp(seconds(at - shaken_), kShakeSeconds, 0));
  shaken_ = at;
}

void Impacts::clear() {
  bursts_.clear();
  areas_ = {};
  shake_ = 0;
  flash_.reset();
  may_whiten_.clear();
}

void Impacts::show(SceneFrame& frame, Instant now, Duration elapsed, const SceneOptions& options) {
  std::erase_if(bursts_, [&](const Burst& burst) { return now - burst.began > kBurstLife; });
  for (const Burst& burst : bursts_) {
    if (burst.began <= now) frame.bursts.emplace_back(burst).age = seconds(now - burst.began);
  }
  if (options.shake) {
    const float age = seconds(now - shaken_);
    const float strength =
        (age < 0 ? 0 : shake_) * frame.unit * ease_in(ramp(age, kShakeSeconds, 0));
    frame.camera.origin += strength * vec2(std::cos(age * 95), 0.7F * std::sin(age * 71 + 1));
  }
  if (options.flashes && flash_) {
    frame.flash = frame.resolve(flash_->color)
                      .as_light(ramp(seconds(wall_time_ - flashed_), kFlashSeconds, 0));
    frame.flash_centre = frame.camera.project(flash_->place, flash_->height);
  }
  for (FigureView& figure : frame.figures) {
    const bool allowed = options.flashes && std::ranges::count(may_whiten_, figure.id) > 0;
    if (!allowed) figure.animation.whitening = 0;
  }
  wall_time_ += elapsed;
}

}  // namespace plusone::view
