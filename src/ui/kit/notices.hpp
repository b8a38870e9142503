#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

enum class Tone : std::uint8_t { plain, good, bad };

// Short messages beside the fight. A new one replaces the last on its topic.
class Notices {
 public:
  // Fades after a while, and later for a longer text.
  void say(std::string topic, std::string text, Tone tone = Tone::plain);
  // An error that stays until its topic is cleared or spoken of again.
  void hold(std::string topic, std::string text);
  void clear(std::string_view topic);
  // Empty if nothing is showing on the topic.
  std::string text_on(std::string_view topic) const;

  // For this frame, has them stack downwards from this top right corner instead of in the box.
  void hang_from(Point corner) { hook_ = corner; }
  bool hangs() const { return hook_.has_value(); }
  // The room that they need in a box of this width. None if they hang from a corner.
  float height(float width) const;
  // Stacks them upwards from the bottom of the box, and lets this frame's time pass.
  void draw(const Box& box);
  // Where they were last drawn.
  const std::vector<Box>& plates() const { return plates_; }

 private:
  struct Notice {
    std::string topic;
    std::string text;
    Tone tone{};
    float seconds_left{};
  };

  void add(Notice notice);

  std::vector<Notice> notices_;
  std::optional<Point> hook_;
  std::vector<Box> plates_;
};

}  // namespace plusone::ui
