#include <fmt/ranges.h>

#include "analysis/report/study/study_tables.hpp"
#include "base/words.hpp"
#include "client/modes/study/study_modes.hpp"
#include "platform/host_page.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/study/findings_sheet.hpp"

namespace plusone::client {
namespace {

constexpr float kFindingsShare = 0.56F;

class StudyDeskMode : public Mode {
 public:
  explicit StudyDeskMode(const StudyServices& services)
      : services_(services), desk_(services.desk) {
    services_.dock.close_all();
  }

  void on_advance(Duration /*elapsed*/) override { desk_.read_on(); }
  bool on_press(KeyPress key) override { return rows_.press(key.control, rows()); }

  void on_draw() override {
    using ui::Control;
    if (!desk_.study()) return;
    const analysis::StudyReport& report = desk_.report();
    const ui::Screen screen(
        {.title = "Study", .subtitle = one_line(report.study().title), .veil = 0.7F},
        services_.dock.free_area());
    const ui::Box body = screen.body();
    const std::string state = desk_.unread() > 0 ? fmt::format("Reading {} more", desk_.unread())
                                                 : analysis::study_size_in_words(report);
    ui::draw_study_findings(screen.canvas(), screen.panel(body.span(0, kFindingsShare), state),
                            report, conditions_);
    clicked(screen.hints(services_.bindings, {{{Control::up, Control::down}, "Select"},
                                              {{Control::confirm}, "Choose"},
                                              {{Control::back}, "Menu"}}));
    const ui::Box list = screen.panel(body.span(kFindingsShare + 0.015F, 1));
    services_.notices.hang_from(screen.corner() - ui::Point(0, 42));
    rows_.draw(screen, list, rows(), {.height = 52, .with_notes = true});
  }

  Showing showing() const override { return services_.live.showing(); }

 private:
  ui::Row saving(const char* label, const char* note,
                 std::function<std::string(const StudyDesk&)> save) {
    return {.label = label, .note = note, .choose = [this, save = std::move(save)] {
              services_.notices.say("study", save(desk_), ui::Tone::good);
            }};
  }

  void add_study_rows(std::vector<ui::Row>& rows) {
    rows.push_back(saving("Make the page for testers",
                          "One file. Drop their results on this window", &StudyDesk::save_page));
    rows.back().heading = "THE STUDY";
    if (platform::HostPage* page = platform::host_page())
      rows.push_back({.label = "Open results…", .note = "As many as you like", .choose = [page] {
                        page->pick_files();
                      }});
    rows.push_back(saving("Save the study's file", "To keep, to edit, or for plusone study",
                          [this](const StudyDesk& desk) {
                            return desk.save_study(*services_.tools.files().defaults());
                          }));
    rows.push_back(
        {.label = "Play it myself", .note = "Blind, as one more tester", .choose = [this] {
           go_to(ToStudy{desk_.study(), true});
         }});
    rows.push_back({.label = "Close the study", .note = "Back to the dojo", .choose = [this] {
                      desk_.close();
                      go_to(ModeId::dojo);
                    }});
  }

  ui::Row tester_row(std::size_t index) {
    const analysis::TesterScore& tester = desk_.report().results.testers()[index];
    std::vector<std::string> scores;
    for (const analysis::RoundScore& round : tester.rounds) {
      const analysis::Score score = round.wins.tries > 0 ? round.wins : round.attempts;
      scores.push_back(fmt::format("{}/{}", score.hits, score.tries));
    }
    const std::size_t condition = std::min(watched_, tester.rounds.size() - 1);
    return {
        .label = tester.label,
        .value = desk_.report().conditions[condition].name,
        .note = fmt::format("{}", fmt::join(scores, ", ")),
        .change = [this, count = tester.rounds.size()](
                      int step) { watched_ = ui::stepped(watched_, step, count); },
        .choose = [this, index, round = tester.rounds[condition].round] { watch(index, round); },
        .heading = index == 0 ? "TESTERS: CHOOSE ONE TO WATCH" : ""};
  }

  void watch(std::size_t tester, std::size_t round) {
    const std::filesystem::path file =
        replay::record_round_to_watch(desk_.result_of(tester), round, desk_.dirs());
    go_to(ToReplay{std::make_shared<replay::Playback>(file), file});
  }

  std::vector<ui::Row> rows() {
    std::vector<ui::Row> rows;
    if (!desk_.study()) return rows;
    const analysis::StudyResults& results = desk_.report().results;
    if (!results.testers().empty() || !results.left_out().empty()) {
      rows = {saving("Save the whole report", "A page with every figure and tester",
                     &StudyDesk::save_report),
              saving("Save it as a table", "CSV, a row for each tester and condition",
                     &StudyDesk::save_table)};
    }
    for (std::size_t index = 0; index < results.left_out().size(); ++index) {
      const analysis::LeftOut& file = results.left_out()[index];
      rows.push_back({.label = std::filesystem::path(file.file).filename().string(),
                      .note = one_line(file.why),
                      .heading = index == 0 ? "LEFT OUT" : "",
                      .enabled = false});
    }
    add_study_rows(rows);
    for (std::size_t index = 0; index < results.testers().size(); ++index)
      rows.push_back(tester_row(index));
    return rows;
  }

  StudyServices services_;
  StudyDesk& desk_;
  std::vector<std::string> conditions_ = analysis::conditions_in_words(desk_.study()->study);
  ui::RowList rows_;
  // The condition whose round a tester's row opens.
  std::size_t watched_ = 0;
};

}  // namespace

std::unique_ptr<Mode> enter_study_desk(const StudyServices& services) {
  return std::make_unique<StudyDeskMode>(services);
}

}  // namespace plusone::client
