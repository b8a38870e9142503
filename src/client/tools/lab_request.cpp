#include "client/tools/lab_request.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/overrides.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/tuning/tunable_groups.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

// By activity: more where a run is cheap.
constexpr EnumArray<lab::Activity, std::int64_t> kRunsToPlay{{20'000, 20'000, 5'000, 1'000}};

// A drill judges timing alone, so its dummy takes only the traits that move the window.
lab::Experiment drill_of(const LabRequest& request) {
  lab::Experiment drill =
      lab::drill_experiment(request.now, request.setup.fighters.front(), request.window);
  drill.stage = [stage = drill.stage, match = request.setup](const Tuning& tuning) {
    Setup setup = stage(tuning);
    const FighterSetup& target = match.fighters.back();
    const UnitSpec& unit = tuning.units[target.unit];
    setup.bot = match.bot;
    setup.fighters.back().focus = target.focus.value_or(unit.focus);
    setup.fighters.back().will = target.will.value_or(unit.will);
    return setup;
  };
  return drill;
}

std::string match_title(const Tuning& tuning, const Setup& setup) {
  if (setup.journey) return display_name(lab::journey_text(tuning, *setup.journey));
  const auto foes = std::ranges::count(setup.fighters, Side::enemy, &FighterSetup::side);
  const std::string player = display_name(tuning.units[setup.fighters.front().unit].name);
  if (foes != 1) return fmt::format("{} against {} foes", player, foes);
  const auto foe = std::ranges::find(setup.fighters, Side::enemy, &FighterSetup::side);
  return fmt::format("{} against {}", player, display_name(tuning.units[foe->unit].name));
}

analysis::PlayerModel model_of_person(std::vector<analysis::SessionStats> sessions,
                                      const Tuning& tuning, WindowId window) {
  for (analysis::SessionStats& session : sessions) {
    std::erase_if(session.records, [](const analysis::AttemptRecord& record) {
      return record.hand != analysis::PlayedBy::person;
    });
    // Answers do not say whose they were.
    if (session.hand == analysis::PlayedBy::bot) session.answer_delays.clear();
  }
  return analysis::player_model(
      analysis::fit_player(analysis::presses_in(sessions, tuning.windows[window].name),
                           tuning.bot.think),
      default_bot(tuning));
}

std::vector<ui::ChangedValue> changed_values(const Tuning& now, const Assignments& before) {
  const Tunables tunables(now);
  std::vector<ui::ChangedValue> changes;
  for (const Assignment& assignment : before) {
    const Tunable* tunable = tunables.find(assignment.key);
    if (tunable == nullptr) continue;
    changes.push_back({assignment.key, ui::value_in_words(*tunable, assignment.value),
                       ui::value_in_words(*tunable, tunables.get(assignment.key))});
  }
  return changes;
}

std::vector<std::string> override_warnings(const LabRequest& request,
                                           const lab::BotOverrides& hands,
                                           std::span<const ui::ChangedValue> changes) {
  std::vector<std::string> warnings;
  for (const ui::ChangedValue& change : changes) {
    if (lab::override_of(*request.now, request.setup, change.key)) {
      warnings.push_back(lab::no_effect_text(change.key, request.setup.journey
                                                             ? "the loadout overrides it"
                                                             : "this match overrides it"));
    }
    for (const lab::BotKey& hand : lab::kBotKeys) {
      if (hand.key != change.key ||
          !(hands.*hand.in_overrides || hands.person || request.setup.bot))
        continue;
      warnings.push_back(lab::no_effect_text(change.key, "the bot below has its own figure"));
    }
  }
  return warnings;
}

}  // namespace

Setup match_to_rerun(const Session& session) {
  Setup setup = session.setup();
  setup.seed = 0;
  if (lab::is_practice(*session.tuning(), setup)) {
    for (std::size_t i = 0; i < setup.fighters.size(); ++i) {
      setup.fighters[i] = session.fight().fighters[i].setup;
    }
  }
  return setup;
}

lab::Plan plan_request(const LabRequest& request, ui::LabFindings& findings) {
  lab::Experiment now = lab::is_practice(*request.now, request.setup)
                            ? drill_of(request)
                            : lab::match_experiment(match_title(*request.now, request.setup),
                                                    request.now, request.setup);
  now.window = request.window;
  now.hands = request.hands;
  if (request.fit_to) {
    findings.model = model_of_person(*request.fit_to, *request.now, request.window);
    now.hands = {.person = findings.model->bot};
  }
  const Assignments old_values = differences(*request.now, *request.before);
  findings.title = now.title;
  findings.changes = changed_values(*request.now, old_values);
  findings.runs_planned = kRunsToPlay[now.activity];

  const lab::Sampling sampling{.runs = findings.runs_planned};
  lab::Plan plan = lab::single_plan(now, sampling);
  findings.played = plan.cases.front();
  findings.bot = plan.blank.bot;
  findings.bot_words = lab::bot_text(plan.blank);
  if (findings.changes.empty()) return plan;

  // Laid over the present tuning, so that the setup's weapons and units keep their places even if
  // a reloaded file has added some.
  lab::Experiment before = now;
  before.tuning = with_values(*request.now, old_values);
  plan = lab::comparison_plan(std::array{lab::Variant{"before", before}, lab::Variant{"now", now}},
                              sampling);
  plan.blank.warnings = override_warnings(request, now.hands, findings.changes);
  return plan;
}

void note_results(const lab::Results& results, ui::LabFindings& findings) {
  const std::size_t now = results.cells.size() - 1;
  const lab::Totals& totals = results.cells[now].totals;
  findings.figures.clear();
  for (const lab::Metric& metric : lab::chief_metrics(results)) {
    findings.figures.push_back({metric,
                                now > 0 ? metric.of(results.cells.front().totals) : std::nullopt,
                                metric.of(totals), metric.change(results, now)});
  }
  findings.runs = results.runs;
  for (const lab::Notable which : every<lab::Notable>()) {
    findings.seeds[which] =
        lab::seed_of_run(results.sampling.seed, totals.notable_run(which).value());
  }
  findings.cautions = lab::cautions(results);
}

}  // namespace plusone::client
