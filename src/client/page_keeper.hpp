#pragma once

#include <functional>

#include "client/game.hpp"
#include "platform/host_page.hpp"

namespace plusone::client {

// Looks after the player's work in a web page: it tells of storage that fails, and writes what is
// left when the page closes. On the desktop it does nothing.
class PageKeeper final : private platform::HostPage::Listener {
 public:
  PageKeeper(Game& game, std::function<bool()> would_lose_work);
  PageKeeper(const PageKeeper&) = delete;
  PageKeeper& operator=(const PageKeeper&) = delete;
  ~PageKeeper() override;

  void update();

 private:
  bool would_lose_work() override { return would_lose_work_(); }
  void page_closes() override;
  void page_failed(const std::string& message) override;

  Game& game_;
  std::function<bool()> would_lose_work_;
  platform::HostPage* page_ = platform::host_page();
  platform::Storage told_ = platform::Storage::works;
};

}  // namespace plusone::client
