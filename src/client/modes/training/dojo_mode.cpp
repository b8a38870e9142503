#include "client/modes/training/dojo_mode.hpp"

#include <algorithm>

#include "ui/kit/move_keys.hpp"
#include "ui/panels/dojo_panel.hpp"
#include "ui/screens/training/overlays.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

// After this many the player knows what to press.
constexpr int kExtensionsWithAdvice = 3;
constexpr float kRoomForLongAdvice = 620;

bool shows_a_panel(const ui::Dock& dock) {
  return std::ranges::any_of(dock.entries(),
                             [&](const ui::Dock::Entry& entry) { return dock.shows(entry.panel); });
}

}  // namespace

DojoMode::DojoMode(const TrainingServices& services, DojoOptions& options)
    : services_(services), options_(options) {
  services_.live.begin(fresh_setup());
}

void DojoMode::on_advance(Duration elapsed) {
  services_.live.advance(elapsed);
}

bool DojoMode::on_press(KeyPress key) {
  // A panel that has just closed takes a moment to slide off the offer's place.
  const bool offered = offer_shows_ || (offer_stands() && !shows_a_panel(services_.dock));
  if (offered && answer_offer(key.control)) return true;
  if (key.control != ui::Control::reset) return services_.play.press(key);
  services_.live.reset(fresh_setup());
  return true;
}

void DojoMode::on_draw() {
  const ui::HudLayout& layout = services_.play.draw();
  if (const auto advice = hint(layout.stage.width())) services_.display.draw_hint(*advice);
  services_.tools.lab().follow_dojo(options_.window);
  services_.dock.offer(ui::Control::mode_panel, "Dojo", [this] { draw_panel(); });
  offer_shows_ = offer_stands() && ui::has_room_for_offer(layout);
  if (!offer_shows_) return;
  const bool begun = !services_.diary->bookmark.empty();
  if (const auto answer = ui::draw_tutorial_offer(begun, services_.bindings, layout))
    answer_offer(*answer);
}

Showing DojoMode::showing() const {
  return services_.live.showing();
}

void DojoMode::applied(const TimedInput& input) {
  if (std::holds_alternative<SaveState>(input.input)) saved_options_ = options_;
  if (std::holds_alternative<RestoreState>(input.input)) options_ = saved_options_;
}

void DojoMode::observe(const Event& event) {
  const auto* settled = event.as<AttemptSettled>();
  if (settled && settled->attempt.by == kPlayer && settled->attempt.verdict == Verdict::extended) {
    ++extensions_;
  }
}

Setup DojoMode::fresh_setup() {
  return services_.play.next_match(
      dojo_setup(services_.live.tuning(), options_, services_.play.next_seed()));
}

bool DojoMode::offer_stands() const {
  return !services_.diary->offer_closed && !services_.play.is_demo();
}

bool DojoMode::answer_offer(ui::Control control) {
  if (control == ui::Control::confirm) {
    go_to(ModeId::tutorial);
    return true;
  }
  if (control != ui::Control::dismiss) return false;
  offer_shows_ = false;
  services_.diary.change([](training::Diary& diary) { diary.offer_closed = true; });
  services_.notices.say("tutorial", "The tutorial stays in the menu");
  return true;
}

void DojoMode::draw_panel() {
  LiveFight& live = services_.live;
  const auto [options, n_plus_two] =
      ui::draw_dojo_panel(live.fight(), options_, services_.tools.blind());
  if (options != options_) {
    options_ = options;
    for (const Input& input : dojo_changes(live.tuning(), live.session().setup(), options_)) {
      const auto* reset = std::get_if<Reset>(&input);
      reset ? live.reset(reset->setup) : live.apply(input);
    }
  }
  if (n_plus_two != live.tuning().n_plus_two.enabled) {
    Tuning edited = live.tuning();
    edited.n_plus_two.enabled = n_plus_two;
    live.apply(Retune{std::make_shared<const Tuning>(std::move(edited))});
  }
}

std::optional<ui::Phrase> DojoMode::hint(float room) const {
  // The advice speaks of a coloured window.
  if (services_.tools.in_blind_test()) return std::nullopt;
  if (extensions_ >= kExtensionsWithAdvice || services_.play.is_demo()) return std::nullopt;
  const Fight& fight = services_.live.fight();
  const Fighter& player = fight.player();
  const auto label = [this](ui::Control control) { return services_.bindings.label(control); };
  ui::Phrase advice;

  const Fighter& dummy = fight[kDojoDummy];
  if (fight.distance(player, dummy) > fight.reach(player, Move::attack)) {
    advice.words("Step closer with");
    for (const auto key :
         {ui::Control::up, ui::Control::left, ui::Control::down, ui::Control::right}) {
      advice.key(label(key));
    }
    return advice;
  }
  const std::optional<Move> skill = fight.likely_skill(player);
  if (!skill) return std::nullopt;
  const std::string key = ui::MoveKeys(fight).label(services_.bindings, *skill);
  if (!player.charge && !fight.is_charged(player, *skill)) {
    return advice.words("Press").key(key).words("to charge " + move_title(*fight.tuning, *skill) +
                                                " first");
  }

  // The keys light up as their hits land.
  const int hits = fight.weapon(player).hits;
  const int landed = player.combo.finished ? hits : player.combo.chain;
  advice.words("Press");
  for (int hit = 0; hit < hits; ++hit) {
    advice.key(label(ui::Control::attack), player.combo.hits > 0 && hit < landed);
  }
  return advice.words("then").key(key).words(
      room < kRoomForLongAdvice ? "in the window" : "as the stun bar reaches its coloured window");
}

}  // namespace plusone::client
