#include <random>

#include "base/words.hpp"
#include "client/modes/study/study_fight.hpp"
#include "client/stores/exports.hpp"
#include "client/stores/study_store.hpp"
#include "os/clock_step.hpp"
#include "os/files.hpp"
#include "ui/kit/menu/text_field.hpp"
#include "ui/screens/study/tester_sheets.hpp"

namespace plusone::client {
namespace {

// The last try or blow is left in view for this long.
constexpr Duration kAfterRound = std::chrono::milliseconds(1500);
constexpr ui::Point kNameFieldSize(360, 104);

study::Result new_tester(const study::Study& study, std::optional<std::uint64_t> number) {
  std::random_device device;
  std::uniform_int_distribution<std::uint64_t> any;
  const std::uint64_t tester = any(device);
  study::Result result = study::new_result(study, tester, number.value_or(any(device)));
  result.machine = {.in_browser = platform::host_page() != nullptr,
                    .clock_step = os::coarse_clock_step()};
  return result;
}

std::string first_characters(std::string text, std::size_t count) {
  while (character_count(text) > count) {
    while (continues_a_character(text.back())) text.pop_back();
    text.pop_back();
  }
  return text;
}

class StudyMode : public Mode {
 public:
  StudyMode(const StudyServices& services, const ToStudy& to)
      : services_(services),
        to_(to),
        store_(services.desk.dirs(), *to.study, to.tester_number, services.notices) {
    std::optional<replay::ResultFile> kept = to.by_designer ? std::nullopt : store_.load();
    if (!kept) {
      begin_anew();
      return;
    }
    file_ = kept->study;
    resumed_ = true;
    run_.emplace(study(), std::move(kept->result));
    if (!run_->is_finished()) ++run_->machine().reloads;
    run_->has_begun() ? go_on() : show(Page::consent);
  }

  void on_advance(Duration elapsed) override {
    store_.update();
    if (!fight_.is_lent()) go_on();
    if (page_ == Page::lesson) fight_.advance(elapsed);
    if (page_ != Page::playing) return;
    if (is_running()) run_->machine().played += elapsed;
    fight_.advance(elapsed);
    if (run_->keep_progress(services_.live.session().match())) keep();
    if (!run_->is_playing() && (over_for_ += elapsed) > kAfterRound) go_on();
  }

  bool on_press(KeyPress key) override {
    if (page_ == Page::question) {
      take_answer(scale_.press(key.control, *run_->question()));
    } else if (page_ == Page::playing && key.control == ui::Control::back) {
      fight_.toggle_pause();
      rows_.select(0);
    } else if (page_ == Page::playing && !fight_.is_paused()) {
      fight_.press(key);
    } else {
      rows_.press(key.control, rows());
    }
    return true;
  }

  void on_draw() override {
    if (page_ == Page::question) return draw_question();
    if (page_ != Page::playing || fight_.is_paused()) return draw_sheet();
    if (is_running()) ++run_->machine().frames;
    fight_.draw(*run_);
  }

  Showing showing() const override { return services_.live.showing(); }
  bool shows_goal() const override { return false; }
  bool is_locked() const override { return true; }
  bool measures_player() const override { return true; }

  void applied(const TimedInput& input) override {
    const auto* change = std::get_if<SetSpeed>(&input.input);
    if (change != nullptr && change->speed == 0 && run_->is_playing() && !fight_.is_paused())
      ++run_->machine().focus_losses;
    run_->applied(input);
  }

  void observe(const Event& event) override {
    run_->observe(event);
    fight_.observe(event);
  }

  void leave() override { fight_.give_back(); }

 private:
  enum class Page : std::uint8_t { consent, lesson, ready, playing, question, last, again };

  const study::Study& study() const { return file_->study; }
  bool is_running() const { return run_->is_playing() && !services_.live.time().paused(); }

  void keep() {
    if (!to_.by_designer) store_.keep({file_, run_->result()});
  }

  void begin_anew() {
    file_ = to_.study;
    run_.emplace(study(), new_tester(study(), std::exchange(to_.tester_number, std::nullopt)));
    run_->machine().lag = services_.live.session().lag();
    saved_.clear();
    resumed_ = false;
    show(to_.by_designer ? Page::ready : Page::consent);
  }

  void show(Page page) {
    page_ = page;
    rows_.select(0);
    over_for_ = {};
    resumed_ = resumed_ && page != Page::playing;
    if (page == Page::playing) return fight_.begin_part(*run_);
    page == Page::lesson ? fight_.demonstrate(run_->condition())
                         : fight_.stand_by(run_->condition());
  }

  void go_on() {
    run_->move_on();
    if (!run_->is_finished())
      return show(run_->question() != nullptr ? Page::question : Page::ready);
    show(Page::last);
    if (to_.by_designer) reveal();
  }

  void take_answer(std::optional<int> answer) {
    if (!answer) return;
    run_->answer(*answer);
    keep();
    go_on();
  }

  std::filesystem::path write_result(const std::filesystem::path& folder) const {
    std::filesystem::path file = folder / replay::result_name(run_->result());
    os::write_atomically(file, replay::result_text({file_, run_->result()}));
    return file;
  }

  std::filesystem::path results_folder() const {
    return to_.results_folder.value_or(services_.desk.dirs().studies() / "results");
  }

  void reveal() {
    services_.desk.open(file_);
    services_.desk.add_results(std::array{write_result(results_folder())});
    go_to(ToStudyDesk{});
  }

  void save() {
    const bool in_page = platform::host_page() != nullptr;
    saved_ = hand_over(write_result(in_page ? "reports" : results_folder()), "Saved as");
  }

  std::vector<ui::Row> last_rows() {
    const std::string& name = run_->result().name;
    std::vector<ui::Row> rows{
        {.label = saved_.empty() ? "Save my result" : "Save it again",
         .choose = [this] { save(); },
         .primary = saved_.empty()},
        {.label = "Your name, if you want to give it",
         .value = ui::fitted(name.empty() ? "None" : name, ui::Font::body, 200),
         .choose = [this] { name_field_.open(run_->result().name); }}};
    if (!saved_.empty()) rows.push_back(again_row());
    return rows;
  }

  ui::Row again_row() {
    return {.label = "Begin again, for another person", .choose = [this] { show(Page::again); }};
  }

  std::vector<ui::Row> again_rows() {
    return {{.label = "No, go back", .choose = [this] { go_on(); }, .primary = true},
            {.label = "Yes, begin again", .choose = [this] {
               begin_anew();
               keep();
             }}};
  }

  std::vector<ui::Row> rows() {
    const auto leading_to = [this](const char* label, Page page, bool primary) {
      return ui::Row{.label = label, .choose = [this, page] { show(page); }, .primary = primary};
    };
    std::vector<ui::Row> rows;
    switch (page_) {
      case Page::consent: return {leading_to("I agree: begin", Page::lesson, true)};
      case Page::lesson: return {leading_to("I have seen it", Page::ready, true)};
      case Page::last: return last_rows();
      case Page::again: return again_rows();
      case Page::ready:
        rows = {leading_to("Start", Page::playing, true),
                leading_to("How to play", Page::lesson, false)};
        if (resumed_) rows.push_back(again_row());
        break;
      default:
        rows = {{.label = "Go on", .choose = [this] { fight_.toggle_pause(); }, .primary = true}};
    }
    if (to_.by_designer)
      rows.push_back({.label = "Give up the test", .choose = [this] { go_to(ModeId::dojo); }});
    return rows;
  }

  ui::TesterSheet sheet() const {
    switch (page_) {
      case Page::consent: return ui::consent_sheet(study());
      case Page::lesson: return ui::lesson_sheet(study(), *run_, services_.bindings);
      case Page::ready: return ui::ready_sheet(study(), *run_);
      case Page::last: return ui::last_sheet(saved_);
      case Page::again: return ui::again_sheet(*run_);
      default: return ui::pause_sheet(*run_);
    }
  }

  void draw_sheet() {
    using ui::Control;
    const ui::TesterSheet shown = sheet();
    const std::vector<ui::Row> choices = rows();
    const ui::Screen screen({.title = shown.title, .subtitle = shown.subtitle});
    const ui::Box room = ui::draw_tester_sheet(screen, shown, choices.size(),
                                               services_.live.tuning(), services_.bindings);
    services_.display.set_stage(
        {{room.max.x + 2 * ui::kMargin, screen.body().min.y}, screen.body().max});
    std::vector<ui::KeyHint> hints{{{Control::confirm}, "Choose"}};
    if (choices.size() > 1) hints.push_back({{Control::up, Control::down}, "Select"});
    clicked(screen.hints(services_.bindings, hints));
    rows_.draw(screen, room, choices, ui::kTesterRowLook);
    const ui::Box field = ui::Box::at(room.point({0, 1}) + ui::Point(0, 24), kNameFieldSize);
    if (const auto name = name_field_.draw(field, "Your name")) {
      run_->set_name(
          first_characters(one_line(std::string(trimmed(*name))), replay::kLongestTesterName));
      saved_.clear();
      rows_.select(0);
      keep();
    }
  }

  void draw_question() {
    using ui::Control;
    const ui::Screen screen({.title = ui::round_title(*run_),
                             .subtitle = "About the round that you have just played.",
                             .veil = 0.6F});
    clicked(screen.hints(services_.bindings, {{{Control::left, Control::right}, "Select"},
                                              {{Control::confirm}, "Answer"}}));
    take_answer(scale_.draw(screen, *run_->question()));
  }

  StudyServices services_;
  ToStudy to_;
  StudyStore store_;
  // After a break, the copy that the tester began with.
  io::SharedStudy file_;
  std::optional<study::StudyRun> run_;
  StudyFight fight_{services_, to_.study->study.timing_bar};
  Page page_ = Page::consent;
  Duration over_for_{};
  // Until they play on, whoever opened the game may not be the one who left it.
  bool resumed_ = false;
  // Where the result went, once it has.
  std::string saved_;
  ui::RowList rows_;
  ui::AnswerScale scale_;
  ui::TextField name_field_;
};

}  // namespace

std::unique_ptr<Mode> enter_study(const StudyServices& services, const ToStudy& to) {
  return std::make_unique<StudyMode>(services, to);
}

}  // namespace plusone::client
