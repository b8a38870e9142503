#include "client/modes/training/dojo_mode.hpp"

#include <algorithm>
#include <utility>

#include "meta/training/keyed_text.hpp"
#include "meta/training/window_drills.hpp"
#include "sim/match/window_drill.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/panels/dojo_panel.hpp"
#include "ui/screens/training/keyed_lines.hpp"
#include "ui/screens/training/overlays.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

// After this many the player knows what to press.
constexpr int kHitsWithAdvice = 3;
constexpr float kRoomForLongAdvice = 620;

bool shows_a_panel(const ui::Dock& dock) {
  return std::ranges::any_of(dock.entries(),
                             [&](const ui::Dock::Entry& entry) { return dock.shows(entry.panel); });
}

// The newest of the player's declared windows that the skill is pressed for, or opens.
std::optional<WindowId> window_for(const Fight& fight, Move skill) {
  std::optional<WindowId> found;
  for (const WindowId id : windows_of_player(*fight.tuning, fight.player().setup.unit)) {
    const WindowSpec& spec = fight.tuning->windows[id];
    if (is_declared(id) && (spec.press == only(skill) || spec.on == only(skill))) found = id;
  }
  return found;
}

}  // namespace

DojoMode::DojoMode(const TrainingServices& services, DojoOptions& options)
    : services_(services), options_(options) {
  services_.live.begin(fresh_setup());
}

void DojoMode::on_advance(Duration elapsed) {
  follow_tools();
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
  follow_tools();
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
  // Not at once, because the session is in the middle of this input.
  retuned_ = retuned_ || std::holds_alternative<Retune>(input.input);
}

void DojoMode::observe(const Event& event) {
  const Attempt* settled = attempt_settled_by(event);
  if (settled != nullptr && settled->by == kPlayer && settled->verdict == Verdict::extended)
    ++hits_[settled->id];
}

WindowId DojoMode::practised() const {
  return practised_window(services_.live.tuning(), options_);
}

void DojoMode::follow_tools() {
  LiveFight& live = services_.live;
  if (const auto request = live.take_practice_request()) practise(*request);
  if (!std::exchange(retuned_, false)) return;
  const Setup wanted = dojo_setup(live.tuning(), options_, live.session().setup().seed);
  if (!std::ranges::equal(wanted.fighters, live.fight().fighters, {}, {}, &Fighter::setup))
    restage();
}

void DojoMode::practise(const PracticeRequest& request) {
  const Fight& fight = services_.live.fight();
  if (request.weapon) options_.weapon = request.weapon;
  std::optional<WindowId> window = request.window;
  if (!window && request.skill) window = window_for(fight, *request.skill);
  if (window) {
    options_.window = window;
    options_.conduct = DummyConduct::stands;
    hits_.erase(*window);
  } else if (request.skill) {
    // A stance or a step needs a blow to answer, and a strike needs peace.
    const SkillSpec& skill = fight.tuning->skills[*request.skill];
    options_.window = kNPlusOneWindow;
    options_.conduct = skill.strikes() ? DummyConduct::stands : DummyConduct::fights;
  }
  services_.live.reset(fresh_setup());
}

void DojoMode::restage() {
  LiveFight& live = services_.live;
  for (const Input& input : dojo_changes(live.tuning(), live.session().setup(), options_)) {
    const auto* reset = std::get_if<Reset>(&input);
    reset ? live.reset(reset->setup) : live.apply(input);
  }
}

Setup DojoMode::fresh_setup() {
  return services_.play.next_match(
      dojo_setup(services_.live.tuning(), options_, services_.play.next_seed()));
}

bool DojoMode::offer_stands() const {
  // The tutorial is about N+1, which is not what a designer's drill was opened for.
  return !services_.diary->offer_closed && !services_.play.is_demo() && !is_declared(practised());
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
  std::string instruction;
  if (is_declared(practised())) {
    instruction = ui::plain_keyed_text(training::instruction_for(live.tuning(), practised()),
                                       live.tuning(), services_.bindings);
  }
  const bool has_meter = services_.display.shows_frame_meter();
  const auto [options, n_plus_two, frame_meter] =
      ui::draw_dojo_panel(live.fight(), options_, instruction, has_meter);
  if (frame_meter != has_meter) clicked(ui::Control::frame_meter);
  if (options != options_) {
    options_ = options;
    restage();
  }
  if (n_plus_two != live.tuning().n_plus_two.enabled) {
    Tuning edited = live.tuning();
    edited.n_plus_two.enabled = n_plus_two;
    live.apply(Retune{std::make_shared<const Tuning>(std::move(edited))});
  }
}

// The keys light up as their hits land.
void DojoMode::add_chain_keys(ui::Phrase& advice) const {
  const Fight& fight = services_.live.fight();
  const Fighter& player = fight.player();
  const int hits = fight.weapon(player).hits;
  const int landed = player.combo.finished ? hits : player.combo.chain;
  for (int hit = 0; hit < hits; ++hit) {
    advice.key(services_.bindings.label(ui::Control::attack),
               player.combo.hits > 0 && hit < landed);
  }
}

ui::Phrase DojoMode::declared_hint() const {
  const Fight& fight = services_.live.fight();
  const Tuning& tuning = *fight.tuning;
  const WindowSpec& spec = tuning.windows[practised()];
  const auto key_of = [&](std::optional<Move> move) {
    return ui::MoveKeys(fight).label(services_.bindings, move.value_or(Move::attack));
  };
  ui::Phrase advice;
  if (spec.anchor == WindowAnchor::own_hit && spec.on == MoveFilter::finisher) {
    add_chain_keys(advice.words("Press"));
    const std::string key = key_of(key_for(tuning, spec, fight.unit(fight.player())));
    return advice.words("then").key(key).words("in the window");
  }
  const std::string instruction = training::instruction_for(tuning, practised());
  std::string words;
  for (const training::Piece& piece : training::pieces_of(instruction)) {
    if (piece.is_key) {
      if (!words.empty()) advice.words(std::exchange(words, {}));
      advice.key(key_of(tuning.skills.find(piece.text)));
    } else if (!words.empty() || piece.text != ",") {
      words.append(words.empty() ? "" : " ").append(piece.text);
    }
  }
  if (words.ends_with('.')) words.pop_back();
  return advice.words(words);
}

std::optional<ui::Phrase> DojoMode::hint(float room) const {
  const bool declared = is_declared(practised());
  const auto hits = hits_.find(declared ? practised() : kNPlusOneWindow);
  if ((hits != hits_.end() && hits->second >= kHitsWithAdvice) || services_.play.is_demo())
    return std::nullopt;
  const Fight& fight = services_.live.fight();
  const Fighter& player = fight.player();
  const auto label = [this](ui::Control control) { return services_.bindings.label(control); };
  ui::Phrase advice;

  const Fighter& dummy = fight[kDojoDummy];
  if (!dummy.setup.spars_for && fight.distance(player, dummy) > fight.reach(player, Move::attack)) {
    advice.words("Step closer with");
    for (const auto key :
         {ui::Control::up, ui::Control::left, ui::Control::down, ui::Control::right}) {
      advice.key(label(key));
    }
    return advice;
  }
  if (declared) return declared_hint();
  const std::optional<Move> skill = fight.likely_skill(player);
  if (!skill) return std::nullopt;
  const std::string key = ui::MoveKeys(fight).label(services_.bindings, *skill);
  if (!player.charge && !fight.is_charged(player, *skill)) {
    return advice.words("Press").key(key).words("to charge " + move_title(*fight.tuning, *skill) +
                                                " first");
  }

  add_chain_keys(advice.words("Press"));
  return advice.words("then").key(key).words(
      room < kRoomForLongAdvice ? "in the window" : "as the stun bar reaches its coloured window");
}

}  // namespace plusone::client
