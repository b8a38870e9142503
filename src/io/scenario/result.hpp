// The result of a scripted fight, and the expectations that are matched against it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/json/schema.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::io {

// `fight` is the state after all of `events`.
Json result_json(const Fight& fight, std::span<const Event> events);

// A scenario's `expect`. Throws Error for a key that no result has.
Json read_expectation(const Field& field);
const Schema& expectation_schema();

struct Mismatch {
  std::string path;  // such as "attempts[0].verdict"
  std::string wanted;
  std::string actual;

  bool operator==(const Mismatch&) const = default;
};

// An object matches on the keys that it names, an array element by element and in length, a number
// within 0.000001, and text in any letter case.
std::vector<Mismatch> find_mismatches(const Json& expect, const Json& result);

}  // namespace plusone::io
