#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "analysis/handoff/exports.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/content/steps.hpp"
#include "io/tuning/sheet_writer.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {
namespace {

struct ExportFlags {
  std::optional<std::filesystem::path> csv;
  std::optional<std::filesystem::path> json;
};

void export_tables(const std::filesystem::path& folder, const Tuning& tuning) {
  const std::vector<io::NamedText> sheets = io::sheets_of(tuning);
  for (const std::filesystem::path& kept : io::write_keeping_earlier(folder, sheets))
    print_message("the earlier table is kept as " + kept.string());
  print_message(fmt::format("wrote {} to {}", counted(sheets.size(), "table"), folder.string()));
}

// The schema goes beside the values, unless those go to a pipe.
void export_json(const std::filesystem::path& file, const io::TuningFiles& files) {
  using replay::OutputKind;
  replay::check_output(file, OutputKind::values);
  const bool has_schema = !os::is_stream(file) && file != "/dev/stdout";
  const std::filesystem::path schema =
      std::filesystem::path(file).replace_extension(".schema.json");
  if (has_schema)
    replay::write_output(schema, OutputKind::schema, analysis::content_schema(*files.tuning()));
  replay::write_output(
      file, OutputKind::values,
      analysis::resolved_values(*files.defaults(), *files.tuning(),
                                has_schema ? "./" + schema.filename().string() : ""));
  if (has_schema) print_message(fmt::format("wrote {} and {}", file.string(), schema.string()));
}

ExitStatus export_content(const ExportFlags& flags, const SharedOptions& shared) {
  if (!flags.csv && !flags.json) throw Error("say what to write: --csv DIR or --json FILE");
  const io::TuningFiles files = content_from(shared);
  if (flags.json) export_json(*flags.json, files);
  if (flags.csv) export_tables(*flags.csv, *files.tuning());
  return ExitStatus::fine;
}

}  // namespace

Action content_export_step(CLI::App& flags) {
  const auto given = std::make_shared<ExportFlags>();
  flags
      .add_option("--csv", given->csv, "A folder for the tables: weapons.csv, skills.csv and so on")
      ->type_name("DIR");
  flags.add_option("--json", given->json, "One file of resolved values, with its schema beside it")
      ->type_name("FILE");
  return [given](const SharedOptions& shared) { return export_content(*given, shared); };
}

}  // namespace plusone::cli
