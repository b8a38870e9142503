#include "analysis/report/comparison.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace plusone::analysis {
namespace {

std::optional<Rate> bias_of(const Spread& errors) {
  const std::optional<double> margin = errors.margin();
  if (!margin) return std::nullopt;
  return Rate{*errors.mean, *errors.mean - *margin, *errors.mean + *margin};
}

Finding finding_of(const std::optional<Rate>& difference, std::size_t fewest_attempts) {
  if (!difference || fewest_attempts < kFewestForAdvice) return Finding::too_few;
  if (!difference->excludes_zero()) return Finding::unclear;
  return difference->mean > 0 ? Finding::higher : Finding::lower;
}

AttemptRecords pressed_openings(std::span<const SessionStats> sessions, std::string_view window) {
  AttemptRecords openings;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records)
      std::ranges::move(openings_of(record, window), std::back_inserter(openings));
  }
  std::erase_if(openings, [](const AttemptRecord& record) { return !record.attempt.press; });
  return openings;
}

ComparedWindow compare_at(const NamedWindow& window, const NamedSessions& a,
                          const NamedSessions& b) {
  const std::array records{pressed_openings(a.sessions, window.name),
                           pressed_openings(b.sessions, window.name)};
  const std::array counted{at_full_speed(records[0]), at_full_speed(records[1])};
  Selection both = counted[0];
  both.insert(both.end(), counted[1].begin(), counted[1].end());
  const Histogram scale = histogram_of(both);

  ComparedWindow compared{.name = window.name, .title = window.title};
  for (std::size_t side = 0; side < counted.size(); ++side) {
    ComparedPresses& presses = compared.sides.at(side);
    const Selection& own = counted.at(side);
    presses = {.summary = summarise(own),
               .histogram = histogram_of(own, scale),
               .windows = window_range(own),
               .other_speeds = records.at(side).size() - own.size()};
    presses.summary.of_n_plus_one = window.name == kUsualWindow;
    for (const Group& group : by_weapon(own)) presses.weapons.push_back(group.name);
    compared.figures[Figure::success].sides.at(side) = presses.summary.success();
    compared.figures[Figure::bias].sides.at(side) = bias_of(presses.summary.error_ms);
  }
  compared.figures[Figure::spread].sides =
      deviation_intervals(errors_in(counted[0]), errors_in(counted[1]));
  for (ComparedFigure& figure : compared.figures.items) {
    figure.difference = difference_of(figure.sides[0], figure.sides[1]);
    figure.finding = finding_of(figure.difference, std::min(counted[0].size(), counted[1].size()));
  }
  return compared;
}

// Those of the first attempt and of the last: what was tuned afterwards was never played.
std::pair<SharedTuning, SharedTuning> tunings_played(std::span<const SessionStats> sessions) {
  SharedTuning first;
  SharedTuning last = sessions.back().tuning;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records) {
      if (!record.attempt.press && !record.attempt.first_attack) continue;
      last = record.tuning;
      if (!first) first = last;
    }
  }
  return {first ? first : last, last};
}

std::size_t presses_on_both(const NamedSessions& a, const NamedSessions& b) {
  const auto presses_of = [](const NamedSessions& side) {
    std::set<std::tuple<Instant, Duration, Duration, Duration>> presses;
    for (const SessionStats& session : side.sessions) {
      for (const AttemptRecord& record : session.records) {
        const Attempt& attempt = record.attempt;
        if (attempt.press && attempt.window)
          presses.emplace(attempt.began, *attempt.press, attempt.window->open,
                          attempt.window->close);
      }
    }
    return presses;
  };
  auto left_over = presses_of(b);
  // A merge leaves behind those that the other set has.
  presses_of(a).merge(left_over);
  return left_over.size();
}

ComparedSession compared_session(const NamedSessions& side) {
  const auto [first, last] = tunings_played(side.sessions);
  ComparedSession session{.name = side.name,
                          .recordings = side.sessions.size(),
                          .was_retuned = first != last && !differences(*first, *last).empty()};
  for (const PlayedBy hand : every<PlayedBy>()) {
    const auto had_a_part = [hand](const SessionStats& each) {
      return each.hand == hand || std::ranges::count(each.records, hand, &AttemptRecord::hand) > 0;
    };
    if (std::ranges::any_of(side.sessions, had_a_part)) session.hands.push_back(hand);
  }
  return session;
}

std::vector<ComparedValue> values_that_differ(const Tuning& a, const Tuning& b) {
  const Tunables first(a);
  std::vector<ComparedValue> values;
  for (const auto& [key, value] : differences(a, b)) {
    values.push_back({key, {std::nullopt, value}});
    if (first.find(key) != nullptr) values.back().sides[0] = first.get(key);
  }
  std::stable_partition(values.begin(), values.end(),
                        [](const ComparedValue& value) { return value.sides[0].has_value(); });
  for (const auto& [key, value] : new_entries(b, a)) values.push_back({key, {value, std::nullopt}});
  return values;
}

}  // namespace

double ComparedWindow::tallest_share() const {
  double tallest = 0;
  for (const ComparedPresses& side : sides)
    tallest = std::max(tallest, share(side.histogram.tallest(), side.summary.attempts).value_or(0));
  return tallest;
}

Comparison compare(const NamedSessions& a, const NamedSessions& b,
                   const std::optional<std::string>& window) {
  Comparison comparison{.sessions = {compared_session(a), compared_session(b)},
                        .tuning = values_that_differ(*tunings_played(a.sessions).second,
                                                     *tunings_played(b.sessions).second),
                        .shared_presses = presses_on_both(a, b)};
  for (const NamedWindow& each : joined_windows(windows_in(a.sessions), windows_in(b.sessions))) {
    if (window ? each.name == *window : each.played)
      comparison.windows.push_back(compare_at(each, a, b));
  }
  return comparison;
}

}  // namespace plusone::analysis
