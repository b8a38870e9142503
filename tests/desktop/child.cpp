#include "desktop/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

namespace plusone::test {
namespace {

// `env` makes the changes, since little is safe between fork and exec.
std::vector<std::string> through_env(std::vector<std::string> command,
                                     const std::vector<std::string>& environment) {
  std::vector<std::string> words{"env"};
  for (const std::string& entry : environment) {
    if (entry.find('=') == std::string::npos) words.insert(words.end(), {"-u", entry});
  }
  for (const std::string& entry : environment) {
    if (entry.find('=') != std::string::npos) words.push_back(entry);
  }
  std::move(command.begin(), command.end(), std::back_inserter(words));
  return words;
}

pid_t start_child(std::vector<std::string> words, const std::filesystem::path& log) {
  std::vector<char*> arguments(words.size() + 1, nullptr);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  const pid_t id = fork();
  if (id < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (id > 0) return id;
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const int output = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  execvp(arguments.front(), arguments.data());
  _exit(127);
}

std::chrono::microseconds time_of(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

Child::Child(std::vector<std::string> command, const std::vector<std::string>& environment,
             const std::filesystem::path& log)
    : id_(start_child(through_env(std::move(command), environment), log)), log_(log) {}

Child::~Child() {
  signal(SIGTERM);
  const auto ended = [this] { return status_ || waitpid(id_, nullptr, WNOHANG) != 0; };
  if (eventually(ended)) return;
  signal(SIGKILL);
  wait();
}

void Child::signal(int number) const {
  if (!status_) kill(id_, number);
}

int Child::wait() {
  if (!status_) {
    int status = 0;
    rusage used{};
    wait4(id_, &status, 0, &used);
    usage_ = {time_of(used.ru_utime) + time_of(used.ru_stime),
              static_cast<double>(used.ru_maxrss) * 1024 / 1e6};
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

std::string Child::output() const {
  std::ostringstream text;
  text << std::ifstream(log_).rdbuf();
  return text.str();
}

}  // namespace plusone::test
