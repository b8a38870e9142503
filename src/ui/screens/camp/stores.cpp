#include "ui/screens/camp/stores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "meta/camp/titles.hpp"

namespace plusone::ui {
namespace {

constexpr EnumArray<Resource, ImU32> kResourceColours{
    {IM_COL32(166, 220, 98, 255), IM_COL32(108, 190, 250, 255), IM_COL32(255, 211, 85, 255),
     IM_COL32(214, 160, 104, 255), IM_COL32(250, 142, 82, 255), IM_COL32(196, 208, 226, 255)}};
constexpr float kStoreHeight = 94;
constexpr float kBareStoreHeight = 54;
constexpr float kNarrowestStore = 116;
constexpr float kReportWidth = 420;
constexpr float kReportPitch = 22;

// Short enough for a card at any size.
std::string stock_text(std::int64_t amount) {
  if (amount < 100'000) return amount_text(amount);
  if (amount < 10'000'000) return fmt::format("{}k", amount / 1000);
  return fmt::format("{:.2g}", static_cast<double>(amount));
}

std::string change_text(std::int64_t change) {
  return (change < 0 ? "−" : "+") + stock_text(std::abs(change));
}

// Returns the inside of the card.
Box draw_stock(const Canvas& canvas, const Box& card, Resource resource, std::int64_t stock) {
  canvas.fill(card, colour::kPanel, 9);
  canvas.outline(card, colour::kLine, 9);
  const Box inner{card.min + Point(8, 6), card.max - Point(8, 4)};
  canvas.text(inner.min, title_of(resource), {Font::caption, kResourceColours[resource]});
  canvas.text(inner.min + Point(0, 14), stock_text(stock), {Font::title});
  return inner;
}

void draw_flow(const Canvas& canvas, const Box& inner, ImU32 ink, const Prospect& store) {
  const std::int64_t net = store.made - store.used;
  canvas.text(inner.point({1, 0}), change_text(store.made) + "/h",
              {Font::caption, store.made > 0 ? colour::kGood : colour::kMuted, anchor::kTopRight});
  if (store.used > 0) {
    canvas.text(inner.point({1, 0}) + Point(0, 19), change_text(-store.used) + "/h",
                {Font::caption, net < 0 ? colour::kLate : colour::kMuted, anchor::kTopRight});
  }
  const Box bar = Box::at(inner.min + Point(0, 40), {inner.width(), 3});
  canvas.fill(bar, colour::kControl);
  if (store.store && *store.store > 0) {
    const double share = static_cast<double>(store.stock) / static_cast<double>(*store.store);
    canvas.fill(bar.span(0, static_cast<float>(std::min(share, 1.0))), ink);
  }
  const bool halted = store.limit.kind != LimitKind::pace && store.limit.kind != LimitKind::supply;
  canvas.text(inner.min + Point(0, 47), "Limit: " + store.limit.text,
              {.font = Font::small,
               .colour = halted ? colour::kLate : colour::kMuted,
               .wrap_width = inner.width()});
}

std::vector<std::string> gnome_news(const Camp& camp, const WorkReport& report) {
  constexpr std::size_t kMostNamed = 5;
  std::vector<std::string> news;
  for (const Graduation& graduation : report.graduations) {
    if (graduation.gnome >= camp.gnomes.size() || news.size() == kMostNamed) continue;
    news.push_back(fmt::format("{} has reached level {}", camp.gnomes[graduation.gnome].name,
                               graduation.level));
  }
  const std::int64_t xp = std::accumulate(report.xp.begin(), report.xp.end(), std::int64_t{0});
  if (xp > 0) news.push_back(fmt::format("The gnomes earned {} XP", amount_text(xp)));
  return news;
}

}  // namespace

std::string yield_text(const Stock& stock) {
  const std::string text = cost_text({.stock = stock});
  return text.empty() ? "nothing" : text;
}

Box draw_stores(const Canvas& canvas, const Box& room, const EnumArray<Resource, Prospect>& stores,
                const Revealed& shown) {
  int across = kNamesOf<Resource>.size();
  if (room.width() < static_cast<float>(across) * kNarrowestStore) across /= 2;
  const Point size(std::max(room.width() / static_cast<float>(across), kNarrowestStore),
                   shown.farm ? kStoreHeight : kBareStoreHeight);
  Box covered{room.min, {room.max.x, room.min.y}};
  int place = 0;
  for (const Resource resource : every<Resource>()) {
    if (!shown.resources[resource]) continue;
    const std::div_t cell = std::div(place++, across);
    const Box card = Box::at(room.min + size * Point(cell.rem, cell.quot), size);
    const Box inner = draw_stock(canvas, card.grown(-2), resource, stores[resource].stock);
    // Before there is a farm, only wins bring anything.
    if (shown.farm) draw_flow(canvas, inner, kResourceColours[resource], stores[resource]);
    covered.max.y = card.max.y;
  }
  return covered;
}

void draw_work_report(const Screen& screen, Point top, const Camp& camp, const WorkReport& report,
                      const Revealed& shown) {
  const Canvas& canvas = screen.canvas();
  const std::vector<std::string> news = gnome_news(camp, report);
  const auto lines =
      static_cast<float>(1 + std::ranges::count(shown.resources.items, true) + std::ssize(news));
  Box line = screen.panel(
      Box::at(top - Point(kReportWidth / 2, 0), {kReportWidth, 46 + kReportPitch * lines}),
      minutes_text(report.passed) + " in camp");
  const auto write = [&](std::string_view label, ImU32 ink, Font font,
                         const std::array<std::string, 3>& cells) {
    canvas.text(line.min, fitted(std::string(label), font, line.width()), {font, ink});
    float share = 0.25F;
    for (const std::string& cell : cells) {
      share += 0.25F;
      canvas.text(line.point({share, 0}), cell,
                  {font, label.empty() ? ink : colour::kText, anchor::kTopRight});
    }
    line.min.y += kReportPitch;
  };
  write("", colour::kMuted, Font::small, {"Made", "Used", "In stock"});
  for (const Resource resource : every<Resource>()) {
    if (!shown.resources[resource]) continue;
    write(title_of(resource), kResourceColours[resource], Font::body,
          {stock_text(report.made[resource]), stock_text(report.used[resource]),
           stock_text(camp.stock[resource])});
  }
  for (const std::string& item : news) write(item, colour::kGood, Font::bold, {});
}

}  // namespace plusone::ui
