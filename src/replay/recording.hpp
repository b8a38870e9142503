// What a recording holds. docs/formats.md describes the file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/match/session.hpp"

namespace plusone::replay {

inline constexpr std::string_view kRecordingFormat = "plusone-recording";
inline constexpr int kRecordingVersion = 1;
inline constexpr std::string_view kRecordingExtension = ".jsonl";

// The "input" of a line, for each alternative of Input in turn. An order can be an "event" too.
inline constexpr std::string_view kOrderName = "order";
inline constexpr auto kInputNames = name_list(kOrderName, "retune", "refit", "reset", "save",
                                              "restore", "speed", "conclude", "take_over", "lag");
static_assert(kInputNames.size() == std::variant_size_v<Input>);

struct RecordingHeader {
  std::string program_version;
  int rules_version = kRulesVersion;
  // In UTC, as "2026-03-14T09:26:53Z", so it sorts. Empty if unknown.
  std::string started;
  // Session(start) is the session at the recording's first instant.
  LeadIn start;
  // Events of that instant which had yet to be played, as a scenario's first step has. They are the
  // recording's first, though Session(start) has played them.
  std::size_t events_due = 0;
  // Set if the presses were dated by a clock that moves in coarse steps, as some browsers' does.
  std::optional<Duration> clock_step;
};

// The last line of a recording that was stopped in good order.
struct RecordingEnd {
  Instant at;
};

// What the last line of a recording sums up.
struct RecordingTotals {
  Duration length{};
  // The player's openings that a press settled, how many of them were hit, and how many of the
  // former were of declared windows.
  std::int64_t attempts = 0;
  std::int64_t extended = 0;
  std::int64_t declared = 0;
};

inline bool breaks_the_clock(const Input& input) {
  return std::holds_alternative<Reset>(input) || std::holds_alternative<RestoreState>(input);
}

struct Record {
  // Time since the recording began. Unlike the fight's clock it runs on through resets and
  // restores, and never goes back.
  Duration position{};
  std::variant<TimedInput, Event, RecordingEnd> what;

  const TimedInput* input() const { return std::get_if<TimedInput>(&what); }
  const Event* event() const { return std::get_if<Event>(&what); }
  bool is_break() const { return input() != nullptr && breaks_the_clock(input()->input); }
  // On the fight's clock.
  Instant at() const {
    return std::visit([](const auto& held) { return held.at; }, what);
  }
};

// What is in force at one point of a recording, worked out from its inputs without any rule.
class RecordingState {
 public:
  explicit RecordingState(const LeadIn& start);

  const SharedTuning& tuning() const { return tuning_; }
  // Of the current match, with refits, and without the bot and steps once it is taken over.
  const Setup& setup() const { return cast_->setup; }
  const std::vector<std::string>& fighter_names() const { return cast_->names; }
  double speed() const { return speed_; }

  Duration position_of(Instant time) const { return time.time_since_epoch() + offset_; }
  Instant clock_at(Duration position) const { return Instant(position - offset_); }

  void follow(const TimedInput& input);
  // Makes `time` position zero.
  void begin_at(Instant time) { offset_ = -time.time_since_epoch(); }

 private:
  struct Cast {
    Setup setup;
    std::vector<std::string> names;
  };
  struct Saved {
    std::shared_ptr<const Cast> cast;
    Instant at;
  };

  void cast(Setup setup);

  SharedTuning tuning_;
  std::shared_ptr<const Cast> cast_;
  std::optional<Saved> saved_;
  double speed_ = 1;
  Duration offset_{};
};

}  // namespace plusone::replay
