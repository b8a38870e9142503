#include "replay/result_file.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "base/words.hpp"
#include "io/scenario/bot_json.hpp"
#include "meta/study/round_play.hpp"
#include "replay/record_encoder.hpp"
#include "replay/recorder.hpp"

namespace plusone::replay {
namespace {

// These bound the work of playing a result again.
constexpr Duration kLongestResult = std::chrono::hours(100);
constexpr std::int64_t kLargestCount = 1'000'000'000;

RecordingState state_of(const study::PartStart& start) {
  return RecordingState(LeadIn{start.tuning, start.setup});
}

io::Json machine_json(const study::Machine& machine) {
  return {{"in_browser", machine.in_browser},
          {"frames", machine.frames},
          {"played_us", machine.played.count()},
          {"clock_step_us", machine.clock_step.value_or(Duration::zero()).count()},
          {"display_lag_us", machine.lag.display.count()},
          {"focus_losses", machine.focus_losses},
          {"reloads", machine.reloads}};
}

study::Machine read_machine(const io::Field& object) {
  const auto time = [&](std::string_view key, Duration least = {}) {
    return Duration(object.at(key).integer(least.count(), 10 * kLongestResult.count()));
  };
  const auto count = [&](std::string_view key) {
    return static_cast<int>(object.at(key).integer(0, kLargestCount));
  };
  const Duration step = time("clock_step_us");
  return {.in_browser = object.at("in_browser").boolean(),
          .frames = count("frames"),
          .played = time("played_us"),
          .clock_step = step > Duration::zero() ? std::optional(step) : std::nullopt,
          .lag = {time("display_lag_us", Lag::kLeast)},
          .focus_losses = count("focus_losses"),
          .reloads = count("reloads")};
}

io::Json round_json(const ResultFile& file, std::size_t number) {
  const study::Study& study = file.study->study;
  const study::Round& round = file.result.rounds[number];
  const RecordingState state = state_of(study::part_start(study, file.result, number, 0));
  io::Json parts = io::Json::array();
  for (const study::Part& part : round.parts) {
    io::Json inputs = io::Json::array();
    for (const TimedInput& input : part.inputs) inputs.push_back(input_json(input, state));
    parts.push_back({{"inputs", std::move(inputs)}, {"until_us", (part.until - kStart).count()}});
  }
  return {{"condition", study.conditions[round.condition].name},
          {"answers", round.answers},
          {"parts", std::move(parts)}};
}

// A recording may also retune the fight, slow it down and fix its dice.
bool is_a_testers(const Input& input) {
  if (const auto* speed = std::get_if<SetSpeed>(&input))
    return speed->speed == 0 || speed->speed == 1;
  const auto* order = std::get_if<Order>(&input);
  if (order == nullptr || order->by != kPlayer) return false;
  const auto* press = std::get_if<Press>(&order->command);
  return press == nullptr || press->forced == Forced{};
}

study::Part read_part(const io::Field& object, const RecordingState& state, RecordDecoder& decoder,
                      Duration& time_left) {
  study::Part part{.until = kStart + Duration(object.at("until_us").integer(0, time_left.count()))};
  time_left -= part.until - kStart;
  Instant last = kStart;
  for (const io::Field& field : object.at("inputs").elements()) {
    const std::optional<Record> record = decoder.record(field, state);
    const TimedInput* input = record ? record->input() : nullptr;
    if (input == nullptr || !is_a_testers(input->input))
      field.fail("no tester can give this input");
    if (input->at < std::exchange(last, input->at) || input->at > part.until)
      field.fail("its time is out of order");
    part.inputs.add(input->at, input->input);
  }
  return part;
}

std::size_t read_condition_name(const io::Field& field, const study::Study& study) {
  const auto found = std::ranges::find(study.conditions, field.text(), &study::Condition::name);
  if (found == study.conditions.end()) field.fail("the study has no such condition");
  return static_cast<std::size_t>(found - study.conditions.begin());
}

void read_rounds(const io::Field& list, const study::Study& study, RecordDecoder& decoder,
                 study::Result& result) {
  Duration time_left = kLongestResult;
  std::set<std::size_t> played;
  for (const io::Field& object : list.elements(study.conditions.size() + 1)) {
    const std::size_t number = result.rounds.size();
    study::Round& round = result.rounds.emplace_back(
        study::Round{read_condition_name(object.at("condition"), study)});
    if (number > 0 && !played.insert(round.condition).second)
      object.at("condition").fail("it is played twice");
    for (const io::Field& answer : object.at("answers").elements()) {
      if (round.answers.size() == study.questions.size()) answer.fail("there is no such question");
      const int scale = study.questions[round.answers.size()].scale;
      round.answers.push_back(static_cast<int>(answer.integer(1, scale)));
    }
    const RecordingState state = state_of(study::part_start(study, result, number, 0));
    for (const io::Field& part : object.at("parts").elements())
      round.parts.push_back(read_part(part, state, decoder, time_left));
  }
}

std::uint64_t read_tester(const io::Field& field) {
  constexpr int kBase = 16;
  const std::string& text = field.text();
  std::uint64_t tester = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), tester, kBase);
  if (error != std::errc() || end != text.data() + text.size())
    field.fail("expected hexadecimal digits");
  return tester;
}

// Of what the file holds and not of its bytes, as a mail program may change those.
std::string seal_of(const io::Json& unsealed) {
  return TextHash().add(io::json_text(unsealed)).text();
}

// A recording's inputs are a person's, so a bot's presses go into its script.
void script_presses(study::PartStart& start, study::Part& part) {
  for (const TimedInput& timed : std::exchange(part.inputs, {})) {
    const auto* order = std::get_if<Order>(&timed.input);
    if (const auto* press = order != nullptr ? std::get_if<Press>(&order->command) : nullptr)
      start.setup.steps.push_back({.press = *press, .at = timed.at});
  }
}

void refuse_archives(const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  if (std::ranges::count(std::array{".zip", ".7z", ".rar", ".gz"}, extension) > 0)
    throw Error({file.string()}, "is an archive: unpack it first");
}

void refuse_other_files(const io::Field& root) {
  const std::optional<io::Field> format = root.is_object() ? root.find("format") : std::nullopt;
  if (!format || !format->is_text() || format->text() != kResultFormat) {
    throw Error({root.place().source},
                fmt::format(R"(is not a study's result: it lacks "format": "{}")", kResultFormat));
  }
  root.require_format(kResultFormat, kResultVersion);
}

}  // namespace

std::string result_text(const ResultFile& file) {
  const study::Result& result = file.result;
  io::Json object{{"format", kResultFormat},
                  {"version", kResultVersion},
                  {"program_version", kProgramVersion},
                  {"rules_version", kRulesVersion},
                  {"fingerprint", file.study->fingerprint},
                  {"tester", fmt::format("{:016x}", result.tester)},
                  {"played_by", result.bot ? "bot" : "person"}};
  if (result.bot) object["bot"] = io::stored_bot_json(*result.bot);
  if (!result.name.empty()) object["name"] = result.name;
  object["machine"] = machine_json(result.machine);
  for (std::size_t round = 0; round < result.rounds.size(); ++round)
    object["rounds"].push_back(round_json(file, round));
  object["seal"] = nullptr;
  object["study"] = file.study->whole;
  object["seal"] = seal_of(object);
  return io::json_text(object) + '\n';
}

std::string result_name(const study::Result& result) {
  return fmt::format("result-{}.json", result.short_id());
}

ResultFile ResultReader::read(const std::filesystem::path& file) {
  std::error_code no_size;
  if (const std::uintmax_t size = file_size(file, no_size); !no_size && size > kLargestResult) {
    throw Error({file.string()}, fmt::format("is too large: the limit for a result is {} MiB",
                                             kLargestResult >> 20U));
  }
  refuse_archives(file);
  const auto document = std::make_shared<const io::Document>(file);
  const io::Field root = document->root();
  refuse_other_files(root);
  io::Json held = root.to_json(io::Field::Keys::as_written);
  held["seal"] = nullptr;
  if (seal_of(held) != root.at("seal").text())
    throw Error({file.string()},
                "was edited or damaged after it was saved: its seal does not match");
  if (!last_study_ || last_study_->whole != held["study"]) {
    root.at("study").at("content");
    last_study_ = io::read_study(document, root.at("study"), nullptr);
  }
  ResultFile read{last_study_, {.tester = read_tester(root.at("tester"))}};
  if (const auto name = root.find("name")) {
    if (character_count(name->text()) > kLongestTesterName) name->fail("is too long for a name");
    read.result.name = one_line(name->text());
  }
  if (const auto bot = root.find("bot")) read.result.bot = io::read_stored_bot(*bot);
  read.result.machine = read_machine(root.at("machine"));
  read_rounds(root.at("rounds"), last_study_->study, decoder_, read.result);
  return read;
}

void record_round(const ResultFile& file, std::size_t round, const std::filesystem::path& path) {
  const study::Study& study = file.study->study;
  std::vector<study::Part> parts = file.result.rounds[round].parts;
  if (parts.empty()) parts.emplace_back();
  std::vector<study::PartStart> starts;
  for (study::Part& part : parts) {
    starts.push_back(study::part_start(study, file.result, round, starts.size()));
    if (file.result.bot) script_presses(starts.back(), part);
  }
  Recorder recorder(path, Session(starts.front().tuning, starts.front().setup));
  Instant now = kStart;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (part > 0) recorder.add({now, Reset{starts[part].setup}});
    study::play_part(starts[part], parts[part],
                     {[&](const TimedInput& input) { recorder.add(input); },
                      [&](const Event& event) { recorder.add(std::span(&event, 1)); }});
    now = parts[part].until;
  }
  recorder.finish(now);
  recorder.flush();
  if (const std::optional<std::string> failure = recorder.failure()) throw Error(*failure);
}

std::filesystem::path record_round_to_watch(const ResultFile& file, std::size_t round,
                                            const os::UserDirs& dirs) {
  std::filesystem::path path =
      dirs.data / "lab" /
      fmt::format("{}-round-{}{}", file.result.short_id(), round, kRecordingExtension);
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
  record_round(file, round, path);
  return path;
}

}  // namespace plusone::replay
