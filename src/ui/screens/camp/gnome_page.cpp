#include "ui/screens/camp/gnome_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "meta/camp/titles.hpp"

namespace plusone::ui {
namespace {

std::string roles_text(const std::vector<GnomeRole>& roles) {
  std::string text;
  for (const GnomeRole role : roles) {
    text += fmt::format("{}{}", text.empty() ? "" : " and ", title_of(role));
  }
  return text.empty() ? "No role" : text;
}

void add_effect(std::vector<CampLine>& lines, const Tuning& tuning, const Gnome& gnome,
                GnomeRole role) {
  lines.push_back({fmt::format("{}: {}", title_of(role),
                               role_effect_text(tuning, role, effect_now(tuning, gnome, role)))});
  if (const auto next = effect_next(tuning, gnome, role)) {
    lines.push_back(
        {fmt::format("At level {}: {}", gnome.level + 1, role_effect_text(tuning, role, *next)),
         colour::kGood});
  }
}

CampLine progress_line(const Tuning& tuning, const Gnome& gnome) {
  if (gnome.training) {
    return {fmt::format("Training for level {}: {} left", gnome.level + 1,
                        minutes_text(gnome.training->left())),
            colour::kGold, static_cast<float>(gnome.training->share())};
  }
  const TrainingRules* next = next_training(tuning, gnome);
  if (next == nullptr) return {"At the top level", colour::kGold};
  if (gnome.xp >= next->xp) {
    return {fmt::format("Has the XP to train for level {}", gnome.level + 1), colour::kGood, 1};
  }
  const double share = static_cast<double>(gnome.xp) / std::max(next->xp, 1);
  return {fmt::format("{} of {} XP for level {}", amount_text(gnome.xp), amount_text(next->xp),
                      gnome.level + 1),
          colour::kEarly, static_cast<float>(share)};
}

std::vector<CampLine> gnome_lines(const Tuning& tuning, const Camp& camp, const Gnome& gnome) {
  std::vector<CampLine> lines;
  if (state_of(tuning, camp, gnome) == GnomeState::waiting_for_housing) {
    lines.push_back({"Waiting for housing: the Build page has homes.", colour::kLate});
  } else if (gnome.roles.empty()) {
    lines.push_back({"Has no role yet. Choose the gnome to give it one.", colour::kLate});
  }
  for (const GnomeRole role : gnome.roles) {
    const std::size_t now = lines.size();
    add_effect(lines, tuning, gnome, role);
    if (const auto chore = chore_of(role); chore && camp.paused[*chore]) {
      lines[now] = {lines[now].text + " (paused)", colour::kLate};
    }
  }
  lines.push_back(progress_line(tuning, gnome));
  return lines;
}

}  // namespace

std::string gnome_status(const Tuning& tuning, const Camp& camp, const Gnome& gnome) {
  if (state_of(tuning, camp, gnome) == GnomeState::waiting_for_housing) {
    return "Waiting for housing";
  }
  if (gnome.training) return "Training, " + minutes_text(gnome.training->left()) + " left";
  return roles_text(gnome.roles);
}

std::optional<GnomeId> GnomePage::selected() const {
  const GnomeId id = opened_.value_or(roster_.selected());
  return id < access_.camp().gnomes.size() ? std::optional(id) : std::nullopt;
}

void GnomePage::open(GnomeId id) {
  opened_ = id;
  sheet_.select(0);
  draft_ = {};
  const std::vector<GnomeRole>& roles = access_.camp().gnomes.at(id).roles;
  std::copy_n(roles.begin(), std::min(roles.size(), draft_.size()), draft_.begin());
}

void GnomePage::close() {
  opened_.reset();
  name_field_.close();
}

CampEntries GnomePage::entries() {
  if (!selected()) close();
  if (!opened_) return roster_entries();
  const GnomeId id = *opened_;
  const Gnome& gnome = access_.camp().gnomes.at(id);
  const Revealed shown = access_.revealed();
  CampEntries entries{role_entry(id, 0)};
  if (shown.second_role) entries.push_back(role_entry(id, 1));
  if (shown.farm) entries.push_back(training_entry(id));
  entries.front().row.heading = fmt::format("{}, level {}", gnome.name, gnome.level);
  const auto rename = [this, name = gnome.name] { name_field_.open(name); };
  entries.push_back({{.label = "Rename", .choose = rename},
                     {{fmt::format("A name of up to {} letters.", kLongestGnomeName)}}});
  add_bed_entries(entries, id);
  entries.push_back({{.label = "All gnomes", .choose = [this] { close(); }},
                     gnome_lines(access_.tuning(), access_.camp(), gnome)});
  return entries;
}

CampEntries GnomePage::roster_entries() {
  const Camp& camp = access_.camp();
  if (camp.gnomes.empty()) {
    return {{{.label = "No gnomes yet", .note = "Each boss holds one captive"},
             {{"The camp is fed by fighting. Your first win over each boss rescues a gnome, pays a "
               "bounty and opens a level at the forge."}},
             true}};
  }
  CampEntries entries;
  for (GnomeId id = 0; id < camp.gnomes.size(); ++id) {
    const Gnome& gnome = camp.gnomes[id];
    entries.push_back({{.label = gnome.name,
                        .value = fmt::format("Lv {}", gnome.level),
                        .note = gnome_status(access_.tuning(), camp, gnome),
                        .choose = [this, id] { open(id); }},
                       gnome_lines(access_.tuning(), camp, gnome)});
  }
  return entries;
}

std::vector<GnomeRole> GnomePage::drafted_roles() const {
  std::vector<GnomeRole> roles;
  for (const auto& role : draft_) {
    if (role) roles.push_back(*role);
  }
  return roles;
}

CampEntry GnomePage::role_entry(GnomeId id, std::size_t slot) {
  Gnome drafted = access_.camp().gnomes.at(id);
  const bool changed = std::exchange(drafted.roles, drafted_roles()) != drafted_roles();
  const std::optional<GnomeRole> role = draft_.at(slot);
  const auto change = [this, slot](int step) {
    std::vector<std::optional<GnomeRole>> choices{std::nullopt};
    const Revealed shown = access_.revealed();
    for (const GnomeRole choice : every<GnomeRole>()) {
      if (shown.roles[choice]) choices.emplace_back(choice);
    }
    draft_.at(slot) = stepped(choices, draft_.at(slot), step);
  };
  CampEntry entry{{.label = slot == 0 ? "Role" : "Second role",
                   .value = std::string(role ? title_of(*role) : "None"),
                   .change = change}};
  if (role) add_effect(entry.lines, access_.tuning(), drafted, *role);
  if (slot > 0) {
    entry.lines.push_back({fmt::format("With the Master Academy, two roles work at {:.0f}% each.",
                                       100 * access_.tuning().camp.dual_share),
                           colour::kMuted});
  }
  if (!changed) {
    entry.lines.push_back({"Left and right pick a role.", colour::kMuted});
    entry.row.choose = [change] { change(1); };
    return entry;
  }
  entry = offer(access_, entry, AssignRoles{id, drafted.roles},
                drafted.name + ": " + roles_text(drafted.roles));
  if (!std::exchange(entry.refused, false)) {
    entry.lines.push_back({"Not given yet: choose it to confirm.", colour::kGold});
  }
  return entry;
}

CampEntry GnomePage::training_entry(GnomeId id) {
  const Gnome& gnome = access_.camp().gnomes.at(id);
  CampEntry entry{{.label = "Train"}, {progress_line(access_.tuning(), gnome)}};
  if (gnome.training) {
    entry.row.value = fmt::format("{:.0f}%", 100 * gnome.training->share());
  } else if (next_training(access_.tuning(), gnome) != nullptr) {
    entry.row.value = fmt::format("To level {}", gnome.level + 1);
    entry.lines.push_back({"A gnome leaves its work to train.", colour::kMuted});
  }
  return offer(access_, entry, Train{id}, gnome.name + " begins to train");
}

void GnomePage::add_bed_entries(CampEntries& entries, GnomeId id) {
  const Camp& camp = access_.camp();
  const auto waits = [&](GnomeId who) {
    return state_of(access_.tuning(), camp, camp.gnomes.at(who)) == GnomeState::waiting_for_housing;
  };
  if (!waits(id)) return;
  for (GnomeId other = 0; other < camp.gnomes.size(); ++other) {
    if (waits(other)) continue;
    const std::string& name = camp.gnomes[other].name;
    entries.push_back(offer(
        access_, {{.label = "Take the bed of " + name}, {{name + " then waits for housing."}}},
        MoveIn{id, other}, camp.gnomes[id].name + " moves in"));
  }
}

void GnomePage::draw_name_field(const Box& box) {
  if (!opened_) return;
  if (const auto name = name_field_.draw(box, "A new name"))
    access_.act(NameGnome{*opened_, *name}, "The gnome has a new name");
}

}  // namespace plusone::ui
