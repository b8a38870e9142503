#include "replay/record_encoder.hpp"

#include "io/scenario/setup_json.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::replay {
namespace {

// Adds members to an object, by their types. Empty optional members are left out.
class MemberWriter {
 public:
  MemberWriter(io::Json& object, const Tuning& tuning, std::span<const std::string> fighters)
      : object_(object), tuning_(tuning), fighters_(fighters) {}

  void operator()(const std::string& key, Duration value) { object_[key + "_us"] = value.count(); }
  void operator()(const std::string& key, Instant value) { (*this)(key, value.time_since_epoch()); }
  void operator()(const std::string& key, Vec2 value) { object_[key] = {value.x, value.y}; }
  void operator()(const std::string& key, WeaponId id) { object_[key] = tuning_.weapons[id].name; }
  void operator()(const std::string& key, Move id) { object_[key] = tuning_.skills[id].name; }
  void operator()(const std::string& key, WindowId id) { object_[key] = tuning_.windows[id].name; }
  void operator()(const std::string& key, UnitId id) { object_[key] = tuning_.units[id].name; }
  void operator()(const std::string& key, PatternId id) {
    object_[key] = tuning_.patterns[id].name;
  }
  void operator()(const std::string& key, QuirkId id) { object_[key] = tuning_.quirks[id].name; }
  void operator()(const std::string& key, EffectId id) { object_[key] = tuning_.effects[id].name; }
  void operator()(const std::string& key, FighterId id) {
    object_[key] = io::recorded_name(id, fighters_);
  }

  template <class T>
  void operator()(const std::string& key, const std::optional<T>& value) {
    if (value) (*this)(key, *value);
  }

  template <class T>
  void operator()(const std::string& key, const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      object_[key] = value;
    } else if constexpr (NamedEnum<T>) {
      object_[key] = name_of(value);
    } else {
      io::Json inner;
      T::fields(value, MemberWriter(inner, tuning_, fighters_));
      if (!inner.is_null()) object_[key] = std::move(inner);
    }
  }

  // Only the player's presses have a "press" key, so that a script can pick them out by it.
  void order(const Order& order) {
    (*this)("by", order.by);
    std::visit(Overloaded{[&](const Press& press) {
                            (*this)(order.by == kPlayer ? "press" : "move", press.move);
                            (*this)("force", press.forced);
                          },
                          [&](const Walk& walk) { (*this)("walk", walk.heading); },
                          [&](const Swap&) { object_["swap"] = true; },
                          [&](const Aim& aim) {
                            object_["aim"] = nullptr;
                            (*this)("aim", aim.target);
                          }},
               order.command);
  }

 private:
  io::Json& object_;
  const Tuning& tuning_;
  std::span<const std::string> fighters_;
};

io::Json sided_fighter_json(const FighterSetup& fighter, const Tuning& tuning) {
  return {{"side", name_of(fighter.side)}, {"fighter", io::fighter_json(fighter, tuning)}};
}

io::Json setup_json(const Setup& setup, const Tuning& tuning) {
  const std::vector<std::string> names = fighter_names(setup.fighters);
  io::Json object{{"venue", name_of(setup.venue)}, {"fighters", io::Json::array()}};
  for (const FighterSetup& fighter : setup.fighters) {
    object["fighters"].push_back(sided_fighter_json(fighter, tuning));
  }
  for (const Step& step : setup.steps) {
    MemberWriter write(object["steps"].emplace_back(), tuning, names);
    write("by", step.by);
    write("move", step.press.move);
    write("force", step.press.forced);
    write("at", step.at);
    write("after_hit", step.after_hit);
  }
  MemberWriter(object, tuning, names)("bot", setup.bot);
  if (setup.journey) object["adventure"] = io::journey_json(*setup.journey, tuning);
  return object;
}

io::Json lag_json(const Lag& lag) {
  io::Json object{{"display_us", lag.display.count()}};
  if (lag.audio) object["audio_us"] = lag.audio->count();
  return object;
}

io::Json timed_line(Instant at) {
  return {{"t_us", at.time_since_epoch().count()}};
}

}  // namespace

io::Json input_json(const TimedInput& timed, const RecordingState& state, Tunables* in_force) {
  const Tuning& tuning = *state.tuning();
  io::Json line = timed_line(timed.at);
  line["input"] = kInputNames[timed.input.index()];
  MemberWriter write(line, tuning, state.fighter_names());
  std::visit(Overloaded{[&](const Order& order) { write.order(order); },
                        [&](const Retune& retune) {
                          line["tuning"] = io::assignments_json(
                              in_force != nullptr ? in_force->change_to(*retune.tuning)
                                                  : differences(tuning, *retune.tuning));
                        },
                        [&](const Refit& refit) {
                          write("who", refit.who);
                          line.update(sided_fighter_json(refit.setup, tuning));
                        },
                        [&](const Reset& reset) {
                          line["seed"] = reset.setup.seed;
                          line["setup"] = setup_json(reset.setup, tuning);
                        },
                        [&](const SetSpeed& change) { line["speed"] = change.speed; },
                        [&](const SetLag& change) { line["lag"] = lag_json(change.lag); },
                        [](const SaveState&) {}, [](const RestoreState&) {}, [](const Conclude&) {},
                        [](const TakeOver&) {}},
             timed.input);
  return line;
}

io::Json event_json(const Event& event, const RecordingState& state) {
  io::Json line = timed_line(event.at);
  MemberWriter write(line, *state.tuning(), state.fighter_names());
  std::visit(Overloaded{[&](const Order& order) {
                          line["event"] = kOrderName;
                          write.order(order);
                        },
                        [&]<class Kind>(const Kind& what) {
                          line["event"] = Kind::kName;
                          Kind::fields(what, write);
                        }},
             event.what);
  return line;
}

RecordEncoder::RecordEncoder(const LeadIn& start) : state_(LeadIn{start.tuning, start.setup}) {}

std::string RecordEncoder::opening(const RecordingHeader& header) {
  const LeadIn& start = header.start;
  io::Json first{{"format", kRecordingFormat},
                 {"version", kRecordingVersion},
                 {"program_version", header.program_version},
                 {"rules_version", header.rules_version},
                 {"started", header.started},
                 {"seed", start.setup.seed},
                 {"setup", setup_json(start.setup, *start.tuning)},
                 {"lead_in_lines", start.inputs.size()},
                 {"begins_us", start.until.time_since_epoch().count()},
                 {"events_due", header.events_due},
                 {"lag", lag_json(start.lag)}};
  if (header.clock_step) first["clock_step_us"] = header.clock_step->count();
  first["tuning"] = io::assignments_json(tunables_.emplace(*start.tuning).given_values());
  std::string text = io::json_text(first) + '\n';
  for (const TimedInput& input : start.inputs)
    text += io::json_text({{"lead_in", follow(input)}}) + '\n';
  state_.begin_at(start.until);
  return text;
}

std::string RecordEncoder::line(const TimedInput& input) {
  return io::json_text(follow(input)) + '\n';
}

std::string RecordEncoder::line(const Event& event) {
  const Attempt* settled = attempt_settled_by(event);
  if (settled != nullptr && settled->by == kPlayer && settled->press) {
    ++totals_.attempts;
    if (settled->verdict == Verdict::extended) ++totals_.extended;
    if (is_declared(settled->id)) ++totals_.declared;
  }
  return io::json_text(event_json(event, state_)) + '\n';
}

std::string RecordEncoder::line(RecordingEnd end) const {
  io::Json last = timed_line(end.at);
  last["end"] = {{"length_us", state_.position_of(end.at).count()},
                 {"attempts", totals_.attempts},
                 {"extended", totals_.extended}};
  if (totals_.declared > 0) last["end"]["declared"] = totals_.declared;
  return io::json_text(last) + '\n';
}

io::Json RecordEncoder::follow(const TimedInput& input) {
  io::Json line = input_json(input, state_, tunables_ ? &*tunables_ : nullptr);
  state_.follow(input);
  return line;
}

}  // namespace plusone::replay
