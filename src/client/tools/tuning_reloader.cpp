#include "client/tools/tuning_reloader.hpp"

#include "os/files.hpp"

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

bool TuningReloader::update(const SharedTuning& running, TuningTool& tool, const Retuner& retune) {
  watcher_.poll();
  if (!reading_.started() && changed_.exchange(false)) start_reading(running, tool);
  if (!reading_.finished()) return false;
  std::optional<Reloaded> reloaded = take_result(running);
  if (!reloaded) return false;
  retune(reloaded->to);
  tool.follow(reloaded->for_tool, reloaded->to);
  // Freeing the thousands of declarations that it now holds takes a millisecond.
  os::jobs().start([spent = std::move(reloaded)] {}).abandon();
  return true;
}

void TuningReloader::start_reading(const SharedTuning& running, const TuningTool& tool) {
  reading_ = os::jobs().start([files = files_, running, own_text = own_text_,
                               for_tool = TuningTool::Reload(tool)]() mutable {
    const SharedTuning defaults = files.defaults();
    const SharedTuning on_disk = files.tuning();
    SharedTuning reloaded = files.reload(*running);
    const bool is_own_write = own_text &&
                              os::read_text(files.sources().file.value()) == *own_text &&
                              differences(*defaults, *files.defaults()).empty();
    if (!is_own_write) for_tool.prepare(*on_disk, files, reloaded);
    return Reloaded{std::move(files), running, std::move(reloaded), std::move(for_tool),
                    is_own_write};
  });
}

void TuningReloader::note_own_write(std::string text) {
  own_text_ = std::move(text);
  if (!reading_.started()) return;
  // It may have read the file before or after the write.
  reading_.abandon();
  changed_ = true;
}

std::optional<TuningReloader::Reloaded> TuningReloader::take_result(const SharedTuning& running) {
  try {
    Reloaded reloaded = reading_.take();
    if (reloaded.from != running && !reloaded.is_own_write) {
      // An edit came meanwhile, and must not be lost.
      changed_ = true;
      return std::nullopt;
    }
    std::swap(files_, reloaded.files);
    own_text_.reset();
    if (reloaded.is_own_write) {
      notices_.clear(kReloadTopic);
      return std::nullopt;
    }
    notices_.say(kReloadTopic, "Values reloaded from disk", ui::Tone::good);
    return reloaded;
  } catch (const std::exception& error) {
    notices_.hold(kReloadTopic, std::string("Keeping the last good values.\n") + error.what());
    return std::nullopt;
  }
}

}  // namespace plusone::client
