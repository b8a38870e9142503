#include "client/tools/study_desk.hpp"

#include "analysis/report/study/study_output.hpp"
#include "analysis/study/rehearsal.hpp"
#include "client/stores/exports.hpp"
#include "io/study/study_page.hpp"
#include "os/files.hpp"

namespace plusone::client {
namespace {

constexpr int kResultsReadInAFrame = 4;

io::SharedStudy study_of_first(std::span<const std::filesystem::path> results) {
  for (const std::filesystem::path& file : results.first(results.size() - 1)) {
    try {
      return replay::ResultReader().read(file).study;
    } catch (const Error&) {
      continue;
    }
  }
  return replay::ResultReader().read(results.back()).study;
}

}  // namespace

void StudyDesk::open(const io::SharedStudy& study) {
  if (results_ && results_->study()->fingerprint == study->fingerprint &&
      differences(*results_->study()->content, *study->content).empty())
    return;
  close();
  report_.emplace(analysis::make_study_report(results_.emplace(study)));
}

void StudyDesk::compose(const StudyRequest& request, const Setup& match, WindowId window,
                        const SharedTuning& content) {
  // A designer would know their own values by the window's width.
  const auto bar = request.play_at_once ? study::TimingBar::plain : study::TimingBar::window;
  const auto document = std::make_shared<const io::Document>(io::Source{
      "The study",
      io::study_of_two(request.first, request.second, request.task_values, match, window, bar)});
  const io::SharedStudy made = io::read_study(document, document->root(), content);
  analysis::study_warnings(*made, "The study");
  close();
  open(made);
}

std::optional<std::string> StudyDesk::change_to(const Setup& match) const {
  const study::Study& made = study()->study;
  const auto acts_alike = [](const FighterSetup& one, const FighterSetup& other) {
    return one.side != Side::enemy || (one.ai == other.ai && one.pattern == other.pattern);
  };
  if (made.counts_fights ||
      std::ranges::equal(match.fighters, made.conditions.front().drill.fighters, acts_alike)) {
    return std::nullopt;
  }
  return "In a study, the dummy does only what the window needs.";
}

void StudyDesk::close() {
  report_.reset();
  results_.reset();
  counted_.clear();
  unread_.clear();
}

void StudyDesk::add_results(std::span<const std::filesystem::path> files) {
  if (!results_) open(study_of_first(files));
  unread_.insert(unread_.end(), files.begin(), files.end());
}

void StudyDesk::read_on() {
  if (unread_.empty()) return;
  const auto keep = [this](const replay::ResultFile& file, auto /*tallies*/) {
    counted_.push_back(file);
  };
  for (int count = 0; count < kResultsReadInAFrame && !unread_.empty(); ++count) {
    results_->add(unread_.front(), keep);
    unread_.pop_front();
  }
  if (unread_.empty()) results_->settle(keep);
  report_.emplace(analysis::make_study_report(*results_));
}

std::string StudyDesk::save_study(const Tuning& defaults) const {
  io::Json written = study()->whole;
  if (differences(defaults, *study()->content).empty()) written.erase("content");
  return hand_out("study.json", io::json_text(written, 2) + '\n');
}

std::string StudyDesk::save_page() const {
  const platform::HostPage* page = platform::host_page();
  return hand_out(
      "playtest.html",
      io::study_page(page != nullptr ? page->source() : io::shipped_game_page(), *study()));
}

std::string StudyDesk::save_report() const {
  return hand_out("study-report.html", analysis::study_html(report()));
}

std::string StudyDesk::save_table() const {
  return hand_out("study-report.csv", analysis::study_csv(report()));
}

std::string StudyDesk::hand_out(const char* name, const std::string& text) const {
  const std::filesystem::path file = os::claim_new_file(dirs_.data / "reports" / name);
  os::write_atomically(file, text);
  return hand_over(file, "Wrote");
}

}  // namespace plusone::client
