#include "client/page_keeper.hpp"

#include "client/menu/files_page.hpp"

namespace plusone::client {

PageKeeper::PageKeeper(Game& game, std::function<bool()> would_lose_work)
    : game_(game), would_lose_work_(std::move(would_lose_work)) {
  if (page_ != nullptr) page_->set_listener(this);
}

PageKeeper::~PageKeeper() {
  if (page_ != nullptr) page_->set_listener(nullptr);
}

void PageKeeper::update() {
  if (page_ == nullptr) return;
  const platform::Storage storage = page_->storage();
  if (std::exchange(told_, storage) == storage) return;
  if (storage == platform::Storage::works) {
    game_.notices.say("storage", "Your files are being stored again.", ui::Tone::good);
  } else {
    game_.notices.say("storage", storage_advice(storage), ui::Tone::bad);
  }
}

void PageKeeper::page_closes() {
  game_.live.recording().close(game_.live.session().now());
  game_.settings.flush();
}

void PageKeeper::page_failed(const std::string& message) {
  game_.notices.say(message, message, ui::Tone::bad);
}

}  // namespace plusone::client
