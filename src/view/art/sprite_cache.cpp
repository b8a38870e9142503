#include "view/art/sprite_cache.hpp"

namespace plusone::view {
namespace {

constexpr std::size_t kMostCostumes = 48;
constexpr float kTexelsPerCentimetre = 2.1F;

}  // namespace

void SpriteCache::begin_frame() {
  while (entries_.size() > kMostCostumes) entries_.pop_back();
}

void SpriteCache::forget() {
  entries_.clear();
  weapon_sheet_.reset();
}

const gfx::SpriteSheet& SpriteCache::weapon_sheet(float pixels_per_metre) {
  if (!weapon_sheet_) {
    std::vector<Drawing> weapons;
    for (const WeaponLook& weapon : all_weapon_looks()) weapons.push_back(weapon.paint());
    weapon_sheet_ = painter_.paint_sheet(weapons, kTexelsPerCentimetre);
  }
  weapon_sheet_->prepare_for(pixels_per_metre / 100);
  return *weapon_sheet_;
}

bool SpriteCache::has(const Costume& costume) const {
  return std::ranges::find(entries_, costume, &Entry::costume) != entries_.end();
}

const gfx::SpriteSheet& SpriteCache::sheet_for(const Costume& costume, float pixels_per_metre) {
  const auto found = std::ranges::find(entries_, costume, &Entry::costume);
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    const float density = kTexelsPerCentimetre * std::max(1.0F, costume.look->build.size);
    entries_.push_front({costume, painter_.paint_sheet(paint_parts(costume), density)});
  }
  gfx::SpriteSheet& sheet = entries_.front().sheet;
  sheet.prepare_for(pixels_per_metre * costume.look->build.size / 100);
  return sheet;
}

}  // namespace plusone::view
