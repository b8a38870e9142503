#include "storage/save.hpp"

#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/uses.hpp"
#include "storage/check.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

void use_save(const std::filesystem::path& file) {
  const SharedTuning tuning = test::shipped_tuning();
  const storage::SaveFile save(file);
  const std::uintmax_t seed = std::filesystem::file_size(file);
  const Progress played = save.update([&](Progress& progress) {
    keep_camp(*tuning, progress, seed);
    go_on_adventure(tuning, progress, {.route = furthest_open_route(*tuning, progress)});
  });
  try {
    require(save.load() == played, "a save holds all the progress");
  } catch (const storage::Error& error) {
    require(false, std::string("the game reads the save that it wrote: ") + error.what());
  }
  storage::check_file(file, *tuning);
}

Texts save_seeds() {
  return texts_in({"tests/saves", "tests/fuzz/seeds/save"});
}

}  // namespace

Reader save_reader() {
  return {"save", use_save, save_seeds};
}

}  // namespace plusone::fuzz
