#pragma once

#include <filesystem>
#include <optional>

#include "client/tools/content_exports.hpp"
#include "os/jobs.hpp"
#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::client {

// Makes one of content_exports() in the background. It ends up in a folder, or as downloads.
class ContentExporter {
 public:
  explicit ContentExporter(std::filesystem::path folder);

  ui::ExportView view() const;
  void choose(std::size_t index) { chosen_ = index; }
  void start(SharedTuning tuning);
  // What to tell the user, once, when the files are there. Throws Error.
  std::optional<std::string> finish();

 private:
  struct Written {
    std::vector<std::filesystem::path> files;
    std::size_t earlier_kept{};
  };

  std::filesystem::path folder_;
  std::vector<std::string> labels_;
  std::size_t chosen_ = 0;
  os::Job<Written> writing_;
};

}  // namespace plusone::client
