#pragma once

#include "client/modes/live_play.hpp"
#include "client/stores/diary_store.hpp"

namespace plusone::client {

struct TrainingServices : PlayServices {
  DiaryStore& diary;
};

}  // namespace plusone::client
