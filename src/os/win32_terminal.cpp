#include <fcntl.h>
#include <io.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "os/terminal.hpp"
#include "os/win32_api.hpp"

namespace plusone::os {
namespace {

std::atomic<bool> interrupt_caught = false;
std::atomic<UINT> earlier_code_page = 0;

void catch_interrupt(int /*signal*/) {
  // Windows forgets a handler as it calls it.
  std::signal(SIGINT, catch_interrupt);
  interrupt_caught = true;
}

void restore_code_page() {
  SetConsoleOutputCP(earlier_code_page);
}

// It is asked last, so only when Ctrl-C is about to end the program.
BOOL WINAPI restore_before_the_end(DWORD /*event*/) {
  restore_code_page();
  return FALSE;
}

DWORD type_of(DWORD standard_handle) {
  return GetFileType(GetStdHandle(standard_handle));
}

// plusone.exe has no console. Started from a terminal, it borrows that one's for each stream that
// leads nowhere else. After a double click such a stream is discarded, which is not a failure.
void give_streams_a_place() {
  const bool has_output = type_of(STD_OUTPUT_HANDLE) != FILE_TYPE_UNKNOWN;
  const bool has_errors = type_of(STD_ERROR_HANDLE) != FILE_TYPE_UNKNOWN;
  if (has_output && has_errors) return;
  const char* place = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE ? "CONOUT$" : "NUL";
  // To read as well, without which a console cannot be told from another device.
  if (!has_output) std::freopen(place, "w+", stdout);
  if (!has_errors && std::freopen(place, "w+", stderr) != nullptr) {
    std::setvbuf(stderr, nullptr, _IONBF, 0);
  }
}

HANDLE stderr_handle() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library returns it
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr)));
}

}  // namespace

void prepare_standard_streams() {
  give_streams_a_place();
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
  }
  // The code page belongs to the console, and outlives the program. One that is UTF-8 already may
  // be so for another program of the same pipeline, which will put it back.
  earlier_code_page = GetConsoleOutputCP();
  if (earlier_code_page == CP_UTF8 || SetConsoleOutputCP(CP_UTF8) == FALSE) return;
  std::atexit(restore_code_page);
  SetConsoleCtrlHandler(restore_before_the_end, TRUE);
}

// Not _isatty, which also says so of NUL.
bool stderr_is_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(stderr_handle(), &mode) != FALSE;
}

bool stderr_goes_unread() {
  const DWORD type = GetFileType(stderr_handle());
  return !stderr_is_terminal() && type != FILE_TYPE_PIPE && type != FILE_TYPE_DISK;
}

// Windows has no such limit.
void ignore_file_size_signal() {}

InterruptCatcher::InterruptCatcher() : earlier_handler_(std::signal(SIGINT, catch_interrupt)) {}

InterruptCatcher::~InterruptCatcher() {
  // A second Ctrl-C must not cut off the results so far.
  if (!interrupt_caught) std::signal(SIGINT, earlier_handler_);
}

const std::atomic<bool>& InterruptCatcher::flag() {
  return interrupt_caught;
}

}  // namespace plusone::os
