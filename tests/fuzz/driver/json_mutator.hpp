#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

#include "fuzz/readers/readers.hpp"

namespace plusone::fuzz {

// Changes JSON and JSON Lines a member at a time. Changed bytes seldom parse, and it is the values
// that pass validation which reach the rules.
class JsonMutator {
 public:
  // Borrows members from the seeds, and the ends of its range from each tunable.
  explicit JsonMutator(const Texts& seeds);

  // Leaves a text without members as it is.
  void mutate(std::string& text, unsigned seed);

 private:
  struct Member {
    std::string key;
    std::string value;
  };

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string other_number(const std::string& number);
  // One of the seeds' members, within `reach` places of one with this key if there is such.
  const Member& member_near(const std::string& key, std::size_t reach);
  std::string new_member_beside(const std::string& key);
  void move_line(std::string& text);

  std::vector<Member> members_;
  std::map<std::string, std::vector<std::size_t>> places_;
  std::vector<Member> tunables_;
  std::minstd_rand random_;
};

}  // namespace plusone::fuzz
