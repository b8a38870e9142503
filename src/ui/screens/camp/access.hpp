#pragma once

#include "meta/camp/actions.hpp"
#include "meta/camp/work.hpp"

namespace plusone::ui {

// The camp that the screens show and change: the saved one, or a sandbox's copy.
class CampAccess {
 public:
  virtual ~CampAccess() = default;

  virtual const Tuning& tuning() const = 0;
  virtual const Camp& camp() const = 0;
  virtual std::int64_t gold() const = 0;
  virtual bool is_sandbox() const = 0;

  // Tells the player `done`, or why not. Returns whether it was done.
  virtual bool act(const CampAction& action, const std::string& done) = 0;
  virtual void pass(Minutes time) = 0;
};

}  // namespace plusone::ui
