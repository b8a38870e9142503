#include "io/scenario/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone::io {
namespace {

// The last part keeps a difference of exactly a microsecond inside, however it rounds.
constexpr double kTolerance = 0.000001 + 1e-10;

const Schema& expected_attempt() {
  static const Schema schema =
      Schema::object({{"t", Schema::number(), "When the finisher landed, in seconds."},
                      {"by", Schema::text(), "Who struck it."},
                      {"target", Schema::text(), "Whom it struck."},
                      {"verdict", Schema::choice<Verdict>(), "What came of it."},
                      {"hits", Schema::whole(), "The hits of its combo."},
                      {"stun", Schema::number(), "The finisher's stun, in seconds."},
                      {"window", Schema::list(Schema::number(), 2, 2).or_null(),
                       "[open, close] in seconds from the finisher."},
                      {"cue", Schema::choice<Cue>().or_null(), "The colour of the window."},
                      {"skill", Schema::name_in("skills").or_null(), "The skill that was pressed."},
                      {"press", Schema::number().or_null(), "Seconds from the finisher."},
                      {"perfect", Schema::flag(), "Whether the press was perfect."}});
  return schema;
}

Schema timing_verdicts() {
  std::vector<std::string_view> names;
  for (const Verdict verdict : every<Verdict>()) {
    if (std::ranges::count(names, timing_name(verdict)) == 0) names.push_back(timing_name(verdict));
  }
  return Schema::choice(names);
}

const Schema& expected_timing() {
  static const Schema schema =
      Schema::object({{"by", Schema::text(), "Whose window it was."},
                      {"t", Schema::number(), "The anchor, in seconds."},
                      {"open", Schema::number(), "Seconds from the anchor."},
                      {"close", Schema::number(), "Seconds from the anchor."},
                      {"press", Schema::number().or_null(), "Seconds from the anchor."},
                      {"verdict", timing_verdicts(), "What came of it."}});
  return schema;
}

const Schema& expected_hit() {
  static const Schema schema = Schema::object(
      {{"t", Schema::number(), "When the blow arrived, in seconds."},
       {"by", Schema::text(), "Who struck it."},
       {"target", Schema::text(), "Whom it reached."},
       {"move", Schema::name_in("skills"), "The attack, or a skill."},
       {"outcome", Schema::choice<Outcome>(), "Whether it landed, or what stopped it."},
       {"location", Schema::choice<Location>(), "Where it landed."},
       {"raw", Schema::whole(), "Its damage before armor."},
       {"absorbed", Schema::whole(), "What the armor took."},
       {"drain", Schema::whole(), "The stamina that the target lost."},
       {"damage", Schema::whole(), "The HP that the target lost."},
       {"wound", Schema::choice<Wound>(), "The wound that it gave."},
       {"critical", Schema::flag(), "Whether it was critical."},
       {"stun", Schema::number(), "In seconds."},
       {"buildup", Schema::number(), "What it added to the knockdown meter."},
       {"knockdown", Schema::flag(), "Whether it felled the target."}});
  return schema;
}

const Schema& expected_quirk() {
  static const Schema schema =
      Schema::object({{"t", Schema::number(), "When it fired, in seconds."},
                      {"name", Schema::name_in("quirks"), "The quirk."},
                      {"by", Schema::text(), "Whose it is."},
                      {"until", Schema::number(), "When it ends, in seconds."},
                      {"weakness", Schema::choice<WeaponKind>(), "What then hurts it more."}});
  return schema;
}

const Schema& expected_fighter() {
  static const Schema schema = Schema::object(
      {{"unit", Schema::name_in("units"), "Its unit."},
       {"hp", Schema::whole(), "HP at the end."},
       {"max_hp", Schema::whole(), "Its most HP."},
       {"stamina", Schema::whole(), "Stamina at the end."},
       {"stamina_spent", Schema::whole(), "What its moves cost in all."},
       {"armor_class", Schema::choice<ArmorClass>(), "The weight of its armor."},
       {"defense_penalty", Schema::whole(), "What tiredness adds to its defense."},
       {"stance", Schema::name_in("skills").or_null(), "The stance that it is in."},
       {"charging", Schema::name_in("skills").or_null(), "The skill that it is charging."},
       {"charged", Schema::name_in("skills").or_null(), "The skill that it holds, fully charged."},
       {"times_knocked_down", Schema::whole(), "How often it fell."}});
  return schema;
}

// How many elements each shortened list lacks, by its path.
constexpr const char* kLeftOut = "left_out";

Json move_or_null(const Fight& fight, std::optional<Move> move) {
  return move ? Json(fight.tuning->skills[*move].name) : Json();
}

Json timing_result(const Fight& fight, const Attempt& attempt) {
  return {{"by", name_of(fight[attempt.by])},
          {"t", to_seconds(attempt.began)},
          {"open", to_seconds(attempt.window->open)},
          {"close", to_seconds(attempt.window->close)},
          {"press", attempt.press ? Json(to_seconds(*attempt.press)) : Json()},
          {"verdict", timing_name(attempt.verdict)}};
}

Json attempt_result(const Fight& fight, const Attempt& attempt) {
  const std::optional<Window>& window = attempt.window;
  return {{"t", to_seconds(attempt.began)},
          {"by", name_of(fight[attempt.by])},
          {"target", name_of(fight[attempt.target])},
          {"verdict", name_of(attempt.verdict)},
          {"hits", attempt.hits},
          {"stun", to_seconds(attempt.stun)},
          {"window", window ? Json{to_seconds(window->open), to_seconds(window->close)} : Json()},
          {"cue", name_or_null(attempt.cue)},
          {"skill", move_or_null(fight, attempt.skill)},
          {"press", attempt.press ? Json(to_seconds(*attempt.press)) : Json()},
          {"perfect", attempt.perfect}};
}

Json hit_result(const Fight& fight, Instant at, const Hit& hit) {
  Json object{{"t", to_seconds(at)},
              {"by", name_of(fight[hit.by])},
              {"target", name_of(fight[hit.target])},
              {"move", move_or_null(fight, hit.move)},
              {"outcome", name_of(hit.outcome)}};
  if (hit.outcome != Outcome::landed) return object;
  object.update({{"location", name_of(hit.location)},
                 {"raw", hit.raw},
                 {"absorbed", hit.absorbed},
                 {"drain", hit.drain},
                 {"damage", hit.damage},
                 {"wound", name_of(hit.wound)},
                 {"critical", hit.critical},
                 {"stun", to_seconds(hit.stun)},
                 {"buildup", hit.buildup},
                 {"knockdown", hit.knockdown}});
  return object;
}

Json quirk_result(const Fight& fight, Instant at, const QuirkFired& fired) {
  Json object{{"t", to_seconds(at)},
              {"name", fight.tuning->quirks[fired.quirk].name},
              {"by", name_of(fight[fired.who])}};
  if (fired.lasts) object["until"] = to_seconds(at + *fired.lasts);
  if (fired.weakness != WeaponKind::none) object["weakness"] = name_of(fired.weakness);
  return object;
}

Json fighter_result(const Fight& fight, const Fighter& fighter) {
  const Json held = fighter.charge ? move_or_null(fight, fighter.charge->skill) : Json();
  const bool full = fighter.charge && fight.is_charged(fighter, fighter.charge->skill);
  return {{"unit", fight.unit(fighter).name},
          {"hp", fighter.hp},
          {"max_hp", fight.max_hp(fighter)},
          {"stamina", fighter.stamina},
          {"stamina_spent", fighter.stamina_spent},
          {"armor_class", name_of(fight.armor_class(fighter))},
          {"defense_penalty", fight.defense_penalty(fighter)},
          {"stance", fighter.stance ? move_or_null(fight, fighter.stance->skill) : Json()},
          {"charging", full ? Json() : held},
          {"charged", full ? held : Json()},
          {"times_knocked_down", fighter.times_knocked_down}};
}

void allow_keys_of_each(const std::vector<Field>& objects, const Schema& schema) {
  for (const Field& object : objects) object.allow_keys(schema.keys());
}

std::optional<double> number_in(const Json& value) {
  if (value.is_string()) return parse_number<double>(value.get<std::string>());
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

bool scalars_match(const Json& wanted, const Json& actual) {
  if (const auto number = number_in(wanted); number && actual.is_number()) {
    return std::abs(*number - actual.get<double>()) <= kTolerance;
  }
  if (wanted.is_string() && actual.is_boolean()) {
    return parse_switch(wanted.get<std::string>()) == actual.get<bool>();
  }
  if (wanted.is_string() && actual.is_string()) {
    return same_but_for_case(wanted.get<std::string>(), actual.get<std::string>());
  }
  return wanted == actual;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the result
void compare(const Json& wanted, const Json& actual, const std::string& path, const Json& left_out,
             std::vector<Mismatch>& found) {
  if (wanted.is_object() && actual.is_object()) {
    for (const auto& item : wanted.items()) {
      const std::string inner = path.empty() ? item.key() : path + '.' + printable(item.key());
      if (actual.contains(item.key())) {
        compare(item.value(), actual[item.key()], inner, left_out, found);
      } else if (path != "timings" || item.value() != Json::array()) {
        // An empty list is how a scenario says that a window never opens.
        found.push_back({inner, json_text(item.value()), "nothing"});
      }
    }
  } else if (wanted.is_array() && actual.is_array()) {
    const std::size_t size = actual.size() + left_out.value(path, std::size_t{0});
    if (wanted.size() != size) {
      found.push_back({path, counted(wanted.size(), "element"), counted(size, "element")});
    }
    for (std::size_t i = 0; i < std::min(wanted.size(), actual.size()); ++i) {
      compare(wanted[i], actual[i], fmt::format("{}[{}]", path, i), left_out, found);
    }
  } else if (!scalars_match(wanted, actual)) {
    found.push_back({path, json_text(wanted), json_text(actual)});
  }
}

}  // namespace

template <class MakeElement>
void ResultLog::add_to(List& list, Instant at, MakeElement make_element) {
  const List::Place place{at, arrivals_++};
  // One is kept at least, as it gives its list a place among the others.
  if (list.kept.size() >= std::max<std::size_t>(1, longest_list_)) {
    ++list.left_out;
    if (place > list.kept.rbegin()->first) return;
    list.kept.erase(std::prev(list.kept.end()));
  }
  list.kept.emplace_hint(list.kept.end(), place, make_element());
}

void ResultLog::add_settled(const Fight& fight, const Attempt& attempt) {
  if (!is_declared(attempt.id))
    add_to(attempts_, attempt.began, [&] { return attempt_result(fight, attempt); });
  for (const Attempt& opening : openings_in(*fight.tuning, attempt)) {
    add_to(timings_[fight.tuning->windows[opening.id].name], attempt.began,
           [&] { return timing_result(fight, opening); });
  }
}

void ResultLog::add(const Fight& fight, std::span<const Event> events) {
  digest_.add(events);
  for (const Event& event : events) {
    if (const auto* hit = event.as<Hit>())
      add_to(hits_, event.at, [&] { return hit_result(fight, event.at, *hit); });
    if (const auto* fired = event.as<QuirkFired>())
      add_to(quirks_, event.at, [&] { return quirk_result(fight, event.at, *fired); });
    if (const Attempt* settled = attempt_settled_by(event)) add_settled(fight, *settled);
  }
}

Json ResultLog::finish(const Fight& fight) && {
  Json left_out = Json::object();
  const auto elements = [&](List& list, const std::string& path) {
    Json array = Json::array();
    for (auto& element : std::exchange(list.kept, {})) array.push_back(std::move(element.second));
    if (list.left_out > 0) left_out[path] = list.left_out;
    return array;
  };
  std::map<List::Place, std::string> by_first_opening;
  for (const auto& [name, list] : timings_) by_first_opening[list.kept.begin()->first] = name;
  Json timings = Json::object();
  for (const auto& [place, name] : by_first_opening)
    timings[name] = elements(timings_[name], "timings." + name);
  Json fighters = Json::object();
  for (const Fighter& fighter : fight.fighters)
    fighters[name_of(fighter)] = fighter_result(fight, fighter);
  digest_.add(fight);
  Json result{{"attempts", elements(attempts_, "attempts")},
              {"hits", elements(hits_, "hits")},
              {"quirks", elements(quirks_, "quirks")},
              {"fighters", std::move(fighters)},
              {"seconds", to_seconds(fight.now)},
              {"winner", name_or_null(fight.winner)},
              {"digest", digest_.text()},
              {"timings", std::move(timings)}};
  if (!left_out.empty()) result[kLeftOut] = std::move(left_out);
  return result;
}

// NOLINTNEXTLINE(misc-no-recursion): a document's depth is limited
std::size_t longest_list_in(const Json& expect) {
  if (!expect.is_structured()) return 0;
  std::size_t longest = expect.is_array() ? expect.size() : 0;
  for (const Json& inner : expect) longest = std::max(longest, longest_list_in(inner));
  return longest;
}

const Schema& expectation_schema() {
  static const Schema schema = Schema::object(
      {{"attempts", Schema::list(expected_attempt()), "One for each finisher."},
       {"timings", Schema::map(Schema::list(expected_timing())),
        "Each window's openings, by its name. An empty list says that it never opens."},
       {"hits", Schema::list(expected_hit()), "One for each blow that reached a target."},
       {"quirks", Schema::list(expected_quirk()), "One for each time that a boss's quirk fired."},
       {"fighters", Schema::map(expected_fighter()), "By name, at the end."},
       {"seconds", Schema::number(), "When the fight stopped."},
       {"winner", Schema::choice<Side>().or_null(), "The side that won."},
       {"digest", Schema::text(), "A hash of every event and the final state."}});
  return schema;
}

Json read_expectation(const Field& field) {
  field.allow_keys(expectation_schema().keys());
  if (const auto attempts = field.find("attempts"))
    allow_keys_of_each(attempts->elements(), expected_attempt());
  if (const auto timings = field.find("timings")) {
    for (const Field& window : timings->members())
      allow_keys_of_each(window.elements(), expected_timing());
  }
  if (const auto hits = field.find("hits")) allow_keys_of_each(hits->elements(), expected_hit());
  if (const auto quirks = field.find("quirks"))
    allow_keys_of_each(quirks->elements(), expected_quirk());
  if (const auto fighters = field.find("fighters"))
    allow_keys_of_each(fighters->members(), expected_fighter());
  return field.to_json();
}

std::vector<Mismatch> find_mismatches(const Json& expect, const Json& result) {
  std::vector<Mismatch> found;
  compare(expect, result, "", result.value(kLeftOut, Json::object()), found);
  return found;
}

}  // namespace plusone::io
