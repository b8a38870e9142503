// The one declaration of each field of a timed window, and of a weapon's own edges for one.
#include "sim/rules/declaration.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone {
namespace {

constexpr Figure kDeclaredEdge{0, -kLongestLead.count(), 60};
constexpr Figure kShareEdge{0, 0, 1, Measure::share};

std::vector<std::string> kinds_then(std::span<const std::string_view> kinds,
                                    const std::vector<std::string>& entries) {
  std::vector<std::string> names(kinds.begin(), kinds.end());
  names.insert(names.end(), entries.begin(), entries.end());
  return names;
}

void declare_opening(const Declarer& in, WindowSpec& window, const Tuning& tuning) {
  in.flag("enabled", window.enabled, true, "Whether it opens at all.");
  in.required_choice("anchor", window.anchor,
                     {kNamesOf<WindowAnchor>.begin(), kNamesOf<WindowAnchor>.end()},
                     "The moment that its times count from.");
  in.choose("on", window.on, kinds_then(kMoveKinds, tuning.skills.names()), 0,
            "Which blow or skill opens it.");
  in.list("against", window.against, "",
          "With the anchor incoming: the classes of blow that open it. Left empty, all do.");
  in.choose("who", window.who, kinds_then(kOwnerKinds, tuning.units.names()), 0,
            "Who has it. The owners are all who have the skill that it asks for.");
  in.reference("after", window.after, tuning.windows,
               "Another window, which must have been hit since the same anchor.");
  in.choice("measure", window.measure, EdgeMeasure::seconds,
            "What its edges are: seconds, or a share of the anchor's stun or fall.");
  in.figure("start", window.edges.start, kDeclaredEdge, "Where it opens.");
  in.figure("end", window.edges.end, kDeclaredEdge, "Where it closes. Both edges belong to it.");
  in.figure("grace", window.grace, {0.3, 0, kLongestLead.count()},
            "How far outside it a press still counts as early or late.");
}

void declare_press(const Declarer& in, WindowSpec& window, const Tuning& tuning) {
  in.required_choice("press", window.press,
                     kinds_then({kMoveKinds.begin() + 2, 1}, tuning.skills.names()),
                     "The move to press, or any skill.", MoveFilter::skill);
  in.flag("needs_charge", window.needs_charge, false, "The skill must be charged.");
  in.figure("stamina", window.stamina, {0, -100, 100, Measure::stamina},
            "The cost of a hit, on top of the move's own. A negative one gives stamina back.");
  in.figure("enemy_chance", window.enemy_chance, {1, 0, 100, Measure::factor},
            "Multiplies a tier's extension_chance, to give how often an enemy goes for it.");
}

void declare_reward(const Declarer& in, WindowSpec& window) {
  in.choice("makes_move", window.makes_move, MakesMove::no,
            "Whether a hit uses the press up, starts the move as usual, or lands it that instant.");
  in.figure("damage", window.damage, {1, 0, 20, Measure::factor}, "Multiplies that move's damage.");
  in.flag("stops_blow", window.stops_blow, false, "The incoming blow does nothing.");
  in.figure("stuns_attacker", window.stuns_attacker, {0, 0, 20},
            "How long whoever struck the blow is stunned.");
  in.flag("frees", window.frees, false, "Ends the stun or the fall, and the attacker's combo.");
}

}  // namespace

Table<WindowId, WindowSpec> standard_windows() {
  const auto extension = [](std::string name, std::string title, MoveFilter press) {
    return WindowSpec{.name = std::move(name),
                      .title = std::move(title),
                      .who = WindowOwner::everyone,
                      .anchor = WindowAnchor::own_hit,
                      .on = MoveFilter::finisher,
                      .measure = EdgeMeasure::share,
                      .press = press,
                      .needs_charge = press == MoveFilter::skill,
                      .makes_move = MakesMove::at_once,
                      .damage = 1,
                      .enemy_chance = 1};
  };
  return {{extension("n_plus_one", "N+1", MoveFilter::skill),
           extension("n_plus_two", "N+2", only(Move::attack))}};
}

void declare_windows(const Declarer& root, Tuning& tuning) {
  for (WindowSpec& window : std::span(tuning.windows.entries).subspan(kStandardWindows)) {
    const Declarer in = root.group("windows").group(window.name);
    declare_opening(in, window, tuning);
    declare_press(in, window, tuning);
    declare_reward(in, window);
    in.text("title", window.title, window.name, "Its name on screen.");
  }
}

void declare_own_edges(const Declarer& in, WeaponSpec& weapon, const Tuning& tuning) {
  weapon.windows.resize(tuning.windows.entries.size());
  for (const WindowId id : tuning.windows.ids()) {
    const Declarer of = in.group("windows").group(tuning.windows[id].name);
    WindowEdges& own = weapon.windows[static_cast<std::size_t>(id)];
    const auto [start, end] = edge_names(id);
    const Figure range = is_declared(id) ? kDeclaredEdge : kShareEdge;
    of.figure(start, own.start, range, "Replaces the window's own, with this weapon in hand.");
    of.figure(end, own.end, range, "Replaces the window's own, with this weapon in hand.");
  }
}

}  // namespace plusone
