#pragma once

#include "ui/screens/camp/gnome_page.hpp"

namespace plusone::ui {

// The column beside the drawn camp: tabs, their rows, and a panel about the selected row.
class CampBoard {
 public:
  enum class Page : std::uint8_t { gnomes, build, forge, chores, rest, sandbox };
  static constexpr float kWidth = 350;

  explicit CampBoard(CampAccess& access) : access_(access), gnomes_(access) {}

  // Returns whether it used the key.
  bool press(Control control, bool shift);
  void draw(const Screen& screen, const Box& column);

  void turn_to(Page page);
  std::optional<GnomeId> selected_gnome() const;
  bool has_gnome_open() const { return gnomes_.is_open(); }

 private:
  // Those that have come to matter.
  std::vector<Page> pages() const;
  void draw_page_tabs(const Screen& screen, const Box& box);
  CampEntries entries();
  RowList& list();

  CampAccess& access_;
  Page page_ = Page::gnomes;
  GnomePage gnomes_;
  std::array<RowList, static_cast<std::size_t>(Page::sandbox) + 1> lists_;
};

}  // namespace plusone::ui
