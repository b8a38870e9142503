#pragma once

#include <array>

#include "ui/kit/menu/text_field.hpp"
#include "ui/screens/camp/entries.hpp"

namespace plusone::ui {

// "Sower and Waterer", "Training, 20 min left", "Waiting for housing".
std::string gnome_status(const Tuning& tuning, const Camp& camp, const Gnome& gnome);

// The list of gnomes, or the one that has been opened from it.
class GnomePage {
 public:
  explicit GnomePage(CampAccess& access) : access_(access) {}

  CampEntries entries();
  RowList& list() { return opened_ ? sheet_ : roster_; }
  std::optional<GnomeId> selected() const;
  bool is_open() const { return opened_.has_value(); }
  void close();

  bool is_naming() const { return name_field_.is_open(); }
  // The field for a new name, while one is being typed.
  void draw_name_field(const Box& box);

 private:
  void open(GnomeId id);
  CampEntries roster_entries();
  CampEntry role_entry(GnomeId id, std::size_t slot);
  CampEntry training_entry(GnomeId id);
  void add_bed_entries(CampEntries& entries, GnomeId id);
  std::vector<GnomeRole> drafted_roles() const;

  CampAccess& access_;
  RowList roster_;
  RowList sheet_;
  std::optional<GnomeId> opened_;
  // Both roles are chosen first and given together, as each change starts the cooldown.
  std::array<std::optional<GnomeRole>, kMostRoles> draft_;
  TextField name_field_;
};

}  // namespace plusone::ui
