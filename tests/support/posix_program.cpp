#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <system_error>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::test {

Finished run_plusone(const std::vector<std::string>& arguments) {
  const ScratchDir scratch;
  std::vector<std::string> words{program().string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  std::string home = "HOME=" + scratch.path().string();
  const std::array<char*, 2> environment{home.data(), nullptr};

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 1, (scratch / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, 2, (scratch / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &files, nullptr, argv.data(), environment.data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);

  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), file_bytes(scratch / "out"),
          file_bytes(scratch / "err")};
}

}  // namespace plusone::test
