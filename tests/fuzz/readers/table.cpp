#include "fuzz/readers/readers.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/sheet_writer.hpp"
#include "io/tuning/tuning_diff.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

SharedTuning laid_over_content(const std::filesystem::path& path) {
  const io::TuningLayer layer = io::layer_from_sheets({&path, 1}, *test::shipped_tuning());
  return io::apply_layers(*test::shipped_tuning(), {&layer, 1});
}

void use_table(const std::filesystem::path& file) {
  const SharedTuning tuning = laid_over_content(file);
  const test::ScratchDir folder;
  io::write_keeping_earlier(folder.path(), io::sheets_of(*tuning));
  require(io::diff_tunings(*tuning, *laid_over_content(folder.path())).empty(),
          "tables read back as they were written");
}

Texts table_seeds() {
  Texts seeds{"Mine;\n\nstun (ms);name;like;knockdown_rate\n900,5;katana;sword;70%\n",
              "key\tvalue\nn_plus_one.start\t0.6\nweapons.whip.title\t\"a\n\"\"b\"\"\"\n"};
  for (io::NamedText& sheet : io::sheets_of(*test::shipped_tuning()))
    seeds.push_back(std::move(sheet.text));
  return seeds;
}

}  // namespace

Reader table_reader() {
  return {"table", use_table, table_seeds};
}

}  // namespace plusone::fuzz
