#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <pthread/qos.h>
#else
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <thread>

#include "base/error.hpp"
#include "os/files.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"
#include "os/threads.hpp"

namespace plusone::os {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> interrupt_caught = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

void catch_interrupt(int /*signal*/) {
  interrupt_caught = true;
}

#ifdef __linux__
// As sched_setattr(2) takes it. Older C libraries declare neither.
struct SchedulingRequest {
  std::uint32_t size = sizeof(SchedulingRequest);
  std::uint32_t policy{};
  std::uint64_t flags{};
  std::int32_t nice = getpriority(PRIO_PROCESS, 0);
  std::uint32_t priority{};
  std::chrono::nanoseconds slice{};
  std::chrono::nanoseconds deadline{};
  std::chrono::nanoseconds period{};
};

bool schedule_this_thread(const SchedulingRequest& request) {
  return syscall(SYS_sched_setattr, 0, &request, 0) == 0;
}
#endif

}  // namespace

bool is_named(const File& file, const fs::path& path) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(::fileno(file.get()), &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

Lock try_lock(const File& file) {
  if (::flock(::fileno(file.get()), LOCK_EX | LOCK_NB) == 0) return Lock::taken;
  return errno == EWOULDBLOCK || errno == EINTR ? Lock::busy : Lock::unsupported;
}

bool may_write(const fs::path& file) {
  return ::access(file.c_str(), W_OK) == 0;
}

bool sync_file(std::FILE* file) {
#ifdef F_FULLFSYNC
  // On macOS, fsync leaves the text in the drive's cache.
  if (::fcntl(::fileno(file), F_FULLFSYNC) == 0) return true;
#endif
  return ::fsync(::fileno(file)) == 0;
}

void sync_folder(const fs::path& folder) {
  const int handle = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY);
  if (handle < 0) return;
  ::fsync(handle);
  ::close(handle);
}

std::optional<std::uintmax_t> file_identity(const fs::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_ino;
}

std::tm local_time() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  ::localtime_r(&now, &parts);
  return parts;
}

fs::path program_folder() {
  std::error_code error;
#ifdef __APPLE__
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string name(size, '\0');
  _NSGetExecutablePath(name.data(), &size);
  const fs::path program = fs::canonical(name.c_str(), error);
#else
  const fs::path program = fs::read_symlink("/proc/self/exe", error);
#endif
  if (!error) return program.parent_path();
  throw Error("cannot find the program's own folder: " + error.message());
}

bool run_script(const std::filesystem::path& script, const std::string& argument) {
  const pid_t child = ::fork();
  if (child == 0) {
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    ::execl(script.c_str(), script.c_str(), argument.c_str(), nullptr);
    ::_exit(EXIT_FAILURE);
  }
  int status = 0;
  return child > 0 && ::waitpid(child, &status, 0) == child && status == 0;
}

bool stderr_is_terminal() {
  return ::isatty(STDERR_FILENO) == 1;
}

void ignore_file_size_signal() {
  std::signal(SIGXFSZ, SIG_IGN);
}

InterruptCatcher::InterruptCatcher() : earlier_handler_(std::signal(SIGINT, catch_interrupt)) {}

InterruptCatcher::~InterruptCatcher() {
  // Some senders signal twice, and the second must not cut off the results so far.
  if (!interrupt_caught) std::signal(SIGINT, earlier_handler_);
}

const std::atomic<bool>& InterruptCatcher::flag() {
  return interrupt_caught;
}

#ifdef __linux__
GivingWay::GivingWay() {
  // A batch thread takes no core by waking. From Linux 6.12, one with a shorter slice takes its.
  constexpr std::chrono::milliseconds kLongSlice{20};
  // Any other policy is the user's choice.
  changed_ = sched_getscheduler(0) == SCHED_OTHER &&
             schedule_this_thread({.policy = SCHED_BATCH, .slice = kLongSlice});
}

GivingWay::~GivingWay() {
  if (changed_) schedule_this_thread({.policy = SCHED_OTHER});
}
#else
GivingWay::GivingWay() = default;
GivingWay::~GivingWay() = default;
#endif

void run_only_when_idle() {
#ifdef __APPLE__
  pthread_set_qos_class_self_np(QOS_CLASS_BACKGROUND, 0);
#else
  const sched_param none{};
  if (pthread_setschedparam(pthread_self(), SCHED_IDLE, &none) == 0) return;
  // Linux takes this for the calling thread alone.
  setpriority(PRIO_PROCESS, 0, PRIO_MAX - 1);
#endif
}

int usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t allowed{};
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace plusone::os
