// A table whose cells are coloured by their values. Each also prints its value, and the colours
// differ in lightness or as blue from orange, so that they hold for the colour-blind.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/report/html.hpp"

namespace plusone::analysis {

struct HeatCell {
  // Without one the cell has no colour.
  std::optional<double> value;
  std::string figure;
  // In small print below the figure.
  std::string detail;
  std::string tip;
};

struct HeatScale {
  double low{};
  double high{};
  std::string low_words;
  std::string high_words;
  // For changes: pale in the middle, and stronger towards both ends.
  bool diverges = false;
};

struct HeatMap {
  std::string rows_title;
  std::string columns_title;
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  // Row by row.
  std::vector<HeatCell> cells;
  HeatScale scale;
};

Html heat_map(const HeatMap& map);

}  // namespace plusone::analysis
