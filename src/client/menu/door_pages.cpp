#include "client/menu/door_pages.hpp"

#include <algorithm>

#include "client/modes/adventure/speed_assist.hpp"

namespace plusone::client {
namespace {

struct DesignEntry {
  ui::Control panel;
  std::string_view title;
  std::string_view note;
};

constexpr auto kDesignEntries = std::to_array<DesignEntry>({
    {ui::Control::tuning_panel, "Tuning", "Change any figure while you fight"},
    {ui::Control::move_editor, "Move editor", "Make moves and timed windows"},
    {ui::Control::lab_panel, "Lab", "Let bots try a change many times over"},
    {ui::Control::recordings_panel, "Replays", "Watch a recording, or take over from it"},
});

ModeId place_of(GoalKind goal) {
  switch (goal) {
    case GoalKind::tutorial: return ModeId::tutorial;
    case GoalKind::home:
    case GoalKind::role:
    case GoalKind::forge: return ModeId::camp;
    case GoalKind::ending: return ModeId::record;
    case GoalKind::gauntlet: return ModeId::gauntlet;
    case GoalKind::boss: break;
  }
  return ModeId::adventure;
}

std::vector<ui::Row> design_rows(const MenuServices& services, const DoorLinks& links) {
  std::vector<ui::Row> rows;
  for (const DesignEntry& entry : kDesignEntries) {
    const bool offered =
        std::ranges::count(services.dock.entries(), entry.panel, &ui::Dock::Entry::panel) > 0;
    rows.push_back(
        {.label = std::string(entry.title),
         .value = services.bindings.label(entry.panel),
         .note = std::string(offered ? entry.note : "It opens in the dojo and in fights"),
         .choose = [steer = links.steer, panel = entry.panel] { steer(panel); },
         .enabled = offered});
  }
  rows.push_back({.label = "Panels",
                  .note = "Options, statistics, recording and the rest",
                  .choose = links.list_panels});
  return rows;
}

}  // namespace

std::vector<ui::Row> door_rows(ui::Door door, const MenuServices& services,
                               const std::optional<Goal>& goal, const DoorLinks& links) {
  if (door == ui::Door::design) return design_rows(services, links);
  const auto to = [&](ModeId mode) { return [go_to = links.go_to, mode] { go_to(mode); }; };
  std::vector<ui::Row> rows;
  if (door == ui::Door::play && goal) {
    rows.push_back({.label = goal->text,
                    .note = goal->detail,
                    .choose = to(place_of(goal->kind)),
                    .primary = true});
  }
  for (const ModeEntry& mode : kModeEntries) {
    if (mode.door != door) continue;
    rows.push_back(
        {.label = std::string(mode.title), .note = std::string(mode.note), .choose = to(mode.id)});
  }
  if (door == ui::Door::play) {
    rows.push_back(game_speed_row(services.settings));
    rows.back().note = "Slower is easier";
  }
  return rows;
}

}  // namespace plusone::client
