#include "replay/recording.hpp"

namespace plusone::replay {

RecordingState::RecordingState(const LeadIn& start) : tuning_(start.tuning) {
  cast(start.setup);
  for (const TimedInput& input : start.inputs) follow(input);
  begin_at(start.until);
}

void RecordingState::follow(const TimedInput& input) {
  std::visit(Overloaded{[&](const Retune& retune) { tuning_ = retune.tuning; },
                        [&](const Refit& refit) {
                          Setup changed = setup();
                          FighterSetup& fighter =
                              changed.fighters.at(static_cast<std::size_t>(refit.who));
                          const Side side = fighter.side;
                          fighter = refit.setup;
                          fighter.side = side;
                          cast(std::move(changed));
                        },
                        [&](const Reset& reset) {
                          cast(reset.setup);
                          offset_ += input.at - kStart;
                        },
                        [&](const SaveState&) {
                          saved_ = Saved{cast_, input.at};
                        },
                        [&](const RestoreState&) {
                          if (!saved_) return;
                          cast_ = saved_->cast;
                          offset_ += input.at - saved_->at;
                        },
                        [&](const SetSpeed& change) { speed_ = change.speed; },
                        [&](const TakeOver&) {
                          Setup changed = setup();
                          changed.bot.reset();
                          changed.steps.clear();
                          cast(std::move(changed));
                        },
                        [](const Order&) {}, [](const Conclude&) {}, [](const SetLag&) {}},
             input.input);
}

void RecordingState::cast(Setup setup) {
  std::vector<std::string> names = plusone::fighter_names(setup.fighters);
  cast_ = std::make_shared<const Cast>(Cast{std::move(setup), std::move(names)});
}

}  // namespace plusone::replay
