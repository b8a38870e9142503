#include "io/save/save.hpp"

#include "analysis/report/check_file.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/uses.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

void use_save(const std::filesystem::path& file) {
  const SharedTuning tuning = test::shipped_tuning();
  const io::SaveFile save(file);
  const std::uintmax_t seed = std::filesystem::file_size(file);
  const Progress played = save.update([&](Progress& progress) {
    keep_camp(*tuning, progress, seed);
    go_on_adventure(tuning, progress, {.route = furthest_open_route(*tuning, progress)});
  });
  try {
    require(save.load() == played, "a save holds all the progress");
  } catch (const Error& error) {
    require(false, std::string("the game reads the save that it wrote: ") + error.what());
  }
  analysis::check_file(file, *tuning);
}

Texts save_seeds() {
  return texts_in({"tests/saves", "tests/fuzz/seeds/save"});
}

}  // namespace

Reader save_reader() {
  return {"save", use_save, save_seeds};
}

}  // namespace plusone::fuzz
