#include "analysis/report/tables/adventure_tables.hpp"
#include "analysis/report/tables/camp_tables.hpp"
#include "analysis/report/tables/rule_tables.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/uses.hpp"
#include "io/save/save.hpp"
#include "io/tuning/tuning_files.hpp"
#include "os/files.hpp"
#include "sim/match/dojo.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

// One of the entries that the text names, or failing that any.
template <class Id, class Spec>
Id entry_in(const std::string& text, const Table<Id, Spec>& table) {
  std::vector<Id> named = table.ids();
  std::erase_if(named, [&](Id id) { return text.find(table[id].name) == std::string::npos; });
  if (named.empty()) named = table.ids();
  return named[text.size() % named.size()];
}

const Progress& seasoned_hero() {
  static const Progress progress = [] {
    const io::Document save(test::source_dir() / "tests/fuzz/seeds/save/full_camp.json");
    return io::read_progress(save.root());
  }();
  return progress;
}

void print_tables(const SharedTuning& tuning) {
  for (const io::Table& table :
       {analysis::windows_table(*tuning, {.focus = {15}}), analysis::units_table(tuning),
        analysis::routes_table(*tuning, true), analysis::training_table(*tuning)}) {
    io::table_csv(table);
  }
}

void use_tuning(const std::filesystem::path& file) {
  const SharedTuning tuning =
      io::apply_layers(*test::shipped_tuning(), io::load_overrides(file, {}));
  const std::string text = test::file_bytes(file);
  print_tables(tuning);

  const WeaponId weapon = entry_in(text, tuning->weapons);
  play_briefly(tuning, dojo_setup(*tuning, {.weapon = weapon}, text.size()));
  Setup duel{.seed = text.size(),
             .fighters = {default_player(*tuning),
                          {.unit = entry_in(text, tuning->units), .side = Side::enemy}}};
  duel.fighters[0].weapon = weapon;
  duel.fighters[0].armor_effect = entry_in(text, tuning->effects);
  play_briefly(tuning, duel);

  Progress progress = seasoned_hero();
  keep_camp(*tuning, progress, text.size());
  const int first_wave = text.size() % 3 == 0 ? 1000 : 1;
  go_on_adventure(tuning, progress,
                  {.route = entry_in(text, tuning->routes), .first_wave = first_wave});
}

Texts tuning_seeds() {
  Texts seeds = texts_in({"tests/fuzz/seeds/tuning"});
  for (const auto& file : os::files_in(os::assets_dir(), ".json")) {
    seeds.push_back(test::file_bytes(file));
  }
  return seeds;
}

}  // namespace

Reader tuning_reader() {
  return {"tuning", use_tuning, tuning_seeds};
}

}  // namespace plusone::fuzz
