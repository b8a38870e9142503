#include "view/scene/captions.hpp"

#include "sim/combat/state/quirks.hpp"
#include "view/common/extras.hpp"
#include "view/common/palette.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"
#include "wording/names.hpp"

namespace plusone::view {
namespace {

// Sizes are in pixels of a 1280x720 window.
constexpr vec2 kPlateSize{58, 13};
constexpr vec2 kSkillTagSize{76, 19};
constexpr float kSkillTagText = 12;
constexpr float kTagEmblemWidth = 16;
constexpr float kBossTagScale = 1.35F;
constexpr float kPhaseBannerSeconds = 2.6F;
constexpr float kPopupSeconds = 1.1F;
constexpr std::size_t kMostPopups = 24;
constexpr Duration kEffectNamePause = std::chrono::seconds(4);

PlateView plate_of(const Fight& fight, const Fighter& fighter) {
  PlateView plate{.team = color_of(fighter.side()),
                  .health = static_cast<float>(fight.health_share(fighter)),
                  .stamina = static_cast<float>(fight.stamina_share(fighter)),
                  .in_focus = &fighter == fight.target_of(fight.player())};
  for (const Wound wound : fighter.wounds.items) plate.wounds += wound == Wound::none ? 0 : 1;
  const auto title = [&fight](Move move) { return move_title(*fight.tuning, move); };
  const auto tag = [&](Move move, std::string words, double charge = 1) {
    plate.skill = std::move(words);
    plate.skill_color = move == Move::attack ? kHarm : color_of(style_of(*fight.tuning, move));
    plate.charge = static_cast<float>(charge);
  };
  // A foe often holds a skill to extend a chain of plain attacks, so only "!" promises a move.
  const Action& action = fighter.action;
  plate.tag_scale = fight.unit(fighter).boss ? kBossTagScale : 1;
  plate.reads_player = fighter.reads(kPlayer);
  const auto state = [&plate](std::string words, RoleColor color) {
    plate.skill = std::move(words);
    plate.skill_color = color;
    plate.charge = 1;
  };
  if (action.phase == Phase::startup && (action.move != Move::attack || fighter.charge)) {
    tag(action.move, title(action.move) + "!");
    if (const std::optional<Answer> answer = answer_to_move_of(fight, fighter)) {
      plate.answer = answer->kind;
      plate.skill_color = color_of(answer->kind);
    }
  } else if (fight.is_exposed(fighter) && fighter.standing()) {
    state("Exposed: chain and extend!", kGold);
  } else if (fighter.stance) {
    tag(fighter.stance->skill, title(fighter.stance->skill) + "!");
  } else if (plate.reads_player) {
    state("Reads your chain", kFoeExtension);
  } else if (fighter.charge) {
    const Move skill = fighter.charge->skill;
    const double share = fight.charge_share(fighter, skill);
    tag(skill, (share < 1 ? "Charging " : "Holds ") + title(skill), share);
  }
  return plate;
}

vec2 size_of(const PlateView& plate) {
  if (plate.skill.empty()) return kPlateSize;
  const float emblem = plate.answer ? kTagEmblemWidth : 0;
  const float width =
      std::max(kSkillTagSize.x, text_extent(plate.skill, kSkillTagText).x + 4 + emblem);
  return vec2(width, kSkillTagSize.y) * plate.tag_scale + vec2(0, kPlateSize.y);
}

}  // namespace

void Captions::observe(const Event& event, const Fight& fight) {
  answers_.observe(event, fight);
  if (const auto* hit = event.as<Hit>()) {
    add_hit(event.at, *hit, fight);
  } else if (const Attempt* settled = attempt_settled_by(event)) {
    settle(event.at, *settled, fight);
  } else if (const auto* change = event.as<ConditionChanged>()) {
    add_condition(event.at, *change, fight);
  } else if (const auto* phase = event.as<PhaseBegan>()) {
    banner_ = {pattern_title(*fight.tuning, phase->pattern),
               fighter_title(fight, phase->who) + " changes its moves", event.at};
  } else if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
    if (answers_.spoke_at(event.at)) return;
    add_popups(event.at, {refusal_message(*fight.tuning, refused->skill, refused->reason)}, fight,
               kPlayer);
  } else if (const auto* missed = event.as<Missed>(); missed && missed->by == kPlayer) {
    add_popups(event.at, {{"Miss", kQuiet, Emphasis::hint}}, fight, kPlayer);
  } else if (const auto* vitals = event.as<VitalsChanged>()) {
    if (const std::optional<Message> message = vitals_message(*vitals)) {
      add_popups(event.at, {*message}, fight, vitals->who);
    }
  } else if (const auto* fired = event.as<EffectFired>()) {
    name_effect(event.at, *fired, fight);
  }
}

void Captions::add_condition(Instant at, const ConditionChanged& change, const Fight& fight) {
  if (change.who == kPlayer && answers_.spoke_at(at)) return;
  if (change.condition == Condition::reading && !fight[change.who].reads(kPlayer)) return;
  if (const std::optional<Message> message = condition_message(change.condition))
    add_popups(at, {*message}, fight, change.who);
}

void Captions::add_hit(Instant at, const Hit& hit, const Fight& fight) {
  const bool landed = hit.outcome == Outcome::landed;
  if (hit.target == kPlayer && !landed && answers_.spoke_at(at)) return;
  std::vector<Message> messages = hit_messages(hit, fight[hit.by].side());
  if (landed && hit.by == kPlayer && fight.is_unstoppable(fight[hit.target]))
    messages.push_back({"Unstoppable", kTooLate});
  const double factor = matchup(fight, fight.weapon(fight[hit.by]), fight[hit.target]);
  if (landed && factor != 1) {
    messages.insert(messages.begin() + 1, matchup_message(factor));
  }
  if (hit.by != kPlayer && hit.target != kPlayer) {
    // Other people's blows get one small word, or a crowd would bury the player's own.
    messages.resize(1);
    messages.front().emphasis =
        std::min(messages.front().emphasis, hit.damage > 0 ? Emphasis::plain : Emphasis::hint);
  }
  add_popups(at, messages, fight, hit.target, hit.by);
}

// Some effects fire every second, so a name is not repeated at once.
void Captions::name_effect(Instant at, const EffectFired& fired, const Fight& fight) {
  const auto [last, first] = effect_named_.try_emplace(fired.who, at);
  if (!first && at - last->second < kEffectNamePause) return;
  last->second = at;
  const EffectSpec& effect = fight.tuning->effects[fired.effect];
  add_popups(at, {{effect.title, color_of(effect)}}, fight, fired.who);
}

void Captions::settle(Instant at, const Attempt& attempt, const Fight& fight) {
  // What a foe's reflex does has its own word.
  if (attempt.by != kPlayer && attempt.verdict == Verdict::extended &&
      !answer_in(*fight.tuning, attempt.id)) {
    add_popups(at, {success_message(*fight.tuning, attempt, fight[attempt.by].side())}, fight,
               attempt.by, attempt.target);
  }
  timing_.settle(at, attempt, fight);
}

void Captions::add_popups(Instant at, const std::vector<Message>& messages, const Fight& fight,
                          FighterId over, std::optional<FighterId> away_from) {
  const Fighter& fighter = fight[over];
  const Vec2 place = fight.position(fighter);
  const double towards =
      away_from ? fight.position(fight[*away_from]).x - place.x : fight.facing(fighter).x;
  // The words about the last blow on this fighter give way to the new ones. Its number stays.
  std::erase_if(popups_, [&](const Popup& popup) {
    return popup.over == over && popup.began < at && popup.message.emphasis <= Emphasis::plain;
  });
  const Anchor anchor{to_vec2(place), 0.66F * top_of(fight, fighter)};
  auto position = popups_.begin();
  float offset = 0;
  for (const Message& message : messages) {
    const float line = 1.12F * text_size_for(message.emphasis);
    position = 1 + popups_.insert(position, {message, over, anchor, towards > 0 ? -1.0F : 1.0F, at,
                                             offset + line / 2});
    offset += line;
  }
  if (popups_.size() > kMostPopups) popups_.resize(kMostPopups);
}

void Captions::show(SceneFrame& frame, const Fight& fight, const Rect& area, float corners,
                    const SceneOptions& options) {
  Layout layout(area);
  const Rect clear{area.min + vec2(corners, 0), area.max - vec2(corners, 0)};
  AnswerCaptions::show_prompt(frame, layout, fight, options);
  timing_.show(frame, layout, fight, clear, options);
  answers_.show_verdict(frame, layout, fight, options);
  show_plates(frame, layout, fight);
  show_banner(frame, layout, area, fight.now);
  show_popups(frame, layout, fight.now);
  last_shown_ = fight.now;
}

// Low on the stage, where no bar or prompt is in its way.
void Captions::show_banner(SceneFrame& frame, Layout& layout, const Rect& area, Instant now) const {
  const float age = banner_ ? seconds(now - banner_->began) : kPhaseBannerSeconds;
  if (age >= kPhaseBannerSeconds) return;
  const float opacity = ramp(kPhaseBannerSeconds - age, 0, 0.4F);
  vec2 foot = area.point({0.5F, 1});
  const auto write = [&](const std::string& text, RoleColor color, float size, bool banner) {
    const Rect box = layout.reserve(box_above(foot, text_extent(text, size * frame.unit)));
    frame.texts.push_back({text, color, box, size * frame.unit, age, opacity, banner});
    foot.y = box.min.y;
  };
  write(banner_->line, kWhite, 18, false);
  write(banner_->title, kHarm, 52, true);
}

void Captions::show_plates(SceneFrame& frame, Layout& layout, const Fight& fight) {
  const float elapsed = std::max(0.0F, seconds(fight.now - last_shown_));
  const Extras extras(fight);
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.id == kPlayer || !fighter.alive() || fight.unit(fighter).practice) continue;
    if (fighter.is_companion() || extras.has(fighter)) continue;
    if (is_entering(fight, fighter)) continue;
    PlateView plate = plate_of(fight, fighter);
    PlateMemory& memory = plates_[fighter.id];
    memory.health = std::max(plate.health, memory.health - 0.35F * elapsed);
    plate.health_before = memory.health;

    const vec2 size = size_of(plate);
    const vec2 head =
        frame.camera.project(to_vec2(fight.position(fighter)), top_of(fight, fighter));
    // A plate that made way sinks back slowly, and so does not flicker between two places.
    memory.lift *= std::exp(-4 * elapsed);
    const Rect wanted = box_above(head - vec2(0, 6 * frame.unit + memory.lift), size * frame.unit);
    const std::optional<Rect> box = layout.claim(wanted, 90 * frame.unit);
    if (!box) continue;
    memory.lift += wanted.min.y - box->min.y;
    plate.box = *box;
    frame.plates.push_back(std::move(plate));
  }
}

void Captions::show_popups(SceneFrame& frame, Layout& layout, Instant now) {
  for (Popup& popup : popups_) {
    const float age = seconds(now - popup.began);
    const float size = text_size_for(popup.message.emphasis) * frame.unit;
    const vec2 half = text_extent(popup.message.text, size) / 2.0F;
    const Anchor& anchor = popup.anchor;
    const float rise = 34 * ease_out(ramp(age, 0, kPopupSeconds));
    const vec2 centre =
        frame.camera.project(anchor.place + vec2(0.6F * popup.side, 0), anchor.height) +
        vec2(half.x * popup.side, (popup.offset - rise) * frame.unit);
    const std::optional<Rect> box = layout.claim(Rect::with_radii(centre, half), 110 * frame.unit);
    if (!box || age >= kPopupSeconds) {
      popup.message.text.clear();
      continue;
    }
    popup.offset += (box->centre().y - centre.y) / frame.unit;
    frame.texts.push_back({popup.message.text, popup.message.color, *box, size, age,
                           ramp(age, kPopupSeconds, 0.75F * kPopupSeconds), false, popup.side});
  }
  std::erase_if(popups_, [](const Popup& popup) { return popup.message.text.empty(); });
}

}  // namespace plusone::view
