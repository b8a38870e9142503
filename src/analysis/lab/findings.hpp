// The lab's results for a terminal, a script and a spreadsheet.
#pragma once

#include <string>
#include <vector>

#include "analysis/lab/results.hpp"

namespace plusone::lab {

struct Findings {
  Results results;
  // Where the bot's figures came from, if they were fitted.
  std::vector<std::string> notes;
  // The command that plays the same cases, ready for a shell.
  std::string command;

  bool operator==(const Findings&) const = default;
};

// The command that shows one run of a cell in the replay viewer.
std::string open_command(const Findings& findings, std::size_t cell, std::string_view seed);
// The answer of a solve, or else the first cell that was played.
std::size_t example_cell(const Results& results);
// The one that shows the median run of that cell.
std::string example_command(const Findings& findings);

std::string findings_text(const Findings& findings);
std::string findings_json(const Findings& findings);
// A row for each cell.
std::string findings_csv(const Findings& findings);

}  // namespace plusone::lab
