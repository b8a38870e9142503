#include <CLI/CLI.hpp>

#include "analysis/handoff/vectors.hpp"
#include "base/messages.hpp"
#include "cli/content/steps.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {

Action content_vectors_step(CLI::App& flags) {
  const auto file = std::make_shared<std::filesystem::path>();
  flags.add_option("--out", *file, "The JSON file to write")->required()->type_name("FILE");
  return [file](const SharedOptions& shared) {
    replay::write_output(*file, replay::OutputKind::vectors,
                         analysis::test_vectors(*content_from(shared).tuning()));
    print_message("wrote " + file->string());
    return ExitStatus::fine;
  };
}

}  // namespace plusone::cli
