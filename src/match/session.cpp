#include "match/session.hpp"

namespace plusone {

Session::Session(const SharedTuning& tuning, const Setup& setup)
    : current_{Match(tuning, setup), History(tuning, setup)} {}

Session::Session(const LeadIn& lead_in) : Session(lead_in.tuning, lead_in.setup) {
  Events unseen;
  for (const TimedInput& timed : lead_in.inputs) {
    advance_to(timed.at, unseen);
    apply(timed.input, unseen);
    unseen.clear();
  }
  advance_to(lead_in.until, unseen);
}

void Session::apply(const Input& input, Events& events) {
  Match& match = current_.match;
  // What is due at this instant comes first, whether or not the caller has advanced to it.
  match.advance_to(now(), events);
  const auto remember = [&] { current_.history.add({now(), input}); };
  std::visit(Overloaded{[&](const Order& order) {
                          remember();
                          match.give(order, events);
                        },
                        [&](const Retune& retune) {
                          remember();
                          match.retune(retune.tuning, events);
                        },
                        [&](const Refit& refit) {
                          remember();
                          match.refit(refit.who, refit.setup, events);
                        },
                        [&](const Conclude& /*conclude*/) {
                          remember();
                          match.conclude(events);
                        },
                        [&](const Reset& reset) {
                          current_ = {Match(tuning(), reset.setup), History(tuning(), reset.setup)};
                        },
                        [&](const SaveState& /*save*/) { saved_ = current_; },
                        [&](const RestoreState& /*restore*/) { restore(events); },
                        [&](const SetSpeed& change) { speed_ = change.speed; }},
             input);
}

void Session::restore(Events& events) {
  if (!saved_) return;
  const SharedTuning in_force = tuning();
  current_ = *saved_;
  if (tuning() == in_force) return;
  current_.history.add({now(), Retune{in_force}});
  current_.match.retune(in_force, events);
}

LeadIn Session::lead_in() const {
  const History& first = saved_ ? saved_->history : current_.history;
  LeadIn lead{first.first_tuning(), first.setup(), {}, now()};
  first.append_to(lead.inputs);
  if (saved_) {
    const Instant saved_at = saved_->match.now();
    lead.inputs.push_back({saved_at, SaveState{}});
    lead.inputs.push_back({saved_at, Retune{current_.history.first_tuning()}});
    lead.inputs.push_back({saved_at, Reset{setup()}});
    current_.history.append_to(lead.inputs);
  }
  if (speed_ != 1) lead.inputs.push_back({now(), SetSpeed{speed_}});
  return lead;
}

}  // namespace plusone
