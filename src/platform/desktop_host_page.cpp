#include "platform/host_page.hpp"

namespace plusone::platform {

HostPage* system_host_page() {
  return nullptr;
}

}  // namespace plusone::platform
