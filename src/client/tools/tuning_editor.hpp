// The values being tuned and their history.
#pragma once

#include <deque>
#include <memory>

#include "ui/panels/moves/move_edits.hpp"

namespace plusone::client {

class TuningEditor {
 public:
  struct Change {
    std::string key;
    Value before;
    Value after;
  };
  using Step = std::vector<Change>;

  // All that another line of editing needs in order to be taken up again.
  struct Draft {
    Assignments values;
    std::vector<Step> done;
    std::vector<Step> undone;
  };

  TuningEditor(SharedTuning defaults, SharedTuning running);

  // Always free of contradictions.
  const SharedTuning& tuning() const { return state_.tuning; }
  const SharedTuning& defaults() const { return defaults_; }

  const ui::TuningValues& state() const { return state_; }
  const Assignments& values() const { return state_.values; }

  // Each is one step of the history. If the values are out of range or contradict others, nothing
  // changes, the result is false and `refusal` says why.
  bool set(const Assignments& assignments);
  bool reset_all() { return set(state_.defaults); }
  // Calls up to the next `end_drag` make one step together.
  bool drag(const Assignment& assignment) { return drag_all({assignment}); }
  bool drag_all(const Assignments& assignments);
  void end_drag() { dragging_ = false; }
  // One step too. A table never shrinks, so undoing it leaves the entry withdrawn: out of play, out
  // of the panels and out of what is saved.
  bool add(const ui::NewEntry& entry);
  const std::string& refusal() const { return refusal_; }
  void forget_refusal() { refusal_.clear(); }

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  // False if there is no step, or it is refused.
  bool undo();
  bool redo();

  // Sets the values and history aside, and goes on with `draft`. Empty if that is refused.
  std::optional<Draft> switch_to(Draft draft);

  // The tuning to give to the fight, once, if there was an edit since the last call; else null.
  SharedTuning take_edit();

  // Keeps up with the fight. What changed there by other means, such as a file read again, becomes
  // a step of the history and is returned.
  Assignments follow(const SharedTuning& defaults, const SharedTuning& running);

  // Does the work of one `follow` on a copy of the editor, in a background job.
  class Lookahead {
   public:
    explicit Lookahead(const TuningEditor& editor);
    void follow(const SharedTuning& defaults, const SharedTuning& running);

   private:
    friend class TuningEditor;
    SharedTuning defaults_;
    SharedTuning from_;
    io::Lineage lineage_;
    std::set<std::string> added_;
    std::unique_ptr<TuningEditor> copy_;
    Assignments changed_;
  };
  // As that `follow`, in no time. If there has been an edit meanwhile it does nothing, and leaves
  // the work to the next `follow`. `ahead` gets the old state, to be freed in the background.
  Assignments catch_up(Lookahead& ahead);

 private:
  // Empty if refused. It adds the entries that the keys name, and no undo takes those away.
  std::optional<Step> write(const Assignments& assignments);
  void add_entries(const Assignments& assignments);
  // Returns the tunables that it replaces.
  Tunables rebind(SharedTuning tuning);
  void remember(Step step);
  Assignments adopt(const SharedTuning& running);
  void read_defaults();
  void note_withdrawals();

  SharedTuning defaults_;
  ui::TuningValues state_;

  std::vector<Step> done_;
  std::vector<Step> undone_;
  bool dragging_ = false;
  // Such as "weapons.katana".
  std::set<std::string> added_;
  std::string refusal_;

  bool edited_ = false;
  SharedTuning last_running_;
  // Edits reach the fight a little later, and must not be taken for someone else's.
  std::deque<SharedTuning> on_their_way_;
};

}  // namespace plusone::client
