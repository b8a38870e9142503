#include "cli/tables_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iterator>

#include "analysis/handoff/frame_table.hpp"
#include "analysis/report/tables/adventure_tables.hpp"
#include "analysis/report/tables/camp_tables.hpp"
#include "analysis/report/tables/rule_tables.hpp"
#include "analysis/report/tables/tuning_reference.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "cli/common/route_flags.hpp"
#include "cli/simulate/loadout_flags.hpp"
#include "cli/simulate/warnings.hpp"
#include "io/tuning/tuning_files.hpp"
#include "meta/adventure/gear.hpp"

namespace plusone::cli {
namespace {

struct TablesFlags {
  std::string name;
  bool json = false;
  bool csv = false;
  bool markdown = false;
  analysis::WindowQuery query;
  std::optional<std::string> window;
  RouteFlags trip;
  std::vector<std::string> gnomes;
};

// Every route and length, but for what the flags narrow down.
std::vector<Journey> journeys_from(const RouteFlags& trip, const Tuning& tuning) {
  const std::vector<std::string> routes =
      trip.route ? std::vector{*trip.route} : tuning.routes.names();
  std::vector<std::string> lengths(kNamesOf<Length>.begin(), kNamesOf<Length>.end());
  if (trip.length) lengths = {*trip.length};
  std::vector<Journey> journeys;
  for (const std::string& route : routes) {
    for (const std::string& length : lengths) {
      journeys.push_back(journey_from({route, length, trip.wave}, tuning));
    }
  }
  return journeys;
}

io::Table frames_table_for(const TablesFlags& flags, const Tuning& tuning) {
  const analysis::WindowQuery& given = flags.query;
  if (given.proficiency.rank != kLowestRank)
    throw Error({"--rank"}, "only the windows table takes it");
  analysis::FrameQuery query{.critical = given.critical,
                             .mastery = given.proficiency.mastery,
                             .all_weapons = given.all_weapons};
  if (flags.trip.weapon)
    query.weapon = flag_choice<WeaponId>("weapon", *flags.trip.weapon, tuning.weapons.names());
  std::vector<analysis::FrameQuery> queries(std::max<std::size_t>(given.focus.size(), 1), query);
  for (std::size_t i = 0; i < given.focus.size(); ++i) queries[i].focus = given.focus[i];
  return analysis::frames_table(tuning, queries,
                                flags.json || flags.csv ? analysis::FrameLayout::for_programs
                                                        : analysis::FrameLayout::for_reading);
}

// Adds to `warnings` what a reader of this table must know.
io::Table table_named(const TablesFlags& flags, const io::TuningFiles& files,
                      std::vector<std::string>& warnings) {
  const std::string name = lower_case(flags.name);
  if (name == "windows") {
    analysis::WindowQuery query = flags.query;
    if (flags.window)
      query.window =
          flag_choice<WindowId>("window", *flags.window, files.tuning()->windows.names());
    std::ranges::copy(analysis::pause_warnings(*files.tuning(), query),
                      std::back_inserter(warnings));
    return analysis::windows_table(*files.tuning(), query);
  }
  if (flags.window) throw Error({"--window"}, "only the windows table takes it");
  if (name == "frames") return frames_table_for(flags, *files.tuning());
  if (name == "units") return analysis::units_table(files.tuning());
  if (name == "routes") return analysis::routes_table(*files.tuning(), flags.csv);
  if (name == "forecast") {
    Loadout loadout = loadout_from(flags.trip, *files.tuning());
    loadout.gnomes = gnomes_from(flags.gnomes, *files.tuning());
    const std::vector<Journey> journeys = journeys_from(flags.trip, *files.tuning());
    const Setup setup = adventure_setup(*files.tuning(), loadout, journeys.front());
    std::ranges::copy(loadout_warnings(*files.defaults(), *files.tuning(), setup),
                      std::back_inserter(warnings));
    return analysis::forecast_table(files.tuning(), journeys, loadout);
  }
  if (name == "helpers") return analysis::helpers_table(*files.tuning());
  if (name == "training") return analysis::training_table(*files.tuning());
  if (name == "housing") return analysis::housing_table(*files.tuning());
  if (name == "tuning") return analysis::tuning_table(*files.defaults(), *files.tuning());
  throw Error(unknown_name("table", name,
                           name_list("windows", "frames", "units", "routes", "forecast", "helpers",
                                     "training", "housing", "tuning")));
}

ExitStatus print_table(const TablesFlags& flags, const SharedOptions& shared) {
  const io::TuningFiles files({.file = shared.tuning_file, .sets = shared.sets});
  std::vector<std::string> warnings = files.warnings();
  const io::Table table = table_named(flags, files, warnings);
  if (flags.markdown) {
    if (!same_but_for_case(flags.name, "tuning")) {
      throw Error({"--markdown"}, "only the tuning table has this form");
    }
    fmt::print("{}", analysis::tuning_reference(*files.tuning()));
  } else if (flags.json) {
    fmt::print("{}\n", io::json_text(io::table_json(table), 2));
  } else {
    fmt::print("{}", flags.csv ? io::table_csv(table) : io::table_text(table));
  }
  print_warnings(warnings);
  return ExitStatus::fine;
}

}  // namespace

Action tables_command(CLI::App& flags) {
  const auto given = std::make_shared<TablesFlags>();
  analysis::WindowQuery& query = given->query;
  flags
      .add_option("name", given->name,
                  "windows, frames, units, routes, forecast, helpers, training, housing or tuning")
      ->required();
  CLI::Option* json = flags.add_flag("--json", given->json, "Print an array of objects");
  CLI::Option* csv = flags.add_flag("--csv", given->csv, "Print CSV")->excludes(json);
  flags.add_flag("--markdown", given->markdown, "Print the tuning table as a reference page")
      ->excludes(json, csv);

  const std::string group = "Options of the windows and frames tables";
  const CLI::Range ranks(kHighestRank, kLowestRank);
  flags.add_option("--window", given->window, "Which one (default n_plus_one)")
      ->type_name("NAME")
      ->group(group);
  flags.add_option("--focus", query.focus, "The target's Focus; repeatable")
      ->allow_extra_args(false)
      ->type_name("N")
      ->group(group);
  flags.add_flag("--critical", query.critical, "After a critical hit")->group(group);
  flags.add_option("--rank", query.proficiency.rank, "The skill's rank")
      ->check(ranks)
      ->group(group);
  flags.add_option("--mastery", query.proficiency.mastery, "The weapon's mastery")
      ->check(ranks)
      ->group(group);
  flags.add_flag("--all-weapons", query.all_weapons, "Also those that only enemies carry")
      ->group(group);
  declare_route_flags(flags, given->trip, "Options of the forecast table");
  flags.add_option("--gnome", given->gnomes, "A gnome who comes along; repeatable")
      ->allow_extra_args(false)
      ->type_name("fighter|support[:LEVEL]")
      ->group("Options of the forecast table");
  return [given](const SharedOptions& shared) { return print_table(*given, shared); };
}

}  // namespace plusone::cli
