// The finished description of one picture. Places are in metres; boxes and sizes are in pixels.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "view/common/floor_area.hpp"
#include "view/common/messages.hpp"
#include "view/common/palette.hpp"
#include "view/common/timing_bar.hpp"
#include "view/scene/animator.hpp"
#include "view/stage/camera.hpp"
#include "view/stage/scenery.hpp"

namespace plusone::view {

// A blow that is about to land.
struct Telegraph {
  MoveStyle move{};
  float progress = 0;
  float reach = 0;
  vec2 target{};
  bool ranged = false;
  std::optional<FloorArea> area;
  // What the player should answer it with.
  std::optional<Reflex> answer;
  bool unstoppable = false;
};

struct QuirkView {
  QuirkLook look = QuirkLook::none;
  bool active = false;
  float warning = 0;  // above 0 once it is announced, and 1 when it is upon us
  float age = 1e3;    // seconds since it last fired
  float left = 1;     // the share of its time that remains
  const WeaponLook* weakness = nullptr;
  const WeaponLook* next_weakness = nullptr;
};

struct Afflictions {
  bool webbed = false;
  bool burning = false;
  bool hasted = false;
  bool shielded = false;

  bool operator==(const Afflictions&) const = default;
};

struct FigureView {
  Costume costume;
  Animation animation;
  vec2 place{};
  vec2 facing{1, 0};
  vec2 velocity{};
  float radius = 0;
  float reach = 0;
  // Metres to the target of its strike; zero when the strike has none to meet.
  float strike_distance = 0;
  MoveStyle move{};
  RoleColor trail_color = kWhite;
  bool heavy = false;  // the move is a skill or an extension
  bool is_player = false;
  bool in_focus = false;
  bool alive = true;
  bool invulnerable = false;
  std::optional<MoveStyle> held_skill;
  float charge = 0;
  std::optional<MoveStyle> stance;
  std::optional<Telegraph> telegraph;
  bool boss = false;
  float lift = 0;  // metres above the floor
  float opacity = 1;
  float time_offset = 0;              // seconds, so that a pack does not move in step
  const WeaponLook* spare = nullptr;  // carried on the back
  QuirkView quirk;
  Afflictions afflictions;
  FighterId id{};
  // The reflex that it is making, and how far that has come, from 0 to 1.
  std::optional<Reflex> reflex;
  float reflex_progress = 0;
  // While it is exposed: the share of that time that is left.
  std::optional<float> exposed;
  bool later_phase = false;
  bool is_extra = false;

  // 1 if it faces right, and -1 if left.
  float ahead() const { return facing.x < 0 ? -1 : 1; }
};

struct MissileView {
  Grip grip{};
  vec2 place{};
  vec2 velocity{};
  float flown = 0;  // metres
  bool heavy = false;
  float height = 0;
  // Loosed by a skill that is a shot, whatever the weapon.
  bool conjured = false;
  // A boss's own colour, for what it spits or throws.
  std::optional<RoleColor> element;
};

enum class BurstKind : std::uint8_t {
  sparks,
  extension,
  perfect,
  n_plus_two,
  clash,
  dust,
  ring,
  beam,
  mend,
  ward,
  splash,
  swap,
  guard,
  evade,
  freed,
  area,
  exposure,
  phase
};

// A short effect that is a pure function of its age.
struct Burst {
  BurstKind kind{};
  vec2 place{};
  float height = 0;
  vec2 source{};  // where the blow came from
  RoleColor color = kWhite;
  float size = 1;
  Instant began;
  float age = 0;
  FloorArea area;  // of that kind only
};

struct TextView {
  std::string text;
  RoleColor color;
  Rect box;
  float size = 0;
  float age = 0;
  float opacity = 1;
  bool banner = false;
  float align = 0;  // 1 starts at the box's left, -1 ends at its right
};

struct BarView {
  TimingBar bar;
  Rect box;
  float opacity = 1;
  // Someone else's bar is small, and has this colour in place of the cue's.
  std::optional<RoleColor> owner;
};

// The small bars over a fighter.
struct PlateView {
  Rect box;
  Color team;
  float health = 1;
  float health_before = 1;  // trails `health` down
  float stamina = 1;
  int wounds = 0;
  bool in_focus = false;
  std::string skill;
  RoleColor skill_color;
  float charge = 0;
  // The shape of the answer to the move that the tag names.
  std::optional<Reflex> answer;
  bool reads_player = false;
  // Of the tag. A boss's is larger.
  float tag_scale = 1;
};

// An outline that closes in on the prompt, and meets it at the best moment to press.
struct Approach {
  Reflex kind{};
  float distance = 0;  // from 1 down to 0
};

// Which key answers what is coming.
struct PromptView {
  Reflex kind{};
  std::string key;
  std::string word;
  Rect box;
  bool usable = true;
  bool open = false;  // a press would succeed now
  std::vector<Approach> approaches;
};

struct CampView;

struct SceneFrame {
  glm::ivec2 size{};
  float unit = 1;  // pixels to one pixel of a 1280x720 window
  float time = 0;
  const Scenery* scenery = nullptr;
  std::shared_ptr<const CampView> camp;
  Camera camera;  // shaken; bars and texts are placed by the steady one
  bool debug_reach = false;
  Palette palette = Palette::normal;
  Color flash;
  vec2 flash_centre{};

  std::vector<FigureView> figures;  // from back to front
  // Still to come on this route. Painting them now spares a stutter when they arrive.
  std::vector<Costume> upcoming_costumes;
  std::optional<vec2> campfire;
  std::vector<MissileView> missiles;
  std::vector<Burst> bursts;
  std::vector<PlateView> plates;
  std::vector<BarView> bars;
  std::vector<TextView> texts;
  std::optional<PromptView> prompt;

  Color resolve(RoleColor color) const { return color.in(palette); }
};

}  // namespace plusone::view
