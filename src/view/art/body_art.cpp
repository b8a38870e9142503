#include "view/art/parts.hpp"

#include "view/art/species.hpp"

namespace plusone::view {
namespace {

constexpr std::string_view kTrunk =
    "-13,-3! 13,-3! 12,14 19,32 17,46 5,51 -7,52 -19,47 -19,32 -11,14";

void add_body_armor(Drawing& art, const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::torso];
  const Material armor = material_of(look.race, plating);
  if (plating == Plating::none) return;
  if (look.race == Race::troll) {
    art.solid(facets("-4,44 9,46 18,38 17,27 6,24 -5,30"), armor.color, armor.finish)
        .solid(facets("-22,46 -14,54 -5,52 -9,38 -20,30"), armor.color, armor.finish)
        .solid(facets("-3,23 13,22 12,12 0,11"), armor.color, armor.finish);
  } else if (plating == Plating::leather && look.garment == Garment::bare) {
    art.seam("-14,50 2,30 14,12", 5, armor.color)
        .seam("14,48 4,30 -12,14", 5, armor.color)
        .solid(circle({3, 30}, 5.5F), kIron, Finish::metal);
  } else if (plating == Plating::leather) {
    art.patch(curve("-22,0! 22,0! 22,34! 6,31 -22,35!"), armor.color)
        .seam("-20,34 6,31 20,34", 1.6F, kDarkLeather)
        .seam("-18,25 6,22 18,25", 0.8F, kCrease)
        .seam("-16,17 6,14 16,17", 0.8F, kCrease)
        .seam("-8,52 -8,33", 3, kDarkLeather)
        .seam("13,49 15,33", 2.4F, kDarkLeather);
  } else if (plating == Plating::mail) {
    art.patch(slab({-22, -5}, {22, 55}), armor.color, armor.finish)
        .patch(facets("-4,52 3,43 9,44 12,50 15,32 11,-4 -3,-4"), costume.team);
  } else {
    art.solid(curve("-12,8! 13,8! 22,28 19,46 6,50 -7,51 -20,47 -19,30"), armor.color, armor.finish)
        .seam("6,48 11,30 6,10", 0.9F, kCrease)
        .seam("-14,18 4,14 17,19", 1, kCrease)
        .seam("-10,50 4,40 15,48", 2, kBrass)
        .patch(facets("8,38 13,31 8,22 2,31"), costume.team);
  }
}

Drawing paint_torso(const Costume& costume) {
  const Look& look = *costume.look;
  Drawing art;
  art.solid(slab({-5, 46}, {5.5F, 58}), look.skin.shaded(0.85F));
  art.solid(curve(kTrunk), look.garment == Garment::bare ? look.skin : look.cloth);
  if (look.garment == Garment::bare) {
    art.seam("-6,33 1,28 6,33! 11,29 17,33", 0.9F, kCrease)
        .seam("6,44 6,10", 0.8F, kCrease)
        .seam("0,20 6,19 12,20", 0.7F, kCrease);
  } else if (look.garment == Garment::robe) {
    art.seam("-5,52 -1,30 -1,0", 4, costume.team).seam("11,50 13,30 9,0", 3.4F, costume.team);
  } else {
    art.patch(facets("-4,53 10,53 6,38"), look.skin)
        .seam("-5,52 6,37! 11,50", 2, look.cloth.shaded(0.72F));
  }
  add_body_armor(art, costume);
  if (look.back_item == BackItem::quiver) art.seam("-14,50 2,32 14,12", 3, kDarkLeather);
  if (look.scarf) {
    art.solid(curve("-11,55 0,52 11,54 12,46 2,42 -12,47"), costume.team)
        .seam("-9,51 1,46 10,49", 0.8F, kCrease);
  }
  return art;
}

Drawing paint_skirt(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::torso];
  const Material armor = material_of(look.race, plating);
  Drawing art;
  if (look.garment == Garment::robe) {
    art.solid(curve("-12,7! 12,7! 31,-22 32,-60! 0,-68 -33,-62! -21,-24"), look.cloth)
        .seam("-33,-59 0,-65 32,-57", 4, kBrass)
        .seam("4,4 9,-62", 6, costume.team)
        .seam("-6,-6 -14,-56", 0.9F, kCrease);
  } else if (look.garment == Garment::bare) {
    art.solid(facets("-13,6 13,6 17,-12 11,-9 7,-16 0,-11 -6,-18 -11,-11 -18,-15"), kLeather,
              Finish::straw)
        .solid(facets("0,5 11,5 12,-24 8,-20 5,-27 1,-22"), costume.team);
  } else {
    const bool metal = plating >= Plating::mail;
    art.solid(curve("-13,7! 13,7! 18,-6 20,-17! 0,-22 -21,-17! -18,-5"),
              metal ? armor.color : look.cloth, metal ? armor.finish : Finish::matte)
        .seam("-5,2 -8,-19", 0.8F, kCrease);
    if (metal) art.solid(facets("-2,5 11,5 13,-28 5,-32 -3,-28"), costume.team);
  }
  const bool sash = look.garment != Garment::bare && plating < Plating::mail;
  art.solid(curve("-14,10! 0,8 14,10! 14.5,2! 0,0 -14.5,2!"), sash ? costume.team : kDarkLeather);
  if (sash) {
    art.solid(facets("6,5 3,-14 8,-12 9,-2 13,-11 16,-8 10,5"), costume.team);
  } else {
    art.solid(slab({3, 1.5F}, {9, 8}), look.race == Race::human ? kBrass : kBone, Finish::metal);
  }
  return art;
}

Drawing paint_back_item(const Costume& costume) {
  Drawing art;
  if (costume.look->back_item == BackItem::cape) {
    art.solid(curve("6,4! -14,4 -22,-20 -27,-60 -36,-92! -22,-88 -12,-95! 0,-88 10,-92!"),
              costume.team.shaded(0.72F))
        .seam("-12,-10 -18,-50 -22,-88", 1.4F, kCrease);
  }
  if (costume.look->back_item == BackItem::quiver) {
    Drawing quiver;
    for (const float x : {-3.5F, 3.5F, 0.0F}) {
      quiver.solid({{x, 12}, {x + 2.2F, 17}, {x + 2.2F, 26}, {x - 2.2F, 26}, {x - 2.2F, 17}},
                   x == 0 ? kBone : costume.team);
    }
    quiver.solid(curve("-6,13! 6,13! 5,-32 -5,-32"), kLeather).seam("-6,9 6,9", 3, kDarkLeather);
    art.add(quiver, {-16, -8}, 22);
  }
  return art;
}

Drawing paint_upper_arm(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::arms];
  const Material armor = material_of(look.race, plating);
  const bool wide = look.garment == Garment::gi || look.garment == Garment::robe;
  Drawing art;
  if (wide && plating < Plating::mail) {
    art.solid(curve("-7,7 7,7 8,-10 8,-27! -9,-28! -8,-10"), look.cloth)
        .seam("-9,-26 8,-25", 2.4F, costume.team)
        .seam("-2,-8 1,-14 -1,-21", 0.7F, kCrease);
    return art;
  }
  art.solid(curve("-7,7 7,7 7.5,-12 5,-26 4,-32 -5,-32 -6,-22 -8,-8"),
            look.garment == Garment::bare ? look.skin : look.cloth);
  if (plating < Plating::mail) return art.seam("-8,-15 8,-15", 3.4F, costume.team);
  const Material cap = material_of(look.race, Plating::plate);
  if (look.race != Race::troll) art.patch(slab({-10, -35}, {10, 10}), armor.color, armor.finish);
  if (plating == Plating::plate)
    art.solid(curve("-9,0! 9,0! 8,-14! 0,-17 -9,-14!"), cap.color, cap.finish);
  art.solid(curve("-10,-6! -10,9 10,9 10,-6! 0,-10"), cap.color, cap.finish);
  if (look.race == Race::human) art.seam("-10,-5.5 0,-9 10,-5.5", 1.8F, kBrass);
  return art;
}

Drawing paint_forearm(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::arms];
  Drawing art;
  art.solid(curve("-5,5 5,5 6,-7 3.6,-23! -3.6,-23! -6,-7"), look.skin);
  if (plating != Plating::none) {
    const Material armor =
        material_of(look.race, plating == Plating::mail ? Plating::plate : plating);
    if (plating >= Plating::mail && look.race != Race::troll) {
      art.patch(slab({-8, -10}, {8, 8}), armor.color, Finish::mail);
    }
    art.solid(facets("-6.2,-7 6.2,-8 4.4,-22 -4.4,-22"), armor.color, armor.finish)
        .seam("-6,-12 6,-13", 0.8F, kCrease)
        .seam("-6,-17 6,-18", 0.8F, kCrease);
  } else if (look.garment == Garment::robe) {
    art.solid(curve("-7,5 6,5 6,-18! -12,-21!"), look.cloth).seam("-12,-20 6,-17", 2.4F, kBrass);
  }
  return art;
}

Drawing paint_hand(const Costume& costume) {
  const bool gauntlet = costume.plating[Location::arms] == Plating::plate;
  const Material material =
      gauntlet ? material_of(costume.look->race, Plating::plate) : Material{costume.look->skin};
  return Drawing()
      .solid(curve("-4,5 4,5 6.5,0 5,-6 -5,-6 -5.5,0"), material.color, material.finish)
      .seam("-1.8,-5.5 -1.8,-2", 0.6F, kCrease)
      .seam("1.4,-5.5 1.4,-2", 0.6F, kCrease);
}

Drawing paint_thigh(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::legs];
  const Material armor = material_of(look.race, plating);
  const bool baggy = look.garment == Garment::gi && plating < Plating::mail;
  Drawing art;
  art.solid(curve(baggy ? "-10,8 10,8 12,-20 11,-42 4,-50 -10,-48 -12,-20"
                        : "-9,8 9,8 10,-14 7,-36 6,-47 -6,-47 -7,-34 -10,-12"),
            look.trousers)
      .seam("2,-14 4,-26 1,-38", 0.8F, kCrease);
  if (plating < Plating::mail) return art;
  const Material cap = material_of(look.race, Plating::plate);
  if (look.race != Race::troll) art.patch(slab({-12, -50}, {12, 10}), armor.color, armor.finish);
  return art.solid(oval({2, -41}, {6.5F, 7}), cap.color, cap.finish);
}

Drawing paint_shin(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::legs];
  Drawing art;
  art.solid(curve("-6,5 6,5 6,-12 4.4,-39! -4.4,-39! -5,-26 -8.5,-10"),
            look.garment == Garment::bare ? look.skin : look.trousers);
  if (plating == Plating::none) return art;
  const Material armor =
      material_of(look.race, plating == Plating::mail ? Plating::plate : plating);
  return art.solid(curve("-7.6,-12! 6.8,-9! 5,-39! -5,-39! -5.6,-26"), armor.color, armor.finish)
      .seam("-8,-15 7,-12.5", 1.6F, kCrease)
      .seam("-6,-30 6,-29", 1.2F, kCrease);
}

Drawing paint_foot(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::legs];
  Material material{look.garment == Garment::bare ? look.skin : kDarkLeather};
  if (plating == Plating::plate) material = material_of(look.race, plating);
  return Drawing()
      .solid(curve("-5,4! 4.5,4! 7,-1 17,-2 18,-7! -6.5,-7! -6.5,-2"), material.color,
             material.finish)
      .seam("-7,-6.6 18,-6.6", 1.6F, kCrease);
}

Drawing paint_shield(const Costume& costume) {
  Drawing art;
  if (!costume.shield) return art;
  if (costume.look->shield == ShieldShape::kite) {
    return art.solid(curve("-17,24! 0,29 17,24! 18,-10 1,-36! -17,-10"), kSteel, Finish::metal)
        .patch(curve("-14,22! 0,26 14,22! 15,-9 1,-31! -14,-9"), costume.team)
        .seam("-12,-3 1,11! 13,-3", 5, kBone);
  }
  if (costume.look->shield == ShieldShape::spiked) {
    return art
        .solid(facets("-15,22 -4,25 1,33 5,25 16,21 19,0 15,-23 1,-30 -14,-23 -18,0"), kDarkLeather,
               Finish::wood)
        .seam("-9,16 10,-16", 5, costume.team)
        .seam("10,16 -9,-16", 5, costume.team)
        .solid(facets("-3,6 4,6 16,0 4,-6 -3,-6"), kIron, Finish::metal);
  }
  return art.solid(oval({}, {19, 25}), kIron, Finish::metal)
      .patch(oval({}, {16, 22}), kBone, Finish::wood)
      .patch(curve("0,0! 0,22! 16,20 16,0! -16,0! -16,-20 0,-22!"), costume.team, Finish::wood)
      .solid(oval({2, 0}, {5, 6}), kSteel, Finish::metal);
}

}  // namespace

Drawing paint_dummy_body(const Costume& costume) {
  constexpr Color kStraw = rgb(0xE3B955);
  constexpr Color kRope = rgb(0x8A5B33);
  Drawing arm;
  arm.solid(slab({10, -2.6F}, {50, 2.6F}), kTimber, Finish::wood)
      .solid(facets("10,8 32,5 43,10 39,3 45,0 39,-3 42,-10 32,-5 10,-8"), kStraw, Finish::straw)
      .seam("31,7 31,-7", 3, kRope);
  Drawing art;
  art.solid(slab({-4.5F, 4}, {4.5F, 80}), kTimber, Finish::wood)
      .solid(facets("-26,-3 26,-3 23,6 8,9 6,18 -6,18 -8,9 -23,6"), kDarkLeather, Finish::wood)
      .add(arm, {0, 118}, -12, {0.8F, 1})
      .solid(facets("-13,76 13,76 23,50 15,56 12,45 6,54 0,43 -5,54 -12,46 -15,56 -23,51"), kStraw,
             Finish::straw)
      .solid(curve("-13,72! 13,72! 22,96 22,128 6,137! -6,137! -22,128 -22,96"), kStraw,
             Finish::straw)
      .seam("-16,75 0,72 16,75", 5, kRope)
      .seam("-10,135 0,132 10,135", 4, kRope);
  const Plating plating = costume.plating[Location::torso];
  if (plating != Plating::none) {
    const Material armor = material_of(Race::human, plating);
    art.patch(slab({-24, 80}, {24, 128}), armor.color, armor.finish);
  }
  return art.add(arm, {0, 118}, 10, {-1, 1})
      .solid(oval({5, 104}, {13, 15}), kBone)
      .patch(oval({5.4F, 104}, {10, 11.6F}), costume.team)
      .patch(oval({5.8F, 104}, {6.6F, 7.8F}), kBone)
      .patch(oval({6.2F, 104}, {3.3F, 4}), costume.team);
}

std::vector<Drawing> paint_parts(const Costume& costume) {
  if (const Rig* rig = rig_of(*costume.look)) return rig->parts;
  if (costume.look->race == Race::titan) return paint_titan_parts();
  std::vector<Drawing> parts(kPartCount);
  const auto part = [&](Part which) -> Drawing& { return parts[static_cast<std::size_t>(which)]; };
  for (const Expression expression :
       {Expression::calm, Expression::fierce, Expression::pained, Expression::out}) {
    part(face_part(expression)) = paint_face(*costume.look, expression);
  }
  part(Part::head) = paint_head(costume);
  part(Part::headgear) = paint_headgear(costume);
  if (costume.look->race == Race::straw) {
    part(Part::torso) = paint_dummy_body(costume);
    if (can_be_tied_on(costume.weapon->grip)) part(Part::weapon) = costume.weapon->paint();
    return parts;
  }
  part(Part::back_item) = paint_back_item(costume);
  part(Part::torso) = paint_torso(costume);
  part(Part::skirt) = paint_skirt(costume);
  part(Part::upper_arm) = paint_upper_arm(costume);
  part(Part::forearm) = paint_forearm(costume);
  part(Part::hand) = paint_hand(costume);
  part(Part::thigh) = paint_thigh(costume);
  part(Part::shin) = paint_shin(costume);
  part(Part::foot) = paint_foot(costume);
  part(Part::weapon) = costume.weapon->paint();
  part(Part::shield) = paint_shield(costume);
  return parts;
}

}  // namespace plusone::view
