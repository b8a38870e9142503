#include "ui/kit/notices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace plusone::ui {
namespace {

constexpr std::size_t kLongestNotice = 500;
constexpr float kLettersReadInASecond = 18;
constexpr float kNoticeFadeSeconds = 0.3F;
constexpr float kNoticeGap = 6;
constexpr Point kNoticePadding(14, 8);

Point notice_size(const std::string& text, float widest) {
  return text_size(text, Font::small, widest - 2 * kNoticePadding.x) + kNoticePadding * 2.0F;
}

ImU32 accent_of(Tone tone) {
  if (tone == Tone::plain) return colour::kGold;
  return tone == Tone::good ? colour::kGood : colour::kBad;
}

}  // namespace

void Notices::say(std::string topic, std::string text, Tone tone) {
  const float seconds = 1.5F + static_cast<float>(text.size()) / kLettersReadInASecond;
  add({std::move(topic), std::move(text), tone, seconds});
}

void Notices::hold(std::string topic, std::string text) {
  add({std::move(topic), std::move(text), Tone::bad, std::numeric_limits<float>::infinity()});
}

void Notices::clear(std::string_view topic) {
  std::erase_if(notices_, [topic](const Notice& notice) { return notice.topic == topic; });
}

std::string Notices::text_on(std::string_view topic) const {
  const auto found = std::ranges::find(notices_, topic, &Notice::topic);
  return found == notices_.end() ? "" : found->text;
}

void Notices::add(Notice notice) {
  clear(notice.topic);
  if (notice.text.size() > kLongestNotice)
    notice.text = fmt::format("{:.{}}…", notice.text, kLongestNotice);
  notices_.push_back(std::move(notice));
}

float Notices::height(float width) const {
  if (hangs()) return 0;
  float total = 0;
  for (const Notice& notice : notices_) total += notice_size(notice.text, width).y + kNoticeGap;
  return total;
}

void Notices::draw(const Box& box) {
  // Over the panels and menus, as an error must not be missed.
  const Canvas canvas(*ImGui::GetForegroundDrawList());
  const float wrap_width = box.width() - 2 * kNoticePadding.x;
  const std::optional<Point> hook = std::exchange(hook_, std::nullopt);
  plates_.clear();
  float stacked = 0;
  for (Notice& notice : notices_) {
    const float opacity = std::min(notice.seconds_left / kNoticeFadeSeconds, 1.0F);
    const Point size = notice_size(notice.text, box.width());
    const Point corner = hook ? Point(std::round(hook->x - size.x), std::round(hook->y + stacked))
                              : Point(box.min.x, std::round(box.max.y - stacked - size.y));
    const Box plate = plates_.emplace_back(Box::at(corner, size));
    canvas.fill(plate, faded(colour::kPanel, opacity), 6);
    canvas.fill(Box::at(corner + Point(4, 6), {3, plate.height() - 12}),
                faded(accent_of(notice.tone), opacity), 1.5F);
    canvas.text(
        corner + kNoticePadding + Point(1, 0), notice.text,
        {.font = Font::small, .colour = faded(colour::kText, opacity), .wrap_width = wrap_width});
    stacked += size.y + kNoticeGap;
    notice.seconds_left -= ImGui::GetIO().DeltaTime;
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

}  // namespace plusone::ui
