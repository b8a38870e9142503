#include "meta/training/diary.hpp"

#include <algorithm>

namespace plusone::training {
namespace {

auto best_in(auto& bests, const Drill& drill) {
  const std::string terms = drill.terms();
  return std::ranges::find_if(
      bests, [&](const Best& best) { return best.drill == drill.id && best.terms == terms; });
}

}  // namespace

std::optional<int> Diary::best(const Drill& drill) const {
  const auto found = best_in(bests, drill);
  if (found == bests.end()) return std::nullopt;
  return found->score;
}

bool Diary::enter(const DrillRun& run) {
  if (!run.ended() || run.unranked() || !run.score()) return false;
  const Drill& drill = run.drill();
  const auto found = best_in(bests, drill);
  if (found == bests.end()) {
    bests.push_back({drill.id, drill.terms(), *run.score()});
    return true;
  }
  if (!drill.is_better(*run.score(), found->score)) return false;
  found->score = *run.score();
  return true;
}

std::optional<std::size_t> Diary::lesson_to_resume(std::span<const Lesson> lessons) const {
  auto found = std::ranges::find(lessons, bookmark, &Lesson::id);
  if (found == lessons.end()) {
    found = std::ranges::find_if(lessons,
                                 [this](const Lesson& one) { return !passed.contains(one.id); });
  }
  if (found == lessons.end()) return std::nullopt;
  return static_cast<std::size_t>(found - lessons.begin());
}

void Diary::turn_to(std::span<const Lesson> lessons, std::size_t lesson) {
  const bool done = lesson >= lessons.size();
  bookmark = done ? "" : lessons[lesson].id;
  offer_closed = offer_closed || done;
}

}  // namespace plusone::training
