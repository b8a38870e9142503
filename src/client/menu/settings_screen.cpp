#include "client/menu/settings_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "platform/host_page.hpp"

namespace plusone::client {
namespace {

constexpr float kSettingsListWidth = 500;
constexpr float kExplanationWidth = 420;
constexpr float kPaletteSampleHeight = 38;

// Returns the room that is left under the words.
ui::Box draw_explanation(const ui::Screen& screen, const ui::Box& room,
                         const Explanation& explanation, float extra_height) {
  constexpr float kGap = 10;
  constexpr float kFrame = 46;
  const float width = room.width() - 32;
  float height = kFrame + extra_height;
  for (const std::string& words : {explanation.text, explanation.warning}) {
    if (!words.empty()) height += ui::text_size(words, ui::Font::body, width).y + kGap;
  }
  ui::Box inner = screen.panel(ui::Box::at(room.min, {room.width(), height}), explanation.title);
  const auto write = [&](const std::string& words, ImU32 ink) {
    if (words.empty()) return;
    inner.min.y =
        screen.canvas().text(inner.min, words, {.colour = ink, .wrap_width = width}).max.y + kGap;
  };
  write(explanation.text, ui::colour::kText);
  write(explanation.warning, ui::colour::kLate);
  return inner;
}

// A volume is chosen by ear.
void change_audibly(const MenuServices& services, const io::SettingsChange& change) {
  const double before = services.settings->volume;
  services.settings.change(change);
  if (services.sounds && services.settings->volume != before) {
    services.sounds->play_beat({}, static_cast<float>(services.settings->volume));
  }
}

}  // namespace

SettingsScreen::SettingsScreen(const MenuServices& services, std::function<void()> calibrate)
    : services_(services),
      calibrate_(std::move(calibrate)),
      change_([services](const io::SettingsChange& change) { change_audibly(services, change); }) {}

bool SettingsScreen::press(ui::Control control) {
  if (bindings_) {
    if (!bindings_->press(control) && control == ui::Control::back) bindings_.reset();
    return true;
  }
  if (!ui::confirms(control)) asked_to_restore_ = false;
  list_.press(control, rows());
  return control != ui::Control::back;
}

void SettingsScreen::repeat(ui::Control control) {
  const bool changes = control == ui::Control::left || control == ui::Control::right;
  const std::vector<ui::Row> entries = rows();
  if (!changes || (list_.selected() < entries.size() && entries[list_.selected()].repeats)) {
    press(control);
  }
}

std::optional<ui::Control> SettingsScreen::draw() {
  using ui::Control;
  std::string title = "Settings";
  if (bindings_) title = bindings_->device() == platform::Device::keyboard ? "Keys" : "Buttons";
  const auto& trouble = services_.settings.trouble();
  const platform::HostPage* page = platform::host_page();
  const bool unsaved = trouble || (page != nullptr && page->storage() != platform::Storage::works);
  const ui::Screen screen({.title = title,
                           .subtitle = unsaved ? "Changes hold for now, but are not being saved."
                                               : "Changes are saved as you make them.",
                           .veil = 0.6F,
                           .modal = true});
  const ui::Box body = screen.body();
  const ui::Box list = screen.panel(ui::Box::at(body.min, {kSettingsListWidth, body.height()}));
  const float left = body.min.x + kSettingsListWidth + 16;
  const ui::Box side{{left, body.min.y},
                     {std::min(body.max.x, left + kExplanationWidth), body.max.y}};

  if (bindings_) {
    bindings_->draw_list(screen, list);
    draw_explanation(screen, side, bindings_->explanation(), 0);
    return screen.hints(services_.bindings, bindings_->hints());
  }
  const std::vector<ui::Row> entries = rows();
  list_.draw(screen, list, entries);
  const ui::Row& row = entries[list_.selected()];
  const bool shows_colours = row.label == ui::kPaletteRow;
  const ui::Box rest = draw_explanation(screen, side, {row.label, row.note, trouble.value_or("")},
                                        shows_colours ? kPaletteSampleHeight : 0);
  if (shows_colours) ui::draw_palette_sample(screen.canvas(), rest);
  return screen.hints(services_.bindings,
                      {{{Control::up, Control::down}, "Select"},
                       row.change ? ui::KeyHint{{Control::left, Control::right}, "Change"}
                                  : ui::KeyHint{{Control::confirm}, "Choose"},
                       {{Control::back}, "Back"}});
}

std::vector<ui::Row> SettingsScreen::rows() {
  const ui::OptionLinks links{.open_bindings =
                                  [this](platform::Device device) {
                                    bindings_.emplace(device, services_.bindings, change_,
                                                      &services_.fight);
                                  },
                              .calibrate = calibrate_};
  std::vector<ui::Row> rows = ui::option_rows(*services_.settings, services_.hardware,
                                              services_.bindings.last_used(), change_, links);
  rows.push_back(
      {.label = "Restore the defaults",
       .value = asked_to_restore_ ? "Again, to be sure" : "",
       .note = fmt::format(
           "Your keys, buttons, lag and window stay as they are.\n\n"
           "All of this is kept in {}",
           platform::host_page() != nullptr ? "this browser." : services_.settings.path().string()),
       .choose = [this] { restore_defaults(); },
       .heading = "ALL"});
  if (services_.settings.file_is_faulty()) {
    rows.push_back({.label = "Start a new settings file",
                    .note = "Keeps the one that cannot be used under another name, and saves the "
                            "settings in force. Or mend it by hand, and start the game again.",
                    .choose = [this] { services_.settings.replace_faulty_file(); },
                    .primary = true});
  }
  return rows;
}

void SettingsScreen::restore_defaults() {
  asked_to_restore_ = !asked_to_restore_;
  if (asked_to_restore_) return;
  change_([](io::Settings& settings) {
    settings = {.lag = settings.lag,
                .width = settings.width,
                .height = settings.height,
                .full_screen = settings.full_screen,
                .keys = settings.keys,
                .buttons = settings.buttons};
  });
}

}  // namespace plusone::client
