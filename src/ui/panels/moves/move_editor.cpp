#include "ui/panels/moves/move_editor.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "sim/match/window_drill.hpp"
#include "sim/timing/reachable.hpp"
#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/panels/boss_moves.hpp"
#include "ui/panels/moves/move_edits.hpp"
#include "ui/panels/tuning/toolbar.hpp"
#include "view/common/reflexes.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr float kEditorGap = 3;
constexpr float kEditorButton = 56;

MoveTimeline timeline_of(const MoveEditorView& view, MoveTable table, const std::string& name) {
  const Tunables& values = view.tuning.values.tunables;
  const Tuning& tuning = values.draft();
  if (table == MoveTable::skills) return skill_timeline(values, tuning.skills.find(name).value());
  if (table == MoveTable::weapons)
    return chain_timeline(values, tuning.weapons[tuning.weapons.find(name).value()]);
  return window_timeline(values, tuning.windows.find(name).value(), tuning.weapons[view.weapon]);
}

// The timeline has the times, so what it cannot show comes first: a window's anchor and press, or a
// skill's shape.
void put_choices_first(const TuningValues& values, TunableGroup& group) {
  if (group.tab == TunableTab::weapons) return;
  std::stable_partition(group.entries.begin(), group.entries.end(), [&](const TunableEntry& entry) {
    return values.tunable(entry.index).kind == ValueKind::choice;
  });
}

void draw_parts(const SkillSpec& skill, TuningIntents& intents) {
  constexpr auto kCount = static_cast<float>(kNamesOf<SkillPart>.size());
  const float width = (ImGui::GetContentRegionAvail().x - (kCount - 1) * kEditorGap) / kCount;
  for (const SkillPart part : every<SkillPart>()) {
    if (part != SkillPart{}) ImGui::SameLine(0, kEditorGap);
    const bool has_it = has_part(skill, part);
    if (button(name_of(part), has_it ? Emphasis::gold : Emphasis::plain, width))
      intents.emplace_back(EditValues{part_toggled(skill, part)});
    tooltip(has_it ? "Take this part away." : "Add this part.");
  }
}

// Returns whether the button was pressed. Beside it stands the key that makes the move.
bool draw_trial_button(const MoveEditorView& view, std::string_view label,
                       std::optional<Move> move) {
  const Tuning& tuning = *view.tuning.values.tuning;
  const bool pressed = button(label, Emphasis::gold, ImGui::GetContentRegionAvail().x * 0.62F);
  ImGui::SameLine(0, kEditorGap);
  const Box rest = reserve({0, ImGui::GetFrameHeight()});
  const Canvas canvas = Canvas::in_window();
  const auto control = move ? MoveKeys(tuning, hero_of(tuning)).control_of(*move) : std::nullopt;
  const Box words =
      canvas.text(rest.point({0, 0.5F}) + Point(10, 0), control ? "Its key" : "No key is free",
                  {Font::small, control ? colour::kMuted : colour::kLate, anchor::kLeft});
  if (!control) return pressed;
  const std::string key = view.bindings.label(*control);
  canvas.key_cap({words.max.x + 8 + Canvas::key_cap_size(key).x / 2, rest.centre().y}, key);
  return pressed;
}

void draw_skill_trial(const MoveEditorView& view, Move skill, MoveEditorRequests& asked) {
  const Tuning& tuning = *view.tuning.values.tuning;
  const SkillSpec& spec = tuning.skills[skill];
  if (has_skill(hero_of(tuning), skill)) {
    if (draw_trial_button(view, "Try it in the dojo", skill)) asked.trial = {.skill = skill};
  } else if (!can_use(hero_of(tuning), spec)) {
    note("The hero is no healer. Set Heal to try it.");
  } else if (button("Give it to the hero", Emphasis::gold, ImGui::GetContentRegionAvail().x)) {
    asked.intents.emplace_back(EditValue{given_to_hero(tuning, spec.name)});
  }
}

void draw_window_trial(const MoveEditorView& view, WindowId id, MoveEditorRequests& asked) {
  const Tuning& tuning = *view.tuning.values.tuning;
  if (std::ranges::count(windows_of_player(tuning, tuning.units.find(kHeroUnit).value()), id) ==
      0) {
    note("To practise it, enable it for the player.");
  } else if (draw_trial_button(view, "Practise it in the dojo",
                               key_for(tuning, tuning.windows[id], hero_of(tuning)))) {
    asked.trial = {.window = id};
  }
}

void draw_trial(const MoveEditorView& view, MoveTable table, const std::string& name,
                MoveEditorRequests& asked) {
  const Tuning& tuning = *view.tuning.values.tuning;
  if (table == MoveTable::skills) {
    draw_skill_trial(view, tuning.skills.find(name).value(), asked);
  } else if (table == MoveTable::windows) {
    draw_window_trial(view, tuning.windows.find(name).value(), asked);
  } else if (draw_trial_button(view, "Try it in the dojo", Move::attack)) {
    asked.trial = {.weapon = tuning.weapons.find(name)};
  }
}

// Every content has the standard ones, the reflexes and the bosses' moves. Any other is likely the
// designer's work in hand.
std::optional<std::string> newest_own(const Tuning& tuning, MoveTable table) {
  std::optional<std::string> newest;
  if (table == MoveTable::windows) {
    for (const WindowId id : tuning.windows.ids()) {
      if (is_declared(id) && !view::answer_in(tuning, id)) newest = tuning.windows[id].name;
    }
  } else if (table == MoveTable::skills) {
    for (const Move id : every_skill(tuning)) {
      if (!is_standard(id) && !tuning.skills[id].reflex && sole_boss_with(tuning, id) == nullptr)
        newest = tuning.skills[id].name;
    }
  }
  return newest;
}

}  // namespace

MoveEditorRequests MoveEditor::draw(const MoveEditorView& view) {
  static const std::vector<std::string> pages{"Weapons", "Skills", "Windows", "Frames"};
  const TuningValues& values = view.tuning.values;
  const Tuning& tuning = *values.tuning;
  MoveEditorRequests asked;
  // A designer who has come with a window of their own most likely wants that.
  if (!std::exchange(was_shown_, true) && newest_own(tuning, MoveTable::windows))
    table_ = MoveTable::windows;
  const std::size_t frames_page = pages.size() - 1;
  if (const auto page =
          segments(pages, shows_frames_ ? frames_page : static_cast<std::size_t>(table_))) {
    shows_frames_ = page == frames_page;
    if (!shows_frames_) table_ = static_cast<MoveTable>(*page);
    naming_.reset();
  }
  if (shows_frames_) {
    draw_frames(view, asked.intents);
    return asked;
  }
  const std::string name = draw_chooser(view);
  if (naming_) draw_naming(values, asked.intents);
  Assignments dragged = timeline_.draw(timeline_of(view, table_, name), tuning.target);
  if (!dragged.empty()) asked.intents.emplace_back(EditValues{std::move(dragged), true});

  std::string prefix = entry_prefix(table_, name);
  if (table_ == MoveTable::weapons) {
    prefix = draw_weapon_pages(tuning.weapons[tuning.weapons.find(name).value()]);
  } else if (table_ == MoveTable::skills) {
    draw_parts(tuning.skills[tuning.skills.find(name).value()], asked.intents);
  } else if (!is_declared(tuning.windows.find(name).value())) {
    prefix = name;
  }
  StatusLine status = view.tuning.status;
  if (status.words.empty()) status.words = "Drag a bar's edge. The fight follows at once.";
  draw_rows(values, prefix, toolbar_height(status) + ImGui::GetFrameHeightWithSpacing(),
            asked.intents);
  draw_trial(view, table_, name, asked);
  draw_toolbar(view.tuning, status,
               view.tuning.in_page ? std::optional(TuningAction::download) : std::nullopt,
               asked.intents);
  return asked;
}

void MoveEditor::draw_frames(const MoveEditorView& view, TuningIntents& intents) {
  StatusLine status = view.tuning.status;
  if (status.words.empty()) status.words = "To export this, see the tuning panel's Share page.";
  frames_.draw(view.tuning.values.tuning, view.weapon, toolbar_height(status));
  draw_toolbar(view.tuning, status, std::nullopt, intents);
}

std::vector<MoveEditor::Entry> MoveEditor::entries_of(const TuningValues& values, MoveTable table) {
  const Tuning& tuning = *values.tuning;
  std::vector<Entry> entries;
  if (table == MoveTable::skills) {
    for (const Move id : every_skill(tuning)) {
      const UnitSpec* boss = sole_boss_with(tuning, id);
      entries.push_back(
          {tuning.skills[id].name, move_title(tuning, id), boss != nullptr ? boss->title : ""});
    }
    // The bosses' own moves come last.
    std::stable_partition(entries.begin(), entries.end(),
                          [](const Entry& entry) { return entry.owner.empty(); });
  } else if (table == MoveTable::windows) {
    for (const WindowId id : tuning.windows.ids())
      entries.push_back({tuning.windows[id].name, window_title(tuning, id)});
  } else {
    for (const bool playable : {true, false}) {
      for (const WeaponSpec& weapon : tuning.weapons.entries) {
        if (weapon.playable == playable) entries.push_back({weapon.name, weapon.title});
      }
    }
  }
  std::erase_if(entries, [&](const Entry& entry) {
    return values.lineage.withdrawn.contains(entry_prefix(table, entry.name));
  });
  return entries;
}

std::string MoveEditor::draw_chooser(const MoveEditorView& view) {
  const TuningValues& values = view.tuning.values;
  const std::vector<Entry> entries = entries_of(values, table_);
  std::vector<std::string>& chosen = chosen_[table_];
  if (chosen.empty() && table_ == MoveTable::weapons)
    chosen.push_back(values.tuning->weapons[view.weapon].name);
  const auto own =
      std::ranges::find(entries, newest_own(*values.tuning, table_).value_or(""), &Entry::name);
  std::size_t current = own == entries.end() ? 0 : static_cast<std::size_t>(own - entries.begin());
  for (const std::string& name : chosen) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    if (found != entries.end()) current = static_cast<std::size_t>(found - entries.begin());
  }
  std::vector<std::string> titles;
  std::ranges::transform(entries, std::back_inserter(titles), [](const Entry& entry) {
    return entry.owner.empty() ? entry.title : entry.owner + ": " + entry.title;
  });
  const bool has_blank = table_ != MoveTable::weapons;
  const float width =
      ImGui::GetContentRegionAvail().x - (has_blank ? 2.0F : 1.0F) * (kEditorButton + kEditorGap);
  if (const auto picked = dropdown_field(titles, current, width)) {
    current = *picked;
    std::erase(chosen, entries[current].name);
    chosen.push_back(entries[current].name);
  }
  const Entry& entry = entries[current];

  ImGui::SameLine(0, kEditorGap);
  // Its two parts are nothing that a file can declare.
  ImGui::BeginDisabled(table_ == MoveTable::windows &&
                       values.tuning->windows.find(entry.name) == kNPlusTwoWindow);
  if (button("Copy", Emphasis::plain, kEditorButton))
    begin_naming(values, entry.title + " copy", entry.name);
  ImGui::EndDisabled();
  if (!naming_) tooltip("Make your own from this one.");
  if (has_blank) {
    ImGui::SameLine(0, kEditorGap);
    if (button("New", Emphasis::plain, kEditorButton))
      begin_naming(values, table_ == MoveTable::skills ? "My skill" : "My window", std::nullopt);
    if (!naming_)
      tooltip(table_ == MoveTable::skills ? "Start from a plain strike." : "Start from a parry.");
  }
  return entry.name;
}

void MoveEditor::begin_naming(const TuningValues& values, const std::string& title,
                              std::optional<std::string> original) {
  constexpr int kMostTries = 99;
  naming_ = {table_, title, std::move(original)};
  for (int number = 2; number < kMostTries && why_unfit(values, table_, naming_->title); ++number)
    naming_->title = fmt::format("{} {}", title, number);
  wants_keyboard_ = true;
}

void MoveEditor::draw_naming(const TuningValues& values, TuningIntents& intents) {
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 2 * (kEditorButton + kEditorGap));
  if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
  bool entered = ImGui::InputTextWithHint(
      "##title", "Its name", &naming_->title,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  const std::optional<std::string> fault = why_unfit(values, table_, naming_->title);
  ImGui::SameLine(0, kEditorGap);
  entered |= button("Add", fault ? Emphasis::plain : Emphasis::gold, kEditorButton);
  ImGui::SameLine(0, kEditorGap);
  const bool cancelled = button("Cancel", Emphasis::plain, kEditorButton);
  if (fault) text(*fault, colour::kLate, Font::small);
  const bool added = entered && !fault;
  if (added) {
    chosen_[table_].push_back(entry_name_for(naming_->title));
    intents.emplace_back(*naming_);
  }
  if (added || cancelled) naming_.reset();
}

std::string MoveEditor::draw_weapon_pages(const WeaponSpec& weapon) {
  constexpr int kMostSpeltOut = 3;
  std::vector<std::string> pages{"Weapon", "Windows"};
  for (int hit = 1; hit <= weapon.hits; ++hit)
    pages.push_back(fmt::format("{}{}", weapon.hits <= kMostSpeltOut ? "Hit " : "", hit));
  weapon_page_ = std::min(weapon_page_, pages.size() - 1);
  const IdScope id("pages");
  weapon_page_ = segments(pages, weapon_page_).value_or(weapon_page_);
  std::string prefix = entry_prefix(MoveTable::weapons, weapon.name);
  if (weapon_page_ == 0) return prefix;
  return weapon_page_ == 1 ? prefix + ".windows"
                           : fmt::format("{}.hit{}", prefix, weapon_page_ - 1);
}

void MoveEditor::draw_rows(const TuningValues& values, const std::string& prefix, float foot,
                           TuningIntents& intents) {
  constexpr float kLeastHeight = 110;
  if (groups_layout_ != values.layout) {
    groups_ = group_tunables(values.tunables.all(), "");
    for (TunableGroup& group : groups_) put_choices_first(values, group);
    groups_layout_ = values.layout;
  }
  rows_.begin(values);
  const IdScope id(prefix);
  imgui_versions::begin_flat_child(
      "##rows", {0, std::max(ImGui::GetContentRegionAvail().y - foot, kLeastHeight)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  for (const TunableGroup& group : groups_) {
    if (group.prefix != prefix) continue;
    for (const TunableEntry& entry : group.entries) {
      // A row must not vanish under the pointer, as a step's does when it is dragged to zero.
      const bool is_held = entry.index == last_edited_;
      if ((is_held || is_in_use(*values.tuning, values.tunable(entry.index).key)) &&
          rows_.draw(values, entry, intents)) {
        last_edited_ = entry.index;
      }
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  if (!ImGui::IsAnyItemActive()) last_edited_.reset();
  rows_.end(intents);
}

}  // namespace plusone::ui
