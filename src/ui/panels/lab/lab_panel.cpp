#include "ui/panels/lab/lab_panel.hpp"

#include <fmt/format.h>

#include "analysis/lab/play.hpp"
#include "os/background.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/lab/findings_view.hpp"

namespace plusone::ui {
namespace {

bool can_drill_n_plus_two(const Fight& fight, const Setup& setup) {
  return lab::is_practice(*fight.tuning, setup) &&
         allows_n_plus_two(*fight.tuning, fight.weapon(fight.player()));
}

void milliseconds_slider(std::string_view name, Duration& value, double low, double high) {
  double milliseconds = to_milliseconds(value);
  if (slider(name, milliseconds, low, high, "%.0f ms")) value = from_seconds(milliseconds / 1000);
}

LabReplay recorded_run(const lab::Case& played, std::uint64_t seed,
                       const std::filesystem::path& file) {
  // The viewer may still be reading the last run of this name, and keeps it if it is unlinked.
  std::error_code ignored;
  std::filesystem::remove(file, ignored);
  lab::record_run(played, seed, file);
  return {file, std::make_shared<replay::Playback>(file)};
}

}  // namespace

void LabPanel::draw(const Session& session, const std::function<SessionStatsList()>& presses) {
  LabBrief brief{.setup = match_to_rerun(session), .before = before_, .now = session.tuning()};
  if (can_drill_n_plus_two(session.fight(), brief.setup)) {
    draw_drill_choice();
    brief.n_plus_two = n_plus_two_;
  }
  if (bot_source_ == BotSource::fitted) brief.fit_to = presses();
  if (bot_source_ == BotSource::sliders) {
    brief.hands = {sliders_.bias, sliders_.spread, sliders_.reaction};
  }
  worker_.ask(brief);
  if (!worker_.has_threads()) worker_.work();

  const LabFindings* found = findings();
  if (found == nullptr) {
    note("A bot is playing this match, whenever a core is free…");
    return;
  }
  if (found->figures.empty()) {
    draw_notice({found->problem, true});
  } else {
    draw_findings(*found, worker_.is_current());
  }
  draw_changes(*found, session.tuning());
  draw_watch();
  draw_bot(*found);
}

void LabPanel::watch(lab::Notable which) {
  const LabFindings* found = findings();
  if (found == nullptr || found->figures.empty() || recording_.valid()) return;
  notice_ = {};
  const auto launch = worker_.has_threads() ? std::launch::async : std::launch::deferred;
  recording_ = std::async(launch, recorded_run, found->played.value(), found->seeds[which],
                          folder_ / fmt::format("{}-run.jsonl", name_of(which)));
}

std::optional<LabReplay> LabPanel::take_replay() {
  const bool ready = worker_.has_threads() ? os::has_finished(recording_) : recording_.valid();
  if (!ready) return std::nullopt;
  try {
    return recording_.get();
  } catch (const std::exception& error) {
    notice_ = {error.what(), true};
    return std::nullopt;
  }
}

void LabPanel::draw_drill_choice() {
  static const std::vector<std::string> drills{"N+1", "N+2"};
  if (const auto chosen = segments(drills, n_plus_two_ ? 1 : 0)) n_plus_two_ = *chosen == 1;
}

void LabPanel::draw_changes(const LabFindings& findings, const SharedTuning& now) {
  section("Changed since before");
  draw_changed_values(findings.changes);
  if (button("Pin these values as before", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
    before_ = now;
  }
}

void LabPanel::draw_watch() {
  static const std::vector<std::string> runs{"Worst", "Median", "Best"};
  section("Watch a run");
  if (const auto chosen = segments(runs, runs.size())) watch(static_cast<lab::Notable>(*chosen));
  draw_notice(notice_);
}

void LabPanel::draw_bot(const LabFindings& findings) {
  static const std::vector<std::string> sources{"Default", "Sliders", "My presses"};
  section("The bot");
  if (const auto chosen = segments(sources, static_cast<std::size_t>(bot_source_))) {
    bot_source_ = static_cast<BotSource>(*chosen);
  }
  if (bot_source_ == BotSource::sliders) {
    draw_bot_sliders();
    return;
  }
  // So that the sliders start from the bot that was playing.
  sliders_ = findings.bot.value_or(default_bot(*before_));
  if (!findings.model) {
    note(findings.bot_words);
    return;
  }
  for (const std::string& warning : findings.model->warnings) {
    text(warning, colour::kLate, Font::small);
  }
  for (const std::string& line : findings.model->notes) note(line);
}

void LabPanel::draw_bot_sliders() {
  milliseconds_slider("Bias", sliders_.bias, -200, 200);
  tooltip("The mean error of its presses. Negative is early.");
  milliseconds_slider("Spread", sliders_.spread, 0, 250);
  tooltip("The standard deviation of that error.");
  milliseconds_slider("Reaction", sliders_.reaction, 0, 1000);
  tooltip("How long it takes to notice a foe's charge or stance.");
}

}  // namespace plusone::ui
