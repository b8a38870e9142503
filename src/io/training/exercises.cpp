#include "io/training/exercises.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/scenario/setup_json.hpp"
#include "io/tuning/tuning_layer.hpp"
#include "io/tuning/tuning_schema.hpp"
#include "meta/training/keyed_text.hpp"
#include "os/files.hpp"
#include "sim/match/dojo.hpp"
#include "sim/match/window_drill.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone::io {
namespace {

using training::Drill;
using training::Exercise;
using training::Feat;
using training::Lesson;
using training::Medal;
using training::Scoring;

constexpr int kMostTries = 1000;
constexpr int kMostLives = 10;
constexpr int kMostLessonSuccesses = 10;
constexpr int kHighestMedalScore = 1'000'000;
constexpr double kLongestDrillSeconds = 3600;
constexpr double kSlowestLesson = 0.05;
constexpr double kStrongestEasing = 0.25;
constexpr double kStrongestNarrowing = 0.1;
constexpr std::size_t kLongestExerciseText = 200;
constexpr std::size_t kMostStages = 100;

int read_count(const Field& field, int most) {
  return static_cast<int>(field.integer(1, most));
}

Schema short_text_schema() {
  return Schema::text(kLongestExerciseText).with_word("minLength", 1);
}

const Schema& goal_schema() {
  static const Schema schema = Schema::object(
      {{"feat", Schema::choice<Feat>(), "What counts as one success."},
       {"skill", Schema::name_in("skills"), "For the feats skill, stance, window and extension."},
       {"hits", Schema::whole(1, kMostTries), "For the feat combo: the hit that must extend it."},
       {"window", Schema::name_in("windows"), "The window to hit."}});
  return schema;
}

const Schema& stage_schema() {
  static const Schema schema =
      Schema::object({{"player", fighter_schema(), "Laid over the dojo's hero."},
                      {"enemy", fighter_schema(), "Laid over the dojo's dummy."}});
  return schema;
}

Schema exercise_schema(std::string_view format) {
  return stage_schema()
      .with({{"title", short_text_schema(), "Its name on screen."},
             {"instruction", short_text_schema(),
              "What to do. A move such as {attack} is drawn as the player's own key."},
             {"about", short_text_schema(), "A second line."},
             {"goal", goal_schema(), "By default an extension."},
             {"tuning", Schema::defined(kTuningDefinition), "Values, laid over the defaults."},
             {"stages", Schema::list(stage_schema(), 1, kMostStages),
              "Each success moves on to the next, and round again."}})
      .as_file(format, kExerciseVersion);
}

Schema medals_schema() {
  std::vector<SchemaKey> keys;
  keys.reserve(kNamesOf<Medal>.size());
  for (const std::string_view medal : kNamesOf<Medal>)
    keys.push_back({medal, Schema::whole(1, kHighestMedalScore), "The score that earns it."});
  return Schema::object(keys).requiring(kNamesOf<Medal>);
}

// "03_ten_strikes.json" is "ten_strikes": the number only sets the order, so it may change.
std::string exercise_id(const Field& root) {
  std::string stem =
      lower_case(to_utf8(std::filesystem::path(root.place().source).stem().string()));
  const std::size_t digits = stem.find_first_not_of("0123456789");
  const bool numbered = digits > 0 && digits < stem.size() - 1 && stem[digits] == '_';
  return numbered ? stem.substr(digits + 1) : stem;
}

std::string read_short_text(const Field& field) {
  std::string text(trimmed(field.text()));
  if (text.empty()) field.fail("expected some text");
  if (character_count(text) > kLongestExerciseText) {
    field.fail(fmt::format("the screen has room for {} characters, and this has {}",
                           kLongestExerciseText, character_count(text)));
  }
  return text;
}

std::string read_keyed_text(const Field& field, const Tuning& tuning) {
  const std::vector<std::string> moves = tuning.skills.names();
  std::vector<std::string_view> keys(moves.begin(), moves.end());
  keys.insert(keys.end(), {training::kWalkKeys, training::kSwapKey});
  std::string text = read_short_text(field);
  for (const training::Piece& piece : training::pieces_of(text)) {
    if (piece.is_key && std::ranges::find(keys, piece.text) == keys.end()) {
      field.fail(unknown_name("key", piece.text, keys));
    }
    if (piece.text.starts_with('{')) field.fail("a key is named as {attack}, and this { has no }");
  }
  return text;
}

Move read_goal_skill(const Field& field, Feat feat, const Tuning& tuning) {
  const Move skill = read_id(field, "skill", tuning.skills);
  if (skill == Move::attack) field.fail("an attack is not a skill");
  if (feat == Feat::stance && !tuning.skills[skill].is_stance())
    field.fail("expected a stance, such as defense or counter");
  if (feat == Feat::skill && !tuning.skills[skill].strikes())
    field.fail("expected a skill that strikes a blow");
  if (feat != Feat::stance && feat != Feat::skill && feat != Feat::extension &&
      feat != Feat::window) {
    field.fail("only the feats skill, stance, window and extension name a skill");
  }
  return skill;
}

training::Goal read_goal(const Field& field, const Tuning& tuning) {
  field.allow_keys(goal_schema().keys());
  const bool has_feat = field.find("feat") || !field.find("window");
  training::Goal goal{has_feat ? read_enum<Feat>(field.at("feat"), "feat") : Feat::window};
  if (goal.feat == Feat::window) {
    goal.window = read_id(field.at("window"), "window", tuning.windows);
    if (goal.window == kNPlusOneWindow) goal.feat = Feat::extension;
    if (goal.window == kNPlusTwoWindow) goal = {Feat::n_plus_two};
  } else if (const auto window = field.find("window")) {
    window->fail("only the feat window names one");
  }
  if (const auto skill = field.find("skill"))
    goal.skill = read_goal_skill(*skill, goal.feat, tuning);
  if (goal.feat == Feat::combo) {
    goal.hits = read_count(field.at("hits"), kMostTries);
  } else if (const auto hits = field.find("hits")) {
    hits->fail("only the feat combo counts hits");
  }
  return goal;
}

Setup read_stage(const Field& field, const Exercise& exercise, Setup stage) {
  const Tuning& tuning = *exercise.tuning;
  const bool to_the_death = exercise.goal.feat == Feat::win;
  for (FighterSetup& fighter : stage.fighters) fighter.assists.revives = !to_the_death;
  const auto read = [&](std::string_view key, FighterSetup& fighter) {
    const std::optional<Field> given = field.find(key);
    if (!given) return;
    fighter = read_fighter(*given, tuning, fighter);
    refuse_aid(*given, fighter);
    if (fighter.assists.revives != to_the_death) return;
    given->fail(to_the_death ? R"(a fight must end to be won, so "revives" must stay off)"
                             : R"(nobody may die here, so "revives" must stay on)");
  };
  read("player", stage.fighters.front());
  read("enemy", stage.fighters.back());
  if (stage.fighters.front().names_a_tier()) {
    field.at("player").fail("the keys play the player, so it takes no \"ai\"");
  }
  return stage;
}

bool can_be_exposed(const Tuning& tuning, const FighterSetup& foe) {
  const std::vector<Move> skills = skills_of(tuning, tuning.units[foe.unit]);
  return foe.names_a_tier() && std::ranges::any_of(skills, [&](Move skill) {
           return tuning.skills[skill].exposes > Duration::zero();
         });
}

// What the feats that need no window lack in this stage, if anything.
std::optional<std::string_view> lack_in(const Tuning& tuning, Feat feat, const Setup& stage) {
  const FighterSetup& player = stage.fighters.front();
  const FighterSetup& foe = stage.fighters.back();
  if (feat == Feat::stance && foe.ai == Tier::none) {
    return R"(a stance needs an enemy that strikes: give it an "ai", such as "novice")";
  }
  if (feat == Feat::breather && player.assists.endless_stamina) {
    return R"(the player never tires: turn "endless_stamina" off in the "assists")";
  }
  if (feat == Feat::swap && !player.second_weapon) return R"(the player needs a "second_weapon")";
  if (feat == Feat::reading && tuning.tiers[foe.ai.value_or(Tier::none)].reads_after == 0) {
    return R"(this enemy never reads a foe: give it an "ai", such as "intermediate")";
  }
  if (feat == Feat::opening && !can_be_exposed(tuning, foe)) {
    return R"(the enemy needs an "ai", and a move that "exposes" it)";
  }
  return std::nullopt;
}

bool needs_n_plus_one(Feat feat) {
  return feat == Feat::watch || feat == Feat::extension || feat == Feat::combo;
}

// A goal that cannot be met would leave the player stuck.
void check_stage(const Field& place, const Exercise& exercise, const Setup& stage) {
  const Tuning& tuning = *exercise.tuning;
  const Feat feat = exercise.goal.feat;
  const FighterSetup& player = stage.fighters.front();
  const Duration stun = training::finisher_stun(exercise.tuning, stage);
  if (const auto lack = lack_in(tuning, feat, stage)) place.fail(std::string(*lack));
  if (feat == Feat::window) {
    const std::vector<WindowId> own = windows_of_player(tuning, player.unit);
    if (std::ranges::find(own, exercise.goal.window) == own.end()) {
      place.fail(R"(that window never opens for the player: see its "enabled" and "who")");
    }
  } else if (feat == Feat::n_plus_two) {
    const WeaponId weapon = player.weapon_in_hand(tuning);
    if (!allows_n_plus_two(tuning, tuning.weapons[weapon]) || stun <= Duration::zero()) {
      place.fail(R"(N+2 needs a fast weapon, a stun, and "n_plus_two.enabled" in the tuning)");
    }
  } else if (needs_n_plus_one(feat) &&
             !n_plus_one_window(tuning, tuning.weapons[player.weapon_in_hand(tuning)], stun)) {
    place.fail("there would be no window: N+1 is off, or the enemy's Focus leaves no stun");
  }
}

void read_stages(const Field& root, Exercise& exercise) {
  const Tuning& tuning = *exercise.tuning;
  const Setup base = read_stage(root, exercise,
                                dojo_setup(tuning, {.window = exercise.goal.window}, Setup{}.seed));
  const std::optional<Field> list = root.find("stages");
  if (!list) {
    check_stage(root.find("goal").value_or(root), exercise, exercise.stages.emplace_back(base));
    return;
  }
  const std::vector<Field> stages = list->elements();
  if (stages.empty() || stages.size() > kMostStages) {
    list->fail(fmt::format("expected 1 to {} stages", kMostStages));
  }
  for (const Field& field : stages) {
    field.allow_keys(stage_schema().keys());
    const Setup& stage = exercise.stages.emplace_back(read_stage(field, exercise, base));
    if (!std::ranges::equal(stage.fighters, base.fighters, {}, &FighterSetup::unit,
                            &FighterSetup::unit)) {
      field.fail("a stage cannot change a unit; name it once, outside \"stages\"");
    }
    check_stage(field, exercise, stage);
  }
}

void read_exercise(const std::shared_ptr<const Document>& document, const Tuning& content,
                   Exercise& exercise) {
  const Field root = document->root();
  exercise.id = exercise_id(root);
  exercise.title = read_short_text(root.at("title"));
  const std::optional<Field> own = root.find("tuning");
  exercise.tuning = own ? apply_layers(content, std::array{layer_from(document, *own)})
                        : std::make_shared<const Tuning>(content);
  exercise.instruction = read_keyed_text(root.at("instruction"), *exercise.tuning);
  if (const auto about = root.find("about"))
    exercise.about = read_keyed_text(*about, *exercise.tuning);
  if (const auto goal = root.find("goal")) exercise.goal = read_goal(*goal, *exercise.tuning);
  read_stages(root, exercise);
}

training::Limits read_limits(const Field& root) {
  training::Limits limits;
  if (const auto tries = root.find("tries")) limits.tries = read_count(*tries, kMostTries);
  if (const auto lives = root.find("lives")) limits.lives = read_count(*lives, kMostLives);
  if (const auto seconds = root.find("seconds")) {
    limits.time = from_seconds(seconds->number(1, kLongestDrillSeconds));
  }
  if (!limits.tries && !limits.lives && !limits.time) {
    root.fail(R"(a drill must end: give it "tries", "lives" or "seconds")");
  }
  return limits;
}

void read_medals(const Field& field, Drill& drill) {
  field.allow_keys(kNamesOf<Medal>);
  std::optional<int> lesser;
  for (const Medal medal : every<Medal>()) {
    const Field given = field.at(name_of(medal));
    const int score = drill.medals[medal] = read_count(given, kHighestMedalScore);
    if (lesser && !drill.is_better(score, *lesser)) {
      given.fail(fmt::format("must be {} than the medal before it, which is {}",
                             drill.scoring == Scoring::narrowest ? "less" : "more", *lesser));
    }
    lesser = score;
  }
  const bool adds_up = drill.scoring == Scoring::landed || drill.scoring == Scoring::points;
  if (!adds_up || !drill.limits.tries) return;
  const int most =
      *drill.limits.tries * (drill.scoring == Scoring::points ? training::kCentrePoints : 1);
  if (drill.medals[Medal::gold] > most) {
    field.at("gold").fail(
        fmt::format("cannot be earned: the most that the tries give is {}", most));
  }
}

template <class Kind, class Reader>
Shelf<Kind> load_shelf(const std::filesystem::path& folder, const Tuning& content, Reader read) {
  Shelf<Kind> shelf;
  for (const std::filesystem::path& file : os::files_in(folder, ".json")) {
    try {
      Kind item = read(std::make_shared<const Document>(file), content);
      if (std::ranges::find(shelf.items, item.id, &Kind::id) != shelf.items.end()) {
        throw Error({file.string()},
                    fmt::format("another file is also called \"{}\", but for its number", item.id));
      }
      shelf.items.push_back(std::move(item));
    } catch (const Error& error) {
      shelf.faults.emplace_back(error.what());
    }
  }
  if (shelf.items.empty() && shelf.faults.empty()) {
    shelf.faults.push_back(fmt::format("{}: is missing, or has no .json file", folder.string()));
  }
  return shelf;
}

}  // namespace

const Schema& lesson_schema() {
  static const Lesson usual;
  static const Schema schema =
      exercise_schema(kLessonFormat)
          .with({{"count", Schema::whole(1, kMostLessonSuccesses).by_default(usual.count),
                  "The successes that pass it."},
                 {"slow_motion", Schema::number(kSlowestLesson, 1).by_default(usual.slow_motion),
                  "The speed while the timing bar runs."},
                 {"patience", Schema::whole(1, kMostTries).by_default(usual.patience),
                  "After this many misses in a row, the bar slows."},
                 {"easing", Schema::number(kStrongestEasing, 1).by_default(usual.easing),
                  "What its speed is then multiplied by."},
                 {"praise", short_text_schema(), "What it says when it is passed."}})
          .requiring(name_list("title", "instruction"));
  return schema;
}

const Schema& drill_schema() {
  static const Schema schema =
      exercise_schema(kDrillFormat)
          .with({{"tries", Schema::whole(1, kMostTries), "A run ends after this many."},
                 {"lives", Schema::whole(1, kMostLives), "A run ends after this many misses."},
                 {"seconds", Schema::number(1, kLongestDrillSeconds),
                  "A run ends this long after its first move."},
                 {"score", Schema::choice<Scoring>().by_default(name_of(Drill{}.scoring)),
                  "Successes, points for nearness to the centre, the least window, or most hits."},
                 {"medals", medals_schema(), "The scores to reach."},
                 {"hide_window", Schema::flag(), "Takes away the bar and the window's sound."},
                 {"narrows", Schema::number(kStrongestNarrowing, 1),
                  "The share of the window's width that each success leaves."}})
          .requiring(name_list("title", "instruction", "medals"));
  return schema;
}

Lesson read_lesson(const std::shared_ptr<const Document>& document, const Tuning& content) {
  const Field root = document->root();
  root.check_format(kLessonFormat, kExerciseVersion);
  root.allow_keys(lesson_schema().keys());
  Lesson lesson;
  read_exercise(document, content, lesson);
  if (const auto count = root.find("count"))
    lesson.count = read_count(*count, kMostLessonSuccesses);
  if (lesson.goal.feat == Feat::win && lesson.count > 1)
    root.at("count").fail("a fight is won once");
  if (const auto speed = root.find("slow_motion"))
    lesson.slow_motion = speed->number(kSlowestLesson, 1);
  if (const auto misses = root.find("patience")) lesson.patience = read_count(*misses, kMostTries);
  if (const auto easing = root.find("easing")) lesson.easing = easing->number(kStrongestEasing, 1);
  if (const auto praise = root.find("praise"))
    lesson.praise = read_keyed_text(*praise, *lesson.tuning);
  return lesson;
}

Drill read_drill(const std::shared_ptr<const Document>& document, const Tuning& content) {
  const Field root = document->root();
  root.check_format(kDrillFormat, kExerciseVersion);
  root.allow_keys(drill_schema().keys());
  Drill drill;
  read_exercise(document, content, drill);
  if (drill.goal.feat == Feat::win) root.at("goal").fail("only a lesson can be a fight to win");
  drill.limits = read_limits(root);
  const bool extends = drill.goal.feat == Feat::extension || drill.goal.feat == Feat::window;
  if (const auto score = root.find("score")) {
    drill.scoring = read_enum<Scoring>(*score, "score");
    if (drill.scoring != Scoring::landed && !extends)
      score->fail("needs the feat extension or window");
  }
  if (const auto narrows = root.find("narrows")) {
    drill.narrows = narrows->number(kStrongestNarrowing, 1);
    if (!extends) narrows->fail("needs the feat extension or window");
  }
  if (const auto hides = root.find("hide_window")) drill.hides_window = hides->boolean();
  read_medals(root.at("medals"), drill);
  return drill;
}

Shelf<Lesson> load_lessons(const std::filesystem::path& assets, const Tuning& content) {
  return load_shelf<Lesson>(assets / "lessons", content, read_lesson);
}

Shelf<Drill> load_drills(const std::filesystem::path& assets, const Tuning& content) {
  return load_shelf<Drill>(assets / "drills", content, read_drill);
}

}  // namespace plusone::io
