#include "cli/common/start_up.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/messages.hpp"
#include "os/files.hpp"
#include "platform/fonts.hpp"
#include "platform/message_box.hpp"

namespace plusone::cli {
namespace {

std::vector<std::string> shortcomings(const os::UserDirs& dirs) {
  std::vector<std::string> found;
  if (!platform::find_font(platform::FontWeight::heavy)) {
    found.emplace_back(
        "no font was found, so the fight's captions will be missing. Install Inter (the package "
        "fonts-inter), Noto Sans or DejaVu Sans, or set PLUSONE_FONT_DIR to a folder that has one");
  }
  // A page says by itself when its storage fails.
  if (!os::kSystem.has_user_folders) return found;
  const auto check = [&found](const std::filesystem::path& folder, std::string_view contents) {
    try {
      os::check_writable(folder);
    } catch (const Error& error) {
      found.push_back(
          fmt::format("{}. You can play, but {} will not be saved. --data-dir names "
                      "another folder",
                      error.what(), contents));
    }
  };
  if (dirs.config == dirs.data) {
    check(dirs.data, "settings, progress and recordings");
  } else {
    check(dirs.config, "settings");
    check(dirs.data, "progress and recordings");
  }
  return found;
}

}  // namespace

void warn_of_shortcomings(const client::PlayOptions& options) {
  const std::vector<std::string> warnings = shortcomings(options.user_dirs);
  print_warnings(warnings);
  if (warnings.empty() || options.quit_after || !platform::errors_go_unread()) return;
  platform::show_message_box(platform::Severity::warning, "Plusone: a warning",
                             fmt::format("Warning: {}.", fmt::join(warnings, ".\n\nWarning: ")));
}

ExitStatus with_errors_shown(bool unattended, const std::function<ExitStatus()>& command) {
  try {
    return command();
  } catch (const std::exception& error) {
    if (!unattended && platform::errors_go_unread()) {
      platform::show_message_box(platform::Severity::error, "Plusone cannot run", error.what());
    }
    throw;
  }
}

}  // namespace plusone::cli
