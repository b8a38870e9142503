#pragma once

#include <map>

#include "platform/host_page.hpp"
#include "support/program.hpp"

namespace plusone::test {

// While it lives, the game behaves as it does in a browser.
class StandInPage : public platform::HostPage {
 public:
  void set_listener(Listener* to) override { listener = to; }
  platform::Storage storage() const override { return state; }
  void pick_files() override { ++pickers; }
  void download(const std::filesystem::path& file) override {
    downloads[file.filename().string()] = file_bytes(file);
  }
  void copy(const std::string& text) override { clipboard = text; }
  void paste() override {}
  std::string address() const override { return "https://example.org/plusone.html"; }
  std::string source() const override {
    return R"(<script id="study" type="application/json"></script>)";
  }
  void drop_fragment() override {}
  void toggle_full_screen() override { full_screen = !full_screen; }

  Listener* listener = nullptr;
  platform::Storage state = platform::Storage::works;
  int pickers = 0;
  std::map<std::string, std::string> downloads;
  std::string clipboard;
  bool full_screen = false;
};

}  // namespace plusone::test
