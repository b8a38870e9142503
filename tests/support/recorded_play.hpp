#pragma once

#include <filesystem>
#include <optional>

#include "replay/recorder.hpp"

namespace plusone::test {

// A session that is played by calls, and recorded as the game would record it.
class RecordedPlay {
 public:
  // In the default dojo.
  explicit RecordedPlay(const SharedTuning& tuning, std::uint64_t seed = 1);
  RecordedPlay(const SharedTuning& tuning, const Setup& setup) : session_(tuning, setup) {}

  void record_to(const std::filesystem::path& file);
  void stop_recording();

  void wait(Duration time);
  void apply(const Input& input);
  void press(Move move) { apply(Order{kPlayer, Press{move}}); }
  // A chain on the dummy, a Smash this far from the window's centre, and a rest.
  void attempt(Duration error);

  const Session& session() const { return session_; }
  // Those since the recording began or forget_events was called.
  const Events& events() const { return events_; }
  void forget_events();

 private:
  void keep(const Events& events);

  Session session_;
  std::optional<replay::Recorder> recorder_;
  Events events_;
};

// A dojo recording of at least this length: attempts with a normal error of 80 ms, and walks.
// It has no reset, which is the harder case for memory. Returns the number of attempts.
std::size_t write_long_recording(const std::filesystem::path& file, const SharedTuning& tuning,
                                 Duration length);

}  // namespace plusone::test
