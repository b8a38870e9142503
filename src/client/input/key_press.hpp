#pragma once

#include "ui/kit/bindings.hpp"

namespace plusone::client {

// A bound key has just gone down. The mode has been advanced to that very instant.
struct KeyPress {
  ui::Control control{};
  bool shift = false;
};

}  // namespace plusone::client
