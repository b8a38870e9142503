#include "ui/hud/cause_of_death.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "sim/combat/state/quirks.hpp"
#include "wording/names.hpp"
#include "wording/verdicts.hpp"

namespace plusone::ui {
namespace {

std::string how_it_went(const Tuning& tuning, Move reflex, const std::optional<Attempt>& attempt) {
  const std::string name = move_title(tuning, reflex);
  switch (attempt ? attempt->verdict : Verdict::no_press) {
    case Verdict::early:
    case Verdict::late:
      return fmt::format("Your {} was {}.", name, lower_case(verdict_text(*attempt)));
    case Verdict::cooldown: return fmt::format("Your {} was still cooling down.", name);
    case Verdict::no_stamina: return fmt::format("You had no stamina left for your {}.", name);
    case Verdict::no_press: return fmt::format("You did not press {}.", name);
    default: return fmt::format("Your {} was in time, but did not stop it.", name);
  }
}

std::string mistake_text(const Tuning& tuning, Move pressed, Move answer) {
  const std::string name = move_title(tuning, pressed);
  if (pressed == answer) return fmt::format("Your {} was far too early.", name);
  return fmt::format("You pressed {}, which does not answer it.", name);
}

std::string blow_title(const Tuning& tuning, const Hit& hit) {
  if (hit.move != Move::attack) return move_title(tuning, hit.move);
  return hit.projectile ? "Shot" : "Attack";
}

Remedy meet_it(const Tuning& tuning, const view::Answer& answer, const Hit& hit) {
  const bool exposes = tuning.skills[hit.move].exposes > Duration::zero();
  return {answer.move, move_title(tuning, answer.move),
          fmt::format("Press it just before the {} lands.{}", blow_title(tuning, hit),
                      exposes ? " That leaves your foe exposed." : "")};
}

Remedy extend_instead(const Fight& fight) {
  const std::optional<Move> skill = main_skill(*fight.tuning, fight.unit(fight.player()));
  return {skill, "Extend", "End a chain with a skill in its window. That breaks a foe's read."};
}

Remedy break_stance(const Fight& fight, Move stance) {
  const Tuning& tuning = *fight.tuning;
  const bool ranged = fight.weapon(fight.player()).ranged;
  const std::optional<Move> breaker =
      first_skill(tuning, fight.unit(fight.player()), [&](const SkillSpec& skill) {
        return skill.strikes() &&
               tuning.skills[stance].against[class_with(skill, ranged)] == StanceAnswer::breaks;
      });
  const std::string name = move_title(tuning, stance);
  if (!breaker)
    return {std::nullopt, "Wait", fmt::format("Hold your blow until its {} has ended.", name)};
  return {breaker, move_title(tuning, *breaker),
          fmt::format("It breaks a {}. Or wait the stance out.", name)};
}

CauseOfDeath by_burning(const Fight& fight) {
  for (const Fighter& foe : fight.fighters) {
    const QuirkSpec* quirk = fight.quirk(foe);
    if (quirk == nullptr || quirk->burn == 0 || !is_quirk_active(fight, foe)) continue;
    return {fighter_title(fight, foe.id),
            quirk->title,
            {fmt::format("It burnt you for {} HP every {:g} s, which no press stops.", quirk->burn,
                         to_seconds(quirk->burn_every))},
            {{std::nullopt, "End it sooner", "Extensions shorten the fight. " + quirk->advice}}};
  }
  return {"Fire", "Burning"};
}

CauseOfDeath by_reflection(const Fight& fight, std::optional<FighterId> wearer) {
  const EffectSpec* effect = wearer ? fight.effect(fight[*wearer]) : nullptr;
  return {wearer ? fighter_title(fight, *wearer) : "Your foe",
          effect != nullptr ? effect->title : "Reflection",
          {"Its armor threw a part of your own blow back."},
          {{std::nullopt, "Strike lightly",
            "When your health is low, remember: the harder the blow, the more returns."}}};
}

}  // namespace

void DeathWatch::observe(const Event& event, const Fight& fight) {
  if (const auto* hit = event.as<Hit>()) {
    if (hit->by == kPlayer) last_struck_ = hit->target;
    if (hit->target == kPlayer && hit->outcome == Outcome::landed) take(event.at, *hit, fight);
  } else if (const auto* settled = event.as<WindowSettled>()) {
    if (settled->attempt.by == kPlayer && settled->attempt.press) settle(settled->attempt, fight);
  } else if (const auto* began = event.as<MoveBegan>(); began && began->by == kPlayer) {
    if (fight.tuning->skills[began->move].reflex) last_reflex_.emplace(began->move, event.at);
  } else if (const auto* vitals = event.as<VitalsChanged>(); vitals && vitals->who == kPlayer) {
    if (vitals->hp < 0) drain_ = vitals->cause;
    if (vitals->cause == VitalCause::revived) *this = {};
  } else if (const auto* changed = event.as<ConditionChanged>()) {
    change(event.at, *changed, fight);
  }
}

void DeathWatch::take(Instant at, const Hit& hit, const Fight& fight) {
  Taken blow{
      .hit = hit, .at = at, .answer = view::answer_to_hit(fight, hit), .held = at < held_until_};
  blow.punished = blow.held && held_by_reader_;
  if (last_try_ && last_try_->began == at && last_try_->target == hit.by) blow.attempt = last_try_;
  if (blow.answer && last_reflex_ && last_reflex_->second >= fight[hit.by].action.began) {
    const auto [pressed, when] = *last_reflex_;
    if (pressed == blow.answer->move ||
        view::is_mistaken_for(*fight.tuning, *blow.answer, pressed, at - when))
      blow.mistake = pressed;
  }
  const bool goes_on = beating_ && at < beating_->last.at + beating_->last.hit.stun && blow.held;
  if (!goes_on) beating_ = Beating{.first = blow};
  beating_->last = blow;
  ++beating_->hits;
  beating_->damage += hit.damage;
  if (hit.location == Location::torso && hit.wound != Wound::none) wounding_ = blow;
  if (hit.stun > Duration::zero()) held_until_ = at + hit.stun;
  held_by_reader_ = false;
  drain_.reset();
}

void DeathWatch::settle(const Attempt& attempt, const Fight& fight) {
  const std::optional<view::Answer> answer = view::answer_in(*fight.tuning, attempt.id);
  if (!answer) return;
  if (answer->kind == view::Reflex::break_out) {
    if (beating_) beating_->way_out = attempt;
    return;
  }
  last_try_ = attempt;
  // A late press is judged after its blow.
  if (beating_ && beating_->first.at == attempt.began) beating_->first.attempt = attempt;
  if (wounding_ && wounding_->at == attempt.began) wounding_->attempt = attempt;
}

void DeathWatch::change(Instant at, const ConditionChanged& changed, const Fight& fight) {
  if (changed.condition == Condition::reading && changed.who == last_struck_)
    readers_.insert(changed.who);
  if (changed.condition == Condition::lost_read) readers_.erase(changed.who);
  if (changed.who != kPlayer) return;
  if (changed.condition == Condition::recoil) {
    held_until_ = at + changed.lasts;
    held_by_reader_ = last_struck_ && readers_.contains(*last_struck_);
  } else if (changed.condition == Condition::freed) {
    held_until_ = at;
  } else if (changed.condition == Condition::died) {
    cause_ = explain(fight);
  }
}

CauseOfDeath DeathWatch::explain(const Fight& fight) const {
  if (drain_ == VitalCause::burning) return by_burning(fight);
  if (drain_ == VitalCause::reflected) return by_reflection(fight, last_struck_);
  return drain_ || !beating_ ? by_bleeding(fight) : by_blows(fight, *beating_);
}

CauseOfDeath DeathWatch::by_blows(const Fight& fight, const Beating& beating) {
  const Tuning& tuning = *fight.tuning;
  const Hit& last = beating.last.hit;
  CauseOfDeath cause{fighter_title(fight, last.by), blow_title(tuning, last)};
  if (beating.hits == 1) {
    cause.story.push_back(fmt::format("It struck for {} HP.", last.damage));
  } else {
    const Hit& first = beating.first.hit;
    const std::string whose = first.by == last.by ? "its" : fighter_title(fight, first.by) + "'s";
    cause.story.push_back(fmt::format("A combo of {} hits took {} HP, from {} {} on.", beating.hits,
                                      beating.damage, whose, blow_title(tuning, first)));
  }
  add_opening_blow(cause, fight, beating.first);
  const std::optional<view::Answer> way_out = view::way_out_for(tuning, fight.player());
  if (beating.hits > 1 && way_out) {
    cause.story.push_back(how_it_went(tuning, way_out->move, beating.way_out));
    cause.remedies.push_back(
        {way_out->move, move_title(tuning, way_out->move),
         fmt::format(
             "Press it just after a hit stuns you. Keep {} stamina for it.",
             tuning.windows[way_out->window].stamina + tuning.skills[way_out->move].stamina)});
  }
  return cause;
}

void DeathWatch::add_opening_blow(CauseOfDeath& cause, const Fight& fight, const Taken& blow) {
  const Tuning& tuning = *fight.tuning;
  if (blow.hit.technique == Technique::riposte) {
    cause.story.emplace_back("You struck into its stance, which turned your blow on you.");
    cause.remedies.push_back(break_stance(fight, blow.hit.move));
  } else if (blow.punished) {
    cause.story.emplace_back("It had read your plain chains, turned one back and left you open.");
    cause.remedies.push_back(extend_instead(fight));
  } else if (blow.held) {
    cause.story.emplace_back("Your own blow had been turned back, which left you stunned.");
    cause.remedies.push_back({std::nullopt, "Strike second",
                              "Attack once you have answered a blow, and never into a stance."});
  } else if (!blow.answer) {
    cause.remedies.push_back(
        {std::nullopt, "Keep away", "None of your presses answers this blow."});
  } else {
    const Move answer = blow.answer->move;
    cause.story.push_back(blow.mistake && !blow.attempt
                              ? mistake_text(tuning, *blow.mistake, answer)
                              : how_it_went(tuning, answer, blow.attempt));
    cause.remedies.push_back(meet_it(tuning, *blow.answer, blow.hit));
  }
}

CauseOfDeath DeathWatch::by_bleeding(const Fight& fight) const {
  if (!wounding_) return {"A wound", "Bleeding", {"A wound to the torso bled you dry."}};
  CauseOfDeath cause{fighter_title(fight, wounding_->hit.by), "Bleeding"};
  cause.story.push_back(
      fmt::format("Its {} wounded your torso.", blow_title(*fight.tuning, wounding_->hit)));
  if (!wounding_->held) add_opening_blow(cause, fight, *wounding_);
  cause.remedies.push_back(
      {std::nullopt, "Wear more armor", "Armor on the torso keeps wounds off."});
  return cause;
}

}  // namespace plusone::ui
