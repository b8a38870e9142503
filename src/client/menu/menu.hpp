#pragma once

#include <optional>

#include "client/menu/settings_screen.hpp"
#include "client/modes/next.hpp"
#include "platform/keyboard.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/title/title_page.hpp"

namespace plusone::client {

// The title screen, which Escape opens over any mode. The mode stands still under it.
class Menu {
 public:
  // Asked before something is lost. The answer that loses nothing comes first.
  struct Question {
    std::string title;
    std::string loss;
    std::string accept;
    std::function<void()> on_accept;
  };

  Menu(const MenuServices& services, std::function<std::optional<Goal>()> goal)
      : services_(services), goal_(std::move(goal)) {}

  bool is_open() const { return open_; }
  void open();
  // As the first screen: the dojo goes on under it, and is one key of the fight away.
  void greet();
  bool is_greeting() const { return open_ && greeting_; }
  bool holds_the_mode() const { return open_ && !greeting_; }
  // Whether the key should close it, and then do its job in the fight.
  bool gives_way_to(ui::Control control) const;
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
  enum class Page : std::uint8_t { title, door, panels, files };

  struct HeldDirection {
    platform::Key key{};
    ui::Control control{};
    Duration repeats_in{};
  };

  ui::TitleChoices title_choices();
  std::vector<ui::Row> rows();
  std::vector<ui::Row> panel_rows();
  std::vector<ui::Row> answer_rows(const Question& question);
  ui::ScreenLook look() const;
  bool shows_title() const { return page_ == Page::title && !question_; }
  void turn_to(Page page);
  void go_back();
  void steer(ui::Control panel);
  std::optional<ui::Control> draw_title();
  std::optional<ui::Control> draw_list();
  void repeat_held(Duration elapsed);
  void go_to(ModeId mode);

  MenuServices services_;
  std::function<std::optional<Goal>()> goal_;
  // What the present call returns.
  Next next_;
  Page page_ = Page::title;
  ui::TitlePage title_;
  // The one that was last opened.
  ui::Door door_{};
  ui::RowList list_;
  std::vector<ui::Row> file_rows_;
  std::optional<SettingsScreen> settings_;
  std::optional<Question> question_;
  std::optional<HeldDirection> held_;
  bool open_ = false;
  bool greeting_ = false;
};

}  // namespace plusone::client
