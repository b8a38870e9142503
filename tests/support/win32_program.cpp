#include <system_error>

#include "os/win32_api.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::test {
namespace {

// Backslashes are doubled only before a quote.
std::string as_argument(const std::string& word) {
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

os::Handle inherited_file(const std::filesystem::path& path) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return os::own(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                             CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
}

}  // namespace

Finished run_plusone(const std::vector<std::string>& arguments) {
  const ScratchDir scratch;
  std::string line = as_argument(program().string());
  for (const std::string& word : arguments) line += ' ' + as_argument(word);
  const os::Handle out = inherited_file(scratch / "out");
  const os::Handle err = inherited_file(scratch / "err");
  STARTUPINFOA start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdOutput = out.get(),
                     .hStdError = err.get()};
  PROCESS_INFORMATION child{};
  if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                     &child) == FALSE) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), line);
  }
  const os::Handle process(child.hProcess);
  const os::Handle thread(child.hThread);
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(process.get(), &status);
  return {static_cast<int>(status), file_bytes(scratch / "out"), file_bytes(scratch / "err")};
}

}  // namespace plusone::test
