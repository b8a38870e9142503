#include "client/tuning_reloader.hpp"

#include "os/background.hpp"

namespace plusone::client {
namespace {

constexpr const char* kReloadTopic = "reload";

std::vector<std::filesystem::path> watched_paths(const io::TuningSources& sources) {
  std::vector<std::filesystem::path> paths{sources.assets};
  if (sources.file) paths.push_back(*sources.file);
  return paths;
}

}  // namespace

TuningReloader::TuningReloader(io::TuningFiles files, ui::Notices& notices)
    : files_(std::move(files)),
      notices_(notices),
      watcher_(watched_paths(files_.sources()), [this] { changed_ = true; }) {}

std::optional<SharedTuning> TuningReloader::update(const SharedTuning& running) {
  if (os::has_finished(reading_)) return take_result(running);
  if (!reading_.valid() && changed_.exchange(false)) {
    reading_ = std::async(std::launch::async, [files = files_, running]() mutable {
      SharedTuning reloaded = files.reload(*running);
      return Reloaded{std::move(files), running, std::move(reloaded)};
    });
  }
  return std::nullopt;
}

std::optional<SharedTuning> TuningReloader::take_result(const SharedTuning& running) {
  try {
    Reloaded reloaded = reading_.get();
    if (reloaded.from != running) {
      // An edit came meanwhile, and must not be lost.
      changed_ = true;
      return std::nullopt;
    }
    files_ = std::move(reloaded.files);
    notices_.say(kReloadTopic, "Values reloaded from disk", ui::Tone::good);
    return reloaded.to;
  } catch (const std::exception& error) {
    notices_.hold(kReloadTopic, std::string("Keeping the last good values.\n") + error.what());
    return std::nullopt;
  }
}

}  // namespace plusone::client
