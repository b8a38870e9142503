#include "ui/kit/dock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

// The share of a column that notices may take from its panels.
constexpr float kMostNoticeRoom = 0.4F;
constexpr std::ptrdiff_t kPanelsInColumn = 2;
constexpr float kSlideSeconds = 0.14F;

// How far into the window a column reaches.
float column_reach(float slid) {
  return (Dock::kColumnWidth + kMargin) * (1 - (1 - slid) * (1 - slid));
}

bool close_button(Point centre) {
  const Box box = Box::around(centre, {22, 22});
  const bool hovered =
      ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(to_imgui(box.min), to_imgui(box.max));
  const Canvas canvas = Canvas::in_window();
  for (const Point arm : {Point(4.5F, 4.5F), Point(4.5F, -4.5F)}) {
    canvas.line(centre - arm, centre + arm, hovered ? colour::kGold : colour::kMuted, 1.6F);
  }
  return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

DockColumn column_of(Control panel) {
  const auto spec = std::ranges::find(kPanels, panel, &PanelSpec::control);
  if (spec == kPanels.end()) throw std::logic_error("a panel is missing from kPanels");
  return spec->column;
}

}  // namespace

Box window_area() {
  return {{}, to_point(ImGui::GetIO().DisplaySize)};
}

bool Dock::is_panel(Control control) {
  return std::ranges::count(kPanels, control, &PanelSpec::control) > 0;
}

bool Dock::is_open(Control panel) const {
  return std::ranges::count(open_, panel) > 0;
}

bool Dock::shows(Control panel) const {
  return std::ranges::count(shown_, panel) > 0;
}

void Dock::open(Control panel) {
  if (is_open(panel)) return;
  const auto beside = [panel](Control other) { return column_of(other) == column_of(panel); };
  if (std::ranges::count_if(open_, beside) == kPanelsInColumn) {
    close(*std::ranges::find_if(open_, beside));
  }
  open_.push_back(panel);
}

void Dock::close(Control panel) {
  std::erase(open_, panel);
  std::erase(shown_, panel);
  if (steered_ == panel) steered_.reset();
}

void Dock::toggle(Control panel) {
  is_open(panel) ? close(panel) : open(panel);
}

bool Dock::close_all() {
  const bool any = !shown_.empty();
  open_.clear();
  shown_.clear();
  steered_.reset();
  return any;
}

void Dock::steer(Control panel) {
  open(panel);
  steered_ = panel;
  frames_steered_ = 0;
}

void Dock::offer(Control panel, std::string title, std::function<void()> contents) {
  offers_.push_back({panel, std::move(title), std::move(contents)});
}

void Dock::draw(const Bindings& bindings, float notice_height) {
  bindings_ = &bindings;
  std::ranges::sort(offers_, {}, &Offer::panel);
  entries_.clear();
  for (const Offer& offer : offers_) entries_.push_back({offer.panel, offer.title});
  std::erase_if(offers_, [this](const Offer& offer) { return !is_open(offer.panel); });
  shown_.clear();
  for (const Offer& offer : offers_) shown_.push_back(offer.panel);
  if (steered_ && !shows(*steered_)) steered_.reset();
  notice_column_.reset();
  draw_column(DockColumn::left, bindings, notice_height);
  draw_column(DockColumn::right, bindings, notice_column_ ? 0 : notice_height);
  offers_.clear();
}

Box Dock::free_area() const {
  const Point size = window_area().max;
  return {{std::round(column_reach(slid_[0])), 0},
          {std::round(size.x - column_reach(slid_[1])), std::round(size.y)}};
}

void Dock::draw_column(DockColumn column, const Bindings& bindings, float notice_height) {
  std::vector<const Offer*> panels;
  for (const Offer& offer : offers_) {
    if (column_of(offer.panel) == column) panels.push_back(&offer);
  }
  float& slid = slid_.at(static_cast<std::size_t>(column));
  const float step = ImGui::GetIO().DeltaTime / kSlideSeconds;
  slid = std::clamp(slid + (panels.empty() ? -step : step), 0.0F, 1.0F);
  if (panels.empty()) return;

  const Box free = free_area();
  const float height = free.height() - std::min(notice_height, kMostNoticeRoom * free.height());
  const float pitch = std::floor((height - kMargin) / static_cast<float>(panels.size()));
  Box box = Box::at({column == DockColumn::left ? free.min.x - kColumnWidth : free.max.x, kMargin},
                    {kColumnWidth, pitch - kMargin});
  if (!notice_column_) notice_column_ = Box{box.min, {box.max.x, free.max.y - kMargin}};
  for (const Offer* offer : panels) {
    draw_panel(*offer, box, bindings);
    box = box.moved({0, pitch});
  }
}

void Dock::draw_panel(const Offer& offer, const Box& box, const Bindings& bindings) {
  const bool steered = steered_ == offer.panel;
  ImGui::SetNextWindowPos(to_imgui(box.min));
  ImGui::SetNextWindowSize(to_imgui(box.size()));
  ImGui::PushStyleColor(ImGuiCol_Border, steered ? colour::kGold : colour::kLine);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(2, 8));
  ImGui::Begin(offer.title.c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  draw_header(offer, bindings);

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(12, 4));
  ImGui::PushStyleColor(ImGuiCol_Border, 0);  // A child has padding only if it has a border.
  ImGui::BeginChild("contents", {0, 0}, true);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  // The first frame of a new window only measures it, so the focus is given in the second too.
  if (steered && frames_steered_ < 2) {
    ++frames_steered_;
    imgui_versions::focus_first_control();
  }
  if (steered) imgui_versions::show_navigation_cursor();
  offer.contents();
  ImGui::EndChild();
  ImGui::End();
}

void Dock::draw_header(const Offer& offer, const Bindings& bindings) {
  const Box row = reserve({0, 30});
  const Canvas canvas = Canvas::in_window();
  const Point left = row.point({0, 0.42F}) + Point(12, 0);
  const Point right = row.point({1, 0.42F}) - Point(20, 0);
  canvas.text(left, offer.title, {.font = Font::title, .anchor = anchor::kLeft});
  const std::string key = bindings.label(offer.panel);
  const float cap = Canvas::key_cap_size(key).x;
  canvas.key_cap(right - Point(17 + cap / 2, 0), key);
  if (steered_ == offer.panel) {
    // These keys work a panel whatever the bindings.
    const bool by_pad = bindings.last_used() == platform::Device::gamepad;
    canvas.text(right - Point(26 + cap, 0),
                by_pad ? fmt::format("D-pad, {}, {}", bindings.menu_label(Control::confirm),
                                     bindings.menu_label(Control::back))
                       : "Arrows, Space, Esc",
                {.font = Font::small, .colour = colour::kGold, .anchor = anchor::kRight});
  }
  canvas.list().AddRectFilledMultiColor({left.x, row.max.y}, {right.x + 8, row.max.y + 1},
                                        colour::kGold, faded(colour::kGold, 0),
                                        faded(colour::kGold, 0), colour::kGold);
  if (close_button(right)) close(offer.panel);
}

}  // namespace plusone::ui
