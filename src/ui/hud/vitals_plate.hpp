#pragma once

#include <string_view>

#include "sim/combat/state/fight.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// One fighter's name, HP, stamina and knockdown meter.
class VitalsPlate {
 public:
  static constexpr float kHeight = 98;

  void draw(const Fight& fight, const Fighter& fighter, std::string_view caption, const Box& box);

 private:
  // Lost HP stays on the bar for a moment, so that the size of a blow can be seen.
  float trailing_health_ = 0;
  FighterId shown_{};
};

}  // namespace plusone::ui
