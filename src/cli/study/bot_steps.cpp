// The two steps that bots play.
#include <CLI/CLI.hpp>

#include "analysis/report/study/study_output.hpp"
#include "analysis/stats/population.hpp"
#include "analysis/study/rehearsal.hpp"
#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/simulate/hands.hpp"
#include "cli/simulate/values.hpp"
#include "cli/study/steps.hpp"
#include "io/scenario/bot_json.hpp"
#include "os/files.hpp"
#include "replay/result_file.hpp"
#include "sim/rules/streams.hpp"
#include "wording/numbers.hpp"

namespace plusone::cli {
namespace {

constexpr std::int64_t kMostRehearsed = 10'000;

struct BotFlags {
  std::filesystem::path study;
  std::string seed = "1";
  SimulateFlags::Text timing_sd;
  SimulateFlags::Text timing_bias;
  std::vector<std::filesystem::path> population;
  std::string testers = "8";
  std::filesystem::path out;
  bool json = false;
};

void declare_bot_flags(CLI::App& flags, BotFlags& given) {
  declare_study_file(flags, given.study);
  flags.add_option("--seed", given.seed, "Decides every bot and press (default 1)")->type_name("N");
  CLI::Option* spread =
      flags.add_option("--timing-sd", given.timing_sd, "Give all this standard deviation")
          ->type_name("MS");
  CLI::Option* bias =
      flags.add_option("--timing-bias", given.timing_bias, "Give all this mean error")
          ->type_name("MS");
  flags
      .add_option("--population", given.population,
                  "Draw the bots from the people in these results, recordings or CSV files")
      ->type_name("FILE")
      ->excludes(spread, bias);
}

// As in `simulate --drill`, a plain bot aims at the centre unless it is given a bias.
analysis::Population bots_for(const BotFlags& flags, const study::Study& study) {
  const Tuning& tuning = *study.conditions.front().tuning;
  if (!flags.timing_sd && !flags.timing_bias) {
    analysis::Population population =
        analysis::read_population(flags.population, tuning, study.window);
    print_warnings(population.warnings);
    return population;
  }
  const BotProfile hands =
      with_given({.spread = tuning.bot.spread, .reaction = tuning.bot.reaction},
                 given_timing(flags.timing_bias, flags.timing_sd));
  return {{hands},
          fmt::format("all with a bias of {} and a standard deviation of {}",
                      signed_millis(to_milliseconds(hands.bias)),
                      millis(to_milliseconds(hands.spread)))};
}

// Rehearsals with other seeds or other hands can be reported together.
std::uint64_t bot_id(std::uint64_t seed, std::uint64_t number, const BotProfile& hands) {
  return TextHash()
      .add(fmt::format("{} {} {}", seed, number, io::json_text(io::stored_bot_json(hands))))
      .value();
}

ExitStatus rehearse(const BotFlags& flags, const SharedOptions& shared) {
  const auto count =
      static_cast<std::uint64_t>(whole_from("--testers", flags.testers, 1, kMostRehearsed));
  const std::uint64_t seed = seed_from("--seed", flags.seed);
  const io::SharedStudy file = study_from(flags.study, shared);
  os::check_writable(flags.out);
  const analysis::Population bots = bots_for(flags, file->study);
  Random random(seed, kPeopleStream);
  for (std::uint64_t number = 0; number < count; ++number) {
    const BotProfile& hands =
        bots.people[static_cast<std::size_t>(random.die(static_cast<int>(bots.people.size())) - 1)];
    const study::Result result =
        analysis::rehearse_study(file->study, hands, bot_id(seed, number, hands), seed + number);
    os::write_atomically(
        flags.out / fmt::format("bot-{:04}-{}.json", number + 1, result.short_id()),
        replay::result_text({file, result}));
  }
  if (const std::size_t held = os::files_in(flags.out, ".json").size(); held > count) {
    print_message(fmt::format("note: {} also holds {} from before, which a report will read too",
                              flags.out.string(), counted(held - count, "file")));
  }
  fmt::print("Wrote the results of {} to {}: {}.\n", counted(count, "bot"), flags.out.string(),
             bots.origin);
  return ExitStatus::fine;
}

ExitStatus plan_size(const BotFlags& flags, const SharedOptions& shared) {
  const std::uint64_t seed = seed_from("--seed", flags.seed);
  const io::SharedStudy file = study_from(flags.study, shared);
  const analysis::Population bots = bots_for(flags, file->study);
  const auto plans = analysis::plan_study(file->study, bots.people, seed);
  print_bytes(
      (flags.json ? analysis::plan_json : analysis::plan_text)(file->study, plans, bots.origin));
  return ExitStatus::fine;
}

}  // namespace

Action study_rehearse_step(CLI::App& flags) {
  const auto given = std::make_shared<BotFlags>();
  declare_bot_flags(flags, *given);
  flags.add_option("--testers", given->testers, "How many bots (default 8)")->type_name("N");
  flags.add_option("--out", given->out, "The folder for their results")
      ->type_name("DIR")
      ->required();
  return [given](const SharedOptions& shared) { return rehearse(*given, shared); };
}

Action study_plan_step(CLI::App& flags) {
  const auto given = std::make_shared<BotFlags>();
  declare_bot_flags(flags, *given);
  flags.add_flag("--json", given->json, "Print one JSON object");
  return [given](const SharedOptions& shared) { return plan_size(*given, shared); };
}

}  // namespace plusone::cli
