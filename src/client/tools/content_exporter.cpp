#include "client/tools/content_exporter.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "client/stores/exports.hpp"

namespace plusone::client {

ContentExporter::ContentExporter(std::filesystem::path folder) : folder_(std::move(folder)) {
  for (const ContentExport& each : content_exports()) labels_.push_back(each.label);
}

ui::ExportView ContentExporter::view() const {
  return {labels_, chosen_, content_exports().at(chosen_).note, writing_.started()};
}

void ContentExporter::start(SharedTuning tuning) {
  if (writing_.started()) return;
  writing_ = os::jobs().start([folder = folder_, chosen = chosen_, values = std::move(tuning)] {
    const std::vector<io::NamedText> texts = content_exports().at(chosen).make(values);
    Written written{.earlier_kept = io::write_keeping_earlier(folder, texts).size()};
    for (const io::NamedText& text : texts) written.files.push_back(folder / text.name);
    return written;
  });
}

std::optional<std::string> ContentExporter::finish() {
  if (!writing_.finished()) return std::nullopt;
  const Written written = writing_.take();
  std::string words;
  for (const std::filesystem::path& file : written.files) words = hand_over(file, "Wrote");
  if (written.files.size() > 1) {
    const std::string files = counted(written.files.size(), "file");
    words = platform::host_page() != nullptr
                ? fmt::format("Downloaded {}, if the browser allows several at once", files)
                : fmt::format("Wrote {} to {}", files, folder_.string());
  }
  if (written.earlier_kept > 0)
    words += fmt::format(". Kept {} as .bak", counted(written.earlier_kept, "earlier file"));
  return words;
}

}  // namespace plusone::client
