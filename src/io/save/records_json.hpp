// The save's timing record and its gauntlet scores.
#pragma once

#include "io/json/document.hpp"
#include "meta/adventure/progress.hpp"

namespace plusone::io {

TimingRecord read_timing_record(const Field& field);
Json timing_record_json(const TimingRecord& record);

std::vector<GauntletBest> read_gauntlet_bests(const Field& field);
Json gauntlet_bests_json(const std::vector<GauntletBest>& bests);

}  // namespace plusone::io
