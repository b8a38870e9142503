#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace plusone::test {

// Polls for as long as a very busy machine could need. Returns whether it came true.
bool eventually(const std::function<bool()>& condition);

// A program that runs beside the test, and never outlives it.
class Child {
 public:
  // Each of `environment` is NAME=VALUE, or a NAME to unset. Both outputs go to `log`.
  Child(std::vector<std::string> command, const std::vector<std::string>& environment,
        const std::filesystem::path& log);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  void signal(int number) const;
  // Its exit status, or 128 plus the signal that ended it.
  int wait();
  std::string output() const;

  // What it has used, once wait() has returned.
  struct Usage {
    std::chrono::duration<double> processor{};
    double peak_megabytes{};
  };
  const Usage& usage() const { return usage_; }

 private:
  pid_t id_;
  std::filesystem::path log_;
  std::optional<int> status_;
  Usage usage_;
};

}  // namespace plusone::test
