#include "view/art/parts.hpp"

namespace plusone::view {
namespace {

constexpr Color kMouth = rgb(0x5A1E24);

void add_back_hair(Drawing& art, const Look& look) {
  if (look.hair == Hair::flowing) {
    art.solid(curve("0,26 -14,26 -16,10 -19,-4 -15,-12! -11,-6! -6,-10! -2,4"), look.hair_color);
  }
  if (look.hair == Hair::topknot) {
    art.solid(curve("-6,26! -7,38 -18,40 -26,31 -28,18! -22,24! -21,15! -16,28 -11,23!"),
              look.hair_color);
  }
}

void add_skull(Drawing& art, const Look& look) {
  const Color flush = look.skin.towards(rgb(0xB8483C), 0.35F);
  switch (look.race) {
    case Race::human:
      art.solid(
             curve("-4,3 5,-2 11,-2 13,5 13.4,8! 15.6,9.6! 13.4,14! 14,22 7,28 -6,28 -12,20 -11,8"),
             look.skin)
          .patch(oval({-3.5F, 11}, {2, 3}), flush);
      break;
    case Race::orc:
    case Race::titan:
    case Race::troll:
      art.solid(curve("-7,1 4,-4 17,-4 17,7! 15,8! 17,11! 14,14! 16,18 9,26 -5,27 -12,19 -12,7"),
                look.skin)
          .solid(curve("-3,8! -3,16! -10,18 -19,22! -13,9"), look.skin)
          .patch(facets("-5,11 -6,15 -14,18"), flush);
      break;
    case Race::goblin:
      art.solid(curve("10,14! 12,21! 23,26! 19,17"), look.skin.shaded(0.8F))
          .solid(curve("-6,3 4,-1 12,0 14,7 14,20 6,26 -6,26 -12,18 -11,8"), look.skin)
          .solid(curve("-4,8! -4,18! -14,23 -29,23! -18,9"), look.skin)
          .patch(facets("-7,11 -7,17 -23,21"), flush);
      break;
    case Race::straw:
      art.solid(facets("-4,24 -10,36 -3,31 0,39 3,31 9,36 4,24"), rgb(0xE6BE5C), Finish::straw)
          .solid(curve("-6,-1 8,-1 16,6 16,22 4,28 -6,28 -15,20 -14,6"), rgb(0xD9BE92),
                 Finish::stone)
          .seam("-5,27 -10,14 -5,0", 0.7F, kCrease);
      break;
  }
}

void add_eye(Drawing& art, const Look& look, Expression expression, vec2 at, float width) {
  Drawing eye;
  const Color white = look.race == Race::human ? kWhite : rgb(0xFFDD55);
  if (expression == Expression::out) {
    eye.line("-2,2 2,-2", 1.1F, kInk).line("-2,-2 2,2", 1.1F, kInk);
  } else if (expression == Expression::pained) {
    eye.line("-2.4,1.8 2,0! -2.4,-1.4", 1.2F, kInk);
  } else if (look.race == Race::straw) {
    eye.mark(circle({}, 2.2F), kInk);
  } else {
    const bool scowls = expression == Expression::fierce || look.race != Race::human;
    eye.mark(oval({}, {2.7F, 2.1F}), white)
        .mark(oval({0.9F, 0}, {1.4F, 2}), kInk)
        .line(scowls ? "-3,2.2 3,1.2" : "-3,1.4 0,2.8 2.8,1.8", 0.9F, kInk)
        .line(scowls ? "-3.4,4.8 3.4,2.4" : "-3.4,4.8 3.2,4.2", 1.4F, look.hair_color.shaded(0.7F));
  }
  art.add(eye, at, 0, {width, 1});
}

void add_mouth(Drawing& art, const Look& look, Expression expression) {
  if (look.race == Race::straw) {
    art.line(expression == Expression::calm ? "1,7 7,3 13,7" : "1,4 4,6! 7,4! 10,6! 13,4", 1, kInk);
    return;
  }
  if (expression == Expression::calm && look.race == Race::goblin) {
    art.mark(curve("1,7! 13,5! 9,1 4,2"), kMouth).mark(facets("3,6.6 12,5 10,3 8,5 6,3.4"), kBone);
  } else if (expression == Expression::calm) {
    art.line(look.race == Race::human ? "6,4.4 9,4.2 11.5,4.6" : "3,3 9,5 16,4.6", 0.9F, kMouth);
  } else {
    art.mark(curve("5,5.6! 12,6! 11,0.6 6,1.4"), kMouth).line("6.2,5.2 11.2,5.4", 1.2F, kWhite);
  }
  if (look.race == Race::orc || look.race == Race::troll) {
    art.solid(facets("4.4,3 7.4,3 5,10"), kBone, Finish::flat)
        .solid(facets("14,3 16.4,3 17,9"), kBone, Finish::flat);
  }
}

void add_hair(Drawing& art, const Look& look) {
  if (look.hair == Hair::none || look.race == Race::straw) return;
  if (look.hair == Hair::crest) {
    art.solid(facets("9,24 11,34 4,31 1,39 -4,32 -11,37 -11,29 -19,29 -12,19 -4,25"),
              look.hair_color);
  } else if (look.race == Race::human) {
    art.solid(
           curve(
               "16,19! 16,28 4,32 -9,30 -14,20 -12,8 -8,5! -6,15! -2,16! 0,11! 2,21! 7,19! 9,23!"),
           look.hair_color)
        .seam("-8,24 -1,29 8,27", 1.2F, kWhite.faded(0.2F));
  }
}

void add_hat(Drawing& art, const Costume& costume) {
  const Look& look = *costume.look;
  switch (look.headwear) {
    case Headwear::band:
      art.solid(facets("-12,20 -22,16 -21,11 -15,17 -17,7 -12,9"), costume.team)
          .solid(curve("-13,17! 2,21 15,19.5! 14.5,24! 1,26 -13,22!"), costume.team);
      if (costume.plating[Location::head] != Plating::none) {
        art.patch(slab({5, 18}, {16, 27}), kSteel, Finish::metal);
      }
      break;
    case Headwear::straw_hat:
      art.solid(curve("-25,18! 2,18 27,21! 12,27 0,38! -11,26"), rgb(0xE0BE6A), Finish::straw)
          .seam("-12,26 1,25 13,28", 2.6F, costume.team);
      break;
    case Headwear::feathered_cap:
      art.solid(curve("-15,18! 2,20 22,21! 8,32 -9,36! -14,28"), look.cloth)
          .seam("-14,22 0,25 17,23", 0.9F, kCrease)
          .solid(curve("-2,24! -7,37 -25,42! -16,28"), costume.team);
      break;
    case Headwear::hood:
      art.solid(curve("-3,6! 14,9! 13,-1 6,-4 -5,0!"), costume.team)
          .solid(curve("18,19! 12,31 -5,33 -22,25! -15,16 -17,0 -14,-7! 6,-6! -2,5 -1,20"),
                 look.cloth);
      break;
    case Headwear::mitre:
      art.solid(curve("-13,19! 1,21 15,21! 15,34 1,46! -14,33"), look.cloth)
          .seam("-13,21 1,23 15,23", 3.4F, kBrass)
          .patch(curve("3,27! 10,32 3,40! -4,32"), rgb(0x3FBF85));
      break;
    case Headwear::kettle:
      art.solid(curve("-13,21! 14,22! 13,35 -12,35"), kSteel, Finish::metal)
          .seam("-13,25 14,26", 2.6F, costume.team)
          .solid(curve("-21,16! 1,19 23,18! 14,23.5! -13,23!"), kSteel, Finish::metal);
      break;
    case Headwear::cone:
      art.solid(curve("-16,18! 1,20 17,20! 10,40 1,58 -13,66! -8,50 -12,34"), rgb(0xF0483C))
          .seam("-16,21 1,23 17,23", 4, costume.team)
          .solid(oval({14, 9}, {4.6F, 3.8F}), rgb(0xF29A84));
      break;
    case Headwear::none:
    case Headwear::horns:
    case Headwear::brush: break;
  }
}

void add_great_helm(Drawing& art, const Costume& costume) {
  const Material metal = material_of(costume.look->race, Plating::plate);
  art.solid(curve("2,30! 2,44 -14,46 -26,34 -29,16! -21,24! -19,18! -13,32 -4,30!"), costume.team)
      .solid(curve("-13,0! 2,-4 14,-4! 18,10! 15,20 13,31 -12,32 -14,16"), metal.color,
             metal.finish)
      .seam("-13,19 2,18 17,19", 2, kBrass)
      .seam("11,30 12,10! 10,-3", 2, kBrass)
      .seam("0,14.5 17,14.5", 2.6F, kInk)
      .seam("3,8 3,3", 1, kInk)
      .seam("6.5,8 6.5,3", 1, kInk);
}

void add_open_helm(Drawing& art, const Costume& costume) {
  const Look& look = *costume.look;
  const bool leather = costume.plating[Location::head] == Plating::leather;
  const Material dome = material_of(look.race, leather ? Plating::leather : Plating::plate);
  if (look.headwear == Headwear::brush) {
    art.solid(curve("9,28! 13,39! 0,46 -16,40 -23,24! -12,23!"), costume.team, Finish::straw);
  }
  if (!leather && look.race == Race::human) {
    art.solid(curve("-13,20! -1,20! -1,4 -4,-2! -16,0!"), kSteel, Finish::mail);
  }
  art.solid(curve("-14,17! 2,20 15.5,19! 14,30 0,35! -13,29"), dome.color, dome.finish)
      .seam("-14,18.5 2,21.5 16,20.5", 3, look.race == Race::human ? kBrass : kIron.shaded(0.7F));
  if (!leather && look.race == Race::human)
    art.solid(facets("8,21 11,21 11,11 9,11"), kSteel, Finish::metal);
}

}  // namespace

Drawing paint_head(const Costume& costume) {
  const Look& look = *costume.look;
  Drawing art;
  if (costume.plating[Location::head] < Plating::mail && look.headwear != Headwear::hood) {
    add_back_hair(art, look);
  }
  add_skull(art, look);
  if (look.beard) {
    art.solid(curve("-3,10! 2,6 9,8 15,7! 16,-2 9,-11! 0,-4 -4,2"), look.hair_color, Finish::straw);
  }
  return art;
}

Drawing paint_face(const Look& look, Expression expression) {
  Drawing art;
  add_eye(art, look, expression, {4.6F, 13.6F}, 1);
  add_eye(art, look, expression, {11.6F, 13.6F}, -0.62F);
  add_mouth(art, look, expression);
  if (look.race == Race::goblin) art.solid(curve("9,12! 16,12 22,6! 9,7!"), look.skin);
  if (look.race == Race::troll) art.solid(curve("9,14! 18,13 22,4 12,5 9,8!"), look.skin);
  return art;
}

Drawing paint_headgear(const Costume& costume) {
  const Look& look = *costume.look;
  const Plating plating = costume.plating[Location::head];
  const bool has_hat = look.headwear != Headwear::none && look.headwear != Headwear::horns &&
                       look.headwear != Headwear::brush;
  Drawing art;
  if (look.headwear == Headwear::horns) art.solid(curve("9,27! 19,30 20,43! 26,28 13,21!"), kBone);
  if (plating == Plating::plate) {
    add_great_helm(art, costume);
  } else if (plating == Plating::mail || (plating == Plating::leather && !has_hat)) {
    add_open_helm(art, costume);
  } else {
    add_hair(art, look);
    add_hat(art, costume);
  }
  if (look.headwear == Headwear::horns)
    art.solid(curve("-4,28! -15,31 -15,45! -25,27 -6,21!"), kBone);
  return art;
}

}  // namespace plusone::view
