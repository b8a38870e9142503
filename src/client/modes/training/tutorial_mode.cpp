#include "client/modes/training/tutorial_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/modes/training/exercise_fight.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/screens/training/overlays.hpp"
#include "ui/screens/training/sheets.hpp"

namespace plusone::client {
namespace {

// Long enough to read the praise.
constexpr Duration kPraiseTime = std::chrono::seconds(4);
// A "Next" that comes this soon after the page has turned by itself was meant for the last lesson.
constexpr Duration kLateNextTime = std::chrono::milliseconds(1500);
// A bot reads no instructions, so it is moved on.
constexpr Duration kBotsLessonTime = std::chrono::seconds(15);
constexpr std::size_t kLessonColumns = 3;
constexpr ui::Point kNextStepSize(470, 58);

class TutorialMode : public Mode {
 public:
  explicit TutorialMode(const TrainingServices& services)
      : services_(services), exercise_(services), lessons_(exercise_.load_lessons()) {
    services_.diary.refresh();
    if (const auto lesson = services_.diary->lesson_to_resume(lessons_)) {
      turn_to(*lesson);
    } else {
      exercise_.begin(lessons_.front(), false);
    }
  }

  void on_advance(Duration elapsed) override {
    skips_in_ -= std::min(skips_in_, elapsed);
    if (page_ != Page::lesson) return;
    if (!exercise_.lent()) turn_to(index_);
    waits_ = waits_ && services_.live.shown().player().motion.heading == Vec2{};
    if (waits_) return;
    services_.live.advance(elapsed);
    follow_run();
    if ((run_->passed() || run_->lost()) && !services_.live.time().paused()) over_for_ += elapsed;
    const bool bot_is_done =
        services_.play.is_demo() && services_.live.fight().now > kStart + kBotsLessonTime;
    if (over_for_ < kPraiseTime && !bot_is_done) return;
    turn_to(run_->lost() && !bot_is_done ? index_ : index_ + 1);
    // An Enter that comes now only sets a waiting foe going.
    if (page_ != Page::lesson || !waits_) skips_in_ = kLateNextTime;
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::confirm && std::exchange(skips_in_, {}) > Duration::zero()) {
      return true;
    }
    if (page_ == Page::lesson) return press_in_lesson(key);
    if (key.control == ui::Control::record) return services_.live.press(key);
    return page_ == Page::list ? grid_.press(key.control, cards())
                               : next_steps_.press(key.control, next_steps());
  }

  void on_draw() override {
    switch (page_) {
      case Page::lesson: draw_lesson(); break;
      case Page::list: draw_list(); break;
      case Page::end: draw_end(); break;
    }
  }

  Showing showing() const override {
    Showing showing = services_.live.showing();
    showing.paused = showing.paused || page_ != Page::lesson;
    return showing;
  }

  void observe(const Event& event) override {
    if (run_) run_->observe(event);
  }

  void leave() override { exercise_.give_back(); }

 private:
  enum class Page : std::uint8_t { lesson, list, end };

  // Past the last lesson is the end.
  void turn_to(std::size_t lesson) {
    services_.diary.change(
        [lessons = lessons_, lesson](training::Diary& diary) { diary.turn_to(lessons, lesson); });
    if (lesson >= lessons_.size()) {
      show(Page::end);
      return;
    }
    run_.reset();
    exercise_.begin(lessons_[lesson], false);
    run_.emplace(lessons_[lesson]);
    index_ = lesson;
    page_ = Page::lesson;
    over_for_ = skips_in_ = {};
    pass_noted_ = false;
    waits_ = lessons_[lesson].foe_strikes() && !services_.play.is_demo();
  }

  void show(Page page) {
    page_ = page;
    skips_in_ = {};
    run_.reset();
    exercise_.begin(lessons_.front(), false);
    grid_.select(index_);
    next_steps_.select(0);
  }

  void follow_run() {
    exercise_.apply(run_->take_inputs());
    // With a display lag the bar is drawn before it is judged, and must be slow all through both.
    services_.live.set_slow_motion(
        std::min(run_->speed(services_.live.shown()), run_->speed(services_.live.fight())));
    if (!run_->passed() || std::exchange(pass_noted_, true)) return;
    services_.diary.change([lessons = lessons_, lesson = index_](training::Diary& diary) {
      diary.passed.insert(lessons[lesson].id);
      diary.turn_to(lessons, lesson + 1);
    });
  }

  bool press_in_lesson(KeyPress key) {
    switch (key.control) {
      case ui::Control::confirm:
        if (!std::exchange(waits_, false)) turn_to(run_->lost() ? index_ : index_ + 1);
        return true;
      case ui::Control::reset: turn_to(index_); return true;
      case ui::Control::dismiss: show(Page::list); return true;
      default: break;
    }
    waits_ = waits_ && !ui::makes_a_move(key.control);
    const bool used = exercise_.press(key);
    follow_run();
    return used;
  }

  std::size_t lessons_passed() const {
    return static_cast<std::size_t>(std::ranges::count_if(lessons_, [this](const auto& lesson) {
      return services_.diary->passed.contains(lesson.id);
    }));
  }

  std::vector<ui::Card> cards() {
    std::vector<ui::Card> cards;
    for (const training::Lesson& lesson : lessons_) {
      const std::size_t index = cards.size();
      cards.push_back(ui::lesson_card(lesson, index, services_.diary->passed.contains(lesson.id),
                                      services_.bindings));
      cards.back().choose = [this, index] { turn_to(index); };
    }
    return cards;
  }

  std::vector<ui::Row> next_steps() {
    const auto mode = [this](ModeId id) { return [this, id] { go_to(id); }; };
    return {
        {.label = "Adventure",
         .note = "Seven roads, seven bosses, and gnomes to rescue",
         .choose = mode(ModeId::adventure),
         .primary = true},
        {.label = "Drills",
         .note = "Win medals and beat your bests",
         .choose = mode(ModeId::drills)},
        {.label = "Calibrate",
         .note = "Always a little late? Measure your screen's and speakers' lag",
         .choose = mode(ModeId::calibration)},
        {.label = "Dojo", .note = "Practise freely, with any weapon", .choose = mode(ModeId::dojo)},
        {.label = "Lessons", .note = "Take any of them again", .choose = [this] {
           show(Page::list);
         }}};
  }

  const char* confirm_words() const {
    if (waits_ || run_->lost()) return "Begin";
    return run_->passed() ? "Next" : "Skip";
  }

  void draw_lesson() {
    using ui::Control;
    const ui::HudLayout& layout = services_.play.draw();
    const auto moving_on = static_cast<float>(to_seconds(over_for_) / to_seconds(kPraiseTime));
    services_.display.set_stage(ui::draw_lesson(*run_, {index_, lessons_.size(), moving_on, waits_},
                                                services_.live.shown(), services_.bindings,
                                                layout));
    services_.display.add_status(
        ui::Phrase(ui::Font::small)
            .key(services_.bindings.label(Control::confirm), run_->passed())
            .words(confirm_words())
            .key(services_.bindings.label(Control::reset))
            .words("Again")
            .key(services_.bindings.label(Control::dismiss))
            .words("Lessons"));
    if (const double speed = run_->speed(services_.live.shown()); speed < 1) {
      services_.display.add_status(
          ui::Phrase(ui::Font::bold)
              .words("Slowed to")
              .words(fmt::format("{:.0f}%", 100 * speed), ui::colour::kGold));
    }
  }

  void draw_list() {
    using ui::Control;
    const ui::Screen screen(
        {.title = "Tutorial",
         .subtitle = fmt::format("{} of {} lessons passed.", lessons_passed(), lessons_.size()),
         .veil = 0.5F},
        services_.dock.free_area());
    grid_.draw(screen, screen.body(), cards(), 84, 112);
    clicked(screen.hints(services_.bindings,
                         {{{Control::left, Control::right, Control::up, Control::down}, "Select"},
                          {{Control::confirm}, "Start"},
                          {{Control::back}, "Menu"}}));
  }

  void draw_end() {
    using ui::Control;
    const bool all = lessons_passed() == lessons_.size();
    const ui::Screen screen(
        {.title = all ? "You are ready" : "That was the tutorial",
         .subtitle = fmt::format("{} of {} lessons passed.", lessons_passed(), lessons_.size())},
        services_.dock.free_area());
    const std::vector<ui::Row> rows = next_steps();
    const ui::Box body = screen.body();
    const ui::Box sheet = ui::Box::at(
        body.min,
        {std::min(kNextStepSize.x, body.width()),
         std::min(body.height(), static_cast<float>(rows.size()) * (kNextStepSize.y + 4) + 46)});
    next_steps_.draw(screen, screen.panel(sheet, "Where next?"), rows,
                     {.height = kNextStepSize.y, .font = ui::Font::title, .with_notes = true});
    services_.display.set_stage({sheet.point({1, 0}), body.max});
    clicked(screen.hints(services_.bindings, {{{Control::up, Control::down}, "Select"},
                                              {{Control::confirm}, "Choose"},
                                              {{Control::back}, "Menu"}}));
  }

  TrainingServices services_;
  ExerciseFight exercise_;
  std::vector<training::Lesson> lessons_;
  Page page_ = Page::list;
  std::size_t index_ = 0;
  // On the lesson's page only.
  std::optional<training::LessonRun> run_;
  Duration over_for_{};
  Duration skips_in_{};
  bool pass_noted_ = false;
  // A foe that strikes is held until the player has read the card.
  bool waits_ = false;
  ui::CardGrid grid_{kLessonColumns};
  ui::RowList next_steps_;
};

}  // namespace

std::unique_ptr<Mode> enter_tutorial(const TrainingServices& services) {
  return std::make_unique<TutorialMode>(services);
}

}  // namespace plusone::client
