#include <CLI/CLI.hpp>

#include "analysis/report/study/study_output.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/study/steps.hpp"

namespace plusone::cli {
namespace {

struct StudyReportFlags {
  std::filesystem::path study;
  std::vector<std::filesystem::path> results;
  bool json = false;
  bool csv = false;
  bool presses = false;
  std::optional<std::filesystem::path> html;
};

// As each result is read, so that none is kept.
void print_presses(const replay::ResultFile& file, std::span<const study::RoundTally> tallies) {
  const std::string csv =
      io::table_csv(analysis::presses_table(file.result, file.study->study, tallies));
  print_bytes(csv.substr(csv.find('\n') + 1));
}

ExitStatus report_on_study(const StudyReportFlags& flags, const SharedOptions& shared) {
  analysis::StudyResults results(study_from(flags.study, shared));
  const auto files = analysis::result_files(flags.results, flags.study);
  if (flags.presses) print_bytes(io::table_csv(analysis::presses_table()));
  const analysis::StudyResults::Listener listener = flags.presses ? print_presses : nullptr;
  for (const std::filesystem::path& file : files) results.add(file, listener);
  results.settle(listener);
  const analysis::StudyReport report = analysis::make_study_report(results);
  if (flags.html) write_html_report(*flags.html, analysis::study_html(report));
  if (!flags.csv && !flags.presses) {
    print_bytes(flags.json ? analysis::study_json(report) : analysis::study_text(report));
    return ExitStatus::fine;
  }
  if (flags.csv) print_bytes(analysis::study_csv(report));
  // A table has no place for these.
  for (const analysis::LeftOut& file : results.left_out())
    print_message(one_line(fmt::format("left out: {}: {}", file.file, file.why)));
  return ExitStatus::fine;
}

}  // namespace

Action study_report_step(CLI::App& flags) {
  const auto given = std::make_shared<StudyReportFlags>();
  declare_study_file(flags, given->study);
  flags.add_option("results", given->results, "The testers' files, or folders of them")
      ->type_name("RESULT")
      ->required();
  CLI::Option* json = flags.add_flag("--json", given->json, "Print one JSON object");
  CLI::Option* csv =
      flags.add_flag("--csv", given->csv, "Print a CSV row for each tester in each condition")
          ->excludes(json);
  flags.add_flag("--presses", given->presses, "Print a CSV row for each attempt")
      ->excludes(json, csv);
  flags.add_option("--html", given->html, "Also write a report with a chart")->type_name("FILE");
  return [given](const SharedOptions& shared) { return report_on_study(*given, shared); };
}

}  // namespace plusone::cli
