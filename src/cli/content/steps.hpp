// The commands under `plusone content`. Each declares its flags, and returns what runs it.
#pragma once

#include "cli/common/command.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::cli {

// The content with the shared options' values, and its warnings printed. Throws Error.
io::TuningFiles content_from(const SharedOptions& shared);

Action content_export_step(CLI::App& flags);
Action content_vectors_step(CLI::App& flags);
Action content_schemas_step(CLI::App& flags);
Action content_import_step(CLI::App& flags);
Action content_diff_step(CLI::App& flags);

}  // namespace plusone::cli
