#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/panel_table.hpp"

namespace plusone::ui {

// The distance that everything keeps from the window's edges and from its neighbours.
inline constexpr float kMargin = 12;

// The whole window, in units.
Box window_area();

// The columns on both sides where panels open, so that none lies over the fight. A panel is known
// by the control that opens it, and panel_table.hpp lists them.
class Dock {
 public:
  struct Entry {
    Control panel;
    std::string title;
  };

  static constexpr float kColumnWidth = 344;

  static bool is_panel(Control control);

  // A column holds two panels; a third closes the oldest.
  void open(Control panel);
  void close(Control panel);
  void toggle(Control panel);
  // Whether the panel is open and the mode has offered it.
  bool shows(Control panel) const;
  // Returns whether any was showing.
  bool close_all();

  // Opens the panel and gives it the arrows, Space and Enter.
  void steer(Control panel);
  void stop_steering() { steered_.reset(); }
  bool steering() const { return steered_.has_value(); }

  // Each frame, offer the panels that there are and then draw. `contents` runs only if it is open.
  void offer(Control panel, std::string title, std::function<void()> contents);
  // The panels of one column leave `notice_height` free under them, as an open column leaves no
  // room beside the fighters.
  void draw(const Bindings& bindings, float notice_height = 0);
  // That column, if any is open.
  const std::optional<Box>& notice_column() const { return notice_column_; }

  // For the contents of a panel, while they are drawn.
  const Bindings& bindings() const { return *bindings_; }

  // All that were offered for the last frame, open or not, in the order of their keys.
  const std::vector<Entry>& entries() const { return entries_; }

  // The part of the window that the columns leave.
  Box free_area() const;

 private:
  struct Offer {
    Control panel;
    std::string title;
    std::function<void()> contents;
  };

  bool is_open(Control panel) const;
  void draw_column(DockColumn column, const Bindings& bindings, float notice_height);
  void draw_panel(const Offer& offer, const Box& box, const Bindings& bindings);
  void draw_header(const Offer& offer, const Bindings& bindings);

  std::vector<Control> open_;  // oldest first
  std::vector<Control> shown_;
  std::vector<Offer> offers_;
  std::vector<Entry> entries_;
  const Bindings* bindings_ = nullptr;
  std::optional<Control> steered_;
  int frames_steered_ = 0;
  std::optional<Box> notice_column_;
  // How far each column has slid in, from 0 to 1.
  std::array<float, 2> slid_{};
};

}  // namespace plusone::ui
