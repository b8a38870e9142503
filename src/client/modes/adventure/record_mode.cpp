// The ending, and the player's timing record.
#include "base/error.hpp"
#include "client/modes/adventure/adventure_screen.hpp"
#include "meta/camp/party.hpp"
#include "ui/screens/adventure/record_view.hpp"

namespace plusone::client {
namespace {

constexpr ui::Point kEpilogueSize{400, 430};
constexpr std::size_t kMostGnomesInTheEnding = 8;

// The hero between two wings of gnomes.
std::vector<FighterSetup> homecoming_party(const Tuning& tuning, const Progress& progress) {
  constexpr double kFirstGap = 0.9;
  constexpr double kGap = 0.6;
  std::vector<FighterSetup> party{equipped_hero(tuning, loadout_of(tuning, progress))};
  party.front().position = Vec2{};
  const std::vector<Aid> gnomes(std::min(progress.camp.gnomes.size(), kMostGnomesInTheEnding));
  for (FighterSetup gnome : companions(tuning, gnomes)) {
    const std::size_t place = (party.size() - 1) / 2;
    const double side = party.size() % 2 == 0 ? -1 : 1;
    gnome.position =
        Vec2{side * (kFirstGap + kGap * static_cast<double>(place)), place % 2 == 0 ? 0.4 : -0.3};
    party.push_back(std::move(gnome));
  }
  return party;
}

class RecordScreen : public AdventureScreen {
 public:
  explicit RecordScreen(const AdventureServices& services)
      : AdventureScreen(services),
        finished_(has_finished(tuning(), progress())),
        at_ending_(finished_) {
    if (finished_) services.save.change([](Progress& saved) { saved.ending_seen = true; });
  }

  void on_advance(Duration elapsed) override {
    AdventureScreen::on_advance(elapsed);
    shown_for_ += elapsed;
  }

  bool on_press(KeyPress key) override {
    using ui::Control;
    const bool turns = key.control == Control::left || key.control == Control::right;
    if ((turns && finished_) || (at_ending_ && ui::confirms(key.control))) {
      at_ending_ = !at_ending_;
    } else if (ui::confirms(key.control)) {
      go_to(finished_ ? ModeId::gauntlet : ModeId::adventure);
    } else {
      return false;
    }
    return true;
  }

  bool shows_goal() const override { return !at_ending_; }

  void on_draw() override { at_ending_ ? draw_epilogue() : draw_record(); }

 private:
  void draw_epilogue() {
    using ui::Control;
    const ui::Screen screen({.title = "The road home", .subtitle = "Thank you for playing."});
    const ui::Box body = screen.body();
    const ui::Box sheet =
        ui::Box::at(body.min, {kEpilogueSize.x, std::min(kEpilogueSize.y, body.height())});
    const ui::Box stage{sheet.point({1, 0}), body.max};
    ui::draw_confetti(screen.canvas(), {stage.min, ui::window_area().max}, shown_for_);
    ui::draw_epilogue(screen.canvas(), screen.panel(sheet, "The end"), tuning(), progress(),
                      shown_for_);
    pose(Journey{}, homecoming_party(tuning(), progress()), stage);
    clicked(screen.hints(services().bindings,
                         {{{Control::confirm}, "Your timing record"}, {{Control::back}, "Menu"}}));
  }

  void draw_record() {
    using ui::Control;
    const ui::Screen screen({.title = "Your timing",
                             .subtitle = "How near the centre of each window you press.",
                             .veil = 0.8F});
    ui::draw_timing_record(screen, screen.body(), tuning(), progress());
    pose(Journey{}, homecoming_party(tuning(), progress()), screen.body());
    std::vector<ui::KeyHint> hints{
        {{Control::confirm}, finished_ ? "On to the gauntlet" : "Adventure"},
        {{Control::back}, "Menu"}};
    if (finished_) hints.insert(hints.begin() + 1, {{Control::left}, "The ending"});
    clicked(screen.hints(services().bindings, hints));
  }

  bool finished_;
  bool at_ending_;
  Duration shown_for_{};
};

}  // namespace

std::unique_ptr<Mode> enter_record(const AdventureServices& services) {
  if (services.live.tuning().routes.entries.empty()) throw Error("the content has no routes");
  if (const auto trouble = services.save.try_refresh())
    return enter_save_trouble(services, *trouble);
  return std::make_unique<RecordScreen>(services);
}

}  // namespace plusone::client
