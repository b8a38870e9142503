#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "replay/recording_reader.hpp"
#include "replay/rerun.hpp"

namespace plusone::replay {

// One of the player's attempts on a recording's timeline.
struct AttemptMark {
  // Of the anchor, or of the window's opening if that comes first.
  Duration position{};
  Verdict verdict{};
  bool perfect = false;
  WindowId window = kNPlusOneWindow;
};

// Shows a recording at any moment of one continuous timeline (Record::position). The fight is run
// again for as long as it agrees with the stored events, and from there on is reenacted from them.
class Playback {
 public:
  // Is given each record once fight() has followed it.
  using Visitor = std::function<void(const Record&)>;

  // Goes through the file once, which takes seconds for hours of play. Throws Error, as do the
  // calls that move if the file is changed meanwhile.
  explicit Playback(const std::filesystem::path& path);

  const RecordingHeader& header() const { return reader_.header(); }
  const std::vector<std::string>& warnings() const { return warnings_; }
  Duration length() const { return length_; }
  // Both in order of position. Breaks are resets and restores.
  const std::vector<AttemptMark>& marks() const { return marks_; }
  const std::vector<Duration>& breaks() const { return breaks_; }
  // Zero if there is none.
  Duration last_break_by(Duration position) const;

  Duration position() const { return position_; }
  const Fight& fight() const;
  // The setup, and the speed at which this moment was played.
  const RecordingState& state() const { return cursor_.state; }

  // Plays forward, adding the stored events on the way. Returns true if it passed a break: effects
  // on screen should then be dropped, and only the events after the break are added.
  bool advance_to(Duration position, Events& events, const Visitor& visit = {});
  // To any position, without events. The cost does not grow with the recording's length.
  void seek(Duration position);
  // To before the first record, whereas a seek to zero plays those of that instant.
  void rewind() { restore(checkpoints_.front()); }

  // The session at this moment, to play on from. There is none where the fight is reenacted.
  std::optional<Session> take_over() const;
  bool is_reenacted() const { return cursor_.reenacted.has_value(); }

 private:
  struct Reenactment {
    Fight fight;
    std::optional<Fight> saved;

    void follow(const Record& record, const SharedTuning& tuning);
  };

  // All that the records so far have made.
  struct Cursor {
    Rerun rerun;
    RecordingState state;
    std::optional<Reenactment> reenacted;
    std::size_t records = 0;
  };

  struct Checkpoint {
    Cursor cursor;
    RecordingReader::Bookmark bookmark;
  };

  void survey();
  void note(const Record& record);
  void restore(const Checkpoint& checkpoint);
  void reenact_if_due();
  bool follow(const Record& record);
  bool play_records(Duration until, Events* events, const Visitor& visit = {});

  RecordingReader reader_;
  Cursor cursor_;
  std::optional<Record> upcoming_;
  Duration position_{};

  std::vector<Checkpoint> checkpoints_;
  // How many records the fight can be run again for.
  std::optional<std::size_t> agreed_records_;
  std::size_t total_records_ = 0;
  Duration length_{};
  std::vector<AttemptMark> marks_;
  std::vector<Duration> breaks_;
  std::vector<std::string> warnings_;
};

}  // namespace plusone::replay
