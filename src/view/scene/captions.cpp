#include "view/scene/captions.hpp"

#include "sim/combat/state/quirks.hpp"
#include "view/common/palette.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"
#include "wording/names.hpp"

namespace plusone::view {
namespace {

// Sizes are in pixels of a 1280x720 window.
constexpr vec2 kOwnBarSize{340, 56};
constexpr vec2 kOtherBarSize{130, 18};
constexpr vec2 kPlateSize{58, 13};
constexpr vec2 kSkillTagSize{76, 19};
constexpr float kSkillTagText = 12;
constexpr float kVerdictWidth = 410;
constexpr float kBarClearance = 44;
constexpr float kPopupSeconds = 1.1F;
constexpr std::size_t kMostPopups = 24;
constexpr Duration kEffectNamePause = std::chrono::seconds(4);

float popup_size(Emphasis emphasis) {
  constexpr std::array kSizes{14.0F, 18.0F, 28.0F, 42.0F};
  return kSizes.at(static_cast<std::size_t>(emphasis));
}

float lingering_seconds(const Attempt& attempt) {
  if (attempt.by != kPlayer) return 0.5F;
  return attempt.press || attempt.first_attack ? 2.2F : 1.0F;
}

Rect box_above(vec2 foot, vec2 size) {
  return Rect::with_radii(foot - vec2(0, size.y / 2), size / 2.0F);
}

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
  if (action.phase == Phase::startup && (action.move != Move::attack || fighter.charge)) {
    tag(action.move, title(action.move) + "!");
  } else if (fighter.stance) {
    tag(fighter.stance->skill, title(fighter.stance->skill) + "!");
  } else if (fighter.charge) {
    const Move skill = fighter.charge->skill;
    const double share = fight.charge_share(fighter, skill);
    tag(skill, (share < 1 ? "Charging " : "Holds ") + title(skill), share);
  }
  return plate;
}

vec2 size_of(const PlateView& plate) {
  if (plate.skill.empty()) return kPlateSize;
  return {std::max(kSkillTagSize.x, text_extent(plate.skill, kSkillTagText).x + 4),
          kSkillTagSize.y + kPlateSize.y};
}

}  // namespace

void Captions::observe(const Event& event, const Fight& fight) {
  if (const auto* hit = event.as<Hit>()) {
    add_hit(event.at, *hit, fight);
  } else if (const auto* settled = event.as<AttemptSettled>()) {
    settle(event.at, settled->attempt, fight);
  } else if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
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

void Captions::add_hit(Instant at, const Hit& hit, const Fight& fight) {
  std::vector<Message> messages = hit_messages(hit, fight[hit.by].side());
  const double factor = matchup(fight, fight.weapon(fight[hit.by]), fight[hit.target]);
  if (hit.outcome == Outcome::landed && factor != 1) {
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

Captions::Anchor Captions::anchor_over(const Fight& fight, const Attempt& attempt) {
  const Fighter& target = fight[attempt.target];
  return {to_vec2(fight.position(target)),
          std::max(top_of(fight, target), top_of(fight, fight[attempt.by]))};
}

void Captions::settle(Instant at, const Attempt& attempt, const Fight& fight) {
  const auto open = reports_.find(attempt.by);
  const bool shown = open != reports_.end() && open->second.attempt.began == attempt.began;
  if (attempt.by != kPlayer) {
    if (attempt.verdict == Verdict::extended) {
      const RoleColor color = color_of(Technique::extension, fight[attempt.by].side());
      add_popups(at, {{"Extended!", color, Emphasis::strong}}, fight, attempt.by, attempt.target);
    }
    if (!shown) return;
  }
  if (attempt.verdict == Verdict::no_window && !fight[attempt.target].alive()) return;
  reports_[attempt.by] = {attempt, shown ? open->second.anchor : anchor_over(fight, attempt), at,
                          verdict_message(*fight.tuning, attempt)};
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
    const float line = 1.12F * popup_size(message.emphasis);
    position = 1 + popups_.insert(position, {message, over, anchor, towards > 0 ? -1.0F : 1.0F, at,
                                             offset + line / 2});
    offset += line;
  }
  if (popups_.size() > kMostPopups) popups_.resize(kMostPopups);
}

void Captions::show(SceneFrame& frame, const Fight& fight, const Rect& area, float corners,
                    const SceneOptions& options) {
  update_reports(fight);
  Layout layout(area);
  const Rect clear{area.min + vec2(corners, 0), area.max - vec2(corners, 0)};
  for (const auto& [id, report] : reports_)
    show_report(frame, layout, fight, report, clear, options);
  show_plates(frame, layout, fight);
  show_popups(frame, layout, fight.now);
  last_shown_ = fight.now;
}

// Open attempts come from the fight itself, so a bar is right even straight after a seek.
void Captions::update_reports(const Fight& fight) {
  std::erase_if(reports_, [&](const auto& entry) {
    const Report& report = entry.second;
    if (!report.settled) return !fight.has(entry.first) || !fight[entry.first].attempt;
    return seconds(fight.now - *report.settled) > lingering_seconds(report.attempt);
  });
  for (const Fighter& fighter : fight.fighters) {
    const std::optional<Attempt> attempt = live_attempt(fight, fighter);
    const bool threatens =
        attempt && attempt->target == kPlayer && attempt->window && fighter.charge;
    if (!attempt || (fighter.id != kPlayer && !threatens)) continue;
    const auto known = reports_.find(fighter.id);
    if (known != reports_.end() && known->second.attempt.began == attempt->began) {
      if (!known->second.settled) known->second.attempt = *attempt;
    } else {
      reports_[fighter.id] = {*attempt, anchor_over(fight, *attempt)};
    }
  }
}

void Captions::show_report(SceneFrame& frame, Layout& layout, const Fight& fight,
                           const Report& report, const Rect& clear, const SceneOptions& options) {
  const Attempt& attempt = report.attempt;
  const bool own = attempt.by == kPlayer;
  const float unit = frame.unit;
  const float age = report.settled ? seconds(fight.now - *report.settled) : 0;
  const float opacity = ramp(lingering_seconds(attempt) - age, 0, 0.25F);
  vec2 foot = frame.camera.project(report.anchor.place, report.anchor.height);
  foot.y -= (own ? kBarClearance : 6) * unit;
  if (own) {
    const float leeway = std::max(0.0F, (clear.size().x - kVerdictWidth * unit) / 2);
    foot.x = std::clamp(foot.x, clear.centre().x - leeway, clear.centre().x + leeway);
  }

  const bool has_bar = attempt.window || attempt.n_plus_two || options.hide_windows;
  if (options.stun_bar && attempt.stun > Duration{} && has_bar) {
    const Rect wanted = box_above(foot, (own ? kOwnBarSize : kOtherBarSize) * unit);
    const std::optional<Rect> box = own ? layout.reserve(wanted) : layout.claim(wanted, 60 * unit);
    if (!box) return;
    BarView& view = frame.bars.emplace_back(BarView{
        stun_bar_of(*fight.tuning, attempt, report.settled.has_value(), fight.now), *box, opacity});
    if (options.hide_windows) view.bar = without_windows(std::move(view.bar));
    if (!own) view.owner = kFoeExtension;
    foot = {box->centre().x, box->min.y - 4 * unit};
  }
  if (!own || !report.settled) return;

  const auto announce = [&](const Message& message, float size) {
    const Rect wanted = box_above(foot, text_extent(message.text, size * unit));
    const std::optional<Rect> box = layout.claim(wanted, 400 * unit);
    if (!box) return;
    frame.texts.push_back({message.text, message.color, *box, size * unit, age, opacity,
                           message.emphasis == Emphasis::triumph});
    foot.y = box->min.y;
  };
  const Message verdict =
      options.hide_windows ? blind_verdict_message(*fight.tuning, attempt) : report.verdict;
  announce(verdict, popup_size(verdict.emphasis) + 2);
  if (attempt.perfect) announce({"P E R F E C T", kWhite}, 22);
  if (attempt.verdict == Verdict::n_plus_two) announce({"N + 2", kWhite}, 22);
}

void Captions::show_plates(SceneFrame& frame, Layout& layout, const Fight& fight) {
  const float elapsed = std::max(0.0F, seconds(fight.now - last_shown_));
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.id == kPlayer || !fighter.alive() || fight.unit(fighter).practice) continue;
    if (fighter.is_companion()) continue;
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
    const float size = popup_size(popup.message.emphasis) * frame.unit;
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
