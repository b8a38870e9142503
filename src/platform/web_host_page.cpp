#include <SDL.h>

#include <cstdlib>
#include <memory>

#include "platform/host_page.hpp"
#include "platform/transfer.hpp"

// In web/files.js and web/storage.js.
extern "C" {
void plusone_files_listen(int (*on_message)(int message, const char* text));
void plusone_files_pick();
void plusone_files_download(const char* path);
void plusone_files_copy(const char* text);
void plusone_files_paste();
char* plusone_files_source();
char* plusone_files_address();
void plusone_files_drop_fragment();
void plusone_files_mark_time(const char* name);
void plusone_files_toggle_full_screen();
int plusone_storage_state();
}

namespace plusone::platform {
namespace {

// web/files.js has these numbers.
enum class PageMessage : std::uint8_t { file, link, clipboard, failure, may_close, closes };

HostPage::Listener* page_listener = nullptr;

// Returns the answer to `may_close`: 1 if work would be lost.
int on_page_message(int message, const char* text) {
  if (page_listener == nullptr) return 0;
  switch (static_cast<PageMessage>(message)) {
    case PageMessage::file: push_drop(SDL_DROPFILE, text); break;
    case PageMessage::link: push_drop(SDL_DROPTEXT, text); break;
    case PageMessage::clipboard: SDL_SetClipboardText(text); break;
    case PageMessage::failure: page_listener->page_failed(text); break;
    case PageMessage::may_close: return page_listener->would_lose_work() ? 1 : 0;
    case PageMessage::closes: page_listener->page_closes(); break;
  }
  return 0;
}

std::string taken_text(char* allocated) {
  return std::unique_ptr<char, decltype(&std::free)>(allocated, std::free).get();
}

class BrowserPage final : public HostPage {
 public:
  void set_listener(Listener* listener) override {
    page_listener = listener;
    if (listener != nullptr) plusone_files_listen(on_page_message);
  }
  Storage storage() const override { return static_cast<Storage>(plusone_storage_state()); }
  void pick_files() override { plusone_files_pick(); }
  void download(const std::filesystem::path& file) override {
    plusone_files_download(file.c_str());
  }
  void copy(const std::string& text) override { plusone_files_copy(text.c_str()); }
  void paste() override { plusone_files_paste(); }
  std::string source() const override { return taken_text(plusone_files_source()); }
  std::string address() const override { return taken_text(plusone_files_address()); }
  void drop_fragment() override { plusone_files_drop_fragment(); }
  void mark_time(const char* name) override { plusone_files_mark_time(name); }
  void toggle_full_screen() override { plusone_files_toggle_full_screen(); }
};

}  // namespace

HostPage* system_host_page() {
  static BrowserPage page;
  return &page;
}

}  // namespace plusone::platform
