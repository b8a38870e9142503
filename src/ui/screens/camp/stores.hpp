// The camp's resources on screen.
#pragma once

#include "meta/camp/prospects.hpp"
#include "meta/camp/revealed.hpp"
#include "meta/camp/work.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

// "40 seeds, 12 energy", or "nothing".
std::string yield_text(const Stock& stock);

// A card for each revealed resource: its stock, its rate and what limits it. They take more lines
// in a narrow room. Returns the box that they cover.
Box draw_stores(const Canvas& canvas, const Box& room, const EnumArray<Resource, Prospect>& stores,
                const Revealed& shown);

// What a rest made and used, in a panel that hangs from `top`.
void draw_work_report(const Screen& screen, Point top, const Camp& camp, const WorkReport& report,
                      const Revealed& shown);

}  // namespace plusone::ui
