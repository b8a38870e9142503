#pragma once

#include "meta/adventure/progress.hpp"
#include "meta/camp/revealed.hpp"
#include "meta/camp/work.hpp"

namespace plusone::ui {

// The camp that the screens show and change: the saved one, or a sandbox's copy.
class CampAccess {
 public:
  virtual ~CampAccess() = default;

  virtual const Tuning& tuning() const = 0;
  virtual const Progress& progress() const = 0;
  virtual bool is_sandbox() const = 0;

  const Camp& camp() const { return progress().camp; }
  Revealed revealed() const {
    return is_sandbox() ? all_revealed()
                        : revealed_in(tuning(), camp(), means_of(tuning(), progress()));
  }
  std::optional<CampRefusal> refusal(const CampAction& action) const {
    return refusal_of(tuning(), camp(), means_of(tuning(), progress()), action);
  }

  // Tells the player `done`, or why not. Returns whether it was done.
  virtual bool act(const CampAction& action, const std::string& done) = 0;
  virtual void pass(Minutes time) = 0;
};

}  // namespace plusone::ui
