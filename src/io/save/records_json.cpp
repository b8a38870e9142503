#include "io/save/records_json.hpp"

#include <algorithm>

#include "meta/adventure/gauntlet.hpp"

namespace plusone::io {
namespace {

std::int64_t tally_at(const Field& object, std::string_view key, std::int64_t most = kLargestTotal,
                      std::int64_t least = 0) {
  const std::optional<Field> field = object.given(key);
  return field ? field->integer(least, most) : 0;
}

WindowRecord read_window_record(const Field& field) {
  field.allow_keys(
      {"tries", "hits", "perfect", "slowed", "measured", "error_ms", "squared_error_ms"});
  WindowRecord record{.tries = tally_at(field, "tries")};
  record.hits = tally_at(field, "hits", record.tries);
  record.perfect = tally_at(field, "perfect", record.hits);
  record.slowed = tally_at(field, "slowed", record.tries);
  record.measured = tally_at(field, "measured", record.tries);
  record.error_ms = tally_at(field, "error_ms", kLargestTotal, -kLargestTotal);
  record.squared_error_ms = tally_at(field, "squared_error_ms");
  return record;
}

GauntletBest read_gauntlet_best(const Field& field) {
  field.allow_keys({"seed", "score", "stages", "assisted"});
  const std::optional<Field> assisted = field.given("assisted");
  return {.seed = field.at("seed").integer(0, gauntlet::kLargestSeed),
          .score = field.at("score").integer(0, kLargestTotal),
          .stages = tally_at(field, "stages"),
          .assisted = assisted && assisted->boolean()};
}

}  // namespace

TimingRecord read_timing_record(const Field& field) {
  field.allow_keys({"windows", "longest_combo", "runs", "seconds"});
  TimingRecord record{
      .longest_combo = tally_at(field, "longest_combo"),
      .runs = tally_at(field, "runs"),
      .played = std::chrono::seconds(tally_at(field, "seconds", kLongestPlay.count()))};
  if (const auto windows = field.given("windows")) {
    for (const Field& window : windows->members()) {
      record.windows[window.key()] = read_window_record(window);
    }
  }
  return record;
}

Json timing_record_json(const TimingRecord& record) {
  Json windows = Json::object();
  for (const auto& [name, window] : record.windows) {
    windows[name] = {{"tries", window.tries},
                     {"hits", window.hits},
                     {"perfect", window.perfect},
                     {"slowed", window.slowed},
                     {"measured", window.measured},
                     {"error_ms", window.error_ms},
                     {"squared_error_ms", window.squared_error_ms}};
  }
  return {{"runs", record.runs},
          {"seconds", record.played.count()},
          {"longest_combo", record.longest_combo},
          {"windows", std::move(windows)}};
}

std::vector<GauntletBest> read_gauntlet_bests(const Field& field) {
  std::vector<GauntletBest> bests;
  for (const Field& best : field.elements()) bests.push_back(read_gauntlet_best(best));
  std::ranges::stable_sort(bests, std::greater{}, &GauntletBest::score);
  return bests;
}

Json gauntlet_bests_json(const std::vector<GauntletBest>& bests) {
  Json list = Json::array();
  for (const GauntletBest& best : bests) {
    list.push_back({{"seed", best.seed},
                    {"score", best.score},
                    {"stages", best.stages},
                    {"assisted", best.assisted}});
  }
  return list;
}

}  // namespace plusone::io
