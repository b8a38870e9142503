#include "ui/screens/title/title_page.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/dock.hpp"

namespace plusone::ui {
namespace {

constexpr float kDoorGap = 20;
constexpr float kGoalPlateHeight = 46;
constexpr float kTitleButtonHeight = 40;
constexpr float kTallestDoor = 350;

float door_width() {
  return std::floor(std::clamp(window_area().width() * 0.165F, 184.0F, 230.0F));
}

float doors_width() {
  return static_cast<float>(kDoors.size()) * (door_width() + kDoorGap) - kDoorGap;
}

void draw_goal_plate(const Canvas& canvas, const Box& box, const Goal& goal) {
  canvas.plate(box);
  const Box caption = canvas.text(box.point({0, 0.5F}) + Point(16, 1), "NEXT",
                                  {Font::caption, colour::kGold, anchor::kLeft});
  const Box text = canvas.text({caption.max.x + 12, box.centre().y},
                               fitted(goal.text, Font::bold, box.max.x - caption.max.x - 28),
                               {.font = Font::bold, .anchor = anchor::kLeft});
  if (text.max.x + text_size(goal.detail, Font::small).x + 32 > box.max.x) return;
  canvas.text(box.point({1, 0.5F}) - Point(16, 0), goal.detail,
              {Font::small, colour::kMuted, anchor::kRight});
}

void draw_title_button(const Canvas& canvas, const Box& box, const Row& button, bool selected) {
  canvas.fill(box, colour::kPanel, 8);
  draw_selectable(canvas, box, selected, 8);
  canvas.text(box.centre(), button.label,
              {Font::bold, selected ? colour::kGold : colour::kText, anchor::kCentre});
}

}  // namespace

Box first_door_box(const Box& body) {
  const float others = kGoalPlateHeight + kTitleButtonHeight + 2 * kDoorGap;
  const float height = std::min(kTallestDoor, body.height() - others - 8);
  const float spare = body.height() - others - height;
  return Box::at(body.min + Point(0, std::round(spare / 2)), {door_width(), height});
}

Box room_beside_title() {
  const Box window = window_area();
  return {{doors_width() + 3 * kDoorGap, 0}, window.point({1, 0.85F})};
}

void TitlePage::select(Door door) {
  on_doors_ = true;
  door_ = static_cast<std::size_t>(door);
  button_ = 0;
}

void TitlePage::select_first_button() {
  select(Door::play);
  on_doors_ = false;
}

void TitlePage::press(Control control, const TitleChoices& choices) {
  std::size_t& place = on_doors_ ? door_ : button_;
  const std::size_t count = on_doors_ ? kDoors.size() : choices.buttons.size();
  switch (control) {
    case Control::up:
    case Control::down: on_doors_ = !on_doors_; break;
    case Control::left: place = stepped(place, -1, count); break;
    case Control::right: place = stepped(place, 1, count); break;
    case Control::to_start: place = 0; break;
    case Control::to_end: place = count - 1; break;
    default:
      if (confirms(control)) choose(choices);
  }
}

void TitlePage::draw(const Screen& screen, const TitleChoices& choices,
                     const std::optional<Goal>& goal) {
  const Canvas& canvas = screen.canvas();
  const Box first = first_door_box(screen.body());
  bool clicked = false;
  for (std::size_t i = 0; i < kDoors.size(); ++i) {
    const Box box = first.moved({static_cast<float>(i) * (first.width() + kDoorGap), 0});
    clicked = follow_pointer(screen, box, true, i) || clicked;
    draw_door(canvas, box, kDoors[i].door, on_doors_ && door_ == i);
  }
  const Box plate =
      Box::at(first.point({0, 1}) + Point(0, kDoorGap), {doors_width(), kGoalPlateHeight});
  if (goal) draw_goal_plate(canvas, plate, *goal);

  const float pitch = (doors_width() + kMargin) / static_cast<float>(choices.buttons.size());
  for (std::size_t i = 0; i < choices.buttons.size(); ++i) {
    const Box box = Box::at(plate.point({0, 1}) + Point(static_cast<float>(i) * pitch, kMargin),
                            {pitch - kMargin, kTitleButtonHeight});
    clicked = follow_pointer(screen, box, false, i) || clicked;
    draw_title_button(canvas, box, choices.buttons[i], !on_doors_ && button_ == i);
  }
  if (clicked) choose(choices);
}

void TitlePage::choose(const TitleChoices& choices) const {
  on_doors_ ? choices.open(kDoors.at(door_).door) : choices.buttons.at(button_).choose();
}

bool TitlePage::follow_pointer(const Screen& screen, const Box& box, bool door, std::size_t index) {
  const Pointer pointer = screen.pointer(box);
  if (pointer.moved) {
    on_doors_ = door;
    (door ? door_ : button_) = index;
  }
  return pointer.clicked;
}

}  // namespace plusone::ui
