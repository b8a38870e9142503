#include "view/scene/fighter_visuals.hpp"

#include "sim/combat/state/quirks.hpp"
#include "view/art/rig.hpp"
#include "view/common/units.hpp"
#include "view/pose/skeleton.hpp"

namespace plusone::view {
namespace {

constexpr float kFlightHeight = 1.5F;
constexpr float kEntranceSeconds = 0.42F;

const WeaponLook* emblem_of(WeaponKind kind) {
  return kind == WeaponKind::none ? nullptr : &weapon_look_named(name_of(kind));
}

// The boss whose quirk brought this fighter in.
const Fighter* summoner_of(const Fight& fight, const Fighter& fighter) {
  for (const Fighter& other : fight.fighters) {
    const QuirkSpec* quirk = fight.quirk(other);
    if (quirk != nullptr && quirk->summons == fighter.setup.unit && other.quirk.active &&
        other.quirk.active->began == fighter.arrived) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace

QuirkLook quirk_look_named(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, QuirkLook>, 7> kQuirkLooks{
      {{"split", QuirkLook::split},
       {"hardened_shell", QuirkLook::shell},
       {"pack_leader", QuirkLook::howl},
       {"aerial_phase", QuirkLook::flight},
       {"web_trap", QuirkLook::web},
       {"frost_armor", QuirkLook::frost},
       {"molten_core", QuirkLook::core}}};
  for (const auto& [known, look] : kQuirkLooks) {
    if (known == name) return look;
  }
  return QuirkLook::aura;
}

QuirkView quirk_view_of(const Fight& fight, const Fighter& fighter) {
  const QuirkSpec* spec = fight.quirk(fighter);
  if (spec == nullptr || !fighter.alive()) return {};
  QuirkView view{.look = quirk_look_named(spec->look), .active = is_quirk_active(fight, fighter)};
  if (is_quirk_imminent(fighter)) {
    const Instant due = next_firing(fight, fighter);
    view.warning = due == kNever ? 1 : glm::mix(1.0F, 0.4F, ramp(seconds(due - fight.now), 0, 3));
  }
  if (const std::optional<Span>& span = fighter.quirk.active) {
    view.age = seconds(fight.now - span->began);
    if (span->ends != kNever) view.left = ramp(view.age, seconds(span->ends - span->began), 0);
  }
  if (view.active && !spec->weaknesses.empty()) {
    const auto next = static_cast<std::size_t>(fighter.quirk.fired) % spec->weaknesses.size();
    view.weakness = emblem_of(fighter.quirk.weakness);
    view.next_weakness = emblem_of(spec->weaknesses[next]);
  }
  return view;
}

float lift_of(const Fight& fight, const Fighter& fighter) {
  const QuirkSpec* spec = fight.quirk(fighter);
  const std::optional<Span>& span = fighter.quirk.active;
  if (spec == nullptr || !span || quirk_look_named(spec->look) != QuirkLook::flight) return 0;
  // It is aloft for the whole span, and comes down only once it can be hit again.
  const Instant ends = std::min(span->ends, fighter.died.value_or(kNever));
  const float landing = fight.now > ends ? ramp(seconds(fight.now - ends), 0, 0.3F) : 0;
  return kFlightHeight * ease_out(ramp(seconds(fight.now - span->began), 0, 0.5F)) *
         (1 - ease_in(landing));
}

float top_of(const Fight& fight, const Fighter& fighter) {
  return height_of(look_named(fight.unit(fighter).look)) + lift_of(fight, fighter);
}

float middle_of(const Fight& fight, const Fighter& fighter) {
  return std::min(0.62F * height_of(look_named(fight.unit(fighter).look)), 1.5F) +
         lift_of(fight, fighter);
}

float opacity_of(const Fight& fight, const Fighter& fighter) {
  if (!fighter.died || fighter.id == kPlayer || fight.unit(fighter).boss) return 1;
  return ramp(seconds(fight.now - *fighter.died), 2.2F, 1.5F);
}

bool is_entering(const Fight& fight, const Fighter& fighter) {
  const bool newcomer = fighter.arrived > kStart || (fight.waves && fighter.side() == Side::enemy);
  return newcomer && seconds(fight.now - fighter.arrived) < kEntranceSeconds;
}

void add_entrance(FigureView& figure, const Fight& fight, const Fighter& fighter) {
  if (!is_entering(fight, fighter)) return;
  const float progress = ramp(seconds(fight.now - fighter.arrived), 0, kEntranceSeconds);
  const Fighter* summoner = summoner_of(fight, fighter);
  const vec2 from = summoner != nullptr ? to_vec2(fight.position(*summoner))
                                        : figure.place - figure.facing * 1.6F;
  figure.place = glm::mix(from, figure.place, progress);
  figure.lift += (fight.unit(fighter).boss ? 2.2F : 0.9F) * (1 - ease_in(progress));
  figure.opacity *= ramp(progress, 0, 0.4F);
}

void add_flop(FigureView& figure, const Fight& fight, const Fighter& fighter) {
  constexpr float kLeapSeconds = 0.5F;
  const Rig* rig = rig_of(*figure.costume.look);
  const Action& action = fighter.action;
  if (rig == nullptr || rig->physique.jelly < 0.5F || figure.move != MoveStyle::mark ||
      action.phase == Phase::idle)
    return;
  const float time = seconds(fight.now - action.lands);
  const float there = time < 0 ? ramp(time, -kLeapSeconds, 0) : ramp(time, kLeapSeconds, 0.1F);
  figure.place = glm::mix(figure.place, to_vec2(action.mark), there);
  figure.lift += (time < 0 ? 2.0F : 0.8F) * std::sin(kPi * there);
}

void add_states(FigureView& figure, const Fight& fight, const Fighter& fighter) {
  if (!fighter.alive()) return;
  const Action& action = fighter.action;
  if (action.phase != Phase::idle) {
    figure.reflex = reflex_of(*fight.tuning, action.move);
    figure.reflex_progress = ramp(seconds(fight.now - action.began), 0,
                                  std::max(seconds(action.ends - action.began), 0.01F));
  }
  if (fight.is_exposed(fighter) && fighter.standing()) {
    const float whole = std::max(seconds(fight.tuning->skills[action.move].exposes), 1.0F);
    figure.exposed = ramp(seconds(fighter.exposed_until - fight.now), 0, whole);
  }
  figure.later_phase = fighter.phase.has_value();
}

std::optional<RoleColor> element_of(const Fight& fight, const Fighter& fighter) {
  const QuirkSpec* quirk = fight.quirk(fighter);
  if (quirk == nullptr) return std::nullopt;
  return color_of(quirk_look_named(quirk->look));
}

Afflictions afflictions_of(const Fight& fight, const Fighter& fighter) {
  Afflictions afflictions;
  if (!fighter.alive()) return afflictions;
  afflictions.webbed = is_disarmed(fight, fighter);
  for (const FighterId id : fight.roster.with_quirk) {
    const Fighter& boss = fight[id];
    afflictions.burning =
        afflictions.burning ||
        (boss.is_foe_of(fighter) && is_quirk_active(fight, boss) && fight.quirk(boss)->burn > 0);
  }
  afflictions.hasted = fight.now < fighter.effect.hasted_until;
  const EffectSpec* effect = fight.effect(fighter);
  afflictions.shielded = effect != nullptr && fighter.effect.hits_shielded < effect->shielded_hits;
  return afflictions;
}

}  // namespace plusone::view
