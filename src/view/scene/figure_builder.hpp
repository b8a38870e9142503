#pragma once

#include <vector>

#include "view/scene/frame.hpp"

namespace plusone::view {

Costume costume_of(const Fight& fight, const Fighter& fighter);

// The creatures of the routes that have this backdrop.
std::vector<Costume> upcoming_costumes_for(const Tuning& tuning, std::string_view backdrop);

// Turns the fighters into figures.
class FigureBuilder {
 public:
  void observe(const Event& event, const Fight& fight);

  // From back to front, without the dead that have faded.
  std::vector<FigureView> build(const Fight& fight);

 private:
  Animator& animator(FighterId id);
  FigureView figure_of(const Fight& fight, const Fighter& fighter);

  std::vector<Animator> animators_;
};

std::vector<MissileView> missiles_of(const Fight& fight);

}  // namespace plusone::view
