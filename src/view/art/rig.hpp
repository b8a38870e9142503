// A body that is not a biped: painted parts, and the pieces that show them. Everything is in
// centimetres before Build::size, facing right, with y up from the floor.
#pragma once

#include <vector>

#include "view/art/looks.hpp"

namespace plusone::view {

// How a piece answers to what the creature is doing.
enum class Joint : std::uint8_t {
  fixed,
  eye,    // shows the expression
  jaw,    // turns open by `swing`
  mouth,  // stretches open
  leg,    // hangs to the floor and steps
  wing,
  sway,  // a tail, a leaf or a feeler
  claw,  // rises by `swing` in a wind-up, and comes down with the blow
  coil,  // ripples, and goes with the head by its `follow`
  frost  // grows with the frost
};

struct Piece {
  std::size_t part = 0;
  vec2 at{};
  Joint joint = Joint::fixed;
  bool on_head = false;
  float degrees = 0;
  vec2 scale{1, 1};
  float phase = 0;  // degrees of its cycle
  float swing = 10;
  float follow = 0;
  float brightness = 1;

  Piece& turned(float by);
  Piece& sized(float by);
  Piece& mirrored();
  Piece& moving(float by, float from_phase = 0);
  // On the side away from the eye.
  Piece& far();
};

struct Physique {
  float height = 100;
  float back = 50;      // how far it reaches behind its place
  vec2 neck{};          // where the head turns
  vec2 snout{};         // what meets the target, from the neck
  vec2 lunge{};         // how the head moves in a strike
  vec2 droop{};         // and in a fall
  float clearance = 0;  // how far the body can sink
  float pitch = 0.5F;   // its share of a pose's lean
  float jelly = 0;      // how much it squashes
  float hover = 0;
  float shell = 0;  // the height of the back that it rolls onto; zero if it slumps instead
};

struct Rig {
  // The first parts are an eye for each Expression.
  Rig(const Physique& body, Color iris);

  std::size_t add(Drawing part);
  // Pieces go from the farthest to the nearest.
  Piece& on_body(std::size_t part, vec2 at, Joint joint = Joint::fixed);
  Piece& on_head(std::size_t part, vec2 at, Joint joint = Joint::fixed);
  Piece& eye(vec2 at, float size) { return on_head(0, at, Joint::eye).sized(size); }

  // Segments along an open curve, each over the one before.
  struct Spine {
    std::string_view path;
    vec2 sizes{1, 1};  // of the first and the last
    vec2 follow{};     // the shares of the path between which it comes to go with the head
    float ripple = 3;
  };
  void string(std::size_t segment, const Spine& spine);

  Physique physique;
  std::vector<Drawing> parts;
  std::vector<Piece> pieces;
};

// Nothing for a biped.
const Rig* rig_of(const Look& look);

}  // namespace plusone::view
