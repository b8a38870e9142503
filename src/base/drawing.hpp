#pragma once

#include <string_view>
#include <vector>

#include "base/color.hpp"
#include "base/screen_geometry.hpp"

namespace plusone {

using Outline = std::vector<vec2>;

// A closed shape from control points such as "0,0 10,0! 10,8". The outline rounds each corner, but
// for those marked "!". Throws std::invalid_argument on anything else.
Outline curve(std::string_view points);
// The same with every corner sharp.
Outline facets(std::string_view points);
// A line from the first point to the last.
Outline open_curve(std::string_view points);
Outline oval(vec2 centre, vec2 radii);
Outline circle(vec2 centre, float radius);
Outline slab(vec2 low, vec2 high);

// How a surface takes the light. shaders/paint.frag knows these by their order.
enum class Finish { flat, matte, metal, mail, straw, stone, wood };

// One stroke of the painter.
struct Stroke {
  Outline form;  // shaded as a solid; empty for a mark on nothing
  Outline mask;  // limits the paint; empty for all of the form
  Color color;
  Finish finish = Finish::flat;
  float line_width = 0;  // above 0, the mask is a line of this width
  float blur = 0;

  Rect bounds() const;
};

// A piece of vector art in centimetres with y up, painted once into a texture.
class Drawing {
 public:
  // A solid with an ink outline, a shadow side and a lit rim.
  Drawing& solid(Outline form, Color color, Finish finish = Finish::matte);
  // Another material on a part of the last solid.
  Drawing& patch(Outline mask, Color color, Finish finish = Finish::matte);
  // A soft shadow on the last solid.
  Drawing& shade(Outline mask, float strength = 0.3F);
  // A line on the last solid, such as a fold, a seam or a strap.
  Drawing& seam(std::string_view points, float width, Color color);
  // A plain shape with no outline and no shading.
  Drawing& mark(Outline shape, Color color, float blur = 0);
  // A plain line.
  Drawing& line(std::string_view points, float width, Color color);
  // Another drawing on top of this one.
  Drawing& add(const Drawing& other, vec2 at = {}, float degrees = 0, vec2 scale = {1, 1});

  const std::vector<Stroke>& strokes() const { return strokes_; }
  bool empty() const { return strokes_.empty(); }
  Rect bounds() const;

 private:
  std::vector<Stroke> strokes_;
  Outline last_solid_;
};

}  // namespace plusone
