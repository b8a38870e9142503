#include "analysis/handoff/vectors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "io/tuning/tuning_layer.hpp"
#include "replay/output_file.hpp"
#include "sim/rules/window_edges.hpp"
#include "sim/timing/judge.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone::analysis {
namespace {

constexpr int kVectorsVersion = 1;

struct VectorConditions {
  Stuns stuns;
  Proficiency proficiency;
};

// One opening of a window, laid out as in a fight.
struct VectorCase {
  WindowId id{};
  const WeaponSpec* weapon{};
  // Of N+2.
  std::optional<NPlusTwoHit> part;
  VectorConditions conditions;
  // The stun or the fall, before Focus and a critical hit have changed it, and after.
  Duration base_span{};
  Duration span{};
  Window window;
};

// The plain case, and those in which a port's rounding would show.
std::vector<VectorConditions> conditions_for(const Tuning& tuning, WindowId id) {
  const WindowSpec& spec = tuning.windows[id];
  std::vector<VectorConditions> all(1);
  if (spec.measure != EdgeMeasure::share || spec.anchor == WindowAnchor::fall) return all;
  const double focus = tuning.stun.focus_cap / 3;
  all.push_back({.stuns = {focus}});
  all.push_back({.stuns = {0, true}});
  if (id == kNPlusOneWindow)
    all.push_back({{focus, true}, {kHighestRank, (kHighestRank + kLowestRank) / 2}});
  return all;
}

void add_cases(const Tuning& tuning, WindowId id, const WeaponSpec& weapon,
               std::vector<VectorCase>& cases) {
  const WindowSpec& spec = tuning.windows[id];
  for (const VectorConditions& conditions : conditions_for(tuning, id)) {
    const Duration span = usual_span(tuning, spec, weapon, conditions.stuns);
    const auto add = [&](std::optional<Window> window, std::optional<NPlusTwoHit> part = {}) {
      if (window)
        cases.push_back(
            {id, &weapon, part, conditions, usual_span(tuning, spec, weapon), span, *window});
    };
    if (id == kNPlusOneWindow) {
      add(n_plus_one_window(tuning, weapon, span, conditions.proficiency));
    } else if (is_declared(id)) {
      add(window_of(tuning, id, weapon, span));
    } else if (allows_n_plus_two(tuning, weapon) && span > Duration::zero()) {
      for (const NPlusTwoHit part : {NPlusTwoHit::first, NPlusTwoHit::second})
        add(n_plus_two_window(tuning, weapon, span, part), part);
    }
  }
}

// Each span of judged time at whose edges something changes.
std::vector<Window> bands_of(const Tuning& tuning, const VectorCase& opening) {
  if (opening.part) return {opening.window};
  if (is_declared(opening.id))
    return {opening.window, with_grace(opening.window, tuning.windows[opening.id].grace)};
  return {opening.window,
          perfect_part(tuning, *opening.weapon, opening.span, opening.window),
          {Duration::zero(), opening.span + tuning.n_plus_one.late_grace}};
}

std::set<Duration> presses_for(const Tuning& tuning, const VectorCase& opening) {
  const Duration lag = tuning.target.lag;
  std::set<Duration> presses{opening.window.middle() - lag};
  for (const Window band : bands_of(tuning, opening)) {
    // Frames move the instant at which the verdict changes away from the edge itself.
    const Window lagged{band.open - lag, band.close - lag};
    const Window framed = presses_inside(tuning.target, band).value_or(lagged);
    for (const Duration edge : {lagged.open, lagged.close, framed.open, framed.close})
      presses.insert({edge - kTick, edge, edge + kTick});
  }
  // The fight does not bring these to the judge.
  const bool looks_ahead = tuning.windows[opening.id].anchor == WindowAnchor::incoming;
  std::erase_if(presses, [&](Duration press) {
    return (press < Duration::zero() && !looks_ahead) || (opening.part && press > opening.span);
  });
  return presses;
}

// For a fighter who is able to make the move.
Ruling ruling_on(const Tuning& tuning, const VectorCase& opening, Duration judged) {
  if (opening.part) return {*judge(opening.window, {Duration::min(), Duration::max()}, judged)};
  if (is_declared(opening.id)) {
    return {judge_declared(tuning.windows[opening.id], opening.window, judged, false, {})
                .value_or(Verdict::no_press)};
  }
  return judge_skill(tuning, *opening.weapon, opening.span, opening.conditions.proficiency, judged,
                     {})
      .value_or(Ruling{Verdict::no_press});
}

EdgePair edges_as_judged(const Tuning& tuning, const VectorCase& opening) {
  const EdgePair edges = edges_of(tuning, opening.id, opening.weapon);
  if (!opening.part) return edges;
  const double middle = opening.part == NPlusTwoHit::first ? edges.start : edges.end;
  return {middle - tuning.n_plus_two.tolerance, middle + tuning.n_plus_two.tolerance};
}

io::Json named_case(const Tuning& tuning, const VectorCase& opening) {
  return {{"window", tuning.windows[opening.id].name},
          {"weapon", opening.weapon->name},
          {"focus", io::value_json(opening.conditions.stuns.focus)},
          {"critical", opening.conditions.stuns.critical},
          {"rank", opening.conditions.proficiency.rank},
          {"mastery", opening.conditions.proficiency.mastery}};
}

// Flat and without nulls, as Unity's JsonUtility needs it.
io::Json opening_json(const Tuning& tuning, const VectorCase& opening) {
  const WindowSpec spec = window_spec(tuning, opening.id);
  const EdgePair edges = edges_as_judged(tuning, opening);
  io::Json object = named_case(tuning, opening);
  object.update({{"anchor", name_of(*spec.anchor)},
                 {"measure", name_of(spec.measure)},
                 {"start", edges.start},
                 {"end", edges.end},
                 {"grace_us", spec.grace.count()},
                 {"base_span_us", opening.base_span.count()},
                 {"focus_cap", tuning.stun.focus_cap},
                 {"critical_stun", tuning.critical.stun},
                 {"fps", tuning.target.fps},
                 {"lag_us", tuning.target.lag.count()},
                 {"span_us", opening.span.count()},
                 {"open_us", opening.window.open.count()},
                 {"close_us", opening.window.close.count()}});
  if (opening.part) object["part"] = opening.part == NPlusTwoHit::first ? "first" : "second";
  if (opening.id != kNPlusOneWindow) return object;
  const Window perfect = perfect_window(tuning, *opening.weapon, opening.span);
  object.update({{"rank_bonus_us", tuning.n_plus_one.rank_bonus.count()},
                 {"mastery_bonus_us", tuning.n_plus_one.mastery_bonus.count()},
                 {"perfect_tolerance", tuning.n_plus_one.perfect_tolerance},
                 {"perfect_open_us", perfect.open.count()},
                 {"perfect_close_us", perfect.close.count()}});
  return object;
}

io::Json vector_json(const Tuning& tuning, const VectorCase& opening, std::size_t index,
                     Duration press) {
  const Duration judged = judged_time(tuning.target, press);
  const Ruling ruling = ruling_on(tuning, opening, judged);
  io::Json object = named_case(tuning, opening);
  object.update({{"opening", index},
                 {"press_us", press.count()},
                 {"judged_us", judged.count()},
                 {"verdict", timing_name(ruling.verdict)},
                 {"perfect", ruling.perfect}});
  return object;
}

}  // namespace

std::string test_vectors(const Tuning& tuning) {
  std::vector<VectorCase> cases;
  for (const WindowId id : tuning.windows.ids()) {
    if (!window_spec(tuning, id).enabled) continue;
    for (const WeaponSpec& weapon : tuning.weapons.entries) add_cases(tuning, id, weapon, cases);
  }
  std::vector<std::string> openings;
  std::vector<std::string> vectors;
  for (const VectorCase& opening : cases) {
    for (const Duration press : presses_for(tuning, opening))
      vectors.push_back(io::json_text(vector_json(tuning, opening, openings.size(), press)));
    openings.push_back(io::json_text(opening_json(tuning, opening)));
  }
  // One on each line, so that two exports can be compared.
  return fmt::format(
      "{{\"format\": \"{}\", \"version\": {}, \"rules_version\": {},\n"
      "\"openings\": [\n{}\n],\n\"vectors\": [\n{}\n]}}\n",
      replay::kVectorsFormat, kVectorsVersion, kRulesVersion, fmt::join(openings, ",\n"),
      fmt::join(vectors, ",\n"));
}

}  // namespace plusone::analysis
