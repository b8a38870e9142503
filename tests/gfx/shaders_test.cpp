// What GLSL leaves undefined works on one driver and draws rubbish on the next.
#include <gmock/gmock.h>

#include <fstream>
#include <regex>

#include "support/paths.hpp"

namespace plusone::view {
namespace {

// The arguments of the call whose bracket opens just before `text`, without spaces.
std::vector<std::string> call_arguments(std::string_view text) {
  std::vector<std::string> arguments(1);
  int depth = 0;
  for (const char letter : text) {
    if (letter == '(') ++depth;
    if (letter == ')' && --depth < 0) break;
    if (letter == ',' && depth == 0) {
      arguments.emplace_back();
    } else if (letter != ' ' && letter != '\n') {
      arguments.back() += letter;
    }
  }
  return arguments;
}

bool are_rising_numbers(const std::string& low, const std::string& high) {
  static const std::regex number(R"(-?\d+\.\d+)");
  return std::regex_match(low, number) && std::regex_match(high, number) &&
         std::stod(low) < std::stod(high);
}

bool is_always_defined(const std::string& function, const std::vector<std::string>& arguments) {
  if (function.starts_with("smoothstep")) return are_rising_numbers(arguments[0], arguments[1]);
  if (function == "clamp") return are_rising_numbers(arguments[1], arguments[2]);
  if (function == "pow") return arguments[0].starts_with("abs(");
  if (function == "atan") return arguments.size() == 1;
  return false;
}

// The functions that are called in a way that cannot be seen to be defined for every pixel.
std::vector<std::string> doubtful_calls(std::string source) {
  static const std::regex exempt(
      R"(//.*|float smoothstep_down\(|v == vec2\(0\.0\) \? 0\.0 : atan\(v\.y, v\.x\))");
  static const std::regex call(
      R"(\b(smoothstep|smoothstep_down|clamp|pow|atan|normalize|asin|acos|log2?|inversesqrt)\s*\()");
  source = std::regex_replace(source, exempt, "");
  std::vector<std::string> doubtful;
  for (std::sregex_iterator at(source.begin(), source.end(), call), end; at != end; ++at) {
    if (!is_always_defined(at->str(1), call_arguments(at->suffix().str()))) {
      doubtful.push_back(at->str(1));
    }
  }
  return doubtful;
}

TEST(ShaderScan, FindsEachKindOfUndefinedCall) {
  EXPECT_THAT(
      doubtful_calls("smoothstep(0.4, 0.1, x) + smoothstep(a, 1.0, x) + pow(x, 2.0) +"
                     "clamp(min(x, y), 1.0, 0.0) + atan(y, x) + normalize(v).x"),
      testing::ElementsAre("smoothstep", "smoothstep", "pow", "clamp", "atan", "normalize"));
}

TEST(ShaderScan, NoShaderReliesOnWhatGlslLeavesUndefined) {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(test::source_dir() / "shaders")) {
    std::ifstream stream(file.path());
    EXPECT_THAT(doubtful_calls({std::istreambuf_iterator<char>(stream), {}}), testing::IsEmpty())
        << file.path().filename();
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace plusone::view
