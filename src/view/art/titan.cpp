// The lava titan: slabs of basalt, with the fire showing between them.
#include "view/art/parts.hpp"
#include "view/art/species.hpp"

namespace plusone::view {
namespace {

constexpr Color kBasalt = rgb(0x8C7678);
constexpr Color kMagma = rgb(0xFF6A1E);
constexpr Color kWhiteHeat = rgb(0xFFE890);

Drawing cracked(std::string_view shape, std::initializer_list<std::string_view> cracks) {
  Drawing art;
  art.solid(facets(shape), kBasalt, Finish::stone);
  for (const std::string_view crack : cracks) {
    art.seam(crack, 3.4F, kMagma.faded(0.35F))
        .line(crack, 1.5F, kMagma)
        .line(crack, 0.55F, kWhiteHeat);
  }
  return art;
}

Drawing molten_joint(float radius) {
  return Drawing()
      .solid(circle({}, radius), kMagma, Finish::flat)
      .mark(circle({}, radius / 2), kWhiteHeat, 2);
}

Drawing titan_face(Expression expression) {
  const Color fire = expression == Expression::out ? kInk : kWhiteHeat;
  const float squint = expression == Expression::pained ? 2.5F : 0;
  const float gape = expression == Expression::calm ? 2 : 6;
  return Drawing()
      .mark(oval({7, 14}, {10, 4}), expression == Expression::out ? Color{} : kMagma.faded(0.6F), 2)
      .mark({{-2, 18 - squint}, {6, 14.5F}, {5, 12}, {-1, 13}}, fire)
      .mark({{15, 18 - squint}, {10, 14.5F}, {10.5F, 12}, {14.5F, 13}}, fire)
      .mark({{0, 7}, {3, 5}, {6, 7}, {9, 5}, {13, 7}, {12, 5 - gape}, {7, 6 - gape}, {2, 5 - gape}},
            fire.towards(kMagma, 0.4F));
}

}  // namespace

std::vector<Drawing> paint_titan_parts() {
  std::vector<Drawing> parts(kPartCount);
  const auto part = [&](Part which) -> Drawing& { return parts[static_cast<std::size_t>(which)]; };
  for (const Expression expression :
       {Expression::calm, Expression::fierce, Expression::pained, Expression::out}) {
    part(face_part(expression)) = titan_face(expression);
  }
  const Drawing horn =
      Drawing().solid(curve("0,0! -14,4 -12,26! -7,12 3,8!"), rgb(0x3A2C38), Finish::metal);
  part(Part::head)
      .solid(curve("-9,22! -12,34 -6,44! -3,34! 3,52! 7,35! 12,42! 14,30 11,22!"), kMagma,
             Finish::flat)
      .patch(curve("-5,22! -4,32 2,41! 8,30 8,22!"), kWhiteHeat, Finish::flat)
      .add(horn, {11, 19}, 0, {-0.8F, 0.9F})
      .add(cracked("-11,2 -13,20 -6,28 10,28 17,20 16,0 8,-5 -4,-4", {"0,28 2,23! -1,20"}))
      .add(horn, {-7, 17});
  part(Part::back_item)
      .add(
          cracked("-8,-14 -30,-8 -42,20 -26,10 -26,34 -12,14 -4,26 4,0", {"-14,-4 -22,8! -24,22"}));
  part(Part::torso)
      .solid(oval({0, 6}, {11, 12}), kMagma, Finish::flat)
      .add(cracked("-9,8 -17,24 -21,44 -11,56 10,56 20,44 18,24 10,8 0,4",
                   {"3,32 -6,40! -8,48! -14,51", "3,32 11,42! 10,52", "3,32 -4,20! -2,12! -5,8",
                    "3,32 12,22! 10,13", "3,32 -10,29! -16,31"}))
      .mark(oval({3, 32}, {8, 11}), kMagma, 3)
      .mark(oval({3, 32}, {4, 6.5F}), kWhiteHeat, 1);
  part(Part::skirt) =
      cracked("-13,4 0,0 13,4 15,-10 6,-12 1,-22 -5,-12 -15,-10", {"0,-2 2,-9! 0,-15"});
  part(Part::upper_arm)
      .add(cracked("-7,-4 7,-4 7,-24 0,-28 -7,-24", {}))
      .solid(facets("-9,6 -14,22 -1,10"), rgb(0x3A2C38), Finish::metal)
      .add(cracked("-12,-6 -11,7 -2,13 9,9 12,-4 2,-12", {"-8,4 -1,0! 1,-8", "-1,0 7,4"}));
  part(Part::forearm)
      .add(molten_joint(6))
      .add(cracked("-6,-3 6,-3 11,-14 9,-27 -9,-27 -11,-12", {"-2,-5 2,-13! -3,-19! 0,-26"}));
  part(Part::hand) = cracked("-8,4 8,4 12,-6 9,-16 -7,-17 -12,-7", {"-4,-8 -3,-16", "3,-8 4,-15"});
  part(Part::thigh) =
      cracked("-9,4 9,4 11,-16 7,-37 -7,-37 -11,-16", {"3,-6 -2,-16! 3,-24! 0,-33"});
  part(Part::shin)
      .add(molten_joint(7))
      .add(cracked("-7,-4 2,2 9,-4 10,-20 11,-38 -11,-38 -10,-18", {"-4,-9 2,-18! -1,-30"}));
  part(Part::foot) = cracked("-10,4 6,5 16,0 19,-7 -11,-7", {"8,1 10,-6"});
  return parts;
}

}  // namespace plusone::view
