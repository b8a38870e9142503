#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "analysis/handoff/exports.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/content/steps.hpp"
#include "client/input/rebinding.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {
namespace {

ExitStatus write_schemas(const std::filesystem::path& folder, const SharedOptions& shared) {
  const std::vector<io::NamedText> schemas =
      analysis::schemas_of(*content_from(shared).tuning(), client::binding_names());
  for (const io::NamedText& schema : schemas)
    replay::check_output(folder / schema.name, replay::OutputKind::schema);
  for (const io::NamedText& schema : schemas)
    replay::write_output(folder / schema.name, replay::OutputKind::schema, schema.text);
  print_message(fmt::format("wrote {} to {}", counted(schemas.size(), "schema"), folder.string()));
  return ExitStatus::fine;
}

}  // namespace

Action content_schemas_step(CLI::App& flags) {
  const auto folder = std::make_shared<std::filesystem::path>();
  flags.add_option("--out", *folder, "A folder for tuning.schema.json and the others")
      ->required()
      ->type_name("DIR");
  return [folder](const SharedOptions& shared) { return write_schemas(*folder, shared); };
}

}  // namespace plusone::cli
