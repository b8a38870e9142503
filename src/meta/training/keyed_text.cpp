#include "meta/training/keyed_text.hpp"

#include <algorithm>

namespace plusone::training {

std::vector<Piece> pieces_of(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  std::vector<Piece> pieces;
  for (std::size_t start = text.find_first_not_of(kSpaces); start != std::string_view::npos;
       start = text.find_first_not_of(kSpaces)) {
    text.remove_prefix(start);
    const std::string_view word =
        text.substr(0, std::min(text.find_first_of(kSpaces), text.find('{', 1)));
    const std::size_t close = word.find('}');
    const bool is_key = word.front() == '{' && close != std::string_view::npos;
    pieces.push_back({is_key ? word.substr(1, close - 1) : word, is_key, start > 0});
    text.remove_prefix(is_key ? close + 1 : word.size());
  }
  return pieces;
}

}  // namespace plusone::training
