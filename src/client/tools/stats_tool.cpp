#include "client/tools/stats_tool.hpp"

#include <algorithm>

#include "analysis/report/comparison_report.hpp"
#include "client/live/clock_caution.hpp"
#include "client/stores/exports.hpp"
#include "os/files.hpp"
#include "sim/match/dojo.hpp"

namespace plusone::client {
namespace {

// The file's name and its contents.
std::pair<std::string, std::string> exported(const StatsQuery& query, ui::ReportFormat format) {
  const bool as_html = format == ui::ReportFormat::html;
  if (query.page == ui::StatsPage::compare) {
    const analysis::Comparison comparison = comparison_for(query);
    if (as_html) return {"comparison.html", analysis::comparison_html(comparison)};
    return {"comparison.json", analysis::comparison_json(comparison)};
  }
  const analysis::Report report = full_report(query);
  if (as_html) return {"timing.html", analysis::report_html(report)};
  if (format == ui::ReportFormat::csv) return {"timing.csv", analysis::report_csv(report)};
  return {"timing.json", analysis::report_json(report)};
}

// The newest openings of the reflex that is being drilled, or of the window that was last played.
analysis::AttemptRecords strip_records(std::span<const analysis::AttemptRecord> records,
                                       const std::optional<std::string>& drilled) {
  constexpr std::size_t kMostLookedAt = 20 * ui::kStripPresses;
  const std::string window =
      drilled.value_or(analysis::last_played(records).value_or(analysis::kUsualWindow));
  analysis::AttemptRecords openings;
  for (const auto& record : records.last(std::min(records.size(), kMostLookedAt)))
    std::ranges::move(analysis::openings_of(record, window), std::back_inserter(openings));
  return openings;
}

}  // namespace

void StatsTool::follow(const Session& session) {
  log_.start(session.tuning(), session.setup());
  log_.join(session);
  journal_.join(session);
}

void StatsTool::applied(const TimedInput& input, const Session& session) {
  log_.add(input);
  journal_.add(input, session);
}

void StatsTool::observe(const Event& event) {
  log_.add(event);
  log_.place_newest([this](Instant anchor) { return journal_.position_of(anchor); });
}

void StatsTool::watch(const std::filesystem::path& recording) {
  if (!before_watching_) before_watching_ = options_.source;
  options_.source = {ui::StatsSource::Kind::recording, recording};
  shelf_.add(recording);
  list_sources();
}

void StatsTool::stop_watching() {
  if (before_watching_) options_.source = *std::exchange(before_watching_, std::nullopt);
}

SessionStatsList StatsTool::session() {
  if (std::exchange(session_revision_, log_.revision()) != log_.revision() || !session_) {
    auto sessions = std::make_shared<std::vector<analysis::SessionStats>>();
    sessions->push_back(analysis::session_stats_of(
        log_, log_.is_full() ? "The end of this session" : "This session"));
    sessions->back().is_live = true;
    session_ = std::move(sessions);
  }
  return session_;
}

const ui::StripContent& StatsTool::strip(const std::optional<std::string>& drilled) {
  if (std::exchange(strip_revision_, log_.revision()) != log_.revision()) {
    strip_ = ui::strip_content(strip_records(log_.records(), drilled));
  }
  return strip_;
}

ui::StatsView StatsTool::refreshed_view() {
  try {
    if (exporting_.finished()) status_ = {hand_over(exporting_.take(), "Wrote")};
  } catch (const std::exception& error) {
    status_ = {error.what(), true};
  }
  if (sources_.empty()) list_sources();
  StatsJob& job = reports_.at(static_cast<std::size_t>(options_.page));
  job.ask(query());
  const RecordingStatsReader::Contents& recorded = recordings_.contents();
  return {.options = options_,
          .values = editor_->state(),
          .skipped = recorded.sessions ? &recorded.skipped : nullptr,
          .report = job.report(),
          .problem = job.problem(),
          .kept_attempts = log_.is_full() ? std::optional(kMostAttempts) : std::nullopt,
          .status = status_,
          .clock_caution = clock_caution(),
          .windows = windows_,
          .sources = sources_,
          .against = against(),
          .waiting_for = waiting_for_,
          .misses = job.misses(),
          .comparison = job.comparison(),
          .visited = misses_.visited(),
          .mended = misses_.mended()};
}

void StatsTool::carry_out(const ui::StatsIntents& intents) {
  if (intents.options.page != options_.page) status_ = {};
  const StatsJob::Misses* listed = reports_.at(static_cast<std::size_t>(options_.page)).misses();
  if (intents.visit && listed != nullptr) {
    misses_.offer(*listed);
    misses_.open(intents.visit->place, intents.visit->retry);
  }
  options_ = intents.options;
  if (intents.list_recordings) list_sources();
  if (intents.read_recordings) recordings_.refresh();
  if (intents.forget_session) log_.clear();
  if (intents.use_tried_values && editor_->set(options_.tried)) options_.tried.clear();
  if (intents.export_as) export_report(*intents.export_as);
}

void StatsTool::list_sources() {
  using Kind = ui::StatsSource::Kind;
  shelf_.refresh();
  sources_ = {{Kind::session, {}}, {Kind::all_recordings, {}}};
  for (const std::filesystem::path& file : shelf_.files())
    sources_.push_back({Kind::recording, file});
}

std::optional<ui::StatsSource> StatsTool::against() const {
  if (options_.against) return options_.against;
  for (const ui::StatsSource& source : sources_) {
    if (source.kind == ui::StatsSource::Kind::recording && source != options_.source) return source;
  }
  if (options_.source == ui::StatsSource{}) return std::nullopt;
  return ui::StatsSource{};
}

SessionStatsList StatsTool::sessions_of(const ui::StatsSource& source) {
  if (source.kind == ui::StatsSource::Kind::session) return session();
  if (source.kind == ui::StatsSource::Kind::all_recordings) {
    SessionStatsList sessions = recordings_.contents().sessions;
    if (!sessions) waiting_for_ = {"Reading your recordings…"};
    return sessions;
  }
  auto [sessions, problem] = shelf_.reading_of(source.file);
  if (!sessions)
    waiting_for_ = {problem.empty() ? "Reading the recording…" : problem, !problem.empty()};
  return sessions;
}

StatsQuery StatsTool::query() {
  waiting_for_ = {};
  ui::StatsSource source = options_.source;
  if (options_.page == ui::StatsPage::trend) source = {ui::StatsSource::Kind::all_recordings, {}};
  StatsQuery query{.sessions = sessions_of(source),
                   .page = options_.page,
                   .every_window = options_.shows_every_window() && !options_.window};
  if (options_.page == ui::StatsPage::compare) add_other_side(query);
  if (!waiting_for_.words.empty()) return {};
  if (surveyed_ != std::pair(query.sessions, query.against)) survey(query);
  query.window = options_.window.value_or(last_played_);
  if (options_.page != ui::StatsPage::what_if) return query;
  query.what_if = editor_->tuning();
  query.tried = options_.tried;
  query.assumption = options_.assumption;
  query.target = options_.target;
  return query;
}

void StatsTool::add_other_side(StatsQuery& query) {
  const std::optional<ui::StatsSource> other = against();
  if (!other) {
    waiting_for_ = {"There is no recording to compare with. Record a session, or open one."};
    return;
  }
  query.against = sessions_of(*other);
  query.names = {other->title(), options_.source.title()};
  for (const SessionStatsList& side : {query.against, query.sessions}) {
    if (side && side->empty()) waiting_for_ = {"None of your recordings holds an attempt yet."};
  }
}

void StatsTool::survey(const StatsQuery& query) {
  const SessionStatsList& sessions = query.sessions;
  surveyed_ = {sessions, query.against};
  const Tuning& tuning = *editor_->tuning();
  last_played_ = tuning.windows[practised_window(tuning, {})].name;
  for (const analysis::SessionStats& session : *sessions)
    last_played_ = analysis::last_played(session.records).value_or(last_played_);
  windows_ = analysis::windows_in(*sessions);
  if (query.against)
    windows_ = analysis::joined_windows(windows_, analysis::windows_in(*query.against));
  std::erase_if(windows_, [&](const analysis::NamedWindow& window) {
    const std::optional<WindowId> id = tuning.windows.find(window.name);
    return !window.played && !(id && window_spec(tuning, *id).enabled);
  });
}

void StatsTool::export_report(ui::ReportFormat format) {
  const StatsQuery asked = query();
  if (exporting_.started() || !asked.sessions) return;
  exporting_ = os::jobs().start([asked, format, folder = reports_folder_] {
    const auto [name, contents] = exported(asked, format);
    std::filesystem::path file = os::claim_new_file(folder / name);
    os::write_atomically(file, contents);
    return file;
  });
}

}  // namespace plusone::client
