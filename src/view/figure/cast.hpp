#pragma once

#include <vector>

#include "view/frame.hpp"

namespace plusone::view {

Costume costume_of(const Fight& fight, const Fighter& fighter);

// Turns the fighters into figures.
class Cast {
 public:
  void observe(const Event& event, const Fight& fight);

  // From back to front.
  std::vector<FigureView> figures(const Fight& fight);

 private:
  Animator& animator(FighterId id);
  FigureView figure_of(const Fight& fight, const Fighter& fighter);

  std::vector<Animator> animators_;
};

std::vector<MissileView> missiles_of(const Fight& fight);

}  // namespace plusone::view
