#include "client/tools/content_exports.hpp"
#include "analysis/handoff/exports.hpp"
#include "analysis/handoff/frame_table.hpp"
#include "analysis/handoff/vectors.hpp"
#include "client/input/rebinding.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::client {
namespace {

ContentExport one_table(const std::string& name) {
  return {name, "One table. Edit it in a spreadsheet, save it as CSV and drop it on the game.",
          [name](const SharedTuning& tuning) {
            std::vector<io::NamedText> sheets = io::sheets_of(*tuning);
            std::erase_if(sheets, [&](const io::NamedText& sheet) { return sheet.name != name; });
            return sheets;
          }};
}

std::vector<io::NamedText> frame_data_export(const SharedTuning& tuning) {
  const io::Table table = analysis::frames_table(*tuning, std::array{analysis::FrameQuery{}},
                                                 analysis::FrameLayout::for_programs);
  return {{"frames.csv", io::table_csv(table)}};
}

std::vector<io::NamedText> values_export(const SharedTuning& tuning) {
  const std::string schema = "values.schema.json";
  return {{"values.json", analysis::resolved_values(*io::load_content(), *tuning, "./" + schema)},
          {schema, analysis::content_schema(*tuning)}};
}

std::vector<io::NamedText> vectors_export(const SharedTuning& tuning) {
  return {{"vectors.json", analysis::test_vectors(*tuning)}};
}

std::vector<io::NamedText> schemas_export(const SharedTuning& tuning) {
  return analysis::schemas_of(*tuning, binding_names());
}

}  // namespace

const std::vector<ContentExport>& content_exports() {
  static const std::vector<ContentExport> all = [] {
    std::vector<ContentExport> exports{
        {"All tables", "Every value. Edit a table in a spreadsheet, and drop it on the game.",
         [](const SharedTuning& tuning) { return io::sheets_of(*tuning); }},
        {"Frame data", "Every move in milliseconds and frames, as CSV.", frame_data_export},
        {"Values as JSON", "Every value, resolved, with its schema. For your engine.",
         values_export},
        {"Test vectors", "Presses at every window's edge, with verdicts. To test a port.",
         vectors_export},
        {"Schemas", "For completion in an editor, of every file that you write.", schemas_export},
    };
    for (const std::string& name : io::sheet_names()) exports.push_back(one_table(name));
    return exports;
  }();
  return all;
}

}  // namespace plusone::client
