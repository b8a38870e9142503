#include "app/tables_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "storage/rule_tables.hpp"
#include "storage/text.hpp"
#include "storage/tuning_files.hpp"

namespace plusone::app {
namespace {

struct TablesFlags {
  std::string name;
  bool json = false;
  bool csv = false;
  storage::WindowQuery query;
};

storage::Table table_named(const TablesFlags& flags, const storage::TuningFiles& files) {
  const std::string name = storage::lower_case(flags.name);
  if (name == "windows") return storage::windows_table(*files.tuning(), flags.query);
  if (name == "units") return storage::units_table(files.tuning());
  if (name == "tuning") return storage::tuning_table(*files.defaults(), *files.tuning());
  throw storage::Error(
      storage::unknown_name("table", name, name_list("windows", "units", "tuning")));
}

ExitStatus print_table(const TablesFlags& flags, const SharedOptions& shared) {
  const storage::TuningFiles files({.file = shared.tuning_file, .sets = shared.sets});
  const storage::Table table = table_named(flags, files);
  if (flags.json) {
    fmt::print("{}\n", storage::json_text(storage::table_json(table), 2));
  } else {
    fmt::print("{}", flags.csv ? storage::table_csv(table) : storage::table_text(table));
  }
  return ExitStatus::fine;
}

}  // namespace

Action tables_command(CLI::App& flags) {
  const auto given = std::make_shared<TablesFlags>();
  storage::WindowQuery& query = given->query;
  flags.add_option("name", given->name, "windows, units or tuning")->required();
  CLI::Option* json = flags.add_flag("--json", given->json, "Print an array of objects");
  flags.add_flag("--csv", given->csv, "Print CSV")->excludes(json);

  const std::string group = "Options of the windows table";
  const CLI::Range ranks(kHighestRank, kLowestRank);
  flags.add_option("--focus", query.focus, "The target's Focus; repeatable")
      ->allow_extra_args(false)
      ->type_name("N")
      ->group(group);
  flags.add_flag("--critical", query.critical, "After a critical finisher")->group(group);
  flags.add_option("--rank", query.proficiency.rank, "The skill's rank")
      ->check(ranks)
      ->group(group);
  flags.add_option("--mastery", query.proficiency.mastery, "The weapon's mastery")
      ->check(ranks)
      ->group(group);
  flags.add_flag("--all-weapons", query.all_weapons, "Also those that only enemies carry")
      ->group(group);
  return [given](const SharedOptions& shared) { return print_table(*given, shared); };
}

}  // namespace plusone::app
