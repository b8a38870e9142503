#include "ui/panels/narration.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/kit/fight_colours.hpp"
#include "ui/kit/widgets.hpp"
#include "view/common/reflexes.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone::ui {
namespace {

std::string guard_text(const Hit& hit) {
  if (hit.from_behind) return "From behind, so no defense.";
  if (!hit.guard) return "";
  return fmt::format("{}: rolled {}, needed {} or under.", display_name(name_of(*hit.guard)),
                     hit.guard_roll, hit.guard_skill);
}

std::string window_text(const Attempt& attempt) {
  if (!attempt.window) return fmt::format("Stun {}, no window.", milliseconds_text(attempt.stun));
  const std::string edges = fmt::format("{:g} to {}", to_milliseconds(attempt.window->open),
                                        milliseconds_text(attempt.window->close));
  if (is_declared(attempt.id)) return fmt::format("From {}.", edges);
  return fmt::format("Stun {}, window {}.", milliseconds_text(attempt.stun), edges);
}

std::string press_text(const Attempt& attempt) {
  if (!attempt.press) return "";
  return fmt::format("Pressed at {}, {:+.1f} ms from the centre.",
                     milliseconds_text(*attempt.press),
                     to_milliseconds(*attempt.press - attempt.centre));
}

// One call operator for each kind of event.
class Narrator {
 public:
  explicit Narrator(const Fight& fight) : fight_(fight) {}

  EventText operator()(const Order& order) const {
    const std::string name = who(order.by);
    if (const auto* press = std::get_if<Press>(&order.command)) {
      return {Topic::moves, fmt::format("{} presses {}", name, title(press->move)), "",
              colour::kMuted};
    }
    if (const auto* walk = std::get_if<Walk>(&order.command)) {
      return {Topic::motion,
              fmt::format("{} heads ({:.2f}, {:.2f})", name, walk->heading.x, walk->heading.y)};
    }
    if (std::holds_alternative<Swap>(order.command)) {
      return {Topic::moves, fmt::format("{} reaches for the other weapon", name), "",
              colour::kMuted};
    }
    const auto& target = std::get<Aim>(order.command).target;
    return {Topic::motion,
            fmt::format("{} aims at {}", name, target ? who(*target) : "the nearest")};
  }

  EventText operator()(const Moved& moved) const {
    return {Topic::motion, fmt::format("{} at ({:.2f}, {:.2f}), {:.1f} m/s", who(moved.who),
                                       moved.from.x, moved.from.y, length(moved.velocity))};
  }

  EventText operator()(const MoveBegan& began) const {
    if (fight_.tuning->skills[began.move].unstoppable) return wind_up(began);
    return {Topic::moves, fmt::format("{} begins {}", who(began.by), title(began.move)),
            fmt::format("Startup {}, recovery {}, {} stamina.", milliseconds_text(began.startup),
                        milliseconds_text(began.recovery), began.stamina)};
  }

  EventText operator()(const Missed& missed) const {
    return {Topic::hits, fmt::format("{}'s {} misses", who(missed.by), title(missed.move)), "",
            colour::kMuted};
  }

  EventText operator()(const Shot& shot) const {
    return {Topic::moves, fmt::format("{} shoots", who(shot.by))};
  }

  EventText operator()(const Hit& hit) const {
    const std::string blow = fmt::format("{}'s {}", who(hit.by), title(hit.move));
    const std::string guard = guard_text(hit);
    if (hit.outcome != Outcome::landed) {
      return {Topic::hits,
              fmt::format("{} on {}: {}", blow, who(hit.target), spaced(name_of(hit.outcome))),
              guard, colour::kEarly};
    }
    return {Topic::hits, fmt::format("{} hits {} for {}", blow, who(hit.target), hit.damage),
            guard + (guard.empty() ? "" : " ") + arithmetic_text(hit),
            hit.target == kPlayer ? colour::kBad : colour::kText};
  }

  EventText operator()(const AttemptBegan& began) const {
    return {Topic::timing, fmt::format("{} lands a finisher", who(began.attempt.by)),
            window_text(began.attempt)};
  }

  EventText operator()(const AttemptSettled& settled) const {
    const Attempt& attempt = settled.attempt;
    return {Topic::timing, fmt::format("{}: {}", who(attempt.by), verdict_text(attempt)),
            press_text(attempt), verdict_colour(attempt.verdict)};
  }

  EventText operator()(const WindowOpened& opened) const {
    return {Topic::timing, window_of(opened.attempt) + " opens", window_text(opened.attempt)};
  }

  EventText operator()(const WindowSettled& settled) const {
    const Attempt& attempt = settled.attempt;
    return {Topic::timing, fmt::format("{}: {}", window_of(attempt), verdict_text(attempt)),
            press_text(attempt), verdict_colour(attempt.verdict)};
  }

  EventText operator()(const ComboEnded& ended) const {
    return {Topic::timing, fmt::format("{}'s combo ends at {}", who(ended.by), ended.hits), "",
            colour::kMuted};
  }

  EventText operator()(const Charged& charged) const {
    return {Topic::moves, fmt::format("{}'s {} charge: {}", who(charged.who), title(charged.skill),
                                      spaced(name_of(charged.change)))};
  }

  EventText operator()(const StanceChanged& changed) const {
    if (!changed.stance) return {Topic::moves, fmt::format("{}'s stance ends", who(changed.who))};
    return {Topic::moves, fmt::format("{} stands in {}", who(changed.who), title(*changed.stance))};
  }

  EventText operator()(const Refused& refused) const {
    return {Topic::moves,
            fmt::format("{} cannot use {}: {}", who(refused.who), title(refused.skill),
                        spaced(name_of(refused.reason))),
            "", colour::kMuted};
  }

  EventText operator()(const ConditionChanged& changed) const {
    const std::string name = who(changed.who);
    if (changed.condition == Condition::exposed) {
      return {Topic::state, name + " is exposed",
              fmt::format("For {}, extensions do ×{:g} damage.", milliseconds_text(changed.lasts),
                          fight_.tuning->exposed.damage),
              colour::kGold};
    }
    if (changed.condition == Condition::reading) {
      return {Topic::state,
              fmt::format("{} reads {}'s chain", name, who(fight_[changed.who].reading.foe)),
              "It will answer plain chains until an extension, a guard or a dodge succeeds.",
              colour::kLate};
    }
    if (changed.condition == Condition::lost_read)
      return {Topic::state, name + " loses its read", "", colour::kGood};
    if (changed.condition == Condition::freed)
      return {Topic::state, name + " breaks free", "", colour::kKnockdown};
    return {Topic::state,
            fmt::format("{}: {}", who(changed.who), spaced(name_of(changed.condition))),
            changed.lasts > Duration::zero() ? "For " + milliseconds_text(changed.lasts) + "." : "",
            colour::kKnockdown};
  }

  EventText operator()(const VitalsChanged& changed) const {
    std::string line = fmt::format("{}: {}", who(changed.who), spaced(name_of(changed.cause)));
    if (changed.hp != 0) line += fmt::format(", {:+} HP", changed.hp);
    if (changed.stamina != 0) line += fmt::format(", {:+} stamina", changed.stamina);
    const bool routine = changed.cause == VitalCause::recovery;
    return {routine ? Topic::motion : Topic::state, line, "", colour::kMuted};
  }

  EventText operator()(const FightEnded& ended) const {
    return {Topic::state, ended.winner == Side::player ? "Victory" : "Defeat", "", colour::kGold};
  }

  EventText operator()(const Arrived& arrived) const {
    return {Topic::state, fmt::format("{} {}", fight_.tuning->units[arrived.unit].title,
                                      arrived.summoned ? "is summoned" : "arrives")};
  }

  EventText operator()(const Swapped& swapped) const {
    return {Topic::moves, fmt::format("{} changes weapons", who(swapped.who))};
  }

  EventText operator()(const QuirkWarned& warned) const {
    const QuirkSpec& quirk = fight_.tuning->quirks[warned.quirk];
    return {Topic::state, fmt::format("{}: {} is near", who(warned.who), quirk.title),
            quirk.description, colour::kKnockdown};
  }

  EventText operator()(const QuirkFired& fired) const {
    const QuirkSpec& quirk = fight_.tuning->quirks[fired.quirk];
    std::string line = fmt::format("{}: {}", who(fired.who), quirk.title);
    if (fired.weakness != WeaponKind::none)
      line += fmt::format(", weak to the {}", name_of(fired.weakness));
    if (fired.lasts) line += fmt::format(" for {} s", to_seconds(*fired.lasts));
    return {Topic::state, line, quirk.description, colour::kGold};
  }

  EventText operator()(const EffectFired& fired) const {
    return {Topic::state, fmt::format("{}'s armor: {}", who(fired.who),
                                      fight_.tuning->effects[fired.effect].title)};
  }

  EventText operator()(const WaveBegan& wave) const {
    return {Topic::state,
            wave.number > wave.waves ? "The boss"
                                     : fmt::format("Wave {} of {}", wave.number, wave.waves),
            "", colour::kGold};
  }

  EventText operator()(const PhaseBegan& began) const {
    return {Topic::state,
            fmt::format("{} enters a new phase: {}", who(began.who),
                        pattern_title(*fight_.tuning, began.pattern)),
            "", colour::kGold};
  }
  EventText operator()(const RestBegan& rest) const {
    return {Topic::state, fmt::format("A rest of {} s", to_seconds(rest.lasts)), "", colour::kGold};
  }

 private:
  EventText wind_up(const MoveBegan& began) const {
    const Fighter& striker = fight_[began.by];
    const Tuning& tuning = *fight_.tuning;
    std::string detail =
        fmt::format("Unstoppable, and lands in {}.", milliseconds_text(began.startup));
    const BlowClass blow = class_with(tuning.skills[began.move], fight_.weapon(striker).ranged);
    const auto answer = view::answer_to(tuning, fight_.player(), {began.move}, blow);
    if (answer && fight_.player().is_foe_of(striker))
      detail += fmt::format(" {} answers it.", title(answer->move));
    return {Topic::state, fmt::format("{} winds up {}", who(began.by), title(began.move)), detail,
            colour::kLate};
  }

  std::string who(FighterId id) const { return fighter_title(fight_, id); }
  std::string window_of(const Attempt& attempt) const {
    return fmt::format("{}'s {}", who(attempt.by), window_title(*fight_.tuning, attempt.id));
  }
  std::string title(Move move) const { return move_title(*fight_.tuning, move); }

  const Fight& fight_;
};

}  // namespace

std::string arithmetic_text(const Hit& hit) {
  std::string line = fmt::format("Dice {}", hit.dice);
  if (hit.multiplier != 1) line += fmt::format(" × {:.4g}", hit.multiplier);
  if (hit.critical) line += " (critical)";
  if (hit.technique == Technique::perfect) line += " (perfect)";
  if (hit.tired) line += " (tired)";
  line += fmt::format(" = {} raw on the {}. ", hit.raw, name_of(hit.location));
  if (hit.armor > 0) {
    line += fmt::format("Armor {} absorbs {}, which costs {} stamina; {} HP lost.", hit.armor,
                        hit.absorbed, hit.drain, hit.damage);
  } else {
    line += fmt::format("No armor; {} HP lost.", hit.damage);
  }
  if (hit.wound != Wound::none) line += fmt::format(" {} wound.", display_name(name_of(hit.wound)));
  if (hit.knockdown) return line + " Knocked down.";
  return line +
         fmt::format(" Stun {}, knockdown +{:.3g}.", milliseconds_text(hit.stun), hit.buildup);
}

EventText describe(const Event& event, const Fight& fight) {
  return std::visit(Narrator(fight), event.what);
}

}  // namespace plusone::ui
