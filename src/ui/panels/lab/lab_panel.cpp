#include "ui/panels/lab/lab_panel.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/panels/lab/findings_view.hpp"

namespace plusone::ui {
namespace {

void milliseconds_slider(std::string_view name, Duration& value, double low, double high) {
  double milliseconds = to_milliseconds(value);
  if (slider(name, milliseconds, low, high, "%.0f ms")) value = from_seconds(milliseconds / 1000);
}

void draw_bot_sliders(BotProfile& sliders) {
  milliseconds_slider("Bias", sliders.bias, -200, 200);
  tooltip("The mean error of its presses. Negative is early.");
  milliseconds_slider("Spread", sliders.spread, 0, 250);
  tooltip("The standard deviation of that error.");
  milliseconds_slider("Reaction", sliders.reaction, 0, 1000);
  tooltip("How long it takes to notice a foe's charge or stance.");
}

void draw_bot_choice(const LabFindings& findings, LabOptions& options) {
  static const std::vector<std::string> sources{"Default", "Sliders", "My presses"};
  section("The bot");
  if (const auto chosen = segments(sources, static_cast<std::size_t>(options.bot_source))) {
    options.bot_source = static_cast<BotSource>(*chosen);
  }
  if (options.bot_source == BotSource::sliders) {
    draw_bot_sliders(options.sliders);
    return;
  }
  if (!findings.model) {
    note(findings.bot_words);
    return;
  }
  for (const std::string& warning : findings.model->warnings) {
    text(warning, colour::kLate, Font::small);
  }
  for (const std::string& line : findings.model->notes) note(line);
}

void draw_drill_choice(const LabView& view, LabOptions& options) {
  std::vector<std::string> titles;
  std::size_t current = 0;
  for (const WindowChoice& choice : view.windows) {
    if (choice.id == view.window) current = titles.size();
    titles.push_back(choice.title);
  }
  const auto chosen =
      titles.size() > 2 ? dropdown("Window", titles, current) : segments(titles, current);
  if (chosen) options.window = view.windows[*chosen].id;
}

}  // namespace

LabIntents draw_lab_panel(const LabView& view) {
  LabIntents intents{.options = view.options};
  if (view.windows.size() > 1) draw_drill_choice(view, intents.options);
  if (view.findings == nullptr) {
    note("A bot is playing this match, whenever a core is free…");
    return intents;
  }
  const LabFindings& findings = *view.findings;
  if (findings.figures.empty()) {
    draw_status_line({findings.problem, true});
  } else {
    draw_findings(findings, view.is_current);
  }

  section("Changed since before");
  draw_changed_values(findings.changes);
  intents.pin_as_before =
      button("Pin these values as before", Emphasis::plain, ImGui::GetContentRegionAvail().x);

  section("Watch a run");
  static const std::vector<std::string> runs{"Worst", "Median", "Best"};
  if (const auto chosen = segments(runs, runs.size()))
    intents.watch = static_cast<lab::Notable>(*chosen);
  if (!view.run_to_download.empty()) {
    intents.download_run = button("Download " + view.run_to_download, Emphasis::plain,
                                  ImGui::GetContentRegionAvail().x);
  }
  draw_status_line(view.status);

  draw_bot_choice(findings, intents.options);
  return intents;
}

}  // namespace plusone::ui
