#include "analysis/stats/attempt_log.hpp"

#include <algorithm>

#include "sim/combat/extensions.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/combat/timed_windows.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::analysis {
namespace {

// A press longer than this after the grace is taken for a move of its own.
constexpr std::chrono::seconds kLatestBeyondGrace{2};
// Bounds what a masher leaves behind. No attempt judges more than two presses of a key.
constexpr std::ptrdiff_t kMostPressesOfAKey = 3;
constexpr std::size_t kMostRecentKeys = 64;

const Press* players_press(const Order& order) {
  return order.by == kPlayer ? std::get_if<Press>(&order.command) : nullptr;
}

bool is_computer_driven(const Setup& setup) {
  if (setup.bot) return true;
  return !setup.fighters.empty() && setup.fighters.front().names_a_tier();
}

// Who presses when the match does so by itself.
PlayedBy automatic_hand(const Setup& setup) {
  return is_computer_driven(setup) ? PlayedBy::bot : PlayedBy::script;
}

bool is_obstacle(Verdict verdict) {
  return verdict == Verdict::not_charged || verdict == Verdict::cooldown ||
         verdict == Verdict::no_stamina || verdict == Verdict::out_of_range;
}

bool was_judged(const Keystroke& key, const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  const PressDelays& delays = record.delays;
  if (key.move == attempt.skill && key.after + delays.press == attempt.press) return true;
  return key.move == Move::attack && (key.after + delays.first_attack == attempt.first_attack ||
                                      key.after + delays.second_attack == attempt.second_attack);
}

// Whether the player has moved on from the finisher that `target` took, or been made to.
bool ends_the_chance(const Event& event, FighterId target) {
  return std::visit(
      Overloaded{
          [](const MoveBegan& began) {
            return began.by == kPlayer && began.technique != Technique::n_plus_two;
          },
          [](const Hit& hit) { return hit.target == kPlayer && hit.outcome == Outcome::landed; },
          [target](const ConditionChanged& changed) {
            const bool is_in_the_mind = changed.condition == Condition::reading ||
                                        changed.condition == Condition::lost_read;
            return !is_in_the_mind && (changed.who == kPlayer || changed.who == target);
          },
          [](const Swapped& swapped) { return swapped.who == kPlayer; },
          [](const auto&) { return false; }},
      event.what);
}

// Where the fight and the attempt disagree, as after a change of the rules, the attempt is right.
OpeningBlow blow_in(const Fight& fight, const Attempt& attempt, bool knockdown) {
  const WindowAnchor anchor = *fight.tuning->windows[attempt.id].anchor;
  const bool strikes = anchor == WindowAnchor::own_hit;
  const FighterId striker = strikes ? attempt.by : attempt.target;
  const FighterId struck = strikes ? attempt.target : attempt.by;
  OpeningBlow blow{.tuning = fight.tuning, .felled = knockdown};
  if (fight.has(striker)) {
    blow.attacker = fight[striker].setup;
    blow.chain = fight[striker].action.chain;
  }
  const Fighter* target = fight.has(struck) ? &fight[struck] : nullptr;
  if (target != nullptr) {
    blow.target = target->setup;
    blow.locked_for = std::max(Duration::zero(), attempt.began - target->stun.locked_since);
    blow.felled |= target->hp == 0;
  }
  FighterSetup& owner = strikes ? blow.attacker : blow.target;
  if (owner.weapon_in_hand(*fight.tuning) != attempt.weapon) owner.weapon = attempt.weapon;
  if (target != nullptr && fight.focus(*target) == attempt.focus) {
    blow.wounds = target->wounds;
    blow.exposed = fight.is_exposed(*target);
  } else {
    blow.target.focus = attempt.focus;
  }
  return blow;
}

}  // namespace

void AttemptLog::start(const SharedTuning& tuning, const Setup& setup) {
  reenacted_.emplace(tuning, setup);
  speed_ = 1;
  saved_setup_.reset();
  begin_match(setup);
}

void AttemptLog::join(const Session& session) {
  std::optional<Fight> saved;
  if (session.has_saved_state()) {
    Session restored = session;
    Events unseen;
    restored.apply(RestoreState{}, unseen);
    saved = restored.fight();
    saved_setup_ = restored.setup();
  }
  reenacted_.emplace(session.fight(), std::move(saved));
  speed_ = session.speed();
  lag_ = session.lag();
  reopen();
}

void AttemptLog::add(const TimedInput& timed) {
  reenacted_->coast_to(timed.at);
  add(timed.input);
}

void AttemptLog::add(const Input& input) {
  reenacted_->follow(input);
  std::visit(Overloaded{[this](const Order& order) {
                          const Press* press = players_press(order);
                          if (press == nullptr) return;
                          hand_ = PlayedBy::person;
                          note_keystroke(press->move);
                        },
                        [this](const Reset& reset) { begin_match(reset.setup); },
                        [this](const SaveState&) { saved_setup_ = setup_; },
                        [this](const RestoreState&) { restore(); },
                        [this](const SetSpeed& change) { change_speed(change.speed); },
                        [this](const SetLag& change) { lag_ = change.lag; }, [](const auto&) {}},
             input);
}

void AttemptLog::add(const Event& event) {
  reenacted_->follow(event);
  if (speed_ == 1) answers_.add(event, fight());
  if (listening_) {
    const AttemptRecord* finisher = open_ ? &*open_ : last_settled(kNPlusOneWindow);
    listening_ = finisher != nullptr && !ends_the_chance(event, finisher->attempt.target);
  }
  if (const auto* order = event.as<Order>()) {
    const Press* press = players_press(*order);
    if (press == nullptr) return;
    hand_ = automatic_hand(setup_);
    note_keystroke(press->move);
  } else if (const auto* hit = event.as<Hit>()) {
    knockdown_ = hit->knockdown;
  } else if (const auto* began = event.as<AttemptBegan>()) {
    if (began->attempt.by != kPlayer) return;
    open(began->attempt);
    steady_ = true;
  } else if (const auto* settled = event.as<AttemptSettled>()) {
    if (settled->attempt.by == kPlayer) settle(settled->attempt);
  } else if (const auto* opened = event.as<WindowOpened>()) {
    if (opened->attempt.by == kPlayer) open_declared(opened->attempt);
  } else if (const auto* closed = event.as<WindowSettled>()) {
    if (closed->attempt.by == kPlayer) settle_declared(closed->attempt);
  }
}

void AttemptLog::place_newest(const std::function<Duration(Instant anchor)>& position_of) {
  if (!records_.empty() && !records_.back().position)
    records_.back().position = position_of(records_.back().attempt.began);
}

void AttemptLog::clear() {
  revision_ = revision() + 1;
  records_.clear();
  answers_.clear();
  listening_ = listening_ && open_.has_value();
}

void AttemptLog::begin_match(const Setup& setup) {
  setup_ = setup;
  answers_.interrupt();
  reopen();
  steady_ = true;
  const bool scripted =
      std::ranges::any_of(setup.steps, [](const Step& step) { return step.by == kPlayer; });
  hand_ = scripted || is_computer_driven(setup) ? automatic_hand(setup) : PlayedBy::person;
}

void AttemptLog::change_speed(double speed) {
  if (speed == speed_) return;
  steady_ = false;
  for (AttemptRecord& opening : openings_) opening.speed.reset();
  unanswered_.clear();
  listening_ = listening_ && open_.has_value();
  answers_.interrupt();
  speed_ = speed;
}

// A player who is dropped into the middle of a stun has not timed it from its start.
void AttemptLog::restore() {
  if (!saved_setup_) return;
  setup_ = *saved_setup_;
  answers_.interrupt();
  reopen();
  steady_ = false;
  for (AttemptRecord& opening : openings_) opening.speed.reset();
}

void AttemptLog::open(const Attempt& attempt) {
  open_ = record_of(attempt);
  listening_ = true;
}

// After a jump to another fight or another moment.
void AttemptLog::reopen() {
  open_.reset();
  openings_.clear();
  unanswered_.clear();
  recent_keys_.clear();
  listening_ = knockdown_ = false;
  if (!fight().has(kPlayer)) return;
  if (const std::optional<Attempt>& attempt = fight().player().attempt) open(*attempt);
  for (const Attempt& opening : fight().player().openings) open_declared(opening);
}

void AttemptLog::note_keystroke(Move move) {
  const Fight& now = fight();
  if (!now.has(kPlayer) || !now.knows(now.player(), move)) return;
  if (recent_keys_.size() == kMostRecentKeys) recent_keys_.pop_front();
  const KeptPress& key = recent_keys_.emplace_back(press_as_of(now, now.player(), {move}, now.now));
  if (!now.tuning->skills[move].reflex) note_after_finisher(move);
  for (AttemptRecord& opening : openings_) note_for_opening(opening, key);
  for (const WindowId id : unanswered_) {
    AttemptRecord* record = last_settled(id);
    if (record == nullptr || !note_for_opening(*record, key)) continue;
    record->hand = std::max(record->hand, hand_);
    ++revision_;
  }
}

// Returns whether the press could be meant for it.
bool AttemptLog::note_for_opening(AttemptRecord& record, const KeptPress& key) const {
  const Attempt& attempt = record.attempt;
  const std::optional<WindowId> id = fight().tuning->windows.find(record.window);
  if (id != attempt.id || !attempt.window || !fight().has(attempt.target)) return false;
  const WindowSpec& spec = fight().tuning->windows[attempt.id];
  const Duration after = key.at - attempt.began;
  if (!is_key_of(*fight().tuning, spec, key.press.move) ||
      !with_grace(*attempt.window, spec.grace + kLatestBeyondGrace).contains(after)) {
    return false;
  }
  const auto on_its_side = [&](const Keystroke& other) {
    return (other.after < attempt.window->open) == (after < attempt.window->open);
  };
  if (std::ranges::count_if(record.unjudged, on_its_side) >= kMostPressesOfAKey) {
    // Those nearest to the window are the first that other values would let count.
    if (after >= attempt.window->open) return false;
    record.unjudged.erase(record.unjudged.begin());
  }
  record.unjudged.push_back({.after = after,
                             .move = key.press.move,
                             .obstacle = obstacle_in(fight(), attempt, key),
                             .held = key.held});
  return true;
}

void AttemptLog::note_after_finisher(Move move) {
  AttemptRecord* finisher = open_ ? &*open_ : nullptr;
  if (listening_ && !open_) finisher = last_settled(kNPlusOneWindow);
  if (!listening_ || finisher == nullptr) return;
  AttemptRecord& record = *finisher;
  const Attempt& attempt = record.attempt;
  const Fight& now = fight();
  const Duration after = now.now - attempt.began;
  if (!now.has(attempt.target) ||
      after > attempt.stun + now.tuning->n_plus_one.late_grace + kLatestBeyondGrace ||
      std::ranges::count(record.unjudged, move, &Keystroke::move) >= kMostPressesOfAKey) {
    return;
  }
  record.unjudged.push_back({after, move, now.player().setup.ranks[move],
                             obstacle_to(now, now.player(), move, now[attempt.target])});
  if (open_) return;
  record.hand = std::max(record.hand, hand_);
  ++revision_;
}

void AttemptLog::settle(const Attempt& attempt) {
  AttemptRecord record = open_ ? std::move(*open_) : record_of(attempt);
  open_.reset();
  if (!steady_) record.speed.reset();
  listening_ = listening_ && !attempt.press && !attempt.second_attack && !attempt.interrupted;
  keep(std::move(record), attempt);
}

void AttemptLog::open_declared(const Attempt& attempt) {
  AttemptRecord& record = openings_.emplace_back(record_of(attempt));
  unanswered_.erase(attempt.id);
  if (record.tuning->windows[attempt.id].anchor != WindowAnchor::incoming) return;
  for (const KeptPress& key : recent_keys_) {
    if (!key.spent_on[static_cast<std::size_t>(attempt.id)]) note_for_opening(record, key);
  }
}

void AttemptLog::settle_declared(const Attempt& attempt) {
  const auto open = std::ranges::find_if(openings_, [&](const AttemptRecord& record) {
    const Attempt& own = record.attempt;
    return own.id == attempt.id && own.began == attempt.began && own.target == attempt.target;
  });
  AttemptRecord record = open != openings_.end() ? std::move(*open) : record_of(attempt);
  if (open != openings_.end()) openings_.erase(open);
  unanswered_.erase(attempt.id);
  if (!attempt.press) unanswered_.insert(attempt.id);

  KeptPress* key = attempt.press && attempt.skill
                       ? key_judged_at(attempt, *attempt.skill, *attempt.press)
                       : nullptr;
  if (key != nullptr) {
    record.held = key->held;
    key->spent_on[static_cast<std::size_t>(attempt.id)] = true;
    // A press settles one opening of a window, so it is no try at the others.
    const auto withdraw_from = [&](AttemptRecord& other) {
      if (other.attempt.id != attempt.id) return;
      std::erase_if(other.unjudged, [&](const Keystroke& stroke) {
        return other.attempt.began + stroke.after == key->at;
      });
    };
    std::ranges::for_each(openings_, withdraw_from);
    if (AttemptRecord* earlier = last_settled(attempt.id)) withdraw_from(*earlier);
  }
  keep(std::move(record), attempt);
}

void AttemptLog::keep(AttemptRecord record, const Attempt& settled) {
  if (settled.press || settled.first_attack) record.tuning = fight().tuning;
  record.attempt = settled;
  record.delays = {delay_of(settled, settled.skill.value_or(Move::attack), settled.press),
                   delay_of(settled, Move::attack, settled.first_attack),
                   delay_of(settled, Move::attack, settled.second_attack)};
  std::erase_if(record.unjudged, [&](const Keystroke& key) { return was_judged(key, record); });
  record.obstacle = is_obstacle(settled.verdict) ? settled.verdict : settled.obstacle;
  record.hand = hand_;
  record.lag = lag_;
  if (is_full()) records_.erase(records_.begin());
  records_.push_back(std::move(record));
  ++revision_;
}

KeptPress* AttemptLog::key_judged_at(const Attempt& attempt, Move move, Duration judged) {
  const auto found = std::find_if(recent_keys_.rbegin(), recent_keys_.rend(), [&](const auto& key) {
    return key.press.move == move &&
           judged_time(fight().tuning->target, key.at - attempt.began) == judged;
  });
  return found == recent_keys_.rend() ? nullptr : &*found;
}

Duration AttemptLog::delay_of(const Attempt& attempt, Move move, std::optional<Duration> judged) {
  if (!judged) return {};
  const KeptPress* key = key_judged_at(attempt, move, *judged);
  if (key != nullptr) return *judged - (key->at - attempt.began);
  // A script's press at the very instant of a blow is told of after its verdict.
  const TargetRules& target = fight().tuning->target;
  const Duration now = fight().now - attempt.began;
  return judged_time(target, now) == judged ? *judged - now : target.lag;
}

AttemptRecord* AttemptLog::last_settled(WindowId id) {
  const auto found = std::find_if(records_.rbegin(), records_.rend(),
                                  [id](const auto& record) { return record.attempt.id == id; });
  return found == records_.rend() ? nullptr : &*found;
}

// A window that comes after another opens once the blow is past, so it takes that one's.
std::shared_ptr<const OpeningBlow> AttemptLog::blow_of(const Attempt& attempt) const {
  if (fight().tuning->windows[attempt.id].after && !records_.empty() &&
      records_.back().attempt.began == attempt.began) {
    return records_.back().blow;
  }
  return std::make_shared<const OpeningBlow>(blow_in(fight(), attempt, knockdown_));
}

AttemptRecord AttemptLog::record_of(const Attempt& attempt) const {
  return {.attempt = attempt,
          .weapon = fight().tuning->weapons[attempt.weapon].name,
          .blow = blow_of(attempt),
          .tuning = fight().tuning,
          .speed = speed_ > 0 ? std::optional(speed_) : std::nullopt,
          .window = fight().tuning->windows[attempt.id].name};
}

}  // namespace plusone::analysis
