// The menu's page of files, which a browser has in place of the user's folders.
#pragma once

#include <string>
#include <vector>

#include "os/paths.hpp"
#include "platform/host_page.hpp"
#include "ui/kit/menu/rows.hpp"

namespace plusone::client {

// What becomes of the player's files, and how to keep them.
std::string storage_advice(platform::Storage storage);

// One to open files, and one to download each file but the recordings, which have their own list.
std::vector<ui::Row> file_rows(const os::UserDirs& dirs, platform::HostPage& page);

}  // namespace plusone::client
