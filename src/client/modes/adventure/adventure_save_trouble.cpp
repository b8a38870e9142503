// A save that does not open: what is wrong, and the ways on.
#include <fmt/format.h>

#include "base/error.hpp"
#include "client/modes/adventure/adventure_screen.hpp"
#include "meta/camp/titles.hpp"
#include "ui/kit/menu/rows.hpp"

namespace plusone::client {
namespace {

constexpr ui::Point kTroublePanelSize{720, 400};

class SaveTroubleScreen : public AdventureScreen {
 public:
  SaveTroubleScreen(const AdventureServices& services, std::string trouble)
      : AdventureScreen(services),
        trouble_(std::move(trouble)),
        backup_(services.save.file().value().backup()) {}

  bool on_press(KeyPress key) override { return list_.press(key.control, rows()); }

  void on_draw() override {
    using ui::Control;
    const ui::Screen screen(
        {.title = "Your save does not open", .accent = ui::colour::kLate, .veil = 0.6F});
    const ui::Box inner =
        screen.panel(ui::Box::around(screen.body().centre(), kTroublePanelSize), "What is wrong");
    const ui::Box choices{{inner.min.x, inner.max.y - 4 * 58}, inner.max};
    screen.canvas().text(inner.min, trouble_, {.wrap_width = inner.width()});
    screen.canvas().text(choices.min - ui::Point(0, 26),
                         "Nothing has been overwritten, and none of these choices deletes a file.",
                         {ui::Font::small, ui::colour::kMuted});
    list_.draw(screen, choices, rows(), {.height = 54, .font = ui::Font::bold, .with_notes = true});
    clicked(screen.hints(services().bindings, {{{Control::up, Control::down}, "Select"},
                                               {{Control::confirm}, "Choose"},
                                               {{Control::back}, "Menu"}}));
  }

 private:
  using Remedy = std::optional<std::filesystem::path> (io::SaveFile::*)() const;

  std::function<void()> apply(Remedy remedy) {
    return [this, remedy] {
      try {
        if (const auto aside = (services().save.file().value().*remedy)()) {
          services().notices.say("save", "The old file is kept as " + aside->filename().string());
        }
        go_to(ModeId::adventure);
      } catch (const Error& error) {
        services().notices.say("mode", error.what(), ui::Tone::bad);
      }
    };
  }

  std::vector<ui::Row> rows() {
    const std::string held =
        backup_ ? fmt::format("Level {}, {} gold. The present file is set aside beside it.",
                              level_of(tuning(), *backup_).grade, amount_text(backup_->gold))
                : "There is no backup that opens.";
    return {{.label = "Restore the backup",
             .note = held,
             .choose = apply(&io::SaveFile::restore_backup),
             .enabled = backup_.has_value()},
            {.label = "Try again",
             .note = "After you have mended the file.",
             .choose = [this] { go_to(ModeId::adventure); }},
            {.label = "Play without the save",
             .note = "The designer's jump: any route and any gear, with nothing kept.",
             .choose =
                 [this] {
                   go_to(ToLoadout{{{}, loadout_of(tuning(), {}), true}});
                 }},
            {.label = "Begin a new hero",
             .note = "The save and its backup are both set aside.",
             .choose = apply(&io::SaveFile::start_afresh)}};
  }

  std::string trouble_;
  std::optional<Progress> backup_;
  ui::RowList list_;
};

}  // namespace

std::unique_ptr<Mode> enter_save_trouble(const AdventureServices& services, std::string trouble) {
  return std::make_unique<SaveTroubleScreen>(services, std::move(trouble));
}

}  // namespace plusone::client
