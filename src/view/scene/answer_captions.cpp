#include "view/scene/answer_captions.hpp"

#include "base/words.hpp"
#include "view/common/prompts.hpp"
#include "view/common/units.hpp"
#include "view/scene/fighter_visuals.hpp"
#include "wording/names.hpp"

namespace plusone::view {
namespace {

// Sizes are in pixels of a 1280x720 window.
constexpr vec2 kPromptSize{76, 72};
constexpr float kAnswerVerdictText = 24;
constexpr std::size_t kMostApproaches = 3;
// An outline closes in at one speed, from this long before its moment.
constexpr float kApproachSeconds = 0.65F;
constexpr float kAnswerVerdictSeconds = 1.2F;

vec2 over_hero(const SceneFrame& frame, const Fight& fight) {
  const Fighter& hero = fight.player();
  return frame.camera.project(to_vec2(fight.position(hero)), top_of(fight, hero)) -
         vec2(0, 10 * frame.unit);
}

std::string prompt_word(const Tuning& tuning, const Prompt& prompt) {
  if (prompt.spent) return "Too early";
  if (!prompt.obstacle) return upper_case(move_title(tuning, prompt.answer.move));
  return prompt.obstacle == Refusal::cooldown ? "Not ready" : "No stamina";
}

}  // namespace

void AnswerCaptions::observe(const Event& event, const Fight& fight) {
  if (const auto* began = event.as<MoveBegan>(); began && began->by == kPlayer) {
    if (fight.tuning->skills[began->move].reflex) last_reflex_.emplace(began->move, event.at);
  } else if (const auto* settled = event.as<WindowSettled>()) {
    settle(event.at, settled->attempt, fight);
  } else if (const auto* hit = event.as<Hit>(); hit && hit->target == kPlayer) {
    correct_choice(event.at, *hit, fight);
  }
}

void AnswerCaptions::settle(Instant at, const Attempt& attempt, const Fight& fight) {
  if (attempt.by != kPlayer || !attempt.press || !is_in_background(fight, attempt.id)) return;
  const Tuning& tuning = *fight.tuning;
  Message message = verdict_message(tuning, attempt);
  Message blind = blind_verdict_message(tuning, attempt);
  if (attempt.verdict == Verdict::early || attempt.verdict == Verdict::late) {
    for (Message* each : {&message, &blind})
      each->text = short_title(tuning, attempt.id) + " " + lower_case(each->text);
  } else if (is_success(attempt.verdict)) {
    message.color = color_of(answer_in(tuning, attempt.id).value().kind);
  }
  verdict_ = {message, blind.text, at};
}

// The wrong reflex is no try at the blow's window, and nor is one before its grace. So the rules
// give neither a verdict.
void AnswerCaptions::correct_choice(Instant at, const Hit& hit, const Fight& fight) {
  if (hit.outcome != Outcome::landed || !last_reflex_ || spoke_at(at)) return;
  const Tuning& tuning = *fight.tuning;
  const std::optional<Answer> answer = answer_to_hit(fight, hit);
  const auto [pressed, when] = *last_reflex_;
  if (!answer || when < fight[hit.by].action.began) return;
  const std::string name = move_title(tuning, answer->move);
  if (pressed == answer->move && is_in_background(fight, answer->window)) {
    verdict_ = {{name + " far too early", kTooEarly, Emphasis::strong}, name + " early", at};
  } else if (is_mistaken_for(tuning, *answer, pressed, at - when)) {
    const std::string text = name + " this one";
    verdict_ = {{text, color_of(answer->kind), Emphasis::strong}, text, at};
  }
}

void AnswerCaptions::show_prompt(SceneFrame& frame, Layout& layout, const Fight& fight,
                                 const SceneOptions& options) {
  if (!options.stun_bar) return;
  std::vector<Prompt> prompts = prompts_of(fight);
  const auto lead = [&fight](const Prompt& prompt) {
    return seconds(prompt.centre() - fight.now) / kApproachSeconds;
  };
  // One that has had its press makes way for the next.
  std::stable_partition(prompts.begin(), prompts.end(),
                        [](const Prompt& prompt) { return !prompt.spent; });
  if (prompts.empty()) return;
  const Prompt& first = prompts.front();
  const bool usable = !first.spent && !first.obstacle;
  PromptView view{
      .kind = first.answer.kind,
      .key = options.keys[first.answer.move],
      .word = prompt_word(*fight.tuning, first),
      .box = layout.reserve(box_above(over_hero(frame, fight), kPromptSize * frame.unit)),
      .usable = usable,
      .open = usable && !options.hide_windows && fight.now >= first.opens};
  for (const Prompt& prompt : prompts) {
    if (options.hide_windows || prompt.spent || lead(prompt) > 1) continue;
    if (view.approaches.size() < kMostApproaches)
      view.approaches.push_back({prompt.answer.kind, std::max(0.0F, lead(prompt))});
  }
  frame.prompt = std::move(view);
}

void AnswerCaptions::show_verdict(SceneFrame& frame, Layout& layout, const Fight& fight,
                                  const SceneOptions& options) const {
  if (!verdict_) return;
  const float age = seconds(fight.now - verdict_->given);
  if (age >= kAnswerVerdictSeconds) return;
  const Message& message = verdict_->message;
  const bool blind = options.hide_windows || options.hide_figures;
  const std::string& text = blind ? verdict_->blind_text : message.text;
  const float size = std::min(kAnswerVerdictText, text_size_for(message.emphasis) + 4) * frame.unit;
  // Under the feet it is clear of the next prompt, and of the N+1 bar that often follows.
  const vec2 extent = text_extent(text, size);
  const vec2 feet = frame.camera.project(to_vec2(fight.position(fight.player())));
  const std::optional<Rect> box =
      layout.claim(box_above(feet + vec2(0, extent.y + 14 * frame.unit), extent), 200 * frame.unit);
  if (!box) return;
  frame.texts.push_back({text, message.color, *box, size, age,
                         ramp(kAnswerVerdictSeconds - age, 0, 0.25F),
                         message.emphasis == Emphasis::triumph});
}

}  // namespace plusone::view
