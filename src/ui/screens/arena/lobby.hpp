#pragma once

#include "sim/combat/state/fight.hpp"
#include "ui/kit/menu/cards.hpp"
#include "ui/screens/arena/arena_match.hpp"
#include "ui/screens/arena/custom_match.hpp"

namespace plusone::ui {

// The screen on which an arena match is chosen or made. It keeps the choices between fights.
class Lobby {
 public:
  explicit Lobby(SharedTuning tuning);

  void set_matches(std::vector<ArenaMatch> matches);
  const std::vector<ArenaMatch>& matches() const { return matches_; }
  void select_match(std::size_t index);
  void follow(const SharedTuning& tuning, Duration elapsed);

  bool press(Control control, bool shift = false);
  // Returns the room that is left for the preview.
  Box draw(const Screen& screen);
  std::vector<KeyHint> hints() const;

  // The chosen fighters, standing still.
  const Fight& preview() const { return preview_; }
  // The ready match that is selected; empty on the pages of the custom one.
  std::optional<std::size_t> selected_match() const;
  ArenaMatch custom_match() const;
  // Whether the player has asked to fight since the last call.
  bool take_start() { return std::exchange(start_, false); }

 private:
  enum class Page : std::uint8_t { matches, player, others };

  std::vector<Card> cards();
  std::vector<Row> rows();
  RowList& list() { return page_ == Page::player ? player_list_ : others_list_; }
  void ask_to_start();
  void refresh_preview();
  const Fighter& inspected() const;

  void draw_rows(const Screen& screen, const Box& box);
  void draw_unit_cards(const Screen& screen, const Box& box) const;

  SharedTuning tuning_;
  std::vector<ArenaMatch> matches_;
  CustomMatch custom_;
  Setup previewed_;
  Fight preview_;

  Page page_ = Page::matches;
  CardGrid grid_;
  RowList player_list_;
  RowList others_list_;
  // Which of a ready match's other fighters has its figures shown, counted from the first foe.
  int inspected_ = 0;
  bool start_ = false;
};

}  // namespace plusone::ui
