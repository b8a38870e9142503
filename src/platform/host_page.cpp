#include "platform/host_page.hpp"

namespace plusone::platform {
namespace {

HostPage* living_page = nullptr;

}  // namespace

HostPage::HostPage() {
  living_page = this;
}

HostPage::~HostPage() {
  living_page = nullptr;
}

HostPage* host_page() {
  return living_page != nullptr ? living_page : system_host_page();
}

}  // namespace plusone::platform
