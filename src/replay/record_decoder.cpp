#include "replay/record_decoder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/scenario/bot_json.hpp"
#include "io/scenario/setup_json.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::replay {
namespace {

// Bounds far beyond any fight, which keep all arithmetic on what is read from overflowing.
constexpr Duration kLongestClock = std::chrono::hours(1000);
constexpr int kLargestFigure = 1'000'000'000;
constexpr double kHighestSpeed = 1000;
constexpr std::size_t kMostWarnings = 20;

Instant read_instant(const io::Field& field) {
  return kStart + Duration(field.integer(0, kLongestClock.count()));
}

template <class T>
constexpr bool kIsTime = std::is_same_v<T, Duration> || std::is_same_v<T, Instant>;
template <class T>
constexpr bool kIsTime<std::optional<T>> = kIsTime<T>;

// The counterpart of MemberWriter. A member that the object lacks stays as it is.
class MemberReader {
 public:
  MemberReader(io::Field object, const Tuning& tuning, std::span<const std::string> fighters)
      : object_(object), tuning_(tuning), fighters_(fighters) {}

  template <class T>
  void operator()(std::string_view key, T& member) const {
    const auto field = kIsTime<T> ? object_.given(std::string(key) + "_us") : object_.given(key);
    if (field) read(*field, member);
  }

  Order order() const {
    Order order;
    (*this)("by", order.by);
    if (object_.find("walk")) {
      (*this)("walk", order.command.emplace<Walk>().heading);
    } else if (object_.find("swap")) {
      order.command = Swap{};
    } else if (object_.find("aim")) {
      (*this)("aim", order.command.emplace<Aim>().target);
    } else {
      order.command = press();
    }
    return order;
  }

  Press press() const {
    Press press;
    read(object_.at(object_.find("move") ? "move" : "press"), press.move);
    (*this)("force", press.forced);
    return press;
  }

 private:
  static void read(const io::Field& field, bool& member) { member = field.boolean(); }
  static void read(const io::Field& field, int& member) {
    member = static_cast<int>(field.integer(-kLargestFigure, kLargestFigure));
  }
  static void read(const io::Field& field, double& member) {
    member = field.number(-kLargestFigure, kLargestFigure);
  }
  static void read(const io::Field& field, Duration& member) {
    member = Duration(field.integer(-kLongestClock.count(), kLongestClock.count()));
  }
  static void read(const io::Field& field, Instant& member) { member = read_instant(field); }
  static void read(const io::Field& field, Forced& member) { member = io::read_forced(field); }
  static void read(const io::Field& field, Vec2& member) {
    const std::vector<io::Field> parts = field.elements(2);
    read(parts[0], member.x);
    read(parts[1], member.y);
  }
  void read(const io::Field& field, FighterId& member) const {
    member = io::read_recorded_id(field, fighters_);
  }
  void read(const io::Field& field, WeaponId& member) const {
    member = io::read_id(field, "weapon", tuning_.weapons);
  }
  void read(const io::Field& field, Move& member) const {
    member = io::read_id(field, "name", tuning_.skills);
  }
  void read(const io::Field& field, WindowId& member) const {
    member = io::read_id(field, "window", tuning_.windows);
  }
  void read(const io::Field& field, UnitId& member) const {
    member = io::read_id(field, "unit", tuning_.units);
  }
  void read(const io::Field& field, PatternId& member) const {
    member = io::read_id(field, "pattern", tuning_.patterns);
  }
  void read(const io::Field& field, QuirkId& member) const {
    member = io::read_id(field, "quirk", tuning_.quirks);
  }
  void read(const io::Field& field, EffectId& member) const {
    member = io::read_id(field, "armor effect", tuning_.effects);
  }

  template <class T>
  void read(const io::Field& field, std::optional<T>& member) const {
    read(field, member.emplace(T{}));
  }

  template <class T>
  void read(const io::Field& field, T& member) const {
    if constexpr (NamedEnum<T>) {
      member = io::read_enum<T>(field, "name");
    } else {
      T::fields(member, MemberReader(field, tuning_, fighters_));
    }
  }

  io::Field object_;
  const Tuning& tuning_;
  std::span<const std::string> fighters_;
};

template <class... Kinds>
std::optional<Happening> read_happening(
    std::string_view name, const MemberReader& read,
    std::type_identity<std::variant<Order, Kinds...>> /*kinds*/) {
  if (name == kOrderName) return read.order();
  std::optional<Happening> happening;
  const auto read_if_named = [&]<class Kind>(Kind what) {
    if (name != Kind::kName) return;
    Kind::fields(what, read);
    happening = what;
  };
  (read_if_named(Kinds{}), ...);
  return happening;
}

FighterSetup read_sided_fighter(const io::Field& field, const Tuning& tuning) {
  return io::read_fighter(field.at("fighter"), tuning,
                          {.side = io::read_enum<Side>(field.at("side"), "side")});
}

std::vector<FighterSetup> read_sided_fighters(const io::Field& list, const Tuning& tuning) {
  std::vector<FighterSetup> fighters;
  for (const io::Field& field : list.elements())
    fighters.push_back(read_sided_fighter(field, tuning));
  if (fighters.size() > io::kMaxFighters)
    list.fail(fmt::format("a fight has at most {} fighters", io::kMaxFighters));
  if (fighters.empty() || fighters.front().side != Side::player)
    list.fail("expected the player first");
  io::refuse_aid(list, fighters.front());
  return fighters;
}

// From the "seed" and "setup" of a header or a reset.
Setup read_setup(const io::Field& line, const Tuning& tuning) {
  const io::Field field = line.at("setup");
  Setup setup{.seed = line.at("seed").unsigned_integer(),
              .venue = io::read_enum<Venue>(field.at("venue"), "venue"),
              .fighters = read_sided_fighters(field.at("fighters"), tuning)};
  const std::vector<std::string> names = fighter_names(setup.fighters);
  if (const auto steps = field.find("steps")) {
    for (const io::Field& object : steps->elements()) {
      const MemberReader read(object, tuning, names);
      Step& step = setup.steps.emplace_back(Step{.press = read.press()});
      read("by", step.by);
      read("at", step.at);
      read("after_hit", step.after_hit);
    }
  }
  MemberReader(field, tuning, names)("bot", setup.bot);
  if (setup.bot) io::refuse_unsound(field.at("bot"), *setup.bot);
  if (const auto journey = field.find("adventure"))
    setup.journey = io::read_journey(*journey, tuning);
  if (!setup.journey &&
      std::ranges::find(setup.fighters, Side::enemy, &FighterSetup::side) == setup.fighters.end()) {
    field.at("fighters").fail("expected an enemy");
  }
  return setup;
}

Lag read_recorded_lag(const io::Field& object) {
  const auto offset = [](const io::Field& field) {
    return Duration(field.integer(Lag::kLeast.count(), Lag::kMost.count()));
  };
  Lag lag{.display = offset(object.at("display_us"))};
  if (const auto audio = object.find("audio_us")) lag.audio = offset(*audio);
  return lag;
}

template <class Kind>
bool names_input(std::string_view name) {
  return name == kInputNames[Input(Kind{}).index()];
}

}  // namespace

RecordingHeader RecordDecoder::header(const io::Field& line) {
  line.at("version");
  line.check_format(kRecordingFormat, kRecordingVersion);
  RecordingHeader header{
      .program_version = line.at("program_version").text(),
      .rules_version = static_cast<int>(line.at("rules_version").integer(1, kLargestFigure))};
  if (const auto started = line.find("started")) header.started = started->text();
  header.start.tuning = retuned(nullptr, line.at("tuning"));
  header.start.setup = read_setup(line, *header.start.tuning);
  if (const auto begins = line.find("begins_us")) header.start.until = read_instant(*begins);
  if (const auto due = line.find("events_due")) {
    header.events_due =
        static_cast<std::size_t>(std::min<std::uint64_t>(due->unsigned_integer(), SIZE_MAX));
  }
  if (const auto lag = line.find("lag")) header.start.lag = read_recorded_lag(*lag);
  if (const auto step = line.find("clock_step_us")) {
    header.clock_step = Duration(step->integer(1, kLongestClock.count()));
    warn(step->place(), fmt::format("it was played in a browser that rounds its clock, so each "
                                    "press may be up to {:.3g} ms off",
                                    to_seconds(*header.clock_step) * std::milli::den));
  }
  return header;
}

std::optional<Record> RecordDecoder::record(const io::Field& line, const RecordingState& state) {
  const Instant at = read_instant(line.at("t_us"));
  if (const auto kind = line.find("event")) {
    const MemberReader read(line, *state.tuning(), state.fighter_names());
    const auto happening = read_happening(kind->text(), read, std::type_identity<Happening>());
    if (happening) return Record{.what = Event{at, *happening}};
    warn(kind->place(), fmt::format("skipped unknown \"{}\" lines", printable(kind->text())));
    return std::nullopt;
  }
  if (line.find("end")) return Record{.what = RecordingEnd{at}};
  const std::string_view name = line.find("press") ? kOrderName : line.at("input").text();
  if (std::optional<Input> known = input(line, name, state)) {
    return Record{.what = TimedInput{at, std::move(*known)}};
  }
  warn(line.at("input").place(), fmt::format("skipped unknown \"{}\" lines", printable(name)));
  return std::nullopt;
}

std::optional<Input> RecordDecoder::input(const io::Field& line, std::string_view name,
                                          const RecordingState& state) {
  const Tuning& tuning = *state.tuning();
  if (names_input<Order>(name)) {
    // Fighters who arrive later take orders only from the match itself, which are events.
    if (const auto by = line.find("by")) io::read_fighter_id(*by, state.fighter_names());
    return MemberReader(line, tuning, state.fighter_names()).order();
  }
  if (names_input<Retune>(name)) return Retune{retuned(state.tuning(), line.at("tuning"))};
  if (names_input<Refit>(name)) {
    return Refit{io::read_fighter_id(line.at("who"), state.fighter_names()),
                 read_sided_fighter(line, tuning)};
  }
  if (names_input<Reset>(name)) return Reset{read_setup(line, tuning)};
  if (names_input<SaveState>(name)) return SaveState{};
  if (names_input<RestoreState>(name)) return RestoreState{};
  if (names_input<SetSpeed>(name)) return SetSpeed{line.at("speed").number(0, kHighestSpeed)};
  if (names_input<Conclude>(name)) return Conclude{};
  if (names_input<TakeOver>(name)) return TakeOver{};
  if (names_input<SetLag>(name)) return SetLag{read_recorded_lag(line.at("lag"))};
  return std::nullopt;
}

// With no base, the settings go over the declared defaults.
SharedTuning RecordDecoder::retuned(const SharedTuning& base, const io::Field& settings) {
  if (base != tunables_hold_) tunables_ = base ? Tunables(*base) : Tunables();
  const io::TuningLayer layer = io::layer_from(nullptr, settings);
  std::vector<std::string> new_keys;
  for (const io::GivenValue& given : layer.values) {
    if (tunables_.find(given.key) == nullptr) new_keys.push_back(given.key);
  }
  try {
    if (!new_keys.empty()) tunables_.add_entries(new_keys);
    for (const io::GivenValue& given : layer.values) {
      if (const Tunable* tunable = tunables_.find(given.key)) {
        tunables_.set(given.key, given.read_as(*tunable));
      } else {
        warn({given.place().source},
             fmt::format("skipped the unknown tunable \"{}\"", printable(given.key)));
      }
    }
    tunables_hold_ = tunables_.checked();
  } catch (const TuningError& error) {
    settings.fail(error.what());
  }
  return tunables_hold_;
}

void RecordDecoder::warn(const Place& place, const std::string& cause) {
  if (warnings_.size() < kMostWarnings && causes_.insert(cause).second) {
    warnings_.emplace_back(Error({place.source, place.line}, cause).what());
  }
}

}  // namespace plusone::replay
