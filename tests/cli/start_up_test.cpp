// The real program, started where it cannot work.
#include <gmock/gmock.h>

#include "desktop/virtual_desktop.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "support/program.hpp"

namespace plusone::cli {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using Words = std::vector<std::string>;

// A copy of the program with its own assets and shaders.
class StartUp : public ::testing::Test {
 protected:
  void SetUp() override {
    fs::copy_file(test::program(), program);
    fs::copy(os::assets_dir(), dir / "assets", fs::copy_options::recursive);
    fs::copy(os::shaders_dir(), dir / "shaders", fs::copy_options::recursive);
  }

  Words environment(Words more) const {
    more.insert(more.end(), {"DISPLAY=" + desktop.name(), "SDL_VIDEODRIVER=x11",
                             "SDL_AUDIODRIVER=dummy", "LP_NUM_THREADS=1"});
    return more;
  }

  test::Finished play(const Words& variables = {}) const {
    test::Child game({program, "--data-dir", data, "--size", "960x540", "--quit-after", "0"},
                     environment(variables), dir / "game.log");
    const int status = game.wait();
    return {.status = status, .err = game.output()};
  }

  // As a desktop's launcher does it.
  test::Child launch(const Words& variables = {}) const {
    return {{"sh", "-c", R"(exec "$@" 2>/dev/null)", "sh", program, "--data-dir", data},
            environment(variables),
            dir / "game.log"};
  }

  bool dismiss_box(const std::string& title) {
    if (!test::eventually([&] { return desktop.focus_window(title); })) return false;
    return test::eventually([&] {
      desktop.tap("Return");
      return !desktop.focus_window(title);
    });
  }

  void expect_each_to_be_missed(const std::vector<fs::path>& files) const {
    ASSERT_GT(files.size(), 4U);
    for (const fs::path& file : files) {
      fs::rename(file, dir / "aside");
      const test::Finished game = play();
      fs::rename(dir / "aside", file);
      EXPECT_EQ(game.status, 2) << file;
      EXPECT_THAT(game.err, AllOf(HasSubstr(file.string()), HasSubstr("No such file")));
    }
  }

  test::ScratchDir dir;
  fs::path program = dir / "plusone";
  fs::path data = dir / "data";
  test::VirtualDesktop desktop;
};

const Words old_opengl{"MESA_GL_VERSION_OVERRIDE=2.1"};

TEST_F(StartUp, AWholeCopyHasNothingToWarnOf) {
  const test::Finished game = play();
  EXPECT_EQ(game.status, 0) << game.err;
  EXPECT_THAT(game.err, Not(HasSubstr("plusone:")));
}

TEST_F(StartUp, NoOpenGl33IsNamed) {
  const test::Finished game = play(old_opengl);
  EXPECT_EQ(game.status, 2);
  EXPECT_THAT(game.err, AllOf(HasSubstr("OpenGL 3.3"), HasSubstr("graphics driver")));
}

TEST_F(StartUp, EachMissingContentFileIsNamed) {
  expect_each_to_be_missed(os::files_in(dir / "assets", ".json"));
}

TEST_F(StartUp, EachMissingShaderIsNamed) {
  expect_each_to_be_missed({fs::directory_iterator(dir / "shaders"), fs::directory_iterator()});
}

TEST_F(StartUp, AMissingFontIsNamedAndTheGameRuns) {
  const test::Finished game = play({"PLUSONE_FONT_DIR=" + (dir / "shaders").string()});
  EXPECT_EQ(game.status, 0) << game.err;
  EXPECT_THAT(game.err, AllOf(HasSubstr("no font"), HasSubstr("fonts-inter")));
}

// Permissions would not stop root, but nobody can write below a file or in /proc.
TEST_F(StartUp, AnUnwritableDataDirectoryIsNamedAndTheGameRuns) {
  for (const fs::path& folder : {program / "data", fs::path("/proc")}) {
    data = folder;
    const test::Finished game = play();
    EXPECT_EQ(game.status, 0) << game.err;
    EXPECT_THAT(game.err,
                AllOf(HasSubstr(data.string() + ": cannot be written: "), HasSubstr("--data-dir")));
  }
}

TEST_F(StartUp, WithoutATerminalNoOpenGl33IsShownInABox) {
  test::Child game = launch(old_opengl);
  ASSERT_TRUE(dismiss_box("Plusone cannot run"));
  EXPECT_EQ(game.wait(), 2);
}

TEST_F(StartUp, WithoutATerminalAMissingAssetIsShownInABox) {
  fs::remove(dir / "assets" / "bosses.json");
  test::Child game = launch();
  ASSERT_TRUE(dismiss_box("Plusone cannot run"));
  EXPECT_EQ(game.wait(), 2);
}

TEST_F(StartUp, WithoutATerminalAWarningIsShownInABoxBeforeTheGameOpens) {
  data = program / "data";
  const test::Child game = launch();
  ASSERT_TRUE(dismiss_box("Plusone: a warning"));
  EXPECT_TRUE(test::eventually([this] { return desktop.focus_window("Plusone"); }));
}

TEST_F(StartUp, AScriptThatKeepsTheErrorsIsNotHeldUpByABox) {
  const test::Child game({program, "--data-dir", data}, environment(old_opengl), dir / "game.log");
  EXPECT_TRUE(test::eventually([&] { return game.output().find("3.3") != std::string::npos; }));
}

}  // namespace
}  // namespace plusone::cli
