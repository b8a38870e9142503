#include "cli/content/content_command.hpp"

#include <array>

#include "base/messages.hpp"
#include "cli/common/steps.hpp"
#include "cli/content/steps.hpp"

namespace plusone::cli {

io::TuningFiles content_from(const SharedOptions& shared) {
  io::TuningFiles files({.file = shared.tuning_file, .sets = shared.sets});
  print_warnings(files.warnings());
  return files;
}

Action content_command(CLI::App& flags) {
  static constexpr std::array kSteps{
      Command{"export", "Write every value, for a spreadsheet or an engine", content_export_step},
      Command{"import", "Turn tables into a content file of what has changed", content_import_step},
      Command{"diff", "Say what differs between two files or sets of tables", content_diff_step},
      Command{"vectors", "Write presses and their verdicts, to test a port", content_vectors_step},
      Command{"schemas", "Write JSON Schemas, for completion in an editor", content_schemas_step},
  };
  return declare_steps(flags, kSteps);
}

}  // namespace plusone::cli
