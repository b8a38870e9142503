#pragma once

#include <map>

#include "client/modes/training/services.hpp"
#include "sim/match/dojo.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::client {

// Practice on a dummy, with a panel of options and one line of advice for a newcomer.
class DojoMode : public Mode {
 public:
  DojoMode(const TrainingServices& services, DojoOptions& options);

  void on_advance(Duration elapsed) override;
  bool on_press(KeyPress key) override;
  void on_draw() override;
  Showing showing() const override;
  void applied(const TimedInput& input) override;
  void observe(const Event& event) override;

 private:
  Setup fresh_setup();
  bool offer_stands() const;
  bool answer_offer(ui::Control control);
  WindowId practised() const;
  void follow_tools();
  void practise(const PracticeRequest& request);
  void restage();
  void draw_panel();
  ui::Phrase declared_hint() const;
  void add_chain_keys(ui::Phrase& advice) const;
  std::optional<ui::Phrase> hint(float room) const;

  TrainingServices services_;
  DojoOptions& options_;
  // A saved state brings back the fighters as they were, so the panel must follow.
  DojoOptions saved_options_;
  // How often the player has hit each window.
  std::map<WindowId, int> hits_;
  bool retuned_ = false;
  // Keys answer the offer of the tutorial only while it can be seen.
  bool offer_shows_ = false;
};

}  // namespace plusone::client
