#include "ui/panels/event_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "platform/transfer.hpp"
#include "ui/kit/widgets.hpp"
#include "view/common/reflexes.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr float kTimeColumn = 58;
constexpr float kLineGap = 6;

bool mentions(std::string_view text, std::string_view wanted) {
  const auto same = [](char a, char b) { return lower_letter(a) == lower_letter(b); };
  return std::search(text.begin(), text.end(), wanted.begin(), wanted.end(), same) != text.end();
}

// Every blow opens a reflex's window or two. Only a press at one is news.
bool is_untried_answer(const Event& event, const Fight& fight) {
  const Attempt* opened = attempt_opened_by(event);
  const Attempt* attempt = opened != nullptr ? opened : attempt_settled_by(event);
  return attempt != nullptr && !attempt->press && view::is_in_background(fight, attempt->id);
}

}  // namespace

EventLog::EventLog() {
  for (const Topic topic : {Topic::timing, Topic::hits, Topic::state}) topics_[topic] = true;
}

void EventLog::add(const Event& event, const Fight& fight) {
  // A crowd's footsteps would push all else out of the log.
  const auto* order = event.as<Order>();
  const bool walk = order != nullptr && std::holds_alternative<Walk>(order->command);
  const bool footstep = walk || std::holds_alternative<Moved>(event.what);
  if ((footstep && !topics_[Topic::motion]) || is_untried_answer(event, fight)) return;
  keep({.at = event.at, .text = describe(event, fight)});
}

void EventLog::remark(Instant at, std::string words) {
  keep({.at = at,
        .text = {.headline = std::move(words), .colour = colour::kGood},
        .is_remark = true});
}

void EventLog::keep(Line line) {
  line.matches = matches(line);
  lines_.push_front(std::move(line));
  if (lines_.size() > kLinesKept) lines_.pop_back();
}

bool EventLog::matches(const Line& line) const {
  return search_.empty() || mentions(line.text.headline, search_) ||
         mentions(line.text.detail, search_);
}

bool EventLog::shows(const Line& line) const {
  return line.matches && (line.is_remark || topics_[line.text.topic]);
}

void EventLog::draw(bool discreet) {
  if (discreet) {
    note("Hidden during a blind comparison, as it would give the answer away.");
    return;
  }
  draw_filters();
  ImGui::BeginChild("lines");
  draw_lines();
  ImGui::EndChild();
}

void EventLog::draw_filters() {
  constexpr float kGap = 3;
  const auto count = static_cast<float>(every<Topic>().size());
  const float width = (ImGui::GetContentRegionAvail().x - kGap * (count - 1)) / count;
  for (const Topic topic : every<Topic>()) {
    if (topic != Topic{}) ImGui::SameLine(0, kGap);
    bool& shown = topics_[topic];
    if (button(display_name(name_of(topic)), shown ? Emphasis::gold : Emphasis::plain, width)) {
      shown = !shown;
    }
  }
  if (button("Copy", Emphasis::plain, width)) copy_to_clipboard();
  ImGui::SameLine(0, kGap);
  if (button("Clear", Emphasis::plain, width)) clear();
  ImGui::SameLine(0, kGap);
  if (search_field("Filter by text", search_)) {
    for (Line& line : lines_) line.matches = matches(line);
  }
}

void EventLog::draw_lines() {
  const Canvas canvas = Canvas::in_window();
  const Point top = to_point(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x - kTimeColumn;
  const float view_top = ImGui::GetWindowPos().y;
  const float view_bottom = view_top + ImGui::GetWindowHeight();
  Point pen = top;
  for (Line& line : lines_) {
    if (!shows(line)) continue;
    const EventText& words = line.text;
    if (line.measured_width != width && (line.height == 0 || pen.y < view_bottom)) {
      line.measured_width = width;
      line.headline_height = text_size(words.headline, Font::small, width).y;
      line.height = line.headline_height + kLineGap +
                    (words.detail.empty() ? 0 : text_size(words.detail, Font::small, width).y);
    }
    if (pen.y + line.height > view_top && pen.y < view_bottom) {
      canvas.text(pen + Point(kTimeColumn - 8, 0), fmt::format("{:.3f}", to_seconds(line.at)),
                  {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kTopRight});
      canvas.text(pen + Point(kTimeColumn, 0), words.headline,
                  {.font = Font::small, .colour = words.colour, .wrap_width = width});
      canvas.text(pen + Point(kTimeColumn, line.headline_height), words.detail,
                  {.font = Font::small, .colour = colour::kMuted, .wrap_width = width});
    }
    pen.y += line.height;
  }
  if (pen.y > top.y) {
    reserve({0, pen.y - top.y});
  } else {
    note(lines_.empty() ? "Nothing has happened yet." : "No event passes the filters.");
  }
}

void EventLog::copy_to_clipboard() const {
  std::string all;
  std::for_each(lines_.rbegin(), lines_.rend(), [&](const Line& line) {
    if (!shows(line)) return;
    all +=
        fmt::format("{:.6f}\t{}\t{}\n", to_seconds(line.at), line.text.headline, line.text.detail);
  });
  platform::copy_text(all);
}

}  // namespace plusone::ui
