// What lies behind each door of the title screen.
#pragma once

#include "client/menu/settings_screen.hpp"
#include "client/modes/next.hpp"
#include "meta/goal/goal.hpp"

namespace plusone::client {

struct DoorLinks {
  std::function<void(ModeId)> go_to;
  std::function<void(ui::Control panel)> steer;
  std::function<void()> list_panels;
};

std::vector<ui::Row> door_rows(ui::Door door, const MenuServices& services,
                               const std::optional<Goal>& goal, const DoorLinks& links);

}  // namespace plusone::client
