#include "client/modes/adventure/run_watch.hpp"

#include "sim/rules/tuning_patch.hpp"

namespace plusone::client {

RunWatch::RunWatch(const PlayServices& services)
    : live_(services.live), default_tuning_(services.tools.files().defaults()) {
  check_tuning();
}

void RunWatch::advance(Duration elapsed) {
  if (elapsed <= Duration::zero() || live_.time().paused()) return;
  played_ += elapsed;
  if (live_.time().speed() < 1) assists_.insert(RunAssist::slow_motion);
}

void RunWatch::press(KeyPress key) {
  if (TimeControl::is_step(key.control)) assists_.insert(RunAssist::stepping);
}

void RunWatch::applied(const TimedInput& input) {
  const bool restored = std::holds_alternative<RestoreState>(input.input);
  if (restored) assists_.insert(RunAssist::restored_state);
  if (restored || std::holds_alternative<Retune>(input.input)) check_tuning();
}

void RunWatch::observe(const Event& event) {
  timing_.add(event, live_.tuning(), live_.time().rate());
}

TimingRecord RunWatch::take_timing() {
  timing_.played = std::chrono::round<std::chrono::seconds>(std::exchange(played_, {}));
  return std::exchange(timing_, {});
}

void RunWatch::check_tuning() {
  if (TuningPatch(*default_tuning_, live_.tuning()).size() > 0) {
    assists_.insert(RunAssist::changed_tuning);
  }
}

ui::Phrase assisted_mark() {
  return ui::Phrase(ui::Font::bold).words("Assisted", ui::colour::kKnockdown);
}

}  // namespace plusone::client
