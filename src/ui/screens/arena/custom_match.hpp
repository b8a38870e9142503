#pragma once

#include "sim/match/setup.hpp"
#include "ui/kit/menu/rows.hpp"

namespace plusone::ui {

// Fighters of one kind.
struct Squad {
  Side side = Side::enemy;
  UnitId unit{};
  Tier tier = Tier::novice;
  int count = 1;
};

// A match of the player's own making, and the rows that change it. They refer to this object.
class CustomMatch {
 public:
  static constexpr int kMostOthers = 12;

  // The hero against one foe.
  explicit CustomMatch(const Tuning& tuning);

  // Lined up: the player, and then the squads in their order.
  Setup setup(const Tuning& tuning) const;
  int others() const;

  std::vector<Row> player_rows(const Tuning& tuning);
  std::vector<Row> squad_rows(const Tuning& tuning);
  // A fighter of the squad that this one of squad_rows() is about, or else of the last.
  FighterId fighter_of_row(std::size_t row) const;

 private:
  Row armor_row(const Tuning& tuning, Location location);
  void add_rows_of_squad(const Tuning& tuning, std::size_t index, std::vector<Row>& rows);
  void resize_squad(std::size_t index, int step);
  Row recruit_row(const Tuning& tuning, Side side);

  FighterSetup player_;
  std::vector<Squad> squads_;
};

}  // namespace plusone::ui
