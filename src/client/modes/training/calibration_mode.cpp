#include "client/modes/training/calibration_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/live/clock_caution.hpp"
#include "sim/match/dojo.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/calibration/beat_view.hpp"
#include "view/sound/sound_board.hpp"
#include "wording/numbers.hpp"

namespace plusone::client {
namespace {

using analysis::BeatTest;

enum class Sense : std::uint8_t { sight, hearing };

constexpr float kCalibrationColumn = 370;
constexpr float kCalibrationRowHeight = 38;
constexpr float kCalibrationNoteHeight = 96;
constexpr Duration kLagStep = std::chrono::milliseconds(5);
constexpr Duration kFineLagStep = std::chrono::milliseconds(1);
// The rows of the list that are about the sound.
constexpr std::size_t kFirstAudioRow = 2;
constexpr std::size_t kLastAudioRow = 3;

void set_lag_of(Sense sense, Lag& lag, Duration value) {
  const Duration allowed = std::clamp(value, Lag::kLeast, Lag::kMost);
  if (sense == Sense::sight) {
    lag.display = allowed;
  } else {
    lag.audio = allowed;
  }
}

class CalibrationMode : public Mode {
 public:
  CalibrationMode(const CalibrationServices& services, view::SoundBoard* sounds)
      : services_(services),
        sounds_(sounds),
        tableau_(services.live.session().tuning(),
                 dojo_setup(services.live.tuning(), {}, 1).fighters, 1) {}

  void on_advance(Duration elapsed) override {
    tableau_.now += elapsed;
    time_ += elapsed;
    // A rhythm cannot be paused.
    if (running_ && services_.live.time().held()) cancel();
    conclude_if_over();
  }

  bool on_press(KeyPress key) override {
    // One who is in the rhythm taps on past the end, which must not work the list.
    if (!running_ && key.control == tapped_ && time_ - tapped_at_ < 2 * BeatTest::kBeat) {
      tapped_at_ = time_;
      return true;
    }
    tapped_.reset();
    if (!running_) {
      step_ = key.shift ? kFineLagStep : kLagStep;
      return list_.press(key.control, rows());
    }
    if (key.control == ui::Control::back) {
      cancel();
    } else {
      // Any key, as the attack's may be one that a menu takes for its own.
      tapped_ = key.control;
      tapped_at_ = time_;
      test_->press(time_);
      conclude_if_over();
    }
    return true;
  }

  void on_draw() override {
    if (running_ && sense_ == Sense::hearing) schedule_beat();
    const ui::Screen screen(
        {.title = "Calibration",
         .subtitle = "Be judged by what you saw and heard, however late it came.",
         .veil = 0.45F},
        services_.dock.free_area());
    running_ ? draw_test(screen) : draw_choices(screen);
  }

  void leave() override { stop(); }

  Showing showing() const override { return {.fight = tableau_}; }
  bool measures_player() const override { return true; }

 private:
  const Lag& lag() const { return services_.settings->lag; }
  bool has_audio_device() const { return sounds_ != nullptr && sounds_->speaker().audible(); }

  // Why the sound cannot be measured.
  std::optional<std::string> silence() const {
    if (!has_audio_device()) {
      return "No audio device was found, so there is no sound to measure. Connect one and start "
             "the game again.";
    }
    if (services_.settings->volume <= 0) return "The volume is at zero. Raise it in the settings.";
    return std::nullopt;
  }

  void start(Sense sense) {
    sense_ = sense;
    test_.emplace();
    running_ = true;
    time_ = {};
    beat_scheduled_ = -1;
  }

  void stop() {
    if (running_ && sense_ == Sense::hearing) sounds_->speaker().cancel(beat_voice_);
    running_ = false;
  }

  void cancel() {
    stop();
    test_.reset();
  }

  void conclude_if_over() {
    if (!running_ || !test_->is_over(time_)) return;
    stop();
    const analysis::LagEstimate estimate = test_->estimate();
    if (estimate.doubt) return;
    services_.settings.change([sense = sense_, estimate](io::Settings& settings) {
      set_lag_of(sense, settings.lag, estimate.median);
    });
  }

  // In a frame, as the fight does with the window's sound, so that both have the same delay.
  void schedule_beat() {
    if (beat_scheduled_ >= 0 && BeatTest::time_of(beat_scheduled_) > time_) return;
    while (BeatTest::time_of(++beat_scheduled_) <= time_) {
    }
    beat_voice_ = sounds_->play_beat(BeatTest::time_of(beat_scheduled_) - time_,
                                     static_cast<float>(services_.settings->volume));
  }

  void change_by_hand(const std::function<void(Lag&)>& change) {
    test_.reset();
    services_.settings.change([change](io::Settings& settings) { change(settings.lag); });
  }

  std::function<void(int)> nudger(Sense sense, Duration from) {
    return [this, sense, from](int steps) {
      change_by_hand(
          [sense, to = from + steps * step_](Lag& changed) { set_lag_of(sense, changed, to); });
    };
  }

  std::vector<ui::Row> rows() {
    return {
        {.label = "Measure the display",
         .note = "A silent beat, for about 20 seconds. Use the screen, keys and window size that "
                 "you play with.",
         .choose = [this] { start(Sense::sight); },
         .heading = "PICTURE",
         .primary = true},
        {.label = "Display lag",
         .value = milliseconds_text(lag().display),
         .note = "Each press is judged this much earlier. Raise it if you are always late. With "
                 "Shift, a step is 1 ms.",
         .change = nudger(Sense::sight, lag().display)},
        {.label = "Measure the sound",
         .note = silence().value_or("A beat to be heard only. Measure again when you change "
                                    "between speakers and wireless headphones."),
         .choose = [this] { start(Sense::hearing); },
         .heading = "SOUND",
         .enabled = !silence(),
         .primary = true},
        {.label = "Audio lag",
         .value = lag().audio ? milliseconds_text(*lag().audio) : "As the display",
         .note = "The window's sound is moved, so that you hear it as you see the window open. "
                 "Raise it if the sound comes after the picture.",
         .change = nudger(Sense::hearing, lag().audio.value_or(lag().display))},
        {.label = "Clear both",
         .note = "Judge each press at the moment it arrives.",
         .choose = [this] { change_by_hand([](Lag& changed) { changed = {}; }); },
         .heading = "THEN",
         .enabled = lag() != Lag{}},
        {.label = "Try it in the dojo",
         .note = "The lags are saved, and apply to every fight.",
         .choose = [this] { go_to(ModeId::dojo); }}};
  }

  void draw_choices(const ui::Screen& screen) {
    using ui::Control;
    const ui::Box body = screen.body();
    const ui::Box column = ui::Box::at(body.min, {kCalibrationColumn, body.height()});
    const ui::Box inner = screen.panel(column);
    const std::vector<ui::Row> entries = rows();
    const ui::Point note(inner.min.x, inner.max.y - kCalibrationNoteHeight);
    screen.canvas().line(note, {inner.max.x, note.y}, ui::colour::kLine);
    screen.canvas().text(
        note + ui::Point(0, 10), entries.at(list_.selected()).note,
        {.font = ui::Font::small, .colour = ui::colour::kMuted, .wrap_width = inner.width()});

    const ui::Box sheet{column.point({1, 0}) + ui::Point(12, 0), body.max};
    if (sheet.width() > kCalibrationColumn) {
      test_ ? draw_result(screen, sheet) : draw_preview(screen, sheet);
    }
    list_.draw(screen, {inner.min, {inner.max.x, note.y - 4}}, entries,
               {.height = kCalibrationRowHeight});
    clicked(screen.hints(services_.bindings, {{{Control::up, Control::down}, "Select"},
                                              {{Control::left, Control::right}, "Adjust"},
                                              {{Control::confirm}, "Choose"},
                                              {{Control::back}, "Menu"}}));
  }

  // The attack's, unless here it cancels the test.
  std::string tapping_key() const {
    const ui::Bindings& bindings = services_.bindings;
    const std::string attack = bindings.label(ui::Control::attack);
    const bool cancels = attack == bindings.menu_label(ui::Control::back);
    return cancels ? bindings.menu_label(ui::Control::confirm) : attack;
  }

  // The beat and what to do with it.
  void draw_task(const ui::Canvas& canvas, const ui::Box& box, Sense sense) const {
    ui::Phrase task(ui::Font::title);
    if (sense == Sense::hearing && silence()) {
      task.words(has_audio_device() ? "The volume is at zero" : "No audio device");
    } else {
      task.words("Tap").key(tapping_key());
      task.words(sense == Sense::sight ? "as each mark meets the ring" : "on each chime");
    }
    task.draw(canvas, box.point({0.5F, 0.14F}) - ui::Point(task.width() / 2, 0));
    if (sense == Sense::sight) {
      ui::draw_beat_track(canvas, box.span(0.03F, 0.97F), time_, services_.settings->flashes);
    } else {
      ui::draw_loudspeaker(canvas, box.centre(), !silence());
    }
  }

  void draw_preview(const ui::Screen& screen, const ui::Box& sheet) const {
    const bool hearing = list_.selected() >= kFirstAudioRow && list_.selected() <= kLastAudioRow;
    const ui::Box inner = screen.panel(sheet, "How it is measured");
    draw_task(screen.canvas(), inner, hearing ? Sense::hearing : Sense::sight);
    screen.canvas().text(
        inner.point({0.5F, 0.84F}),
        fmt::format("Your lag is the median of {} presses.", BeatTest::kPressesNeeded),
        {.colour = ui::colour::kMuted, .anchor = ui::anchor::kCentre});
  }

  void draw_test(const ui::Screen& screen) {
    const ui::Box inner = screen.panel(
        screen.body(), sense_ == Sense::sight ? "Measuring the display" : "Measuring the sound");
    draw_task(screen.canvas(), inner, sense_);
    ui::draw_press_count(screen.canvas(), {inner.point({0.22F, 0.8F}), inner.point({0.78F, 0.95F})},
                         *test_);
    clicked(screen.hints(services_.bindings, {{{ui::Control::back}, "Cancel"}}));
  }

  void draw_result(const ui::Screen& screen, const ui::Box& sheet) const {
    const analysis::LagEstimate estimate = test_->estimate();
    const ui::Canvas& canvas = screen.canvas();
    const ui::Box inner = screen.panel(sheet, sense_ == Sense::sight ? "Display lag" : "Audio lag");
    const ui::Box figure =
        canvas.text(inner.min, estimate.doubt ? "Try again" : milliseconds_text(estimate.median),
                    {.font = ui::Font::display,
                     .colour = estimate.doubt ? ui::colour::kLate : ui::colour::kGold});
    canvas.text(figure.point({1, 0.64F}) + ui::Point(16, 0),
                estimate.doubt ? "Nothing was changed" : "Now in use",
                {ui::Font::bold, estimate.doubt ? ui::colour::kMuted : ui::colour::kGood,
                 ui::anchor::kLeft});
    const std::string caution = clock_caution();
    const ui::Box words =
        canvas.text(figure.point({0, 1}) + ui::Point(0, 6),
                    ui::estimate_text(estimate) + (caution.empty() ? "" : "\n" + caution),
                    {.wrap_width = inner.width()});
    ui::draw_press_plot(canvas, {words.point({0, 1}) + ui::Point(0, 18), inner.max}, *test_);
  }

  CalibrationServices services_;
  view::SoundBoard* sounds_;
  // Drawn behind the screen, so that a frame takes about as long as one of a fight.
  Fight tableau_;
  ui::RowList list_;
  Duration step_ = kLagStep;

  // The test under way, or the last one.
  std::optional<BeatTest> test_;
  Sense sense_ = Sense::sight;
  bool running_ = false;
  Duration time_{};
  std::optional<ui::Control> tapped_;
  Duration tapped_at_{};
  int beat_scheduled_ = -1;
  platform::VoiceId beat_voice_{};
};

}  // namespace

std::unique_ptr<Mode> enter_calibration(const CalibrationServices& services,
                                        view::SoundBoard* sounds) {
  return std::make_unique<CalibrationMode>(services, sounds);
}

}  // namespace plusone::client
