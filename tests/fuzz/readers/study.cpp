#include "analysis/report/players_report.hpp"
#include "analysis/report/study/study_output.hpp"
#include "analysis/stats/people.hpp"
#include "analysis/study/rehearsal.hpp"
#include "base/hash.hpp"
#include "fuzz/readers/readers.hpp"
#include "support/program.hpp"
#include "support/studies.hpp"

namespace plusone::fuzz {
namespace {

void use_study(const std::filesystem::path& file) {
  const io::SharedStudy read = io::load_study(file, test::shipped_tuning());
  analysis::study_warnings(*read, file.string());
}

Texts study_seeds() {
  return {
      test::study_text(),
      R"({"task": {"enemies": [{"unit": "militia"}]}, "fights": 1, "conditions": {"a": {}, "b": {}}})"};
}

// The seal would stop nearly every change at the door.
void seal_anew(const std::filesystem::path& file) {
  const io::Document document(file);
  if (!document.root().find("seal")) return;
  io::Json held = document.root().to_json(io::Field::Keys::as_written);
  held["seal"] = nullptr;
  held["seal"] = TextHash().add(io::json_text(held)).text();
  test::write_file(file, io::json_text(held));
}

void use_result(const std::filesystem::path& file) {
  seal_anew(file);
  analysis::StudyResults results(replay::ResultReader().read(file).study);
  results.add(file);
  const analysis::StudyReport report = analysis::make_study_report(results);
  for (const auto write :
       {analysis::study_text, analysis::study_json, analysis::study_csv, analysis::study_html})
    write(report);
}

Texts result_seeds() {
  Texts results;
  for (const std::string& text : study_seeds()) {
    const io::SharedStudy study = test::study_of(text);
    results.push_back(
        replay::result_text({study, analysis::rehearse_study(study->study, {}, 1, 1)}));
  }
  return results;
}

void use_presses(const std::filesystem::path& file) {
  using namespace std::chrono_literals;
  analysis::PlayersReport report{{{500ms, 100ms}}};
  analysis::for_each_person(std::array{file}, analysis::kUsualWindow,
                            [&](const auto& person) { report.add(person); });
  for (const analysis::PlayerRow& player : report.players) {
    const analysis::Rate rate = player.predictions[0].rate;
    require(0 <= rate.low && rate.low <= rate.mean && rate.mean <= rate.high && rate.high <= 1,
            "a prediction is a share inside its interval");
  }
}

Texts presses_seeds() {
  return {"player,target_ms,press_ms\na,500,510\na,900,\nb,1,-600000\n",
          "press_ms;player;target_ms\n1,5;\"a\";2\n"};
}

}  // namespace

Reader study_reader() {
  return {"study", use_study, study_seeds};
}

Reader result_reader() {
  return {"result", use_result, result_seeds};
}

Reader presses_reader() {
  return {"presses", use_presses, presses_seeds};
}

}  // namespace plusone::fuzz
