#include "io/study/study_file.hpp"

#include <algorithm>
#include <map>

#include "base/hash.hpp"
#include "base/words.hpp"
#include "io/scenario/scenario.hpp"
#include "io/scenario/setup_json.hpp"
#include "io/tuning/tuning_schema.hpp"
#include "io/tuning/warnings.hpp"
#include "sim/match/dojo.hpp"
#include "sim/match/take_over.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::io {
namespace {

constexpr std::size_t kFewestConditions = 2;
constexpr std::size_t kMostConditions = 6;
constexpr int kMostAttempts = 2000;
constexpr int kMostFights = 100;
constexpr int kUsualWarmUp = 10;
constexpr std::size_t kMostQuestions = 10;
constexpr int kUsualScale = 7;
constexpr int kWidestScale = 11;
// In characters, so that each fits its place on the screen.
constexpr std::size_t kLongestStudyName = 100;
constexpr std::size_t kLongestStudyText = 400;

std::string bounded_text(const Field& field, const std::string& text, std::size_t longest) {
  if (character_count(text) > longest)
    field.fail(fmt::format("is longer than the limit of {} characters", longest));
  return text;
}

std::string text_or(const Field& object, std::string_view key, std::size_t longest,
                    const std::string& otherwise) {
  const std::optional<Field> field = object.given(key);
  return field ? bounded_text(*field, field->text(), longest) : otherwise;
}

const Schema& question_schema() {
  static const Schema schema =
      Schema::object({{"ask", Schema::text(kLongestStudyText), "The question."},
                      {"scale", Schema::whole(2, kWidestScale).by_default(kUsualScale),
                       "How many answers there are to choose from."},
                      {"low", Schema::text(kLongestStudyName), "The words at the low end."},
                      {"high", Schema::text(kLongestStudyName), "The words at the high end."}})
          .requiring(name_list("ask"));
  return schema;
}

std::vector<study::Question> read_questions(const Field& list) {
  std::vector<study::Question> questions;
  for (const Field& field : list.elements()) {
    if (questions.size() == kMostQuestions)
      list.fail(fmt::format("a study has at most {} questions", kMostQuestions));
    field.allow_keys(question_schema().keys());
    const Field ask = field.at("ask");
    const std::optional<Field> scale = field.given("scale");
    questions.push_back({bounded_text(ask, ask.text(), kLongestStudyText),
                         scale ? static_cast<int>(scale->integer(2, kWidestScale)) : kUsualScale,
                         text_or(field, "low", kLongestStudyName, "Not at all"),
                         text_or(field, "high", kLongestStudyName, "Very")});
  }
  return questions;
}

void read_counts(const Field& object, study::Study& study) {
  const std::optional<Field> fights = object.given("fights");
  const std::optional<Field> attempts = object.given("attempts");
  if (fights && attempts) fights->fail(R"(a study counts "attempts" or "fights", not both)");
  if (!fights && !attempts)
    object.fail(R"(a study needs "attempts", or "fights" if its task has a real enemy)");
  if (fights && !object.given("task")) fights->fail(R"(a fight needs a "task" with an enemy)");
  study.counts_fights = fights.has_value();
  study.count = static_cast<int>(fights ? fights->integer(1, kMostFights)
                                        : attempts->integer(1, kMostAttempts));
  const std::optional<Field> warm_up = object.given("warm_up");
  study.warm_up = warm_up ? static_cast<int>(warm_up->integer(0, kMostAttempts)) : kUsualWarmUp;
}

Setup plain_dojo(const Tuning& tuning) {
  return dojo_setup(tuning, {.window = kNPlusOneWindow}, Setup{}.seed);
}

bool is_real_enemy(const Tuning& tuning, const FighterSetup& fighter) {
  return fighter.side == Side::enemy && !tuning.units[fighter.unit].practice &&
         !fighter.assists.revives;
}

bool can_be_won(const Tuning& tuning, const Setup& match) {
  return match.journey || std::ranges::any_of(match.fighters, [&](const FighterSetup& fighter) {
           return is_real_enemy(tuning, fighter);
         });
}

Setup read_fight(const Field& task, const Tuning& tuning) {
  Setup fight = played_by_hand(
      read_scenario_setup(task, tuning, {default_player(tuning), default_enemy(tuning)}));
  if (!can_be_won(tuning, fight))
    task.fail(R"(a dummy cannot be beaten, so count "attempts" on it)");
  const auto is_placed = [](const FighterSetup& fighter) { return fighter.position.has_value(); };
  // A tester should not begin within reach of a blow.
  if (!fight.journey && !task.find("line_up") && std::ranges::none_of(fight.fighters, is_placed))
    line_up(tuning, fight.fighters);
  return fight;
}

Setup read_task_drill(const Field& task, const Tuning& tuning) {
  const Setup dojo = plain_dojo(tuning);
  Setup drill =
      played_by_hand(read_scenario_setup(task, tuning, {dojo.fighters[0], dojo.fighters[1]}));
  if (drill.journey || std::ranges::any_of(drill.fighters, &FighterSetup::names_a_tier))
    task.fail(R"(a task against a real enemy counts "fights", not "attempts")");
  if (!task.find("venue")) drill.venue = Venue::dojo;
  drill.steps.clear();
  // A death would end the round before its attempts are made.
  for (FighterSetup& fighter : drill.fighters) fighter.assists.revives = true;
  return drill;
}

Setup warm_up_for(const Setup& fight, const Tuning& tuning) {
  Setup drill = plain_dojo(tuning);
  FighterSetup player = fight.fighters.front();
  player.assists = drill.fighters.front().assists;
  player.position.reset();
  drill.fighters.front() = player;
  return drill;
}

study::Condition read_condition(const Field& object, const Field& values,
                                const std::shared_ptr<const Document>& document, StudyFile& file) {
  static const Document no_task(Source{"task", "{}"});
  const Field task = object.given("task").value_or(no_task.root());
  std::vector<TuningLayer> layers;
  if (const auto own = task.given("tuning")) layers.push_back(layer_from(document, *own));
  layers.push_back(layer_from(document, values));
  study::Condition condition{bounded_text(values, values.written_key(), kLongestStudyName),
                             apply_layers(*file.content, layers)};
  if (const auto window = object.given("window"))
    condition.window = read_id(*window, "window", condition.tuning->windows);
  if (condition.window == kNPlusTwoWindow)
    condition.tuning = with_values(*condition.tuning, {{"n_plus_two.enabled", true}});
  const Tuning& tuning = *condition.tuning;
  if (file.study.counts_fights) condition.fight = read_fight(task, tuning);
  condition.drill = file.study.counts_fights ? warm_up_for(condition.fight, tuning)
                                             : read_task_drill(task, tuning);
  stage_drill(tuning, condition.window, condition.drill.fighters[0], condition.drill.fighters[1]);
  for (std::string& warning : warning_messages(tuning, layers)) {
    if (std::ranges::count(file.warnings, warning) == 0)
      file.warnings.push_back(std::move(warning));
  }
  return condition;
}

// Each value by the hash of its dotted key, since a stranger's keys may be very long.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than kMaxNesting
void add_leaves(const Json& value, TextHash key, std::map<std::string, std::string>& leaves) {
  if (!value.is_structured() || value.empty()) {
    leaves[key.text()] = json_text(value.is_number() ? Json(value.get<double>()) : value);
    return;
  }
  for (const auto& member : value.items())
    add_leaves(member.value(), TextHash(key).add(".").add(lower_case(member.key())), leaves);
}

// Only the conditions and the lists have an order.
std::string fingerprint_of(const Json& written, const study::Study& study) {
  std::map<std::string, std::string> values;
  for (const auto& member : written.items()) {
    const std::string key = lower_case(member.key());
    if (key != "format" && key != "version" && key != "content")
      add_leaves(member.value(), TextHash().add(key), values);
  }
  TextHash hash;
  for (const auto& [key, value] : values) hash.add(key).add("=").add(value).add("\n");
  for (const study::Condition& condition : study.conditions) hash.add(condition.name).add("\n");
  return hash.text();
}

Json content_in_full(const Tuning& content) {
  Json object{{"format", kContentFormat}};
  object.update(assignments_json(Tunables(content).given_values()));
  return object;
}

// A drill's task is laid over the dojo's, so it leaves out what the dojo has anyway.
Json task_fighter(const FighterSetup& fighter, const Tuning& tuning, const FighterSetup* usual) {
  Json object = fighter_json(fighter, tuning);
  if (usual == nullptr) return object;
  for (const char* key : {"ai", "pattern", "spars_for", "assists"}) object.erase(key);
  if (fighter.assists == usual->assists) return object;
  Assists::fields(fighter.assists, [&](const char* key, bool on) { object["assists"][key] = on; });
  return object;
}

Json task_of(const Setup& match, const Tuning& tuning) {
  const Setup dojo = plain_dojo(tuning);
  const bool is_drill = !can_be_won(tuning, match);
  Json task{{"player",
             task_fighter(match.fighters[0], tuning, is_drill ? dojo.fighters.data() : nullptr)}};
  for (const FighterSetup& fighter : std::span(match.fighters).subspan(1)) {
    task[fighter.side == Side::enemy ? "enemies" : "allies"].push_back(
        task_fighter(fighter, tuning, is_drill ? &dojo.fighters.back() : nullptr));
  }
  if (match.journey) task["adventure"] = journey_json(*match.journey, tuning);
  return task;
}

}  // namespace

const Schema& study_schema() {
  // Its task and its content may add entries, which the other values then name.
  static const Schema values = Schema::defined(kContentDefinition);
  static const Schema schema =
      Schema::object(
          {{"title", Schema::text(kLongestStudyText), "For the report. Testers never see it."},
           {"intro", Schema::text(kLongestStudyText), "For the testers' first screen."},
           {"task", scenario_schema().with({{"tuning", values, "Values for every condition."}}),
            "A scenario's keys. By default the dojo."},
           {"window", Schema::name_in("windows"), "The window under test. By default N+1."},
           {"conditions",
            Schema::map(values)
                .with_word("minProperties", kFewestConditions)
                .with_word("maxProperties", kMostConditions),
            "Tunings by name, each laid over the task. The first is the baseline."},
           {"warm_up", Schema::whole(0, kMostAttempts).by_default(kUsualWarmUp),
            "How many attempts on the dummy come first. They count nowhere."},
           {"attempts", Schema::whole(1, kMostAttempts), "How many a round lasts."},
           {"fights", Schema::whole(1, kMostFights),
            "In place of attempts, for a task against a real enemy."},
           {"questions", Schema::list(question_schema(), 0, kMostQuestions),
            "Asked after each round."},
           {"timing_bar", Schema::choice<study::TimingBar>(), "How much of the bar testers see."},
           {"content", values, "All of the game's own values. The game writes it."}})
          .as_file(kStudyFormat, kStudyVersion)
          .requiring(name_list("conditions"));
  return schema;
}

SharedStudy read_study(const std::shared_ptr<const Document>& document, const Field& object,
                       SharedTuning content) {
  object.check_format(kStudyFormat, kStudyVersion);
  object.allow_keys(study_schema().keys());
  StudyFile file{.content = std::move(content), .whole = object.to_json(Field::Keys::as_written)};
  // It is a place on the designer's machine, and no part of the study.
  file.whole.erase(std::string(kSchemaKey));
  if (const auto own = object.find("content")) {
    file.content = apply_layers(Tunables(), std::array{layer_from(document, *own)});
  } else {
    file.whole["content"] = content_in_full(*file.content);
  }
  study::Study& study = file.study;
  study.title = text_or(object, "title", kLongestStudyText, "A study");
  study.intro = text_or(object, "intro", kLongestStudyText, "");
  read_counts(object, study);
  if (const auto questions = object.given("questions"))
    study.questions = read_questions(*questions);
  if (const auto bar = object.given("timing_bar"))
    study.timing_bar = read_enum<study::TimingBar>(*bar, "timing bar");

  const std::vector<Field> conditions = object.at("conditions").members();
  if (conditions.size() < kFewestConditions || conditions.size() > kMostConditions) {
    object.at("conditions")
        .fail(fmt::format("a study has {} to {} conditions, not {}", kFewestConditions,
                          kMostConditions, conditions.size()));
  }
  for (const Field& values : conditions)
    study.conditions.push_back(read_condition(object, values, document, file));
  const study::Condition& baseline = study.conditions.front();
  study.window = baseline.tuning->windows[baseline.window].name;
  file.fingerprint = fingerprint_of(file.whole, study);
  return std::make_shared<const StudyFile>(std::move(file));
}

SharedStudy load_study(const std::filesystem::path& file, SharedTuning content) {
  const auto document = std::make_shared<const Document>(file);
  return read_study(document, document->root(), std::move(content));
}

std::string study_of_two(const NamedTuning& first, const NamedTuning& second,
                         const Json& task_values, const Setup& match, WindowId window,
                         study::TimingBar bar) {
  constexpr int kWarmUp = 5;
  constexpr int kAttempts = 20;
  constexpr int kFights = 2;
  const Tuning& tuning = *first.tuning;
  Json object{{"format", kStudyFormat},
              {"version", kStudyVersion},
              {"title", fmt::format("{} or {}?", first.name, second.name)},
              {"task", task_of(played_by_hand(match), tuning)},
              {"window", tuning.windows[window].name}};
  object["task"]["tuning"] = task_values;
  // Keys that differ only in their letter case would count as one.
  const bool clash = lower_case(first.name) == lower_case(second.name);
  object["conditions"][first.name] = Json::object();
  object["conditions"][second.name + (clash ? " (B)" : "")] =
      assignments_json(differences(tuning, *second.tuning));
  object["warm_up"] = kWarmUp;
  const bool fights = can_be_won(tuning, match);
  object[fights ? "fights" : "attempts"] = fights ? kFights : kAttempts;
  object["timing_bar"] = name_of(bar);
  object["questions"].push_back({{"ask", "How good did that feel?"}, {"scale", kUsualScale}});
  return json_text(object, 2) + '\n';
}

}  // namespace plusone::io
