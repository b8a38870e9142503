// What a skill, a chain or a window can say that contradicts itself.
#include <fmt/format.h>

#include "sim/rules/declaration.hpp"
#include "sim/rules/moveset.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone {
namespace {

// The keys of one entry of a content table.
struct EntryKeys {
  std::string prefix;

  std::string key(std::string_view field) const { return fmt::format("{}.{}", prefix, field); }
  void refuse_if(bool contradicts, std::string_view field, std::string cause,
                 std::string_view other) const {
    if (contradicts) throw TuningError(key(field), std::move(cause), key(other));
  }
};

void check_skill(const SkillSpec& skill) {
  const EntryKeys entry{"skills." + skill.name};
  entry.refuse_if(skill.invulnerable_from > skill.invulnerable_until, "invulnerable_until",
                  "comes before \"invulnerable_from\"", "invulnerable_from");
  entry.refuse_if(skill.step > 0 && skill.shape == StrikeShape::dash, "step",
                  "a dash moves its user already, so it cannot also step", "shape");
  entry.refuse_if(skill.reflex && !skill.instant, "reflex",
                  "a reflex cannot wait for a charge; set \"instant\" too", "instant");
  entry.refuse_if(skill.heal > 0 && skill.heals == HealTarget::nobody, "heal",
                  "it heals nobody; set \"heals\" to self or ally", "heals");
}

void check_chain(const Tuning& tuning, const WeaponSpec& weapon) {
  // As the least `hit_to_hit`. A hit that took no time could be repeated for ever in one instant.
  constexpr std::chrono::milliseconds kShortestHit{20};
  for (int earlier = 0; earlier < weapon.hits; ++earlier) {
    const ChainHit hit = chain_hit(tuning, weapon, earlier);
    if (hit.startup + hit.recovery >= kShortestHit) continue;
    const EntryKeys entry{fmt::format("weapons.{}.hit{}", weapon.name, earlier + 1)};
    throw TuningError(entry.key("recovery"),
                      fmt::format("a hit's startup and recovery must add up to at least {} s",
                                  to_seconds(kShortestHit)),
                      entry.key("startup"));
  }
}

void check_edge(const WindowSpec& window, double edge, const std::string& key) {
  const EntryKeys entry{"windows." + window.name};
  const auto refuse = [&](std::string_view cause, std::string_view other) {
    throw TuningError(key, fmt::format("is {}, but {}", edge, cause), entry.key(other));
  };
  if (window.anchor == WindowAnchor::incoming) {
    if (edge > 0) refuse("the edges of an incoming window are zero or negative", "anchor");
  } else if (edge < 0) {
    refuse("only an incoming window can open before its anchor", "anchor");
  }
  if (window.measure == EdgeMeasure::share && edge > 1) refuse("a share is at most 1", "measure");
}

// Of the window itself or, with a weapon, of those that the two make together.
void check_edges(const Tuning& tuning, WindowId id, const WeaponSpec* weapon) {
  const WindowSpec& window = tuning.windows[id];
  const EdgePair edges = edges_of(tuning, id, weapon);
  const auto [start_key, end_key] = edge_keys(tuning, id, weapon);
  if (is_declared(id)) {
    check_edge(window, edges.start, start_key);
    check_edge(window, edges.end, end_key);
  }
  if (edges.start <= edges.end) return;
  const char* fault = id == kNPlusTwoWindow ? "the second window comes before the first"
                                            : "the window ends before it starts";
  throw TuningError(
      end_key,
      fmt::format("{}: {} is {}, but {} is {}", fault, end_key, edges.end, start_key, edges.start),
      start_key);
}

void check_required(const WindowSpec& window, const EntryKeys& entry) {
  const auto require = [&](bool given, std::string_view field) {
    if (!given) throw TuningError(entry.key(field), "is missing, and every window needs it");
  };
  require(window.anchor.has_value(), "anchor");
  require(window.edges.start.has_value(), "start");
  require(window.edges.end.has_value(), "end");
  require(window.press.has_value(), "press");
}

void check_against_anchor(const WindowSpec& window, const EntryKeys& entry) {
  const WindowAnchor anchor = *window.anchor;
  const auto refuse_if = [&](bool contradicts, std::string_view field, std::string_view lack) {
    entry.refuse_if(contradicts, field, fmt::format("the anchor \"{}\" {}", name_of(anchor), lack),
                    "anchor");
  };
  refuse_if(window.measure == EdgeMeasure::share && !has_span(anchor), "measure",
            "has no span to take a share of; use seconds");
  refuse_if(window.stops_blow && anchor != WindowAnchor::incoming, "stops_blow",
            "has no blow to stop; only \"incoming\" does");
  refuse_if(!window.against.empty() && anchor != WindowAnchor::incoming, "against",
            "has no blow on its way; only \"incoming\" does");
  refuse_if(window.frees && !holds_fighter(anchor), "frees",
            R"(has no stun or fall to end; only "hit_taken" and "fall" do)");
  const bool has_attacker = anchor == WindowAnchor::incoming || holds_fighter(anchor);
  refuse_if(window.stuns_attacker > Duration::zero() && !has_attacker, "stuns_attacker",
            "has no attacker");
  const bool on_attack = window.on == MoveFilter::finisher || window.on == only(Move::attack);
  refuse_if(anchor == WindowAnchor::charged && on_attack, "on",
            "follows a skill's charge, and an attack has none");
}

void check_after(const Tuning& tuning, const WindowSpec& window, const EntryKeys& entry) {
  if (!window.after) return;
  const WindowSpec& earlier = tuning.windows[*window.after];
  entry.refuse_if(
      earlier.anchor != window.anchor, "after",
      fmt::format("\"{}\" has another anchor, so this window could never follow it", earlier.name),
      "anchor");
  std::optional<WindowId> next = window.after;
  for (std::size_t links = 0; next && links < tuning.windows.entries.size(); ++links) {
    entry.refuse_if(&tuning.windows[*next] == &window, "after",
                    "the window would have to follow itself", "after");
    next = tuning.windows[*next].after;
  }
}

void check_window(const Tuning& tuning, const WindowSpec& window) {
  const EntryKeys entry{"windows." + window.name};
  check_against_anchor(window, entry);
  check_after(tuning, window, entry);
  entry.refuse_if(window.needs_charge && window.press == only(Move::attack), "needs_charge",
                  "the press is an attack, which has no charge", "press");
}

}  // namespace

void check_moves(const Tuning& tuning) {
  for (const SkillSpec& skill : tuning.skills.entries) check_skill(skill);
  const auto declared = declared_windows(tuning);
  for (const WindowSpec& window : declared) check_required(window, {"windows." + window.name});
  for (const WindowSpec& window : declared) check_window(tuning, window);
  for (const WindowId id : tuning.windows.ids()) check_edges(tuning, id, nullptr);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    check_chain(tuning, weapon);
    for (const WindowId id : tuning.windows.ids()) {
      const WindowEdges& own = weapon.own_edges(id);
      if (own.start || own.end) check_edges(tuning, id, &weapon);
    }
  }
}

}  // namespace plusone
