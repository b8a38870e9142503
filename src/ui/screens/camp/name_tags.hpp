#pragma once

#include <optional>
#include <string>
#include <vector>

#include "meta/camp/camp.hpp"
#include "ui/kit/canvas.hpp"
#include "view/camp/camp_view.hpp"

namespace plusone::ui {

struct NameTag {
  std::string text;
  ImU32 ink = colour::kText;
  std::optional<float> training;  // the share that is done
  Box box;
};

// The gnomes' names, and how many wait for housing. A tag that would lie on another moves down.
std::vector<NameTag> name_tags(const view::CampView& sight, const Camp& camp);

void draw_name_tags(const Canvas& canvas, const view::CampView& sight, const Camp& camp);

}  // namespace plusone::ui
