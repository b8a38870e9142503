#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/content/steps.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/tuning_diff.hpp"

namespace plusone::cli {
namespace {

struct DiffFlags {
  std::vector<std::filesystem::path> sides;
  bool json = false;
  bool csv = false;
};

SharedTuning side_of_diff(const std::filesystem::path& path, const Tuning& base) {
  const io::TuningLayer layer = io::layer_from_path(path, base);
  print_warnings(layer.warnings);
  return io::apply_layers(base, {&layer, 1});
}

ExitStatus print_diff(const DiffFlags& flags, const SharedOptions& shared) {
  const SharedTuning base = content_from(shared).tuning();
  const SharedTuning a = flags.sides.size() == 2 ? side_of_diff(flags.sides.front(), *base) : base;
  const std::vector<io::Difference> found =
      io::diff_tunings(*a, *side_of_diff(flags.sides.back(), *base));
  const io::Table table = io::diff_table(found);
  if (flags.json) {
    fmt::print("{}\n", io::json_text(io::table_json(table), 2));
  } else if (flags.csv) {
    fmt::print("{}", io::table_csv(table));
  } else {
    if (!found.empty()) fmt::print("{}\n", io::table_text(table));
    fmt::print("{}\n", capitalised(io::diff_summary(found)));
  }
  return ExitStatus::fine;
}

}  // namespace

Action content_diff_step(CLI::App& flags) {
  const auto given = std::make_shared<DiffFlags>();
  flags
      .add_option("sides", given->sides,
                  "A and B: each a JSON file, a table or a folder of tables. Without A, it is the "
                  "content as it is")
      ->type_name("PATH")
      ->expected(1, 2)
      ->required();
  CLI::Option* json = flags.add_flag("--json", given->json, "Print an array of objects");
  flags.add_flag("--csv", given->csv, "Print CSV")->excludes(json);
  return [given](const SharedOptions& shared) { return print_diff(*given, shared); };
}

}  // namespace plusone::cli
