#include "client/tools/content_exports.hpp"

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

}  // namespace

const std::vector<ContentExport>& content_exports() {
  static const std::vector<ContentExport> all = [] {
    std::vector<ContentExport> exports{
        {"All tables", "Every value. Edit a table in a spreadsheet, and drop it on the game.",
         [](const SharedTuning& tuning) { return io::sheets_of(*tuning); }},
    };
    for (const std::string& name : io::sheet_names()) exports.push_back(one_table(name));
    return exports;
  }();
  return all;
}

}  // namespace plusone::client
