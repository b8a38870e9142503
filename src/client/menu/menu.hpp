#pragma once

#include <optional>

#include "client/menu/settings_screen.hpp"
#include "client/modes/next.hpp"
#include "platform/keyboard.hpp"
#include "ui/kit/menu/rows.hpp"

namespace plusone::client {

// What Escape opens over any mode. The mode stands still under it.
class Menu {
 public:
  // Asked before something is lost. The answer that loses nothing comes first.
  struct Question {
    std::string title;
    std::string loss;
    std::string accept;
    std::function<void()> on_accept;
  };

  explicit Menu(const MenuServices& services) : services_(services) {}

  bool is_open() const { return open_; }
  void open();
  void ask(Question question);
  bool is_asking(std::string_view title) const {
    return open_ && question_ && question_->title == title;
  }
  void close() { open_ = false; }

  // Show it every press and release first. Returns whether a binding was waiting for this one.
  bool capture(const platform::KeyEvent& event);
  [[nodiscard]] Next press(ui::Control control);
  [[nodiscard]] Next draw(Duration elapsed);

 private:
  // `panels` has all that a function key does, as a gamepad and a mouse have no such keys.
  enum class Page : std::uint8_t { first, panels, files };

  struct HeldDirection {
    platform::Key key{};
    ui::Control control{};
    Duration repeats_in{};
  };

  std::vector<ui::Row> rows();
  std::vector<ui::Row> panel_rows();
  std::vector<ui::Row> answer_rows(const Question& question);
  ui::ScreenLook look() const;
  ui::RowList& list() { return page_ == Page::first ? list_ : page_list_; }
  void turn_to(Page page);
  void steer(ui::Control panel);
  std::optional<ui::Control> draw_list();
  void repeat_held(Duration elapsed);
  void go_to(ModeId mode);

  MenuServices services_;
  // What the present call returns.
  Next next_;
  ui::RowList list_;
  Page page_ = Page::first;
  ui::RowList page_list_;
  std::vector<ui::Row> file_rows_;
  std::optional<SettingsScreen> settings_;
  std::optional<Question> question_;
  std::optional<HeldDirection> held_;
  bool open_ = false;
};

}  // namespace plusone::client
