#pragma once

#include "client/modes/arena/arena_mode.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/arena/arena_match.hpp"
#include "ui/screens/arena/tally.hpp"

namespace plusone::client {

// One arena match: a moment to get ready, the fight, and its summary.
class ArenaFight : public Mode {
 public:
  static constexpr Duration kReadyTime = std::chrono::milliseconds(1500);
  // The last blow is left in view for this long.
  static constexpr Duration kSummaryDelay = std::chrono::milliseconds(1500);
  static constexpr Duration kDemoSummaryTime = std::chrono::seconds(5);

  // One of the lobby's ready matches or, with none, its custom match.
  ArenaFight(const ArenaServices& services, std::optional<std::size_t> ready_match);

  void on_advance(Duration elapsed) override;
  bool on_press(KeyPress key) override;
  void on_draw() override;
  Showing showing() const override;
  void applied(const TimedInput& input) override;
  void observe(const Event& event) override;

 private:
  bool has_been_over_for(Duration time) const;
  void retry();
  void go_to_next_match();
  std::vector<ui::Row> summary_rows();
  void draw_fight();
  void draw_summary();

  ArenaServices services_;
  std::optional<std::size_t> ready_match_;
  ui::ArenaMatch match_;
  Duration ready_left_ = kReadyTime;
  ui::Tally tally_;
  ui::Tally saved_tally_;
  ui::RowList choices_;
};

}  // namespace plusone::client
