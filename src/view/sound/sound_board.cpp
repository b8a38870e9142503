#include "view/sound/sound_board.hpp"

#include <utility>

#include "view/common/live_openings.hpp"
#include "view/common/prompts.hpp"
#include "view/common/timing_bar.hpp"

namespace plusone::view {
namespace {

constexpr Duration kSwingLead = std::chrono::milliseconds(70);
constexpr Duration kThudDelay = std::chrono::milliseconds(420);
// A reflex's window is shorter than a reaction, so a sound at its opening would always be too late.
// This one comes a reaction before its centre.
constexpr Duration kReactionLead = std::chrono::milliseconds(250);
// Warnings that are closer than this would be heard as one, and one press answers both.
constexpr Duration kLeastCueGap = std::chrono::milliseconds(120);

struct Noise {
  Sfx sound{};
  FighterId who{};
};

Sfx sound_of_hit(const Hit& hit) {
  if (hit.outcome == Outcome::dodge) return hit.guard ? Sfx::swing : Sfx::evade;
  if (hit.outcome == Outcome::guarded) return Sfx::guard;
  if (hit.outcome != Outcome::landed) return Sfx::block;
  if (hit.technique == Technique::n_plus_two) return Sfx::n_plus_two;
  if (hit.technique == Technique::timed) return Sfx::skill;
  // An extension's sound comes with its verdict, once, however many it strikes.
  return hit.move == Move::attack || is_extension(hit.technique) ? Sfx::hit : Sfx::skill;
}

std::optional<Sfx> sound_of_verdict(const Attempt& attempt) {
  const bool own = attempt.by == kPlayer;
  switch (attempt.verdict) {
    case Verdict::extended:
      if (is_declared(attempt.id)) return Sfx::timed;
      return own && attempt.perfect ? Sfx::perfect : Sfx::extension;
    case Verdict::n_plus_two: return Sfx::extension;
    case Verdict::early:
    case Verdict::late:
    case Verdict::not_charged: return own ? std::optional(Sfx::miss) : std::nullopt;
    default: return std::nullopt;
  }
}

Sfx sound_of_area(MoveStyle style) {
  if (style == MoveStyle::cone || style == MoveStyle::spin) return Sfx::cone;
  return style == MoveStyle::line ? Sfx::line : Sfx::mark;
}

std::optional<Sfx> sound_of_beginning(const Tuning& tuning, const MoveBegan& began) {
  const SkillSpec& skill = tuning.skills[began.move];
  if (skill.is_step()) return Sfx::step;
  if (skill.unstoppable && began.startup > Duration::zero()) return Sfx::wind_up;
  return reflex_of(tuning, began.move) == Reflex::guard ? std::optional(Sfx::brace) : std::nullopt;
}

std::optional<Sfx> sound_of_condition(Condition condition) {
  switch (condition) {
    case Condition::freed: return Sfx::freed;
    case Condition::exposed: return Sfx::exposed;
    case Condition::reading: return Sfx::read;
    case Condition::lost_read: return Sfx::lost_read;
    default: return std::nullopt;
  }
}

std::optional<Noise> noise_of(const Event& event, const Tuning& tuning) {
  if (const auto* move = event.as<MoveBegan>()) {
    if (const auto sound = sound_of_beginning(tuning, *move)) return Noise{*sound, move->by};
  }
  if (const auto* now = event.as<ConditionChanged>()) {
    if (const auto sound = sound_of_condition(now->condition)) return Noise{*sound, now->who};
  }
  if (event.as<PhaseBegan>()) return Noise{Sfx::phase, kPlayer};
  if (const auto* hit = event.as<Hit>()) {
    return Noise{sound_of_hit(*hit), hit->by == kPlayer ? kPlayer : hit->target};
  }
  if (const auto* wave = event.as<WaveBegan>()) {
    return Noise{wave->number > wave->waves ? Sfx::boss : Sfx::wave, kPlayer};
  }
  if (const auto* warned = event.as<QuirkWarned>()) return Noise{Sfx::warning, warned->who};
  if (const auto* fired = event.as<QuirkFired>()) return Noise{Sfx::quirk, fired->who};
  if (const auto* swapped = event.as<Swapped>()) return Noise{Sfx::swap, swapped->who};
  if (const auto* shot = event.as<Shot>()) return Noise{Sfx::shot, shot->by};
  if (const auto* charge = event.as<Charged>(); charge && charge->change == ChargeChange::ready) {
    return Noise{Sfx::charged, charge->who};
  }
  if (const Attempt* settled = attempt_settled_by(event)) {
    // A foe's guard rings, but must not sound like the player's reward.
    if (settled->by != kPlayer && answer_in(tuning, settled->id)) return std::nullopt;
    if (const auto sound = sound_of_verdict(*settled)) return Noise{*sound, settled->by};
  }
  return std::nullopt;
}

}  // namespace

SoundBoard::SoundBoard(std::unique_ptr<platform::Speaker> speaker) : speaker_(std::move(speaker)) {
  for (const Sfx sound : every<Sfx>()) samples_[sound] = synthesise(sound);
  speaker_->set_stream(music_);
}

void SoundBoard::observe(const Event& event, const Fight& fight, float volume) {
  if (const std::optional<Noise> noise = noise_of(event, *fight.tuning)) {
    speaker_->play(voice_of(noise->sound, fight, noise->who, volume), {});
  }
  if (const Fighter* striker = areas_.landed_by(event, fight)) {
    const Sfx sound = sound_of_area(style_of(*fight.tuning, striker->action.move));
    speaker_->play(voice_of(sound, fight, striker->id, volume), {});
  }
  // A verdict must silence the window's cue now: the next frame could be too late.
  const Attempt* settled = attempt_settled_by(event);
  if (settled == nullptr || settled->by != kPlayer) return;
  for (const Scheduled& entry : scheduled_) {
    if (entry.what.sound == Sfx::window &&
        entry.what.opening == std::pair(settled->id, settled->began))
      speaker_->cancel(entry.voice);
  }
}

// A break-out needs none: the blow that stuns is heard at about the right time.
std::vector<SoundBoard::Predicted> SoundBoard::predict_warnings(const Fight& fight) {
  std::vector<Predicted> sounds;
  for (const Prompt& prompt : prompts_of(fight)) {
    if (prompt.spent || prompt.obstacle || prompt.answer.kind == Reflex::break_out) continue;
    const Sfx sound = prompt.answer.kind == Reflex::dodge ? Sfx::dodge_cue : Sfx::guard_cue;
    const Instant due = prompt.centre() - kReactionLead;
    if (sounds.empty() || due - sounds.back().due >= kLeastCueGap)
      sounds.push_back({sound, kPlayer, due});
  }
  return sounds;
}

std::vector<SoundBoard::Predicted> SoundBoard::predict(const Fight& fight) {
  std::vector<Predicted> sounds = predict_warnings(fight);
  for (const Attempt& opening : live_openings(fight, fight.player())) {
    const bool is_spent =
        chose_n_plus_two(*fight.tuning, opening) || (is_declared(opening.id) && opening.press);
    if (!opening.window || is_spent || answer_in(*fight.tuning, opening.id)) continue;
    if (const std::optional<Window> cued = cued_part(*fight.tuning, *opening.window)) {
      sounds.push_back(
          {Sfx::window, kPlayer, opening.began + cued->open, {opening.id, opening.began}});
    }
  }
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.died && fight.now - *fighter.died > std::chrono::seconds(2)) continue;
    const Action& action = fighter.action;
    if (action.phase == Phase::startup && fight.tuning->skills[action.move].strikes() &&
        !fight.weapon(fighter).ranged) {
      sounds.push_back({Sfx::swing, fighter.id, action.lands - kSwingLead});
    }
    const std::optional<Instant> fell = fighter.down ? fighter.down->began : fighter.died;
    if (fell) sounds.push_back({Sfx::knockdown, fighter.id, *fell + kThudDelay});
  }
  return sounds;
}

void SoundBoard::schedule(const Fight& fight, double speed, float volume) {
  speaker_->update(std::chrono::steady_clock::now());
  if (std::exchange(speed_, speed) != speed) {
    // One that has begun is remembered, or it would be played again.
    std::erase_if(scheduled_,
                  [this](const Scheduled& entry) { return speaker_->cancel(entry.voice); });
  }
  if (speed <= 0) return;
  std::vector<Predicted> wanted = predict(fight);
  if (!window_cue_) std::erase_if(wanted, [](const auto& one) { return is_cue(one.sound); });
  std::erase_if(scheduled_, [&](const Scheduled& entry) {
    if (std::erase(wanted, entry.what) > 0) return false;
    if (speaker_->cancel(entry.voice)) return true;
    // A shot's time shifts as its target walks, which must not repeat a warning that has begun.
    return std::erase_if(wanted, [&](const Predicted& next) {
             return is_cue(next.sound) && next.sound != Sfx::window &&
                    next.sound == entry.what.sound &&
                    std::chrono::abs(next.due - entry.what.due) < kLeastCueGap;
           }) == 0;
  });
  for (const Predicted& next : wanted) {
    // A sound that fell due since the last frame is still played, but an older one is not.
    const Duration until_due = scaled(next.due - fight.now, 1 / speed);
    const Duration delay = until_due + (is_cue(next.sound) ? cue_delay_ : Duration{});
    if (std::max(delay, until_due) < -std::chrono::milliseconds(20)) continue;
    const platform::Voice voice = voice_of(next.sound, fight, next.who, volume);
    scheduled_.push_back({next, speaker_->play(voice, std::max(delay, Duration{}))});
  }
}

void SoundBoard::cancel_scheduled() {
  for (const Scheduled& entry : scheduled_) speaker_->cancel(entry.voice);
  scheduled_.clear();
  areas_ = {};
}

platform::VoiceId SoundBoard::play_beat(Duration delay, float volume) {
  return speaker_->play({.samples = samples_[Sfx::window], .gain = volume}, delay);
}

// The player's own sounds are central and full; the rest come from their side, and more softly.
platform::Voice SoundBoard::voice_of(Sfx sound, const Fight& fight, FighterId who,
                                     float volume) const {
  const double across = fight.position(fight[who]).x - fight.position(fight.player()).x;
  return {.samples = samples_[sound],
          .gain = volume * (who == kPlayer ? 1.0F : 0.6F),
          .pan = std::clamp(static_cast<float>(across) / 8, -0.7F, 0.7F)};
}

}  // namespace plusone::view
