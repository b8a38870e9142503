#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/messages.hpp"
#include "cli/content/steps.hpp"
#include "io/tuning/like.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/tuning_diff.hpp"
#include "io/tuning/warnings.hpp"
#include "os/files.hpp"

namespace plusone::cli {
namespace {

struct ImportFlags {
  std::vector<std::filesystem::path> tables;
  std::filesystem::path out;
};

// The values in the file that is to be replaced. Throws Error if that would lose more than values.
Assignments values_to_replace(const std::filesystem::path& file, const io::TuningFiles& files) {
  if (!os::holds_something(file)) return {};
  std::string_view reason = "is part of the content that the tables are compared with";
  std::error_code absent;
  if (!equivalent(absolute(file).parent_path(), files.sources().assets, absent)) {
    try {
      const io::TuningLayer held = io::layer_from_file(file);
      if (!held.document->has_comments())
        return differences(*files.defaults(), *io::apply_layers(*files.defaults(), {&held, 1}));
      reason = "has comments, which would be lost";
    } catch (const Error&) {
      reason = "exists and is not a content or tuning file";
    }
  }
  throw Error({file.string()}, fmt::format("{}, so it is not replaced; give another name", reason));
}

bool sets_all_of(const Assignments& values, const Assignments& others) {
  return std::ranges::all_of(others, [&](const Assignment& other) {
    return std::ranges::count(values, other.key, &Assignment::key) > 0;
  });
}

ExitStatus import_tables(const ImportFlags& flags, const SharedOptions& shared) {
  const io::TuningFiles files = content_from(shared);
  const Assignments old_values = values_to_replace(flags.out, files);
  const io::TuningLayer layer = io::layer_from_sheets(flags.tables, *files.tuning());
  const SharedTuning tuning = io::apply_layers(*files.tuning(), {&layer, 1});
  print_warnings(io::warning_messages(*tuning, {&layer, 1}));

  io::Lineage lineage{io::originals_in(layer, *tuning)};
  lineage.originals.insert(files.lineage().originals.begin(), files.lineage().originals.end());
  io::Json content{{"format", io::kContentFormat}};
  content.update(io::content_json(*files.defaults(), *tuning, lineage));
  content = io::with_schema_of(flags.out, content);
  if (!sets_all_of(differences(*files.defaults(), *tuning), old_values)) {
    const auto copy =
        os::move_to_new_name(flags.out, std::filesystem::path(flags.out).replace_extension(".bak"));
    print_message(
        fmt::format("the old file had other values too, and is kept as {}", copy.string()));
  }
  os::write_atomically(flags.out, io::json_text(content, 2) + '\n');
  print_message(fmt::format("wrote {} ({})", flags.out.string(),
                            io::diff_summary(io::diff_tunings(*files.defaults(), *tuning))));
  return ExitStatus::fine;
}

}  // namespace

Action content_import_step(CLI::App& flags) {
  const auto given = std::make_shared<ImportFlags>();
  flags.add_option("tables", given->tables, "CSV tables, or folders of them")
      ->type_name("DIR_OR_FILE")
      ->required();
  flags.add_option("--out", given->out, "The content file to write")->type_name("FILE")->required();
  return [given](const SharedOptions& shared) { return import_tables(*given, shared); };
}

}  // namespace plusone::cli
