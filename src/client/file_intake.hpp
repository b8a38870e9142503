#pragma once

#include <deque>
#include <filesystem>

#include "client/game.hpp"
#include "os/jobs.hpp"
#include "platform/transfer.hpp"

namespace plusone::client {

// web/files.js has this limit too, so that it need not read such a file.
inline constexpr std::uintmax_t kLargestDroppedFile = std::uintmax_t{256} << 20U;

// Takes the files and links that are dropped, picked or pasted. It tells a file's kind by what it
// holds, puts it into force, and says how that went. What it refuses changes nothing.
class FileIntake {
 public:
  explicit FileIntake(Game& game) : game_(game) {}

  void add(platform::Dropped dropped) { waiting_.push_back(std::move(dropped)); }

  // What shows the files that have come. Either may be null.
  struct Wanted {
    ModeFactory mode;
    // It only interrupts the present mode.
    ModeFactory viewer;
  };
  Wanted update(bool run_at_stake);

 private:
  // In the order in which those that come together are taken, as each may need the ones before.
  enum class Kind : std::uint8_t {
    content,
    tuning,
    table,
    settings,
    diary,
    save,
    scenario,
    recording,
    study,
    result
  };

  struct Arrival {
    std::filesystem::path file;
    Kind kind{};
    // Null for a table, a recording and a result, of which there may be hundreds.
    std::shared_ptr<const io::Document> document;
  };

  static Arrival identify(const std::filesystem::path& file);
  void take_waiting(bool run_at_stake);
  // Each returns what to tell the user, or throws.
  std::string take(const Arrival& arrival, bool run_at_stake);
  std::string take_link(const std::string& text);
  std::string take_tuning(const Arrival& arrival);
  void take_tables(const std::vector<std::filesystem::path>& files);
  std::string take_settings(const Arrival& arrival);
  std::string take_save(const Arrival& arrival, bool run_at_stake);
  std::string take_scenario(const Arrival& arrival);
  std::string take_study(const Arrival& arrival);
  void take_results(const std::vector<std::filesystem::path>& files);
  void open_recordings();
  // Says what `step` returns or throws.
  void report(const std::filesystem::path& file, const std::function<std::string()>& step);

  Game& game_;
  std::vector<platform::Dropped> waiting_;
  // The first is the one being opened.
  std::deque<std::filesystem::path> recordings_;
  os::Job<ToReplay> opening_;
  Wanted wanted_;
  // A study that comes together with values is laid over them.
  bool values_came_ = false;
};

}  // namespace plusone::client
