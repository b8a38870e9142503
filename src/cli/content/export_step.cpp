#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/content/steps.hpp"
#include "io/tuning/sheet_writer.hpp"

namespace plusone::cli {
namespace {

struct ExportFlags {
  std::optional<std::filesystem::path> csv;
};

void export_tables(const std::filesystem::path& folder, const Tuning& tuning) {
  const std::vector<io::NamedText> sheets = io::sheets_of(tuning);
  for (const std::filesystem::path& kept : io::write_keeping_earlier(folder, sheets))
    print_message("the earlier table is kept as " + kept.string());
  print_message(fmt::format("wrote {} to {}", counted(sheets.size(), "table"), folder.string()));
}

ExitStatus export_content(const ExportFlags& flags, const SharedOptions& shared) {
  if (!flags.csv) throw Error("say what to write: --csv DIR");
  const io::TuningFiles files = content_from(shared);
  if (flags.csv) export_tables(*flags.csv, *files.tuning());
  return ExitStatus::fine;
}

}  // namespace

Action content_export_step(CLI::App& flags) {
  const auto given = std::make_shared<ExportFlags>();
  flags
      .add_option("--csv", given->csv, "A folder for the tables: weapons.csv, skills.csv and so on")
      ->type_name("DIR");
  return [given](const SharedOptions& shared) { return export_content(*given, shared); };
}

}  // namespace plusone::cli
