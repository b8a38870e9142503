#include <array>

#include "analysis/lab/grid.hpp"
#include "analysis/lab/merge.hpp"
#include "analysis/lab/shard_file.hpp"
#include "analysis/report/lab_page.hpp"
#include "base/error.hpp"
#include "fuzz/readers/readers.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

void use_shards(const std::filesystem::path& file) {
  lab::check_shards(file);
  lab::Findings findings;
  try {
    findings = lab::merge_shards(std::array{file});
  } catch (const Error& error) {
    // A shard that is missing is no one file's fault.
    throw Error({file.string()}, error.what());
  }
  lab::findings_text(findings);
  lab::findings_json(findings);
  lab::findings_csv(findings);
  lab::lab_html(findings);
}

std::string all_shards(const lab::Plan& plan, std::int64_t count) {
  std::string text;
  for (lab::Shard shard{1, count}; shard.number <= count; ++shard.number) {
    text += lab::shard_text({shard, lab::fingerprint_of(plan), {lab::run_plan(plan, {}, shard)}});
  }
  return text;
}

Texts shard_seeds() {
  const SharedTuning tuning = test::shipped_tuning();
  const lab::Sampling few{.runs = 4};
  const lab::Experiment drill = lab::drill_experiment(tuning, default_player(*tuning));
  const std::array<lab::Sweep, 2> sweeps{
      {{"n_plus_one.start", {0.6, 0.7}}, {"n_plus_one.end", {0.65, 0.95}}}};
  const lab::Grid grid{.journeys = {{.first_wave = 1000}},
                       .weapons = {tuning->weapons.ids().front()},
                       .effects = {tuning->effects.ids().front()}};
  return {all_shards(lab::single_plan(drill, few), 2),
          all_shards(lab::sweep_plan(drill, std::span(sweeps).first(1), few), 1),
          all_shards(lab::sweep_plan(drill, sweeps, few), 1),
          all_shards(lab::grid_plan({.tuning = tuning}, grid, few), 1)};
}

}  // namespace

Reader shard_reader() {
  return {"shard", use_shards, shard_seeds};
}

}  // namespace plusone::fuzz
