#include "cli/common/report_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/stats/gather.hpp"
#include "base/error.hpp"
#include "base/messages.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {

double rate_from_text(const std::string& flag, std::string_view given) {
  std::string_view text = trimmed(given);
  const bool in_percent = text.ends_with('%');
  if (in_percent) text.remove_suffix(1);
  const double rate = parse_number<double>(text).value_or(0) / (in_percent ? 100 : 1);
  if (rate > 0 && rate <= 1) return rate;
  throw Error({flag},
              fmt::format("expected a rate above 0 and up to 1, as in 0.8 or 80%, not \"{}\"",
                          printable(given)));
}

std::vector<analysis::SessionStats> read_sessions(const std::vector<std::filesystem::path>& paths) {
  analysis::Gathered gathered = analysis::gather_sessions(paths);
  print_warnings(gathered.warnings);
  return std::move(gathered.sessions);
}

void print_bytes(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
}

void write_html_report(const std::filesystem::path& file, std::string_view page) {
  replay::write_output(file, replay::OutputKind::html, page);
  print_message("wrote " + file.string());
}

void make_way_for_recording(const std::filesystem::path& file,
                            std::span<const std::filesystem::path> inputs) {
  // A pipe's reader would take its closing for the end.
  if (os::is_stream(file)) return;
  std::error_code missing;
  const std::filesystem::path target = weakly_canonical(file, missing);
  if (!exists(target, missing)) return;
  const bool is_input = std::ranges::any_of(inputs, [&](const std::filesystem::path& input) {
    return equivalent(input, target, missing) || equivalent(input, target.parent_path(), missing);
  });
  const auto earlier =
      is_input ? replay::EarlierRecording::keep : replay::EarlierRecording::keep_if_played;
  if (const auto notice = replay::create_recording(file, earlier).notice) print_message(*notice);
}

}  // namespace plusone::cli
