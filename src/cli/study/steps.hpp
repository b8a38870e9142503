// The commands under `plusone study`. Each declares its flags, and returns what runs it.
#pragma once

#include "cli/common/command.hpp"
#include "io/study/study_file.hpp"

namespace plusone::cli {

void declare_study_file(CLI::App& flags, std::filesystem::path& file);
// Over the content and the shared options' values, with its warnings printed. Throws Error.
io::SharedStudy study_from(const std::filesystem::path& file, const SharedOptions& shared);

Action study_page_step(CLI::App& flags);
Action study_play_step(CLI::App& flags);
Action study_replay_step(CLI::App& flags);
Action study_rehearse_step(CLI::App& flags);
Action study_plan_step(CLI::App& flags);
Action study_report_step(CLI::App& flags);

}  // namespace plusone::cli
