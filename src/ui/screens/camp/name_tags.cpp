#include "ui/screens/camp/name_tags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/gauge.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {
namespace {

// Those by the fire sit too close for a tag each.
constexpr int kMostWaitingNamed = 3;
constexpr float kTrainingBarRoom = 8;

bool tags_touch(const Box& a, const Box& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

void add_tag(std::vector<NameTag>& tags, Point centre, NameTag tag) {
  tag.box = Box::around(centre, text_size(tag.text, Font::caption) + Point(12, 4));
  if (tag.training) tag.box.max.y += kTrainingBarRoom;
  const auto in_the_way = [&tag](const NameTag& other) { return tags_touch(tag.box, other.box); };
  for (auto other = std::ranges::find_if(tags, in_the_way); other != tags.end();
       other = std::ranges::find_if(tags, in_the_way)) {
    tag.box = tag.box.moved({0, other->box.max.y + 1 - tag.box.min.y});
  }
  tags.push_back(std::move(tag));
}

}  // namespace

std::vector<NameTag> name_tags(const view::CampView& sight, const Camp& camp) {
  const Placement placement = camp_placement(sight, to_point(ImGui::GetIO().DisplaySize));
  std::vector<NameTag> tags;
  int waiting = 0;
  for (std::size_t i = 0; i < std::min(sight.gnomes.size(), camp.gnomes.size()); ++i) {
    const Gnome& gnome = camp.gnomes[i];
    const view::GnomeView& seen = sight.gnomes[i];
    const bool waits = seen.activity == view::GnomeActivity::waiting;
    waiting += waits ? 1 : 0;
    if (waits && !seen.selected && waiting > kMostWaitingNamed) continue;
    NameTag tag{fitted(gnome.name, Font::caption, 110),
                seen.selected ? colour::kGold : colour::kText};
    if (gnome.training) tag.training = static_cast<float>(gnome.training->share());
    add_tag(tags, placement(gnome_position(sight, i).place) + Point(0, 17), std::move(tag));
  }
  if (waiting > 0) {
    add_tag(tags, placement(view::kFirePlace + Point(56, 112)),
            {fmt::format("{} waiting for housing", waiting), colour::kLate});
  }
  return tags;
}

void draw_name_tags(const Canvas& canvas, const view::CampView& sight, const Camp& camp) {
  for (const NameTag& tag : name_tags(sight, camp)) {
    canvas.fill(tag.box, faded(colour::kInk, 0.72F), 8);
    canvas.text(tag.box.point({0.5F, 0}) + Point(0, 2), tag.text,
                {Font::caption, tag.ink, anchor::kTop});
    if (!tag.training) continue;
    const Box bar = Box::around(tag.box.point({0.5F, 1}) - Point(0, 6), {tag.box.width() - 12, 5});
    draw_gauge(canvas, bar, *tag.training, colour::kGold);
  }
}

}  // namespace plusone::ui
