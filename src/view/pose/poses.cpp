#include "view/pose/poses.hpp"

namespace plusone::view {
namespace {

// clang-format off
// Columns: hip, lean, nod, front foot, rear foot, hand, off hand, aim, pull.
constexpr Strike kDownCut{
    {{-7, 81},  -9, -2, {23, 0}, {-31, 0}, {-34, 28},  {38, -12},  140},
    {{10, 75},  17,  2, {34, 0}, {-31, 0}, {48, -6},   {-14, -30},   8},
    {{13, 72},  25,  6, {34, 0}, {-31, 0}, {24, -44},  {-26, -22}, -48}};
constexpr Strike kRisingCut{
    {{2, 71},   22,  4, {28, 0}, {-31, 0}, {-14, -46}, {24, -26}, -135},
    {{12, 77},   9, -2, {34, 0}, {-29, 0}, {48, -16},  {-18, -30},   2},
    {{13, 83},  -8, -8, {34, 0}, {-18, 4}, {30, 32},   {-28, -26},  84}};
constexpr Strike kFinishingCut{
    {{-10, 85}, -16, -6, {16, 14}, {-31, 0}, {-26, 42}, {36, 2},   185},
    {{16, 68},   26,  0, {46, 0},  {-32, 0}, {52, -2},  {-30, -14},   4},
    {{19, 62},   36,  6, {46, 0},  {-32, 0}, {28, -42}, {-38, 0},   -30}};
constexpr Strike kSmash{
    {{-4, 112}, -20, -8, {20, 48}, {-26, 34}, {-10, 46}, {10, 40},  200},
    {{18, 62},   32, -4, {50, 0},  {-36, 0},  {52, 2},   {36, -8},    6},
    {{22, 50},   48,  0, {50, 0},  {-40, 0},  {36, -36}, {22, -40}, -26}};
constexpr Strike kStab{
    {{-6, 77},   2, 0, {23, 0}, {-31, 0}, {-24, -26}, {34, -12},   8},
    {{14, 74},  20, 0, {36, 0}, {-31, 0}, {56, -6},   {-8, -26},   2},
    {{16, 73},  23, 2, {36, 0}, {-31, 0}, {58, -8},   {-14, -24}, -3}};
constexpr Strike kLowStab{
    {{-6, 70},  10, 0, {22, 0}, {-32, 0}, {-26, -36}, {30, -22},  14},
    {{14, 64},  24, -8, {40, 0}, {-28, 0}, {50, -14}, {-10, -26}, 14},
    {{16, 64},  22, -8, {40, 0}, {-28, 0}, {54, -6},  {-16, -24}, 20}};
constexpr Strike kDeepStab{
    {{-12, 80}, -10, 0, {14, 10}, {-32, 0}, {-34, -8}, {36, -4},   -2},
    {{22, 63},   32, -8, {54, 0}, {-36, 0}, {58, 4},   {-40, -8},   0},
    {{25, 61},   35, -8, {54, 0}, {-36, 0}, {60, 2},   {-44, -2},  -4}};
constexpr Strike kThrust{
    {{-10, 78}, -4, 0, {23, 0}, {-32, 0}, {-38, -28}, {},  8},
    {{8, 74},   16, 0, {34, 0}, {-32, 0}, {14, -22},  {},  5},
    {{10, 73},  19, 2, {34, 0}, {-32, 0}, {20, -22},  {},  3}};
constexpr Strike kHighThrust{
    {{-9, 83},  -9, 0, {23, 0}, {-32, 0}, {-34, 8}, {},  -8},
    {{9, 77},   15, 4, {34, 0}, {-32, 0}, {16, 2},  {}, -12},
    {{11, 75},  19, 6, {34, 0}, {-32, 0}, {22, -2}, {}, -15}};
constexpr Strike kDeepThrust{
    {{-14, 72}, -8,  0, {14, 10}, {-30, 0}, {-44, -30}, {}, 14},
    {{18, 62},  28, -8, {50, 0},  {-36, 0}, {20, -14},  {},  7},
    {{21, 60},  31, -8, {50, 0},  {-36, 0}, {26, -12},  {},  6}};
constexpr Strike kJab{
    {{-3, 78},  4, 4, {23, 0}, {-29, 0}, {12, -10}, {16, -10}},
    {{12, 77}, 15, 4, {33, 0}, {-21, 0}, {6, -10},  {62, 2}},
    {{13, 77}, 16, 4, {33, 0}, {-21, 0}, {6, -10},  {64, 2}}, true};
constexpr Strike kCross{
    {{-5, 77}, -2, 4, {22, 0}, {-29, 0}, {-22, -14}, {36, -4}},
    {{16, 75}, 24, 0, {36, 0}, {-20, 3}, {60, 2},    {8, -14}},
    {{18, 74}, 27, 0, {36, 0}, {-20, 4}, {62, 0},    {4, -16}}};
constexpr Strike kUppercut{
    {{0, 62},   28,   0, {28, 0}, {-31, 0},  {-14, -42}, {28, -10}},
    {{20, 78},  12,  -6, {38, 0}, {-14, 4},  {48, -4},   {0, -22}},
    {{24, 94},  -8, -16, {38, 16}, {-2, 12}, {26, 48},   {-14, -30}}};
constexpr Strike kLoose{
    {{-3, 81}, -3, 2, {21, 0}, {-31, 0}, {-2, 6},  {62, 5},  0, 1},
    {{-3, 81}, -3, 2, {21, 0}, {-31, 0}, {-8, 7},  {62, 5},  0, 0},
    {{-5, 81}, -7, 0, {21, 0}, {-31, 0}, {-30, 8}, {62, 6}, -7, 0}};
constexpr Strike kHeavyLoose{
    {{-6, 56}, -8, 0, {32, 0}, {-42, 0}, {-8, 6},   {62, 9},  3, 1},
    {{-6, 56}, -8, 0, {32, 0}, {-42, 0}, {-14, 7},  {62, 9},  3, 0},
    {{-11, 56}, -16, -4, {32, 0}, {-42, 0}, {-42, 14}, {60, 16}, 12, 0}};
constexpr Strike kTrigger{
    {{0, 78},   9, 8, {21, 0}, {-31, 0}, {14, -6}, {},  0},
    {{-1, 78},  7, 8, {21, 0}, {-31, 0}, {12, -6}, {},  1},
    {{-7, 79}, -7, -4, {21, 0}, {-31, 0}, {4, -2}, {}, 20}};
constexpr Strike kHeavyTrigger{
    {{-2, 55},  12, 8, {32, 0}, {-42, 0}, {14, -4}, {},  2},
    {{-3, 55},  10, 8, {32, 0}, {-42, 0}, {12, -4}, {},  3},
    {{-14, 58}, -18, -8, {32, 4}, {-42, 0}, {2, 6}, {}, 40}};
constexpr Strike kFlick{
    {{-5, 82}, -7, -2, {23, 0}, {-31, 0}, {-30, 26}, {34, -12}, 130},
    {{6, 78},  11,  0, {28, 0}, {-31, 0}, {54, 0},   {-16, -28},  6},
    {{7, 77},  13,  2, {28, 0}, {-31, 0}, {52, -10}, {-22, -24}, -14}};
constexpr Strike kWindmill{
    {{-4, 64}, 18, 0, {28, 0}, {-30, 0}, {-44, -18}, {30, -24}, 172},
    {{0, 68},  -4, 0, {30, 0}, {-30, 0}, {58, -8},   {-52, -4},  -2},
    {{0, 70},  -8, 0, {26, 6}, {-32, 0}, {58, -4},   {-52, 0},    4}};
constexpr Strike kLunge{
    {{-8, 62}, 34, -16, {22, 0},  {-34, 0},  {-30, -22}, {26, -16},  2},
    {{18, 60}, 44, -24, {56, 0},  {-52, 10}, {58, 8},    {-46, 0},   6},
    {{22, 56}, 46, -22, {56, 0},  {-48, 2},  {60, 6},    {-48, 6},   3}};
constexpr Strike kHurl{
    {{-12, 80}, -18, -4, {20, 12}, {-32, 0}, {-46, 14}, {46, 6},    160},
    {{12, 76},   18, -4, {36, 0},  {-26, 0}, {56, 12},  {-24, -24},  34},
    {{16, 73},   28,  0, {36, 0},  {-16, 8}, {44, -24}, {-34, -12}, -20}};
constexpr Strike kSweep{
    {{-12, 66},  -6, 6, {34, 0}, {-38, 0}, {-52, -14}, {-8, -22}, 192},
    {{8, 60},    20, -6, {48, 0}, {-38, 0}, {56, -14}, {-36, -12}, -6},
    {{12, 62},   10, -8, {48, 0}, {-38, 0}, {44, 12},  {-48, -2},  52}};
constexpr Strike kDrive{
    {{-16, 68}, -6, 4,  {30, 0}, {-36, 0}, {-42, -4}, {52, -2},  0},
    {{10, 58},  18, -8, {52, 0}, {-44, 0}, {60, -2},  {-44, 10}, 0},
    {{12, 58},  20, -8, {52, 0}, {-44, 0}, {62, -2},  {-48, 14}, 0}};
constexpr Strike kCallDown{
    {{-2, 87}, -10, -24, {16, 0}, {-20, 0}, {8, 54},   {44, -6},    92},
    {{6, 72},   16,   4, {34, 0}, {-30, 0}, {54, -10}, {-22, -22}, -16},
    {{7, 70},   19,   8, {34, 0}, {-30, 0}, {50, -20}, {-26, -20}, -26}};
constexpr Strike kVolley{
    {{-6, 72}, -24, -14, {26, 0}, {-36, 0}, {0, 10},   {46, 42}, 38, 1},
    {{-6, 72}, -24, -14, {26, 0}, {-36, 0}, {-6, 8},   {46, 42}, 38, 0},
    {{-9, 72}, -28, -16, {26, 0}, {-36, 0}, {-28, -2}, {44, 44}, 44, 0}};
constexpr Pose kSidestepping{{-18, 64}, -14, 10, {26, 14}, {-46, 2}, {8, -24}, {30, -10}, 74};
constexpr Strike kSidestep{kSidestepping, kSidestepping, kSidestepping};
// For a creature, the hand drives the head and claws, and `pull` opens the jaws.
constexpr Strike kBite{
    {{-22, 72}, -14, -14, {23, 0}, {-31, 0}, {-26, 20}, {34, -16}, 60, 1},
    {{14, 74},   22,   4, {36, 0}, {-31, 0}, {58, -14}, {-6, -30},  0, 0.2F},
    {{16, 70},   26,  12, {36, 0}, {-31, 0}, {46, -36}, {-14, -26}, -40}};
constexpr Strike kRake{
    {{-20, 60},  8, -10, {26, 0}, {-31, 0}, {-26, -6}, {30, -22}, 0, 1},
    {{14, 82},  16,  -2, {36, 0}, {-26, 0}, {58, -18}, {-10, -30}, 0, 0.2F},
    {{14, 88},   0, -16, {36, 0}, {-20, 4}, {44, 0},   {-20, -26}, 50}};
constexpr Strike kMaul{
    {{-16, 104}, -24, -18, {20, 30}, {-26, 22}, {-22, 46}, {10, 40}, 120, 1},
    {{18, 62},    30,   6, {48, 0},  {-36, 0},  {58, -16}, {42, -20},  0, 0.2F},
    {{20, 54},    36,  14, {48, 0},  {-38, 0},  {46, -40}, {30, -42}, -40}};
constexpr Strike kSpit{
    {{-24, 88}, -22, -30, {22, 6}, {-31, 0}, {-40, 10}, {20, 10},  120, 0.3F},
    {{10, 78},   14,  -8, {34, 0}, {-31, 0}, {58, 0},   {-20, -24}, 20, 1},
    {{2, 80},     0, -12, {30, 0}, {-31, 0}, {34, -14}, {-26, -20}, -10, 0.7F}};
constexpr Strike kBreath{
    {{-18, 92}, -30, -38, {26, 10}, {-36, 0}, {-52, -10}, {-8, -10}, 190, 0.7F},
    {{8, 62},    16,  -4, {46, 0},  {-38, 0}, {56, -16},  {-36, -12}, -6, 1.3F},
    {{10, 62},   14, -10, {46, 0},  {-38, 0}, {50, 6},    {-48, -2},  40, 1.3F}};
constexpr Strike kStamp{
    {{-10, 84}, -44, -10, {22, 26}, {-30, 0}, {4, 52},   {24, 46},  100, 0.8F},
    {{10, 52},   30,  16, {44, 0},  {-38, 0}, {44, -44}, {40, -44}, -50, 0.4F},
    {{10, 50},   32,  18, {44, 0},  {-38, 0}, {42, -48}, {38, -46}, -60}};
constexpr Strike kRear{
    {{-6, 100}, -28, -46, {16, 12}, {-22, 8}, {6, 56},   {30, 48},   90, 1.3F},
    {{4, 56},    22,  10, {38, 0},  {-34, 0}, {44, -34}, {-26, -30}, -30, 0.6F},
    {{4, 58},    20,  12, {38, 0},  {-34, 0}, {40, -38}, {-28, -28}, -40}};
constexpr Strike kWhirl{
    {{-4, 48},  10, 24, {34, 0}, {-36, 0}, {-44, -34}, {34, -34}, 172},
    {{0, 88},  -14, -30, {30, 6}, {-30, 6}, {40, 6},   {-52, 6},   -2, 1.2F},
    {{0, 76},   -8, -20, {26, 0}, {-32, 0}, {44, -4},  {-52, 0},    4, 0.8F}};
constexpr Strike kRush{
    {{-30, 52}, 26,  18, {18, 0}, {-42, 0},  {-38, -26}, {30, -26}, 2, 0.6F},
    {{20, 76},  22,  -4, {56, 0}, {-52, 10}, {60, -4},   {-46, 0},  6, 1},
    {{22, 66},  26,   8, {56, 0}, {-48, 2},  {52, -22},  {-48, 6},  3, 0.1F}};
constexpr Pose kBraced{{-6, 68}, 14, 8, {26, 0}, {-32, 0}, {28, -20}, {38, -6}, 96};
constexpr Pose kCoiled{{-12, 60}, 6, 2, {38, 0}, {-30, 0}, {-40, -18}, {56, 0}, 4};
constexpr Strike kDefense{kBraced, kBraced, kBraced};
constexpr Strike kCounter{kCoiled, kCoiled, kCoiled};
constexpr Strike kHeal{
    {{0, 76},   12,  16, {15, 0}, {-17, 0}, {22, -22}, {24, -12}, 88},
    {{0, 86},   -9, -20, {15, 0}, {-17, 0}, {28, 22},  {40, 30},  86},
    {{0, 87},  -11, -22, {15, 2}, {-17, 2}, {28, 28},  {44, 34},  86}};

// In the order of Grip.
constexpr std::array<Pose, 9> kGuards{{
    {{-3, 81},  5, 0, {23, 0}, {-31, 0}, {16, -36},  {32, -20}, 58},
    {{-3, 79},  6, 0, {24, 0}, {-32, 0}, {20, -30},  {},        68},
    {{-3, 76}, 13, 0, {24, 0}, {-31, 0}, {10, -32},  {32, -14}, 28},
    {{-3, 79},  5, 0, {24, 0}, {-32, 0}, {-6, -40},  {},        42},
    {{-3, 78},  9, 4, {23, 0}, {-31, 0}, {16, -14},  {34, -4},  60},
    {{-3, 83},  3, 0, {16, 0}, {-21, 0}, {-4, -44},  {34, -34}, -24},
    {{-3, 82},  4, 0, {17, 0}, {-22, 0}, {2, -36},   {},        22},
    {{-3, 83},  2, 0, {16, 0}, {-21, 0}, {16, -32},  {24, -36}, 48},
    {{-3, 80},  5, 0, {23, 0}, {-29, 0}, {16, -42},  {26, -38}, -60},
}};

// In the order of Posture.
constexpr std::array<Pose, 16> kPostures{{
    {{-6, 72},   12,  -2, {24, 0},  {-29, 0},  {-28, -22}, {32, -14},  142},
    {{-7, 74},   32,  14, {17, 0},  {-22, 0},  {6, -48},   {6, -46},   -28},
    {{-13, 79}, -24, -22, {20, 5},  {-32, 0},  {6, -32},   {36, -4},    30},
    {{-8, 74},   15,  22, {15, 0},  {-22, 0},  {-4, -52},  {12, -50},  -38},
    {{-36, 68}, -30,   8, {10, 4},  {-52, 0},  {6, -26},   {30, -8},    70},
    {{-11, 72},   6,  12, {22, 0},  {-33, 0},  {-14, -30}, {32, 4},    100},
    {{-7, 76},   -6,   2, {22, 0},  {-29, 0},  {36, -2},   {-8, -28},  112},
    {{0, 78},   -62, -18, {62, 74}, {44, 44},  {22, 26},   {44, 20},    96},
    {{12, 14},  -86,  -4, {72, 0},  {88, 0},   {30, -10},  {14, 16},     2},
    {{4, 15},   -18,  14, {48, 0},  {66, 0},   {-26, -46}, {34, -20},  176},
    {{-4, 46},   30,   6, {28, 0},  {-44, 2},  {26, -32},  {24, -34},  -22},
    {{12, 13},  -90, -16, {88, 0},  {90, 0},   {-40, -8},  {34, -4},   182},
    {{0, 85},    -6, -12, {16, 0},  {-20, 0},  {16, 50},   {14, -38},   80},
    {{-14, 30},  62,  48, {16, 6},  {6, 2},    {6, -26},   {2, -22},   172},
    {{0, 88},   -16, -24, {30, 0},  {-34, 0},  {-46, 26},  {52, 24},   150, 1},
    {{-4, 54},   30,  30, {26, 0},  {-34, 0},  {8, -52},   {16, -50},  -44, 0.7F},
}};
// clang-format on

// The opening hit, the one that alternates with it, the finisher, and Smash.
using MoveSet = std::array<const Strike*, 4>;

// In the order of Grip.
constexpr std::array<MoveSet, 9> kMoveSets{{
    {&kDownCut, &kRisingCut, &kFinishingCut, &kSmash},
    {&kRisingCut, &kDownCut, &kFinishingCut, &kSmash},
    {&kStab, &kLowStab, &kDeepStab, &kSmash},
    {&kThrust, &kHighThrust, &kDeepThrust, &kSmash},
    {&kJab, &kCross, &kUppercut, &kSmash},
    {&kLoose, &kLoose, &kLoose, &kHeavyLoose},
    {&kTrigger, &kTrigger, &kTrigger, &kHeavyTrigger},
    {&kFlick, &kRisingCut, &kDeepStab, &kFinishingCut},
    {&kBite, &kRake, &kBite, &kMaul},
}};

// Each shape has a wind-up of its own, so that a boss's move can be told from its body.
const Strike* creatures_strike(MoveStyle style) {
  switch (style) {
    case MoveStyle::shot: return &kSpit;
    case MoveStyle::cone: return &kBreath;
    case MoveStyle::line: return &kStamp;
    case MoveStyle::mark: return &kRear;
    case MoveStyle::spin: return &kWhirl;
    case MoveStyle::dash: return &kRush;
    default: return nullptr;
  }
}

}  // namespace

Pose guard_pose(Grip grip) {
  return kGuards.at(static_cast<std::size_t>(grip));
}

const Strike& strike_for(Grip grip, MoveStyle style, int chain, bool finisher) {
  const MoveSet& set = kMoveSets.at(static_cast<std::size_t>(grip));
  if (const Strike* own = grip == Grip::natural ? creatures_strike(style) : nullptr) return *own;
  // Whatever the shape, a bow is loosed.
  const bool has_one_way = grip == Grip::bow || grip == Grip::crossbow;
  const auto by_hand = [&](const Strike& strike) { return has_one_way ? set.back() : &strike; };
  switch (style) {
    case MoveStyle::attack: return *set.at(finisher ? 2 : static_cast<std::size_t>(chain) % 2);
    case MoveStyle::strike: return *set.back();
    case MoveStyle::shot: return *by_hand(kHurl);
    case MoveStyle::cone: return *by_hand(kSweep);
    case MoveStyle::line: return *by_hand(kDrive);
    case MoveStyle::mark: return grip == Grip::bow ? kVolley : *by_hand(kCallDown);
    case MoveStyle::spin: return kWindmill;
    case MoveStyle::dash: return kLunge;
    case MoveStyle::step: return kSidestep;
    case MoveStyle::block: return kDefense;
    case MoveStyle::riposte: return kCounter;
    case MoveStyle::heal: break;
  }
  return kHeal;
}

Pose posture_pose(Grip grip, Posture posture) {
  Pose pose = kPostures.at(static_cast<std::size_t>(posture));
  // Only a blade can be held back over the shoulder.
  if (posture == Posture::charging && grip >= Grip::pole && grip != Grip::wand) {
    const Pose guard = guard_pose(grip);
    pose.hand = guard.hand - vec2(12, 0);
    pose.off_hand = guard.off_hand;
    pose.aim = guard.aim - 14;
  }
  if (posture == Posture::charging && grip == Grip::natural) {
    pose = blend(pose, kRake.windup, 0.6F);
  }
  return pose;
}

}  // namespace plusone::view
