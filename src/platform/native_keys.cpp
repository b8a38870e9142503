#include "platform/native_keys.hpp"

namespace plusone::platform {

#if !defined(PLUSONE_X11) && !defined(PLUSONE_WIN32) && !defined(PLUSONE_WEB)
std::unique_ptr<NativeKeys> make_native_keys(const std::optional<ServerClock>& /*clock*/) {
  return std::make_unique<NativeKeys>();
}
#endif

}  // namespace plusone::platform
