#include "fuzz/driver/json_mutator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

// Each limit that a reader sets, and those of the machine's types.
constexpr auto kEdges =
    name_list("0", "1", "-1", "2", "0.5", "0.000001", "1e-300", "10", "59", "99", "100", "255",
              "1000", "-1000", "65535", "100000", "360000", "999999", "1000000", "59999999",
              "1000000000", "-1000000000", "2147483647", "3600000000000", "-3600000000000",
              "1000000000000000", "18446744073709551615", "1e308");
constexpr auto kOtherKinds = name_list("null", "true", "false", "[]", "{}", "\"\"");

// Offsets of `"key": value`.
struct Extent {
  std::size_t key{};
  std::size_t key_end{};
  std::size_t value{};
  std::size_t end{};
};

std::size_t end_of_string(std::string_view text, std::size_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) {
    if (text[at] == '\\') ++at;
  }
  return std::min(at + 1, text.size());
}

std::size_t end_of_value(std::string_view text, std::size_t at) {
  for (int depth = 0; at < text.size();) {
    const char letter = text[at];
    if (depth == 0 && std::string_view(",}]\n").find(letter) != std::string_view::npos) break;
    if (letter == '{' || letter == '[') ++depth;
    if (letter == '}' || letter == ']') --depth;
    at = letter == '"' ? end_of_string(text, at) : at + 1;
  }
  return at;
}

std::vector<Extent> members_of(const std::string& text) {
  std::vector<Extent> members;
  for (std::size_t at = text.find('"'); at != std::string::npos;) {
    const std::size_t key_end = end_of_string(text, at);
    if (text[key_end] == ':') {
      const std::size_t value = std::min(text.find_first_not_of(' ', key_end + 1), text.size());
      members.push_back({at, key_end, value, end_of_value(text, value)});
    }
    at = text.find('"', key_end);
  }
  return members;
}

std::string between(const std::string& text, std::size_t from, std::size_t to) {
  return text.substr(from, to - from);
}

std::vector<std::string> edges_of(const Tunable& tunable) {
  switch (tunable.kind) {
    case ValueKind::flag: return {"true", "false"};
    case ValueKind::whole:
    case ValueKind::number: return {fmt::to_string(tunable.low), fmt::to_string(tunable.high)};
    case ValueKind::dice: return {"\"0\"", "\"100d1000+1000\"", "\"1d1-1000\""};
    case ValueKind::text: return {"\"\""};
    case ValueKind::choice: break;
  }
  return {fmt::format("\"{}\"", tunable.choices.front()),
          fmt::format("\"{}\"", tunable.choices.back())};
}

}  // namespace

JsonMutator::JsonMutator(const Texts& seeds) {
  for (const std::string& text : seeds) {
    for (const Extent& at : members_of(text)) {
      members_.push_back({between(text, at.key, at.key_end), between(text, at.value, at.end)});
      places_[members_.back().key].push_back(members_.size() - 1);
    }
  }
  const Tunables tunables(*test::shipped_tuning());
  for (const Tunable& tunable : tunables.all()) {
    for (std::string& edge : edges_of(tunable)) {
      tunables_.push_back({fmt::format("\"{}\"", tunable.key), std::move(edge)});
    }
  }
}

void JsonMutator::mutate(std::string& text, unsigned seed) {
  random_.seed(seed);
  const std::vector<Extent> members = members_of(text);
  if (members.empty()) return;
  const Extent at = members[below(members.size())];
  const std::string key = between(text, at.key, at.key_end);
  const std::string value = between(text, at.value, at.end);
  const auto give = [&](std::string_view other) { text.replace(at.value, value.size(), other); };
  switch (below(12)) {
    case 0: text.erase(at.key, at.end - at.key + (text[at.end] == ',' ? 1 : 0)); break;
    case 1: below(2) == 0 ? move_line(text) : give(kOtherKinds[below(kOtherKinds.size())]); break;
    case 2:
    case 3: give(member_near(key, 0).value); break;
    case 4:
    case 5:
    case 6: text.insert(at.key, new_member_beside(key)); break;
    default:
      if (value.starts_with('[') && value.size() > 2) {
        give(fmt::format("{},{}", between(value, 0, value.size() - 1), value.substr(1)));
      } else if (value.find_first_not_of("-+.e0123456789 ") == std::string::npos) {
        give(other_number(value));
      } else {
        give(member_near(key, below(2)).value);
      }
  }
}

std::string JsonMutator::other_number(const std::string& number) {
  if (below(3) > 0) return std::string(kEdges[below(kEdges.size())]);
  const double old = std::strtod(number.c_str(), nullptr);
  const std::array near{old + 1, old - 1, old * 2, old * 10, old / 10, -old};
  return fmt::to_string(near[below(near.size())]);
}

const JsonMutator::Member& JsonMutator::member_near(const std::string& key, std::size_t reach) {
  const auto found = places_.find(key);
  if (found == places_.end()) return members_[below(members_.size())];
  const std::size_t place = found->second[below(found->second.size())];
  return members_[(place + below(2 * reach + 1) - reach) % members_.size()];
}

// Beside a dotted key, a run of tunables: neighbours belong to one rule, and overflow together.
std::string JsonMutator::new_member_beside(const std::string& key) {
  if (key.find('.') == std::string::npos) {
    const Member& member = member_near(key, 3);
    return fmt::format("{}:{},", member.key, member.value);
  }
  std::string added;
  const std::size_t first = below(tunables_.size());
  const std::size_t last = std::min(first + 2 * below(8), tunables_.size() - 1);
  for (std::size_t index = first; index <= last; index += 2 + below(2)) {
    if (added.find(tunables_[index].key) != std::string::npos) continue;
    added += fmt::format("{}:{},", tunables_[index].key, tunables_[index].value);
  }
  return added;
}

// Copies a line to another place, or drops it.
void JsonMutator::move_line(std::string& text) {
  const auto line_start = [&] { return text.rfind('\n', below(text.size())) + 1; };
  const std::size_t from = line_start();
  const std::size_t length = std::min(text.find('\n', from), text.size()) + 1 - from;
  if (below(3) == 0) {
    text.erase(from, length);
  } else {
    text.insert(line_start(), text.substr(from, length));
  }
}

}  // namespace plusone::fuzz
