#include "cli/simulate/hands.hpp"

#include <algorithm>

#include "analysis/stats/people.hpp"
#include "analysis/stats/player_fit.hpp"
#include "analysis/stats/population.hpp"
#include "base/messages.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/simulate/values.hpp"
#include "os/files.hpp"
#include "replay/recording_reader.hpp"
#include "wording/numbers.hpp"

namespace plusone::cli {
namespace {

constexpr double kLargestTimingMs = 10'000;
constexpr std::array kPercentiles{10, 50, 90};

std::optional<Duration> timing_from(const std::string& flag, const SimulateFlags::Text& text,
                                    double lowest_ms = 0) {
  if (!text) return std::nullopt;
  return from_seconds(number_from(flag, *text, lowest_ms, kLargestTimingMs) / 1000);
}

bool sets_key(std::span<const io::TuningLayer> layers, std::string_view key) {
  return std::ranges::any_of(layers, [&](const io::TuningLayer& layer) {
    return std::ranges::find(layer.values, key, &io::GivenValue::key) != layer.values.end();
  });
}

void note(Subject& subject, const std::string& words) {
  print_message(words);
  subject.notes.push_back(words);
}

void warn(Subject& subject, const std::vector<std::string>& warnings) {
  print_warnings(warnings);
  std::ranges::copy(warnings, std::back_inserter(subject.notes));
}

// Recordings are read together, so that a copy counts once.
analysis::PersonsPresses presses_of_one(std::vector<std::filesystem::path> files,
                                        const std::string& window) {
  const auto others = std::stable_partition(files.begin(), files.end(), [](const auto& file) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored))
      return !os::files_in(file, replay::kRecordingExtension).empty();
    return !os::holds_something(file) || replay::looks_like_recording(file);
  });
  analysis::PersonsPresses pooled =
      analysis::presses_in(read_sessions({files.begin(), others}), window);
  if (others == files.end()) return pooled;
  std::size_t people = 0;
  print_warnings(analysis::for_each_person({others, files.end()}, window, [&](const auto& person) {
    pooled.add(person);
    ++people;
  }));
  if (people > 1) {
    print_message(
        fmt::format("note: {} players are taken as one; --population keeps them apart", people));
  }
  return pooled;
}

void fit_hands(const SimulateFlags& flags, const GivenTiming& given, Subject& subject) {
  lab::Experiment& experiment = subject.experiment;
  const Tuning& tuning = *experiment.tuning;
  const BotProfile usual = default_bot(tuning);
  // What stands where neither a flag nor the fit says otherwise.
  const BotProfile defaults =
      subject.grid ? usual : lab::case_of(experiment, experiment.tuning).setup.bot.value_or(usual);
  const analysis::PersonsPresses person =
      presses_of_one(flags.player_from, tuning.windows[experiment.window].name);
  const analysis::PlayerModel model =
      analysis::player_model(analysis::fit_player(person, tuning.bot.think), defaults, given);
  experiment.hands = {.style = experiment.hands.style, .person = model.bot};
  for (const std::string& words : model.notes) note(subject, words);
  warn(subject, model.warnings);
}

// They are ranked by the window and the weapon that are played.
void add_population(const SimulateFlags& flags, Subject& subject) {
  lab::Experiment& experiment = subject.experiment;
  const Tuning& tuning = *experiment.tuning;
  std::vector<std::filesystem::path> files(flags.population.begin(), flags.population.end());
  std::erase(files, "");
  const analysis::Population population =
      analysis::read_population(files, tuning, tuning.windows[experiment.window].name);
  note(subject, fmt::format("The players are from {}.", population.origin));
  warn(subject, population.warnings);

  const FighterSetup player =
      subject.grid ? default_player(tuning) : experiment.stage(tuning).fighters.front();
  const auto choose = [&](std::int64_t percentile) {
    const BotProfile hands =
        analysis::person_at(population, static_cast<double>(percentile) / 100, tuning,
                            tuning.weapons[player.weapon_in_hand(tuning)], experiment.window);
    note(subject, fmt::format("p{}: bias {}, spread {}. {}", percentile,
                              signed_millis(to_milliseconds(hands.bias)),
                              millis(to_milliseconds(hands.spread)),
                              analysis::traits_in_words(hands.human.value())));
    experiment.hands.person = hands;
  };
  if (flags.percentile) return choose(whole_from("--percentile", *flags.percentile, 1, 99));
  for (const int percentile : kPercentiles) {
    choose(percentile);
    subject.players.push_back({fmt::format("p{}", percentile), experiment});
  }
}

}  // namespace

GivenTiming given_timing(const SimulateFlags::Text& bias, const SimulateFlags::Text& spread,
                         const SimulateFlags::Text& reaction) {
  return {timing_from("--timing-bias", bias, -kLargestTimingMs), timing_from("--timing-sd", spread),
          timing_from("--reaction", reaction)};
}

void choose_hands(const SimulateFlags& flags, Subject& subject) {
  const GivenTiming given = given_timing(flags.timing_bias, flags.timing_sd, flags.reaction);
  lab::BotOverrides& hands = subject.experiment.hands;
  hands = {given.bias, given.spread, given.reaction};
  if (flags.style) hands.style = flag_choice<BotStyle>("style", *flags.style, kNamesOf<BotStyle>);
  if (!flags.population.empty() || flags.percentile) return add_population(flags, subject);
  // A drill is aimed at the window's centre, unless a bias is asked for.
  if (flags.drill && !given.bias && !sets_key(subject.overrides, "bot.bias"))
    hands.bias = Duration::zero();
  if (!flags.player_from.empty()) fit_hands(flags, given, subject);
}

}  // namespace plusone::cli
