#include "client/menu/files_page.hpp"

#include <array>

#include "os/files.hpp"

namespace plusone::client {
namespace {

struct Shelf {
  std::filesystem::path folder;
  std::string_view extension;
  std::string_view holds;
};

std::string what_file_holds(const std::filesystem::path& file, const Shelf& shelf) {
  static constexpr auto kKnown = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"save.json", "Your hero and your camp"},
      {"training.json", "Your lessons and bests"},
      {"settings.json", "Your settings and keys"},
      {"tuning.json", "Your saved tuning"},
  });
  for (const auto& [name, holds] : kKnown) {
    if (file.filename() == name && shelf.folder.filename() != "presets") return std::string(holds);
  }
  return std::string(shelf.holds);
}

}  // namespace

std::string storage_advice(platform::Storage storage) {
  switch (storage) {
    case platform::Storage::full:
      return "The browser's storage is full, so new work lasts only until you close this page. "
             "To keep it, download it from the menu's Files and Replays. Deleting recordings "
             "makes room.";
    case platform::Storage::forbidden:
      return "The browser forbids storage here, so your work lasts only until you close this "
             "page. To keep it, download it from the menu's Files and Replays.";
    case platform::Storage::works: break;
  }
  return "Your files are stored in this browser, and go when its site data is cleared. Download "
         "what you want to keep or to take elsewhere. Recordings are under Replays.";
}

std::vector<ui::Row> file_rows(const os::UserDirs& dirs, platform::HostPage& page) {
  std::vector<ui::Row> rows{{.label = "Open files…",
                             .note = "A recording, tuning, table, save or study. Or drop them here",
                             .choose = [&page] { page.pick_files(); }}};
  const std::array<Shelf, 6> shelves{
      {{dirs.save().parent_path(), ".json", "An earlier copy"},
       {dirs.config / ".", ".json", "An earlier copy"},
       {dirs.presets(), ".json", "A preset"},
       {dirs.studies() / "results", ".json", "Your result in a study"},
       {dirs.data / ".", ".jsonl", "Your votes in blind tests"},
       {dirs.data / "lab", ".jsonl", "A run from the Lab"}}};
  for (const Shelf& shelf : shelves) {
    for (const std::filesystem::path& file : os::files_in(shelf.folder, shelf.extension)) {
      rows.push_back({.label = file.filename().string(),
                      .value = "Download",
                      .note = what_file_holds(file, shelf),
                      .choose = [&page, file] { page.download(file); }});
    }
  }
  return rows;
}

}  // namespace plusone::client
