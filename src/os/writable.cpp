#include "os/writable.hpp"

#include <unistd.h>

#include <cstdlib>
#include <string>

#include "os/files.hpp"

namespace plusone::os {

// It really writes, since permissions say nothing of a read-only disk, or to root.
void check_writable(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::path nearest = std::filesystem::absolute(folder, ignored);
  while (nearest.has_relative_path() && !std::filesystem::exists(nearest, ignored)) {
    nearest = nearest.parent_path();
  }
  std::string probe = nearest / ".plusone-probe-XXXXXX";
  const int handle = ::mkstemp(probe.data());
  if (handle < 0) throw_system_error(folder, "cannot be written");
  ::close(handle);
  ::unlink(probe.c_str());
}

}  // namespace plusone::os
