// This is compiled apart from the rest, so it stays clear of CLI11's slow header.
#include <exception>

#include "base/messages.hpp"
#include "cli/program.hpp"
#include "os/terminal.hpp"

int main(int argc, char** argv) {
  plusone::os::prepare_standard_streams();
  plusone::os::ignore_file_size_signal();
  try {
    return static_cast<int>(plusone::cli::run_program({argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    plusone::print_message(error.what());
    return static_cast<int>(plusone::cli::ExitStatus::bad_input);
  }
}
