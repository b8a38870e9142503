#pragma once

#include "ui/kit/bindings.hpp"
#include "ui/panels/moves/frames_page.hpp"
#include "ui/panels/moves/timeline_view.hpp"
#include "ui/panels/tuning/value_rows.hpp"

namespace plusone::ui {

struct MoveEditorView {
  TuningView tuning;
  const Bindings& bindings;
  // The player's.
  WeaponId weapon{};
};

// The dojo, with this weapon in hand, or this skill or window to practise.
struct MoveTrial {
  std::optional<WeaponId> weapon;
  std::optional<Move> skill;
  std::optional<WindowId> window;
};

struct MoveEditorRequests {
  TuningIntents intents;
  std::optional<MoveTrial> trial;
};

// One weapon, skill or window at a time: its timeline, its other values, and a way to try it.
class MoveEditor {
 public:
  // Fills the rest of the current window.
  MoveEditorRequests draw(const MoveEditorView& view);

 private:
  struct Entry {
    std::string name;
    std::string title;
    // The boss whose move it is.
    std::string owner;
  };

  static std::vector<Entry> entries_of(const TuningValues& values, MoveTable table);
  // Returns the name of the entry to show.
  std::string draw_chooser(const MoveEditorView& view);
  void begin_naming(const TuningValues& values, const std::string& title,
                    std::optional<std::string> original);
  void draw_naming(const TuningValues& values, TuningIntents& intents);
  // Returns the prefix of the group of values to show.
  std::string draw_weapon_pages(const WeaponSpec& weapon);
  void draw_rows(const TuningValues& values, const std::string& prefix, float foot,
                 TuningIntents& intents);
  void draw_frames(const MoveEditorView& view, TuningIntents& intents);

  bool was_shown_ = false;
  // In place of a table.
  bool shows_frames_ = false;
  FramesPage frames_;
  MoveTable table_ = MoveTable::weapons;
  // The names that were chosen, the latest last, so that undoing a copy goes back to its original.
  EnumArray<MoveTable, std::vector<std::string>> chosen_;
  std::size_t weapon_page_ = 0;
  std::optional<AddEntry> naming_;
  bool wants_keyboard_ = false;
  TimelineView timeline_;
  ValueRows rows_;
  std::optional<std::size_t> last_edited_;
  std::vector<TunableGroup> groups_;
  std::optional<std::size_t> groups_layout_;
};

}  // namespace plusone::ui
