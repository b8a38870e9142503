// What a web page does for a game that has no folder, clipboard or window of its own.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace plusone::platform {

// Whether the files that the game writes will outlast the page. web/storage.js has these numbers.
enum class Storage : std::uint8_t { works, full, forbidden };

// While one lives, it is the page that host_page() gives.
class HostPage {
 public:
  // Called between frames.
  class Listener {
   public:
    virtual ~Listener() = default;
    // If so, the browser asks before it leaves the page.
    virtual bool would_lose_work() = 0;
    // The last chance to write.
    virtual void page_closes() = 0;
    virtual void page_failed(const std::string& message) = 0;
  };

  HostPage();
  HostPage(const HostPage&) = delete;
  HostPage& operator=(const HostPage&) = delete;
  virtual ~HostPage();

  // May be null.
  virtual void set_listener(Listener* listener) = 0;
  virtual Storage storage() const = 0;

  // The chosen files arrive as dropped ones do.
  virtual void pick_files() = 0;
  virtual void download(const std::filesystem::path& file) = 0;

  virtual void copy(const std::string& text) = 0;
  // The clipboard's text arrives as dropped text does.
  virtual void paste() = 0;

  // The page's own HTML, as it was before the game began.
  virtual std::string source() const = 0;
  // Without its fragment.
  virtual std::string address() const = 0;
  // So that a reload does not open the link again.
  virtual void drop_fragment() = 0;

  // Shows in the browser's profiler, and a benchmark can read it there.
  virtual void mark_time(const char* /*name*/) {}

  // The browser ends full screen by itself, so this is no setting.
  virtual void toggle_full_screen() = 0;
};

// Null on the desktop.
HostPage* host_page();

// The system's own, which web_host_page.cpp and desktop_host_page.cpp define.
HostPage* system_host_page();

}  // namespace plusone::platform
