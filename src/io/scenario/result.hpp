// The result of a scripted fight, and the expectations that are matched against it.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "io/json/schema.hpp"
#include "sim/combat/state/digest.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::io {

// Gathers the result while the fight is played, so that its events need not be kept.
class ResultLog {
 public:
  // Each list keeps only that many elements, and counts the rest. find_mismatches still finds the
  // same, if no expected list is longer.
  explicit ResultLog(std::size_t longest_list = SIZE_MAX) : longest_list_(longest_list) {}

  // In both, `fight` is the state after the events so far.
  void add(const Fight& fight, std::span<const Event> events);
  Json finish(const Fight& fight) &&;

 private:
  // In order of time, and of arrival among equals.
  struct List {
    using Place = std::pair<Instant, std::size_t>;
    std::map<Place, Json> kept;
    std::size_t left_out = 0;
  };

  template <class MakeElement>
  void add_to(List& list, Instant at, MakeElement make_element);
  void add_settled(const Fight& fight, const Attempt& attempt);

  std::size_t longest_list_;
  std::size_t arrivals_ = 0;
  List attempts_;
  List hits_;
  List quirks_;
  // By the window's name.
  std::map<std::string, List> timings_;
  Digest digest_;
};

// A scenario's `expect`. Throws Error for a key that no result has.
Json read_expectation(const Field& field);
const Schema& expectation_schema();

struct Mismatch {
  std::string path;  // such as "attempts[0].verdict"
  std::string wanted;
  std::string actual;

  bool operator==(const Mismatch&) const = default;
};

// Of all the lists of an `expect`.
std::size_t longest_list_in(const Json& expect);

// An object matches on the keys that it names, an array element by element and in length, a number
// within 0.000001, and text in any letter case.
std::vector<Mismatch> find_mismatches(const Json& expect, const Json& result);

}  // namespace plusone::io
