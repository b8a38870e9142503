#include "view/common/prompts.hpp"

#include <algorithm>

#include "view/common/live_openings.hpp"
#include "view/common/timing_bar.hpp"

namespace plusone::view {
namespace {

std::optional<Refusal> obstacle_to(const Fight& fight, const Answer& answer, Instant closes) {
  const Fighter& player = fight.player();
  const Tuning& tuning = *fight.tuning;
  if (fight.now + fight.cooldown_left(player, answer.move) > closes) return Refusal::cooldown;
  // What a window gives back comes only after the reflex has been paid for.
  const int cost =
      tuning.skills[answer.move].stamina + std::max(0, tuning.windows[answer.window].stamina);
  return player.can_pay(cost) ? std::nullopt : std::optional(Refusal::no_stamina);
}

std::optional<Prompt> prompt_for(const Fight& fight, const Attempt& opening) {
  const Tuning& tuning = *fight.tuning;
  const std::optional<Answer> answer = answer_in(tuning, opening.id);
  if (!answer || !opening.window) return std::nullopt;
  const Window window = cued_part(tuning, *opening.window).value_or(*opening.window);
  Prompt prompt{.answer = *answer,
                .foe = opening.target,
                .opens = opening.began + window.open,
                .closes = opening.began + window.close,
                .spent = opening.press.has_value()};
  if (prompt.closes < fight.now || is_success(opening.verdict)) return std::nullopt;
  if (!prompt.spent) prompt.obstacle = obstacle_to(fight, *answer, prompt.closes);
  const Fighter& player = fight.player();
  if (holds_fighter(*tuning.windows[opening.id].anchor)) {
    const bool is_held = player.down || player.stunned(std::max(fight.now, prompt.opens));
    return is_held && !prompt.obstacle ? std::optional(prompt) : std::nullopt;
  }
  return player.stunned(prompt.closes) ? std::nullopt : std::optional(prompt);
}

}  // namespace

std::vector<Prompt> prompts_of(const Fight& fight) {
  std::vector<Prompt> prompts;
  if (!fight.player().alive() || fight.winner) return prompts;
  const std::optional<WindowId> drill = sparred_window(fight);
  for (const Attempt& opening : live_openings(fight, fight.player())) {
    if (drill && opening.id != *drill) continue;
    if (const auto prompt = prompt_for(fight, opening)) prompts.push_back(*prompt);
  }
  std::ranges::stable_sort(prompts, {}, &Prompt::opens);
  return prompts;
}

}  // namespace plusone::view
