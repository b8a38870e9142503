#pragma once

#include <span>
#include "analysis/handoff/frame_data.hpp"

namespace plusone::ui {

// The frame data of one weapon or one enemy at a time, with the rest of a move's figures below.
class FramesPage {
 public:
  // It opens on `in_hand`, and leaves `foot` free at the bottom of the window.
  void draw(const SharedTuning& tuning, WeaponId in_hand, float foot);

 private:
  // A run of `rows_`.
  struct Moveset {
    std::string title;
    std::size_t first{};
    std::size_t count{};
  };

  void measure(const SharedTuning& tuning);
  const Moveset& draw_chooser(WeaponId in_hand);
  void draw_table(std::span<const analysis::MoveFrames> moves);

  SharedTuning measured_;
  std::vector<analysis::MoveFrames> rows_;
  std::vector<Moveset> movesets_;
  std::optional<std::size_t> chosen_;
  std::size_t selected_ = 0;
  bool in_frames_ = true;
};

}  // namespace plusone::ui
