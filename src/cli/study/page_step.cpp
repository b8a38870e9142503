#include <CLI/CLI.hpp>

#include "base/messages.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/study/steps.hpp"
#include "io/study/study_page.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "replay/output_file.hpp"

namespace plusone::cli {
namespace {

struct PageFlags {
  std::filesystem::path study;
  std::filesystem::path out;
};

// A page of other rules than the program's would give results that play differently here.
bool is_older_than_sources(const std::filesystem::path& page,
                           const std::filesystem::path& checkout) {
  const auto built = last_write_time(page);
  for (const char* folder : {"src", "web"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(checkout / folder)) {
      if (entry.is_regular_file() && entry.last_write_time() > built) return true;
    }
  }
  return false;
}

void build_page_if_needed() {
  const std::filesystem::path page = os::game_page();
  const std::optional<std::filesystem::path> checkout = os::checkout_dir();
  if (!checkout || (exists(page) && !is_older_than_sources(page, *checkout))) return;
  print_message("building the game for browsers, which takes some minutes the first time");
  if (os::run_script(*checkout / "scripts" / "package", "web")) {
    // The build leaves it alone if only another system's file has changed.
    last_write_time(page, std::filesystem::file_time_type::clock::now());
  } else if (exists(page)) {
    print_message("warning: that failed, so an older build is used");
  } else {
    throw Error("`scripts/package web` could not build the game for browsers");
  }
}

ExitStatus write_study_page(const PageFlags& flags, const SharedOptions& shared) {
  const io::SharedStudy study = study_from(flags.study, shared);
  replay::check_output(flags.out, replay::OutputKind::html);
  build_page_if_needed();
  std::error_code absent;
  if (equivalent(flags.out, os::game_page(), absent))
    throw Error({flags.out.string()}, "is the game's own page; give another name");
  write_html_report(flags.out, io::study_page(io::shipped_game_page(), *study));
  return ExitStatus::fine;
}

}  // namespace

Action study_page_step(CLI::App& flags) {
  const auto given = std::make_shared<PageFlags>();
  declare_study_file(flags, given->study);
  flags.add_option("--out", given->out, "The page to write")->type_name("FILE.html")->required();
  return [given](const SharedOptions& shared) { return write_study_page(*given, shared); };
}

}  // namespace plusone::cli
