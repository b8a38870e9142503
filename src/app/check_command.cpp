#include "app/check_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "analysis/lab/merge.hpp"
#include "analysis/lab/shard_file.hpp"
#include "app/messages.hpp"
#include "storage/check.hpp"
#include "storage/tuning_files.hpp"
#include "ui/rebinding.hpp"

namespace plusone::app {
namespace {

ExitStatus check_files(const std::vector<std::string>& files, const SharedOptions& shared) {
  const SharedTuning content = storage::load_content();
  const auto overrides = storage::load_overrides(shared.tuning_file, shared.sets);
  ExitStatus status = ExitStatus::fine;
  for (const std::string& file : files) {
    try {
      const storage::CheckedFile checked =
          lab::looks_like_shard(file)
              ? storage::CheckedFile{lab::check_shards(file)}
              : storage::check_file(file, *content, overrides,
                                    {ui::binding_names(), ui::binding_problems});
      print_warnings(checked.warnings);
      fmt::print("{}: ok, {}\n", file, checked.summary);
    } catch (const storage::Error& error) {
      print_message(error.what());
      status = ExitStatus::bad_input;
    }
  }
  return status;
}

}  // namespace

Action check_command(CLI::App& flags) {
  const auto files = std::make_shared<std::vector<std::string>>();
  flags.add_option("file", *files, "Files of any kind that Plusone reads")
      ->required()
      ->type_name("FILE");
  return [files](const SharedOptions& shared) { return check_files(*files, shared); };
}

}  // namespace plusone::app
