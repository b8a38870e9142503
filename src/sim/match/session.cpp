#include "sim/match/session.hpp"

namespace plusone {
namespace {

void change_match(Match& match, const Order& order, Events& events) {
  match.give(order, events);
}

void change_match(Match& match, const Retune& retune, Events& events) {
  match.retune(retune.tuning, events);
}

void change_match(Match& match, const Refit& refit, Events& events) {
  match.refit(refit.who, refit.setup, events);
}

void change_match(Match& match, const Conclude& /*conclude*/, Events& events) {
  match.conclude(events);
}

[[maybe_unused]] void change_match(Match& match, const TakeOver& /*take_over*/, Events& events) {
  match.take_over(events);
}

}  // namespace

Session::Session(const SharedTuning& tuning, const Setup& setup)
    : current_{Match(tuning, setup), History(tuning, setup)} {}

Session::Session(const LeadIn& lead_in) : Session(lead_in.tuning, lead_in.setup) {
  lag_ = lead_in.lag;
  Events unseen;
  for (const TimedInput& timed : lead_in.inputs) {
    advance_to(timed.at, unseen);
    apply(timed.input, unseen);
    unseen.clear();
  }
  advance_to(lead_in.until, unseen);
}

void Session::apply(const Input& input, Events& events) {
  // What is due at this instant comes first, whether or not the caller has advanced to it.
  advance_to(now(), events);
  std::visit(Overloaded{[&](const Reset& reset) {
                          current_ = {Match(tuning(), reset.setup), History(tuning(), reset.setup)};
                        },
                        [&](const SaveState& /*save*/) { saved_ = current_; },
                        [&](const RestoreState& /*restore*/) { restore(events); },
                        [&](const SetSpeed& change) { speed_ = change.speed; },
                        [&](const SetLag& change) { lag_ = change.lag; },
                        [&](const auto& change) {
                          current_.history.add(now(), input);
                          change_match(current_.match, change, events);
                        }},
             input);
}

void Session::restore(Events& events) {
  if (!saved_) return;
  const SharedTuning in_force = tuning();
  current_ = *saved_;
  if (tuning() == in_force) return;
  current_.history.add(now(), Retune{in_force});
  current_.match.retune(in_force, events);
}

LeadIn Session::lead_in() const {
  const bool with_saved = can_lead_in_to_saved_state();
  const History& first = with_saved ? saved_->history : current_.history;
  LeadIn lead{first.first_tuning(), first.setup(), first.inputs(), now(), lag_};
  if (with_saved) {
    const Instant saved_at = saved_->match.now();
    lead.inputs.add(saved_at, SaveState{});
    lead.inputs.add(saved_at, Retune{current_.history.first_tuning()});
    lead.inputs.add(saved_at, Reset{setup()});
    lead.inputs.append(current_.history.inputs());
  }
  if (speed_ != 1) lead.inputs.add(now(), SetSpeed{speed_});
  return lead;
}

}  // namespace plusone
