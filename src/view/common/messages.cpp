#include "view/common/messages.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "sim/timing/judge.hpp"
#include "view/common/palette.hpp"
#include "wording/names.hpp"
#include "wording/verdicts.hpp"

namespace plusone::view {
namespace {

Message hint(std::string text) {
  return {std::move(text), kQuiet, Emphasis::hint};
}

Message mistimed(std::string_view subject, const Window& window, Duration press) {
  const bool early = judge_press(window, press) == PressTiming::early;
  return {mistimed_text(subject, window, press), early ? kTooEarly : kTooLate, Emphasis::strong};
}

std::optional<Message> mistimed_attack(const Tuning& tuning, const Attempt& attempt,
                                       NPlusTwoHit hit) {
  const bool first = hit == NPlusTwoHit::first;
  const std::optional<Duration> press = first ? attempt.first_attack : attempt.second_attack;
  const Window window =
      n_plus_two_window(tuning, tuning.weapons[attempt.weapon], attempt.stun, hit);
  if (!attempt.n_plus_two || !press || judge_press(window, *press) == PressTiming::inside)
    return std::nullopt;
  return mistimed(first ? "N+2 " : "second hit ", window, *press);
}

Message no_window_message(const Tuning& tuning, const Attempt& attempt) {
  if (!tuning.n_plus_one.enabled) return hint("No window: N+1 is off");
  if (attempt.focus >= tuning.stun.focus_cap) return hint("No window: Focus too high");
  return hint("No window");
}

Message avoidance_message(Outcome outcome) {
  constexpr EnumArray<Outcome, std::string_view> kWords{
      {"", "Dodged", "Blocked", "Parried", "Defended", "Countered!", "Immune", "Guarded!"}};
  const bool countered = outcome == Outcome::countered;
  return {std::string(kWords[outcome]),
          color_of(countered ? MoveStyle::riposte : MoveStyle::block)};
}

}  // namespace

std::string short_title(const Tuning& tuning, WindowId window) {
  constexpr std::size_t kLongestTitle = 16;
  std::string title = window_title(tuning, window);
  if (character_count(title) <= kLongestTitle) return title;
  std::size_t end = 0;
  for (std::size_t kept = 1; kept < kLongestTitle; ++kept) {
    ++end;
    while (continues_a_character(title[end])) ++end;
  }
  return title.substr(0, end) + "...";
}

Message success_message(const Tuning& tuning, const Attempt& attempt, Side side) {
  return {is_declared(attempt.id) ? short_title(tuning, attempt.id) + "!" : "Extended!",
          color_of(Technique::extension, side), Emphasis::strong};
}

Message verdict_message(const Tuning& tuning, const Attempt& attempt) {
  const Move skill = attempt.skill.value_or(Move::attack);
  switch (attempt.verdict) {
    case Verdict::extended:
      if (is_declared(attempt.id))
        return {success_message(tuning, attempt, Side::player).text, kGold, Emphasis::triumph};
      return {"Combo Extended!", attempt.perfect ? kPerfect : kGold, Emphasis::triumph};
    case Verdict::n_plus_two: return {"Double Extension!", kNPlusTwo, Emphasis::triumph};
    case Verdict::n_plus_two_half:
      return mistimed_attack(tuning, attempt, NPlusTwoHit::second)
          .value_or(Message{"Half of N+2", kNPlusTwo, Emphasis::strong});
    case Verdict::early:
    case Verdict::late:
      return mistimed("", attempt.window.value_or(Window{}), attempt.press.value_or(Duration{}));
    case Verdict::not_charged:
      return {move_title(tuning, skill) + " not charged", kHarm, Emphasis::strong};
    case Verdict::cooldown: return refusal_message(tuning, skill, Refusal::cooldown);
    case Verdict::no_stamina: return refusal_message(tuning, skill, Refusal::no_stamina);
    case Verdict::out_of_range: return refusal_message(tuning, skill, Refusal::out_of_range);
    case Verdict::no_window: return no_window_message(tuning, attempt);
    case Verdict::no_press: break;
  }
  if (is_declared(attempt.id)) return hint(short_title(tuning, attempt.id) + ": no press");
  if (attempt.interrupted) return hint("Interrupted");
  return mistimed_attack(tuning, attempt, NPlusTwoHit::first).value_or(hint("No skill pressed"));
}

Message blind_verdict_message(const Tuning& tuning, const Attempt& attempt) {
  switch (attempt.verdict) {
    case Verdict::early: return {"Early", kTooEarly, Emphasis::strong};
    case Verdict::late: return {"Late", kTooLate, Emphasis::strong};
    case Verdict::n_plus_two_half: return {"Half of N+2", kNPlusTwo, Emphasis::strong};
    case Verdict::no_window:
    case Verdict::no_press:
      return is_declared(attempt.id) ? verdict_message(tuning, attempt) : hint("No extension");
    default: return verdict_message(tuning, attempt);
  }
}

Message refusal_message(const Tuning& tuning, Move skill, Refusal reason) {
  constexpr EnumArray<Refusal, std::string_view> kReasons{
      {"is cooling down", "needs more stamina", "is out of range", "must wait"}};
  return hint(fmt::format("{} {}", move_title(tuning, skill), kReasons[reason]));
}

std::vector<Message> hit_messages(const Hit& hit, Side attacker) {
  if (hit.outcome != Outcome::landed) return {avoidance_message(hit.outcome)};
  std::vector<Message> messages;
  if (hit.damage > 0 || hit.absorbed == 0) {
    const bool special = hit.technique != Technique::ordinary;
    const RoleColor plain = attacker == Side::enemy ? kHarm : kWhite;
    messages.push_back({std::to_string(hit.damage),
                        special ? color_of(hit.technique, attacker) : plain,
                        special || hit.critical ? Emphasis::triumph : Emphasis::strong});
  }
  if (hit.critical) messages.push_back({"Critical!", kTooLate});
  if (hit.broke_stance) messages.push_back({"Guard broken", kTooLate});
  if (hit.absorbed > 0) {
    messages.push_back({fmt::format("Absorbed {}", hit.absorbed), kQuiet,
                        hit.damage > 0 ? Emphasis::hint : Emphasis::plain});
  }
  if (hit.wound != Wound::none) {
    constexpr EnumArray<Wound, std::string_view> kSeverity{{"", "Minor", "Moderate", "Severe"}};
    constexpr EnumArray<Location, std::string_view> kPlace{{"head", "torso", "arm", "leg"}};
    messages.push_back({fmt::format("{} {} wound", kSeverity[hit.wound], kPlace[hit.location]),
                        kHarm, hit.wound == Wound::minor ? Emphasis::hint : Emphasis::plain});
  }
  if (hit.tired) messages.push_back(hint("Tired blow"));
  return messages;
}

Message matchup_message(double factor) {
  return factor > 1 ? Message{"Weakness!", kGold} : Message{"Resisted", kTooEarly};
}

std::optional<Message> condition_message(Condition condition) {
  switch (condition) {
    case Condition::freed: return Message{"Broke free", kPerfect};
    case Condition::exposed: return Message{"Exposed!", kGold, Emphasis::strong};
    case Condition::reading: return Message{"Reads your chain", kFoeExtension, Emphasis::strong};
    case Condition::lost_read: return Message{"Lost its read", kVigor};
    default: return std::nullopt;
  }
}

std::optional<Message> vitals_message(const VitalsChanged& vitals) {
  const std::string amount = std::to_string(std::abs(vitals.hp));
  if (vitals.hp == 0) return std::nullopt;
  switch (vitals.cause) {
    case VitalCause::healed:
    case VitalCause::armor: return Message{"+" + amount, kVigor, Emphasis::strong};
    case VitalCause::bleeding: return Message{"Bleeding " + amount, kHarm, Emphasis::hint};
    case VitalCause::burning: return Message{"Burn " + amount, kTooLate, Emphasis::hint};
    case VitalCause::reflected: return Message{"Reflected " + amount, kNPlusTwo};
    default: return std::nullopt;
  }
}

}  // namespace plusone::view
