#include "io/scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "io/scenario/result.hpp"
#include "io/scenario/setup_json.hpp"
#include "io/tuning/tuning_schema.hpp"
#include "io/tuning/warnings.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::io {
namespace {

constexpr Duration kDefaultLength = std::chrono::seconds(10);
constexpr double kLongestScenario = 360'000;
constexpr double kLargestBotTime = 10;

// The first of scenario_schema's keys are those that no tuning file has.
constexpr std::size_t kKeysOfScenariosAlone = 11;

const Schema& step_schema() {
  static const Schema schema =
      Schema::object(
          {{"press", Schema::name_in("skills"), "The move."},
           {"by", Schema::text().by_default("player"), "The fighter: player, enemy1, ally1..."},
           {"at", Schema::number(0, kLongestScenario), "Seconds from the start."},
           {"after_hit", Schema::number(0, kLongestScenario),
            "Seconds from the landing of that fighter's last chain attack."},
           {"force", forced_schema(), "Fixes the dice of the hit."}})
          .requiring(name_list("press"))
          .with_word("not", {{"required", Json::array({"at", "after_hit"})}});
  return schema;
}

const Schema& scenario_bot_schema() {
  static const Schema schema = Schema::object(
      {{"bias", Schema::number(-kLargestBotTime, kLargestBotTime),
        "How late it presses on average, in seconds."},
       {"spread", Schema::number(0, kLargestBotTime),
        "The standard deviation of its presses, in seconds."},
       {"reaction", Schema::number(0, kLargestBotTime), "Its reaction time, in seconds."},
       {"style", Schema::choice<BotStyle>(), "Whether it times its presses."}});
  return schema;
}

Duration read_seconds(const Field& field, double low, double high) {
  return from_seconds(field.number(low, high));
}

void add_fighters(const Field& list, const FighterSetup& base, const Tuning& tuning,
                  std::vector<FighterSetup>& fighters) {
  for (const Field& field : list.elements()) {
    fighters.push_back(read_fighter(field, tuning, base));
    if (fighters.size() > kMaxFighters)
      list.fail(fmt::format("a fight has at most {} fighters", kMaxFighters));
  }
}

std::vector<FighterSetup> read_fighters(const Field& root, const Tuning& tuning,
                                        const UsualFighters& usual) {
  std::vector<FighterSetup> fighters{usual.player};
  if (const auto player = root.find("player")) {
    fighters[0] = read_fighter(*player, tuning, fighters[0]);
    refuse_aid(*player, fighters[0]);
  }
  if (const auto enemies = root.find("enemies")) {
    add_fighters(*enemies, usual.enemy, tuning, fighters);
    if (fighters.size() == 1)
      enemies->fail("a fight needs an enemy; leave the key out for a dummy");
  } else if (!root.find("adventure")) {
    fighters.push_back(usual.enemy);
  }
  if (const auto allies = root.find("allies"))
    add_fighters(*allies, default_player(tuning), tuning, fighters);
  if (const auto wanted = root.find("line_up"); wanted && wanted->boolean())
    line_up(tuning, fighters);
  return fighters;
}

Step read_step(const Field& field, const Tuning& tuning, std::span<const std::string> names) {
  field.allow_keys(step_schema().keys());
  Step step;
  step.press.move = read_id(field.at("press"), "move", tuning.skills);
  if (const auto by = field.find("by")) step.by = read_fighter_id(*by, names);
  if (const auto force = field.find("force")) step.press.forced = read_forced(*force);
  if (const auto at = field.find("at")) step.at = kStart + read_seconds(*at, 0, kLongestScenario);
  if (const auto after = field.find("after_hit")) {
    if (step.at) after->fail(R"(a step has "at" or "after_hit", not both)");
    step.after_hit = read_seconds(*after, 0, kLongestScenario);
  }
  return step;
}

std::vector<Step> read_steps(const Field& list, const Tuning& tuning,
                             std::span<const FighterSetup> fighters) {
  const std::vector<std::string> names = fighter_names(fighters);
  std::vector<Step> steps;
  std::set<FighterId> attackers;
  for (const Field& field : list.elements()) {
    const Step& step = steps.emplace_back(read_step(field, tuning, names));
    if (step.after_hit && !attackers.contains(step.by)) {
      field.at("after_hit")
          .fail(fmt::format("no earlier step is an attack by {}, so there is no hit to count from",
                            names[static_cast<std::size_t>(step.by)]));
    }
    if (step.press.move == Move::attack) attackers.insert(step.by);
  }
  return steps;
}

BotProfile read_bot(const Field& field, const Tuning& tuning) {
  field.allow_keys(scenario_bot_schema().keys());
  BotProfile bot = default_bot(tuning);
  if (const auto bias = field.find("bias"))
    bot.bias = read_seconds(*bias, -kLargestBotTime, kLargestBotTime);
  if (const auto spread = field.find("spread"))
    bot.spread = read_seconds(*spread, 0, kLargestBotTime);
  if (const auto reaction = field.find("reaction"))
    bot.reaction = read_seconds(*reaction, 0, kLargestBotTime);
  if (const auto style = field.find("style")) bot.style = read_enum<BotStyle>(*style, "style");
  return bot;
}

Venue fitting_venue(std::span<const FighterSetup> fighters, const Tuning& tuning) {
  const bool only_practice = std::ranges::all_of(fighters, [&](const FighterSetup& fighter) {
    return fighter.side == Side::player || tuning.units[fighter.unit].practice;
  });
  return only_practice ? Venue::dojo : Venue::arena;
}

}  // namespace

const Schema& scenario_schema() {
  static const Schema schema =
      Schema::object(
          {{"name", Schema::text(), "By default the file's name."},
           {"description", Schema::text(), "What it shows."},
           {"seed", Schema::whole().with_word("minimum", 0).by_default(Setup{}.seed),
            "Of the dice."},
           {"venue", Schema::choice<Venue>(), "It changes only the look."},
           {"tuning", Schema::defined(kTuningDefinition), "Values for this fight."},
           {"player", fighter_schema(), "By default the hero."},
           {"allies", Schema::list(fighter_schema(), 0, kMaxFighters), "Named ally1 and so on."},
           {"line_up", Schema::flag(), "Starts the two sides in facing ranks."},
           {"steps", Schema::list(step_schema()), "The presses, which are made in order."},
           {"seconds", Schema::number(0, kLongestScenario).by_default(to_seconds(kDefaultLength)),
            "When the fight stops, unless one side is dead sooner."},
           {"expect", expectation_schema(), "The part of the result to check."},
           {"adventure", journey_schema(), "A route to fight along."},
           {"enemies", Schema::list(fighter_schema(), 1, kMaxFighters),
            "Named enemy1 and so on. By default one dummy."},
           {"bot", scenario_bot_schema(), "It takes over the player after the steps."}})
          .as_file(kScenarioFormat, kScenarioVersion);
  return schema;
}

Setup read_scenario_setup(const Field& object, const Tuning& tuning, const UsualFighters& usual) {
  object.allow_keys(scenario_schema().keys());
  Setup setup;
  if (const auto seed = object.find("seed")) setup.seed = seed->unsigned_integer();
  setup.fighters = read_fighters(object, tuning, usual);
  const auto venue = object.find("venue");
  setup.venue = venue ? read_enum<Venue>(*venue, "venue") : fitting_venue(setup.fighters, tuning);
  if (const auto journey = object.find("adventure")) {
    setup.journey = read_journey(*journey, tuning);
    setup.venue = Venue::adventure;
  }
  if (const auto steps = object.find("steps"))
    setup.steps = read_steps(*steps, tuning, setup.fighters);
  if (const auto bot = object.find("bot")) setup.bot = read_bot(*bot, tuning);
  return setup;
}

Scenario load_scenario(const std::filesystem::path& file, const Tuning& content,
                       std::span<const TuningLayer> overrides) {
  return read_scenario(std::make_shared<const Document>(file), content, overrides);
}

Scenario read_scenario(const std::shared_ptr<const Document>& document, const Tuning& content,
                       std::span<const TuningLayer> overrides) {
  const Field root = document->root();
  root.check_format(kScenarioFormat, kScenarioVersion);
  root.allow_keys(scenario_schema().keys());

  Scenario scenario;
  const auto name = root.find("name");
  scenario.name = name ? name->text() : std::filesystem::path(root.place().source).stem().string();
  if (const auto description = root.find("description")) scenario.description = description->text();
  if (const auto tuning = root.find("tuning")) scenario.own_tuning = layer_from(document, *tuning);
  std::vector<TuningLayer> layers{scenario.own_tuning};
  layers.insert(layers.end(), overrides.begin(), overrides.end());
  scenario.tuning = apply_layers(content, layers);
  scenario.setup = read_scenario_setup(
      root, *scenario.tuning, {default_player(*scenario.tuning), default_enemy(*scenario.tuning)});
  const auto seconds = root.find("seconds");
  scenario.length = seconds ? read_seconds(*seconds, 0, kLongestScenario) : kDefaultLength;
  if (const auto expect = root.find("expect")) scenario.expect = read_expectation(*expect);
  scenario.warnings = warning_messages(*scenario.tuning, layers);
  std::ranges::move(scenario_warnings(root, *scenario.tuning, scenario.setup, scenario.length),
                    std::back_inserter(scenario.warnings));
  return scenario;
}

bool looks_like_scenario(const Field& root) {
  for (const std::string_view key : scenario_schema().keys().first(kKeysOfScenariosAlone)) {
    if (root.find(key)) return true;
  }
  const auto enemies = root.find("enemies");
  const auto adventure = root.find("adventure");
  return (enemies && enemies->is_array()) ||
         (adventure && adventure->is_object() && adventure->find("route"));
}

}  // namespace plusone::io
