#pragma once

#include "view/scene/frame.hpp"
#include "view/scene/layout.hpp"
#include "view/scene/scene.hpp"

namespace plusone::view {

// The prompt over the hero for a guard, a dodge or a break-out, and the verdict on the press.
class AnswerCaptions {
 public:
  void observe(const Event& event, const Fight& fight);

  // Whether a verdict was given at that instant, which makes other words about the press needless.
  bool spoke_at(Instant at) const { return verdict_ && verdict_->given == at; }

  static void show_prompt(SceneFrame& frame, Layout& layout, const Fight& fight,
                          const SceneOptions& options);
  void show_verdict(SceneFrame& frame, Layout& layout, const Fight& fight,
                    const SceneOptions& options) const;

 private:
  struct Announcement {
    Message message;
    // The same with no figure, for a blind test.
    std::string blind_text;
    Instant given;
  };

  void settle(Instant at, const Attempt& attempt, const Fight& fight);
  void correct_choice(Instant at, const Hit& hit, const Fight& fight);

  std::optional<Announcement> verdict_;
  // The player's last reflex, and when it began.
  std::optional<std::pair<Move, Instant>> last_reflex_;
};

}  // namespace plusone::view
