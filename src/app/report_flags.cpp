#include "app/report_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/messages.hpp"
#include "rules/numbers.hpp"
#include "rules/words.hpp"
#include "storage/error.hpp"
#include "storage/files.hpp"
#include "storage/recording_list.hpp"
#include "storage/recording_reader.hpp"
#include "storage/text.hpp"

namespace plusone::app {

double rate_from_text(const std::string& flag, std::string_view given) {
  std::string_view text = trimmed(given);
  const bool in_percent = text.ends_with('%');
  if (in_percent) text.remove_suffix(1);
  const double rate = parse_number<double>(text).value_or(0) / (in_percent ? 100 : 1);
  if (rate > 0 && rate <= 1) return rate;
  throw storage::Error(
      {flag}, fmt::format("expected a rate above 0 and up to 1, as in 0.8 or 80%, not \"{}\"",
                          storage::printable(given)));
}

std::vector<analysis::Sitting> read_sittings(const std::vector<std::filesystem::path>& paths) {
  std::vector<analysis::Sitting> sittings;
  for (const std::filesystem::path& path : paths) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
      sittings.push_back(analysis::read_sitting(path));
      continue;
    }
    auto listed = storage::list_recordings(path);
    if (listed.empty()) throw storage::Error({path.string()}, "this folder holds no recordings");
    std::ranges::reverse(listed);
    for (const storage::RecordingInfo& info : listed) {
      sittings.push_back(analysis::read_sitting(info.path));
    }
  }
  for (const analysis::Sitting& sitting : sittings) {
    print_warnings(sitting.warnings);
  }
  std::ranges::stable_sort(sittings, {}, &analysis::Sitting::started);
  return sittings;
}

void check_html_target(const std::filesystem::path& file) {
  std::error_code error;
  const std::string extension = lower_case(file.extension().string());
  if (std::filesystem::is_directory(file, error) ||
      (std::filesystem::is_regular_file(file, error) && !std::filesystem::is_empty(file, error) &&
       extension != ".html" && extension != ".htm")) {
    const char* found = storage::looks_like_recording(file) ? "a recording" : "no .html file";
    throw storage::Error({file.string()},
                         fmt::format("is {}; --html takes the name of the report to write", found));
  }
}

void write_html_report(const std::filesystem::path& file, std::string_view page) {
  check_html_target(file);
  storage::write_atomically(file, page);
  print_message("wrote " + file.string());
}

}  // namespace plusone::app
