#include "view/scene/figure_builder.hpp"

#include "sim/combat/state/strike_area.hpp"
#include "view/common/extras.hpp"
#include "view/common/palette.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"

namespace plusone::view {
namespace {

Duration hit_stop_of(const Hit& hit) {
  using std::chrono::milliseconds;
  if (hit.outcome == Outcome::dodge) return {};
  if (hit.technique == Technique::perfect) return milliseconds(130);
  if (is_extension(hit.technique)) return milliseconds(100);
  return milliseconds(hit.move != Move::attack || hit.critical ? 70 : 45);
}

std::optional<Telegraph> telegraph_of(const Fight& fight, const Fighter& fighter, vec2 target) {
  const Action& action = fighter.action;
  const SkillSpec& spec = fight.tuning->skills[action.move];
  if (action.phase != Phase::startup || !spec.strikes()) return std::nullopt;
  if (fighter.side() == Side::player && !is_area(spec.shape)) return std::nullopt;
  const std::optional<Answer> answer = answer_to_move_of(fight, fighter);
  // The wind-up may end in a leap.
  const double leap = action.commits ? fight.pattern(fighter).leap : 0;
  return Telegraph{
      .move = style_of(*fight.tuning, action.move),
      .progress = ramp(seconds(fight.now - action.began), 0, seconds(action.lands - action.began)),
      .reach = static_cast<float>(fight.reach(fighter, action.move) + leap),
      .target = target,
      .ranged = fight.weapon(fighter).ranged || is_shot(fight, fighter, action.move),
      .area = floor_area_of(fight, fighter),
      .answer = answer ? std::optional(answer->kind) : std::nullopt,
      .unstoppable = spec.unstoppable};
}

// A strike from afar is known by its colour, from the warning to the trail.
RoleColor trail_color_of(const Fight& fight, const Fighter& fighter) {
  const MoveStyle style = style_of(*fight.tuning, fighter.action.move);
  const std::optional<RoleColor> element = element_of(fight, fighter);
  if (element && fighter.action.technique == Technique::ordinary && style != MoveStyle::attack)
    return *element;
  const bool has_own = has_floor_area(style) || style == MoveStyle::shot;
  return has_own && fighter.action.technique == Technique::ordinary
             ? color_of(style)
             : color_of(fighter.action.technique, fighter.side());
}

// Of two fighters side by side, the one who strikes is in front; the fallen are behind.
float drawing_depth(const FigureView& figure) {
  // A boss is large enough to hide a whole fighter, so it is behind them all.
  if (figure.boss) return figure.place.y - 1e3F;
  if (!figure.alive) return figure.place.y - 0.6F;
  return figure.place.y + (figure.animation.swing.strike != nullptr ? 0.15F : 0.0F) +
         (figure.is_player ? 0.02F : 0.0F);
}

// Whatever it is given, a creature wears and holds nothing.
std::optional<Costume> creature_costume(const Look& look) {
  if (look.rig == nullptr && look.race != Race::titan) return std::nullopt;
  return Costume{.look = &look, .weapon = &weapon_look_named("natural"), .team = kFoe};
}

// A shot leaves at the shoulder, and climbs or dips to meet its victim.
float height_in_flight(const Fight& fight, const Projectile& projectile) {
  constexpr float kShoulder = 1.25F;
  if (!projectile.victim) return kShoulder;
  const Instant began = projectile.flight.began;
  return glm::mix(kShoulder, middle_of(fight, fight[*projectile.victim]),
                  ramp(seconds(fight.now - began), 0, seconds(projectile.arrives - began)));
}

}  // namespace

std::vector<Costume> upcoming_costumes_for(const Tuning& tuning, std::string_view backdrop) {
  std::vector<Costume> costumes;
  const auto add = [&](std::optional<UnitId> unit) {
    if (!unit) return;
    if (const auto costume = creature_costume(look_named(tuning.units[*unit].look))) {
      costumes.push_back(*costume);
    }
  };
  for (const RouteSpec& route : tuning.routes.entries) {
    if (route.look != backdrop) continue;
    for (const Family family : route.families) add(tuning.families[family].unit);
    add(route.boss);
    if (const auto& quirk = tuning.units[route.boss].quirk) add(tuning.quirks[*quirk].summons);
  }
  return costumes;
}

Costume costume_of(const Fight& fight, const Fighter& fighter) {
  if (auto costume = creature_costume(look_named(fight.unit(fighter).look))) {
    costume->team = color_of(fighter.side());
    return *costume;
  }
  const WeaponSpec& weapon = fight.weapon(fighter);
  Costume costume{.look = &look_named(fight.unit(fighter).look),
                  .weapon = &weapon_look_named(weapon.look, weapon.ranged),
                  .team = color_of(fighter.side()),
                  .shield = fight.unit(fighter).block > 0};
  if (const auto& aid = fighter.setup.aid) {
    costume.weapon = &weapon_look_named(aid->damage > 0 ? "mace" : "wand");
  }
  const Armor armor = fight.armor(fighter);
  for (const Location location : every<Location>()) {
    costume.plating[location] = plating_for(location, armor[location]);
  }
  return costume;
}

void FigureBuilder::observe(const Event& event, const Fight& fight) {
  const Hit* hit = event.as<Hit>();
  if (hit == nullptr) return;
  const Duration stop = hit_stop_of(*hit);
  const vec2 place = to_vec2(fight.position(fight[hit->target]));
  animator(hit->target).note_blow_taken(event.at, hit->outcome, stop, place);
  animator(hit->by).note_blow_dealt(event.at, stop);
}

std::vector<FigureView> FigureBuilder::build(const Fight& fight) {
  const Fighter* focus = fight.player().alive() ? fight.target_of(fight.player()) : nullptr;
  const Extras extras(fight);
  std::vector<FigureView> figures;
  for (const Fighter& fighter : fight.fighters) {
    if (opacity_of(fight, fighter) <= 0) continue;
    FigureView& figure = figures.emplace_back(figure_of(fight, fighter));
    figure.in_focus = &fighter == focus;
    figure.is_extra = extras.has(fighter);
  }
  // A crowd would hide the two who matter most.
  const bool is_crowd = std::ranges::any_of(figures, &FigureView::is_extra);
  const auto order = [is_crowd](const FigureView& figure) {
    return std::pair(is_crowd && (figure.is_player || figure.in_focus), drawing_depth(figure));
  };
  std::ranges::stable_sort(figures, {}, order);
  return figures;
}

Animator& FigureBuilder::animator(FighterId id) {
  const auto index = static_cast<std::size_t>(id);
  if (index >= animators_.size()) animators_.resize(index + 1);
  return animators_[index];
}

FigureView FigureBuilder::figure_of(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  const Costume costume = costume_of(fight, fighter);
  FigureView figure{.costume = costume,
                    .animation = animator(fighter.id).animate(fight, fighter, costume),
                    .place = animator(fighter.id).drawn_place(fight, fighter),
                    .facing = to_vec2(fight.facing(fighter)),
                    .velocity = to_vec2(fighter.motion.velocity),
                    .radius = static_cast<float>(fight.unit(fighter).radius),
                    .reach = static_cast<float>(fight.reach(fighter, Move::attack)),
                    .move = action.technique == Technique::riposte
                                ? MoveStyle::attack
                                : style_of(*fight.tuning, action.move),
                    .trail_color = trail_color_of(fight, fighter),
                    .heavy = action.move != Move::attack || action.technique != Technique::ordinary,
                    .is_player = fighter.id == kPlayer,
                    .alive = fighter.alive(),
                    .invulnerable = fight.is_invulnerable(fighter),
                    .boss = fight.unit(fighter).boss,
                    .lift = lift_of(fight, fighter),
                    .opacity = opacity_of(fight, fighter),
                    .time_offset = 7 * scatter(static_cast<int>(fighter.id), 0),
                    .quirk = quirk_view_of(fight, fighter),
                    .afflictions = afflictions_of(fight, fighter),
                    .id = fighter.id};
  // A flyer swoops to strike.
  if (is_blow(figure.move)) figure.lift *= 1 - 0.65F * figure.animation.step_in;
  add_entrance(figure, fight, fighter);
  add_flop(figure, fight, fighter);
  add_states(figure, fight, fighter);
  if (const std::optional<WeaponId> second = fighter.setup.second_weapon) {
    const WeaponSpec& spare = fight.tuning->weapons[*second];
    figure.spare = &weapon_look_named(spare.look, spare.ranged);
  }
  vec2 target = figure.place + figure.facing * figure.reach;
  if (action.target && fight.has(*action.target)) {
    target = animator(*action.target).drawn_place(fight, fight[*action.target]);
    const bool in_person = figure.move == MoveStyle::attack || figure.move == MoveStyle::strike ||
                           figure.move == MoveStyle::dash;
    const bool meets = in_person && !fight.weapon(fighter).ranged;
    if (meets) figure.strike_distance = std::min(glm::distance(figure.place, target), figure.reach);
  }
  figure.telegraph = telegraph_of(fight, fighter, target);
  if (fighter.stance) figure.stance = style_of(*fight.tuning, fighter.stance->skill);
  if (fighter.charge && fighter.standing()) {
    figure.held_skill = style_of(*fight.tuning, fighter.charge->skill);
    figure.charge = static_cast<float>(fight.charge_share(fighter, fighter.charge->skill));
  }
  return figure;
}

std::vector<MissileView> missiles_of(const Fight& fight) {
  std::vector<MissileView> missiles;
  for (const Projectile& projectile : fight.projectiles) {
    const Vec2 place = projectile.at(fight.now);
    missiles.push_back(
        {.grip = costume_of(fight, fight[projectile.blow.by]).weapon->grip,
         .place = to_vec2(place),
         .velocity = to_vec2(projectile.velocity),
         .flown = static_cast<float>(length(place - projectile.from)),
         .heavy = projectile.blow.move != Move::attack,
         .height = height_in_flight(fight, projectile),
         .conjured = style_of(*fight.tuning, projectile.blow.move) == MoveStyle::shot,
         .element = element_of(fight, fight[projectile.blow.by])});
  }
  return missiles;
}

}  // namespace plusone::view
