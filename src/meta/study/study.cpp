#include "meta/study/study.hpp"

#include <algorithm>

namespace plusone::study {

std::vector<std::size_t> balanced_order(std::size_t conditions, std::uint64_t tester_number) {
  // An odd number of conditions is balanced only together with the mirror images.
  const std::size_t mirrors = conditions % 2 + 1;
  const auto row = static_cast<std::size_t>(tester_number % (conditions * mirrors));
  std::vector<std::size_t> order;
  for (std::size_t place = 0; place < conditions; ++place) {
    const std::size_t zigzag = place % 2 == 1 ? (place + 1) / 2 : conditions - place / 2;
    order.push_back((zigzag + row) % conditions);
  }
  if (row >= conditions) std::ranges::reverse(order);
  return order;
}

}  // namespace plusone::study
