#include "ui/panels/dojo_panel.hpp"

#include <algorithm>
#include <cmath>

#include "sim/match/window_drill.hpp"
#include "sim/timing/reachable.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/window_diagram.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr int kHighestWill = 100;

// A dropdown of the entries of a content table that `offered` accepts.
template <class Id, class Spec>
std::optional<Id> choose_entry(std::string_view name, const Table<Id, Spec>& table, Id current,
                               auto offered) {
  std::vector<Id> ids = table.ids();
  std::erase_if(ids, [&](Id id) { return id != current && !offered(table[id]); });
  std::vector<std::string> titles;
  titles.reserve(ids.size());
  for (const Id id : ids) titles.push_back(table[id].title);
  const auto index = static_cast<std::size_t>(std::ranges::find(ids, current) - ids.begin());
  if (const auto chosen = dropdown(name, titles, index)) return ids[*chosen];
  return std::nullopt;
}

// A slider over a trait that follows the unit until it is moved.
void trait_slider(std::string_view name, std::optional<double>& option, double shown, int high) {
  auto value = static_cast<int>(std::lround(option.value_or(shown)));
  if (slider(name, value, 0, high)) option = value;
}

void draw_hero_options(const Fight& fight, DojoOptions& options) {
  section("You");
  if (const auto weapon =
          choose_entry("Weapon", fight.tuning->weapons, fight.weapon_id(fight.player()),
                       [](const WeaponSpec& spec) { return spec.playable; })) {
    options.weapon = weapon;
  }
  slider("Skill rank", options.rank, kLowestRank, kHighestRank);
  tooltip("From 9, no bonus, to 1. A better rank opens the window earlier.");
  slider("Mastery", options.mastery, kLowestRank, kHighestRank);
  tooltip("From 9, no bonus, to 1. Weapon mastery opens the window earlier.");
}

void draw_conduct(DojoOptions& options) {
  const std::array<std::string, 3> conducts{"Stands", "Guards", "Fights back"};
  if (const auto chosen = segments(conducts, static_cast<std::size_t>(options.conduct))) {
    options.conduct = static_cast<DummyConduct>(*chosen);
  }
  if (options.conduct == DummyConduct::stands) return;
  constexpr std::array kTiers{Tier::novice, Tier::intermediate, Tier::expert, Tier::boss};
  std::vector<std::string> titles;
  titles.reserve(kTiers.size());
  for (const Tier tier : kTiers) titles.push_back(display_name(name_of(tier)));
  const auto index = std::ranges::find(kTiers, options.tier) - kTiers.begin();
  if (const auto chosen = dropdown("Tier", titles, static_cast<std::size_t>(index))) {
    options.tier = kTiers.at(*chosen);
  }
}

void draw_dummy_options(const Fight& fight, DojoOptions& options) {
  const Fighter& dummy = fight[kDojoDummy];
  section("The dummy");
  if (const auto unit = choose_entry("Unit", fight.tuning->units, dummy.setup.unit,
                                     [](const UnitSpec& /*spec*/) { return true; })) {
    options.dummy = unit;
    options.focus.reset();
    options.will.reset();
  }
  trait_slider("Focus", options.focus, fight.unit(dummy).focus,
               static_cast<int>(std::ceil(fight.tuning->stun.focus_cap)));
  tooltip("Shortens every stun, and the window with it. At the top there is no stun at all.");
  trait_slider("Will", options.will, fight.will(dummy), kHighestWill);
  tooltip("Slows the knockdown meter.");
  draw_conduct(options);
}

void draw_window_preview(const Fight& fight, const DojoOptions& options) {
  const Tuning& tuning = *fight.tuning;
  const Duration stun = stun_time(tuning, finisher_stun(fight.weapon(fight.player())),
                                  fight.focus(fight[kDojoDummy]), options.forced_criticals);
  section("Your window");
  draw_window_diagram(tuning, fight.weapon(fight.player()), stun, {options.rank, options.mastery},
                      allows_n_plus_two(tuning, fight.weapon(fight.player())));
}

void draw_declared_preview(const Fight& fight, WindowId id, const DojoOptions& options) {
  const Tuning& tuning = *fight.tuning;
  const WindowSpec& spec = tuning.windows[id];
  const bool is_struck = holds_fighter(spec.anchor.value());
  const Fighter& striker = is_struck ? fight[kDojoDummy] : fight.player();
  const Fighter& struck = is_struck ? fight.player() : fight[kDojoDummy];
  const Duration span = usual_span(tuning, spec, fight.weapon(striker),
                                   {fight.focus(struck), options.forced_criticals && !is_struck});
  draw_window_diagram(tuning, id, fight.weapon(fight.player()), span);
}

// With only N+1 and N+2 there is nothing to choose, as one dummy serves both.
void draw_window_choice(const Fight& fight, DojoOptions& options) {
  const Tuning& tuning = *fight.tuning;
  std::vector<WindowId> ids = windows_of_player(tuning, fight.player().setup.unit);
  std::erase_if(ids, [](WindowId id) { return !is_declared(id); });
  if (ids.empty()) return;
  ids.insert(ids.begin(), kNPlusOneWindow);
  std::vector<std::string> titles;
  titles.reserve(ids.size());
  for (const WindowId id : ids) titles.push_back(window_title(tuning, id));
  const auto current = std::ranges::find(ids, practised_window(tuning, options));
  const auto index = current == ids.end() ? 0 : static_cast<std::size_t>(current - ids.begin());
  section("What to practise");
  if (const auto chosen = dropdown("Window", titles, index)) options.window = ids[*chosen];
  tooltip("A dummy that stands does whatever it takes to open this window.");
}

}  // namespace

DojoIntent draw_dojo_panel(const Fight& fight, DojoOptions options, std::string_view instruction,
                           bool frame_meter) {
  bool n_plus_two = fight.tuning->n_plus_two.enabled;
  const WindowId window = practised_window(*fight.tuning, options);
  draw_window_choice(fight, options);
  if (is_declared(window)) text(instruction);
  if (is_declared(window)) draw_declared_preview(fight, window, options);
  draw_hero_options(fight, options);
  draw_dummy_options(fight, options);

  section("Practice");
  toggle("Every hit is critical", options.forced_criticals);
  tooltip("A critical finisher stuns for longer, which widens the window.");
  toggle("N+2", n_plus_two);
  tooltip("Two more attacks inside the finisher's stun, each on its own narrow mark.");
  if (n_plus_two && !allows_n_plus_two(*fight.tuning, fight.weapon(fight.player()))) {
    note("N+2 needs a fast weapon, such as the dagger.");
  }
  toggle("Chain practice", options.chain_practice);
  tooltip("The dummy keeps its knockdown meter, and has the Will to take two extended chains.");

  toggle("Frame meter", frame_meter);
  tooltip("Both fighters' states, your windows and your presses, frame by frame.");

  section("Assists");
  toggle("Endless stamina", options.endless_stamina);
  toggle("Skills always ready", options.skills_ready);
  tooltip("Without it, a skill's key starts its charge, and the same key then uses it.");

  if (!is_declared(window)) draw_window_preview(fight, options);
  return {options, n_plus_two, frame_meter};
}

}  // namespace plusone::ui
