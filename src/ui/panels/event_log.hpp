#pragma once

#include <deque>
#include <string>

#include "ui/panels/narration.hpp"

namespace plusone::ui {

// The latest events in words, newest first, filtered by topic and by text.
class EventLog {
 public:
  static constexpr std::size_t kLinesKept = 2000;

  EventLog();

  void add(const Event& event, const Fight& fight);
  // A line for what is not an event, such as a reset. No topic hides it.
  void remark(Instant at, std::string words);
  void clear() { lines_.clear(); }

  // `discreet` hides the lines, which hold tuned figures.
  void draw(bool discreet);

 private:
  struct Line {
    Instant at;
    EventText text;
    bool is_remark = false;
    bool matches = true;
    // Measured once for a width, as wrapping every line in every frame is slow.
    float measured_width = 0;
    float headline_height = 0;
    float height = 0;
  };

  void keep(Line line);
  bool matches(const Line& line) const;
  bool shows(const Line& line) const;
  void draw_filters();
  void draw_lines();
  void copy_to_clipboard() const;

  std::deque<Line> lines_;
  EnumArray<Topic, bool> topics_;
  std::string search_;
};

}  // namespace plusone::ui
