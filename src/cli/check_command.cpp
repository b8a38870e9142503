#include "cli/check_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "analysis/lab/merge.hpp"
#include "analysis/lab/shard_file.hpp"
#include "analysis/report/check_file.hpp"
#include "base/messages.hpp"
#include "client/input/rebinding.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::cli {
namespace {

ExitStatus check_files(const std::vector<std::string>& files, const SharedOptions& shared) {
  const SharedTuning content = io::load_content();
  const auto overrides = io::load_overrides(shared.tuning_file, shared.sets);
  ExitStatus status = ExitStatus::fine;
  for (const std::string& file : files) {
    try {
      const io::CheckedFile checked =
          !io::names_sheets(file) && lab::looks_like_shard(file)
              ? io::CheckedFile{lab::check_shards(file)}
              : analysis::check_file(file, *content, overrides,
                                     {client::binding_names(), client::binding_problems});
      print_warnings(checked.warnings);
      fmt::print("{}: ok, {}\n", file, checked.summary);
    } catch (const Error& error) {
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

}  // namespace plusone::cli
