#include "ui/screens/adventure/company.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "meta/camp/party.hpp"
#include "wording/adventure.hpp"

namespace plusone::ui {
namespace {

constexpr std::size_t kMostGnomesListed = 5;

std::string_view aid_verb(const Aid& aid) {
  if (aid.damage > 0) return aid.heal > 0 ? "fights and heals" : "fights";
  return "heals";
}

std::string party_text(const Tuning& tuning, const Camp& camp, const std::vector<Aid>& aids) {
  std::vector<std::string> names;
  for (const Gnome& gnome : camp.gnomes) {
    if (aid_of(tuning, camp, gnome) != Aid{}) names.push_back(gnome.name);
  }
  if (aids_of(tuning, camp) != aids) names.assign(aids.size(), "A gnome");
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < aids.size() && i < kMostGnomesListed; ++i) {
    parts.push_back(fmt::format("{} {}.", names[i], aid_verb(aids[i])));
  }
  if (aids.size() > parts.size()) {
    parts.push_back(fmt::format("And {} more.", aids.size() - parts.size()));
  }
  return fmt::format("Gnomes: {}", fmt::join(parts, " "));
}

}  // namespace

std::vector<std::string> company_lines(const Tuning& tuning, const Camp& camp,
                                       const Loadout& loadout) {
  std::vector<std::string> lines;
  if (loadout.armor.effect) {
    const EffectSpec& effect = tuning.effects[*loadout.armor.effect];
    lines.push_back(fmt::format("{}: {}", effect.title, journey_effect_text(effect)));
  }
  if (!loadout.gnomes.empty()) lines.push_back(party_text(tuning, camp, loadout.gnomes));
  return lines;
}

Box draw_company(const Screen& screen, const Box& room, const std::vector<std::string>& lines) {
  constexpr Point kPadding(14, 9);
  constexpr float kCompanyLineGap = 4;
  if (lines.empty()) return room;
  const TextStyle style{.font = Font::small, .wrap_width = room.width() - 2 * kPadding.x};
  float height = 2 * kPadding.y - kCompanyLineGap;
  for (const std::string& line : lines) {
    height += text_size(line, style.font, style.wrap_width).y + kCompanyLineGap;
  }
  screen.panel(Box::at(room.min, {room.width(), height}));
  Point pen = room.min + kPadding;
  for (const std::string& line : lines) {
    pen.y = screen.canvas().text(pen, line, style).max.y + kCompanyLineGap;
  }
  return {room.min + Point(0, height), room.max};
}

}  // namespace plusone::ui
