#pragma once

#include "meta/adventure/progress.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

inline constexpr float kArmorCardHeight = 262;

// A breastplate `size` units high. Better ratings have more plates, and an effect sets a gem.
void draw_armor_emblem(const Canvas& canvas, Point centre, float size, const OwnedArmor& armor);

// The piece's look, effect, protection and way of defending, and how it differs from `other`.
void draw_armor_card(const Canvas& canvas, const Box& box, const SharedTuning& tuning,
                     const OwnedArmor& armor, const OwnedArmor& other);

}  // namespace plusone::ui
