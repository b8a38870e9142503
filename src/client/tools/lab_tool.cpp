#include "client/tools/lab_tool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/lab/play.hpp"
#include "platform/host_page.hpp"
#include "sim/match/dojo.hpp"
#include "sim/match/window_drill.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

// The player's, but for an N+2 that the weapon is too slow for. A fight gives that rate anyway.
std::vector<ui::WindowChoice> windows_to_offer(const Fight& fight, bool is_drill) {
  const Tuning& tuning = *fight.tuning;
  std::vector<ui::WindowChoice> choices{{kNPlusOneWindow, window_title(tuning, kNPlusOneWindow)}};
  for (const WindowId id : windows_of_player(tuning, fight.player().setup.unit)) {
    if (is_declared(id) || (id == kNPlusTwoWindow && is_drill &&
                            allows_n_plus_two(tuning, fight.weapon(fight.player())))) {
      choices.push_back({id, window_title(tuning, id)});
    }
  }
  return choices;
}

LabReplay recorded_run(const lab::RunSetup& played, std::uint64_t seed,
                       const std::filesystem::path& file) {
  // The viewer may still be reading the last run of this name, and keeps it if it is unlinked.
  std::error_code ignored;
  std::filesystem::remove(file, ignored);
  lab::record_run(played, seed, file);
  return {file, std::make_shared<replay::Playback>(file)};
}

}  // namespace

ui::LabView LabTool::refreshed_view(const Session& session,
                                    const std::function<SessionStatsList()>& presses) {
  LabRequest request{.setup = match_to_rerun(session), .before = before_, .now = session.tuning()};
  std::vector<ui::WindowChoice> windows =
      windows_to_offer(session.fight(), lab::is_practice(*request.now, request.setup));
  const WindowId wanted = practised_window(*request.now, {.window = options_.window});
  if (std::ranges::count(windows, wanted, &ui::WindowChoice::id) > 0) request.window = wanted;
  const bool uses_sliders = options_.bot_source == ui::BotSource::sliders;
  BotProfile& sliders = options_.sliders;
  if (uses_sliders) request.hands = {sliders.bias, sliders.spread, sliders.reaction};
  if (options_.bot_source == ui::BotSource::fitted) request.fit_to = presses();
  const bool was_current = is_current();
  worker_.ask(request);
  if (platform::HostPage* page = platform::host_page();
      page != nullptr && !was_current && is_current())
    page->mark_time("lab answered");

  const ui::LabFindings* found = worker_.findings();
  // So that the sliders start from the bot that was playing.
  if (found != nullptr && !uses_sliders) sliders = found->bot.value_or(default_bot(*before_));
  return {options_,
          std::move(windows),
          request.window,
          found,
          worker_.is_current(),
          status_,
          platform::host_page() != nullptr ? last_run_.filename().string() : ""};
}

void LabTool::carry_out(const ui::LabIntents& intents, const SharedTuning& now) {
  options_ = intents.options;
  if (intents.pin_as_before) before_ = now;
  if (intents.watch) record_run(*intents.watch);
  if (intents.download_run) platform::host_page()->download(last_run_);
}

void LabTool::follow_dojo(std::optional<WindowId> window) {
  if (std::exchange(dojo_window_, window) != window) options_.window = window;
}

void LabTool::record_run(lab::Notable which) {
  const ui::LabFindings* found = worker_.findings();
  if (found == nullptr || found->figures.empty() || recording_.started()) return;
  status_ = {};
  recording_ = os::jobs().start([played = found->played.value(), seed = found->seeds[which],
                                 file = folder_ / fmt::format("{}-run.jsonl", name_of(which))] {
    return recorded_run(played, seed, file);
  });
}

std::optional<LabReplay> LabTool::take_replay() {
  if (!recording_.finished()) return std::nullopt;
  try {
    LabReplay run = recording_.take();
    last_run_ = run.file;
    return run;
  } catch (const std::exception& error) {
    status_ = {error.what(), true};
  }
  return std::nullopt;
}

}  // namespace plusone::client
