#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/paths.hpp"
#include "os/system_traits.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's name; its header is slow to parse
class App;
}

namespace plusone::cli {

enum class ExitStatus { fine = 0, failed = 1, bad_input = 2 };

// The options that every command takes.
struct SharedOptions {
  std::optional<std::filesystem::path> tuning_file;
  std::vector<std::string> sets;  // each KEY=VALUE
  std::optional<std::filesystem::path> data_dir;

  os::UserDirs user_dirs() const {
    return data_dir || os::kSystem.has_user_folders ? os::user_dirs(data_dir) : os::UserDirs{};
  }
};

// Runs a command once its flags are parsed. An exception becomes a message and exit status 2.
using Action = std::function<ExitStatus(const SharedOptions&)>;

}  // namespace plusone::cli
