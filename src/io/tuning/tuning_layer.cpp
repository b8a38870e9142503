#include "io/tuning/tuning_layer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "io/json/schema.hpp"
#include "io/tuning/like.hpp"

namespace plusone::io {
namespace {

// A recording lists every value, so this has room for them all when every table is full.
constexpr std::size_t kMaxTuningValues = 400'000;

constexpr auto kKeysWithoutValues =
    name_list("format", "version", kSchemaKey, kCommentKey, kDerivedKey);

std::string_view group_of(std::string_view key) {
  return key.substr(0, key.rfind('.') + 1);
}

bool flag_from_text(const GivenValue& given) {
  if (const std::optional<bool> on = parse_switch(given.text)) return *on;
  throw Error(given.place(),
              fmt::format("expected true or false, not \"{}\"", printable(given.text)));
}

double number_from_text(const GivenValue& given) {
  std::string_view text = given.text;
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view rest = text.substr(static_cast<std::size_t>(end - text.data()));
  if (error == std::errc() && rest.empty() && std::isfinite(number)) return number;
  std::string_view cause = "is not a number";
  if (error == std::errc::result_out_of_range) cause = "is out of range";
  if (rest.starts_with(',')) cause = "has a decimal comma; write a number with a point, as in 0.5";
  throw Error(given.place(), fmt::format("\"{}\" {}", printable(given.text), cause));
}

std::string choice_from_text(const GivenValue& given, const std::string& text,
                             const Tunable& tunable) {
  for (const std::string& choice : tunable.choices) {
    if (same_but_for_case(trimmed(text), choice)) return choice;
  }
  const std::vector<std::string_view> names(tunable.choices.begin(), tunable.choices.end());
  throw Error(given.place(), unknown_name("name", text, names));
}

std::string list_from_array(const Field& array) {
  std::string text;
  for (const Field& name : array.elements()) text += (text.empty() ? "" : " ") + name.text();
  return text;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kMaxNesting
void flatten(const Field& object, const std::string& prefix, std::vector<GivenValue>& values) {
  for (const Field& member : object.members()) {
    if (prefix.empty() && std::ranges::count(kKeysWithoutValues, member.key()) > 0) continue;
    const std::string key = prefix + std::string(trimmed(member.key()));
    if (key.size() > 256)
      throw Error(member.key_place(), "the key is longer than the limit of 256 characters");
    if (member.is_object() && !member.members().empty()) {
      flatten(member, key + '.', values);
    } else {
      values.push_back({usual_key(key), member});
    }
    if (values.size() > kMaxTuningValues) {
      member.fail(
          fmt::format("there are more than the limit of {} tuning values", kMaxTuningValues));
    }
  }
}

void refuse_repeats(const std::vector<GivenValue>& values) {
  std::map<std::string_view, const GivenValue*> seen;
  for (const GivenValue& given : values) {
    const auto [first, is_new] = seen.emplace(given.key, &given);
    if (is_new) continue;
    throw Error(given.place(), fmt::format("duplicate key; it is first given on line {}",
                                           first->second->place().line));
  }
}

const Tunable* first_in_group(const Tunables& tunables, std::string_view group) {
  for (const Tunable& tunable : tunables.all()) {
    if (tunable.key.starts_with(group)) return &tunable;
  }
  return nullptr;
}

[[noreturn]] void refuse_key(const Tunables& tunables, const GivenValue& given) {
  if (const Tunable* inside = first_in_group(tunables, given.key + '.')) {
    throw Error(given.place(),
                fmt::format("is a group; expected an object with keys such as \"{}\"",
                            inside->key.substr(given.key.size() + 1)));
  }
  const std::string_view group = group_of(given.key);
  if (!group.empty() && tunables.find(group.substr(0, group.size() - 1)) != nullptr) {
    Place place = given.place();
    place.key = group.substr(0, group.size() - 1);
    throw Error(place, "expected a single value, not an object");
  }
  std::vector<std::string_view> keys;
  for (const Tunable& tunable : tunables.all()) keys.emplace_back(tunable.key);
  Place place = given.field ? given.field->key_place() : given.place();
  place.key.clear();
  throw Error(place, unknown_name("key", given.key, keys));
}

void lay_value(Tunables& tunables, const GivenValue& given) {
  const Tunable* tunable = tunables.find(given.key);
  if (tunable == nullptr) {
    const bool is_empty_group = given.field && given.field->is_object() &&
                                first_in_group(tunables, given.key + '.') != nullptr;
    if (is_empty_group || is_like_key(tunables.draft(), given.key)) return;
    refuse_key(tunables, given);
  }
  tunables.set(given.key, given.read_as(*tunable));
}

template <class Matches>
const GivenValue* last_given(std::span<const TuningLayer> layers, Matches matches) {
  const GivenValue* last = nullptr;
  for (const TuningLayer& layer : layers) {
    for (const GivenValue& given : layer.values) {
      if (matches(given.key)) last = &given;
    }
  }
  return last;
}

// A contradiction is laid at the door of whichever of its keys was given last. If none was, as when
// an entry lacks a value, the nearest key that was given stands for it.
const GivenValue* value_at_fault(const TuningError& error, std::span<const TuningLayer> layers) {
  const GivenValue* blamed = last_given(layers, [&](const std::string& key) {
    return key == error.key() || key == error.other_key();
  });
  for (const TuningLayer& layer : layers) {
    const auto blank = std::ranges::find(layer.blanks, error.key(), &GivenValue::key);
    if (blamed == nullptr && blank != layer.blanks.end()) blamed = &*blank;
  }
  for (std::string_view group = error.key(); blamed == nullptr && !group.empty();) {
    group = group_of(group.substr(0, group.size() - 1));
    blamed = last_given(layers, [&](const std::string& key) { return key.starts_with(group); });
  }
  return blamed;
}

Place place_of_fault(const TuningError& error, std::span<const TuningLayer> layers) {
  const GivenValue* blamed = value_at_fault(error, layers);
  Place place = blamed ? blamed->place() : Place{};
  place.key = printable(error.key());
  return place;
}

}  // namespace

std::string usual_key(const std::string& key) {
  static const std::map<std::string_view, std::string_view> renamed{
      {"windows.n_plus_one.grace", "n_plus_one.late_grace"},
      {"windows.n_plus_one.stamina", "n_plus_one.extra_stamina"}};
  if (const auto found = renamed.find(key); found != renamed.end())
    return std::string(found->second);
  const bool is_standard =
      key.starts_with("windows.n_plus_one.") || key.starts_with("windows.n_plus_two.");
  return is_standard ? key.substr(key.find('.') + 1) : key;
}

Place GivenValue::place() const {
  if (cell) return {.source = cell->place, .key = printable(key)};
  return field ? field->place() : Place{.source = "--set", .key = printable(key)};
}

Value GivenValue::read_as(const Tunable& tunable) const {
  if (cell) return cell->value;
  const bool is_blank =
      field ? field->is_null() || (field->is_text() && field->text().empty()) : text.empty();
  if (tunable.may_be_unset && is_blank) return unset_value();
  if (tunable.is_list && field && field->is_array()) return list_from_array(*field);
  switch (tunable.kind) {
    case ValueKind::flag: return field ? field->boolean() : flag_from_text(*this);
    case ValueKind::whole:
    case ValueKind::number: return field ? field->number() : number_from_text(*this);
    case ValueKind::choice: return choice_from_text(*this, field ? field->text() : text, tunable);
    case ValueKind::dice:
      if (field && field->is_number()) return fmt::format("{}", field->number());
      break;
    case ValueKind::text: break;
  }
  return field ? field->text() : text;
}

TuningLayer layer_from(std::shared_ptr<const Document> document, const Field& field) {
  TuningLayer layer{.document = std::move(document)};
  const std::optional<Field> format = field.find("format");
  layer.is_content = format && same_but_for_case(format->text(), kContentFormat);
  field.check_format(layer.is_content ? kContentFormat : kTuningFormat, kTuningVersion);
  flatten(field, "", layer.values);
  refuse_repeats(layer.values);
  return layer;
}

TuningLayer layer_from_file(const std::filesystem::path& file) {
  const auto document = std::make_shared<const Document>(file);
  return layer_from(document, document->root());
}

TuningLayer layer_from_flags(std::span<const std::string> sets) {
  TuningLayer layer;
  for (const std::string_view flag : sets) {
    const std::size_t equals = flag.find('=');
    if (equals == std::string_view::npos) {
      throw Error({"--set"},
                  fmt::format("expected KEY=VALUE, as in n_plus_one.start=0.6, not \"{}\"",
                              printable(flag)));
    }
    std::string_view text = trimmed(flag.substr(equals + 1));
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"')
      text = text.substr(1, text.size() - 2);
    layer.values.push_back({.key = usual_key(lower_case(trimmed(flag.substr(0, equals)))),
                            .text = to_utf8(std::string(text))});
  }
  return layer;
}

SharedTuning apply_layers(Tunables tunables, std::span<const TuningLayer> layers) {
  std::vector<std::string> content_keys;
  for (const TuningLayer& layer : layers) {
    if (!layer.is_content) continue;
    for (const GivenValue& given : layer.values) content_keys.push_back(given.key);
  }
  const GivenValue* current = nullptr;
  try {
    if (!content_keys.empty()) tunables.add_entries(content_keys);
    for (const TuningLayer& layer : layers) {
      for (const GivenValue& given : layer.values) {
        current = &given;
        lay_value(tunables, given);
      }
      current = nullptr;
      copy_likes(tunables, layer);
    }
    return tunables.checked();
  } catch (const TuningError& error) {
    throw Error(current ? current->place() : place_of_fault(error, layers), error.cause());
  }
}

SharedTuning apply_layers(const Tuning& base, std::span<const TuningLayer> layers) {
  return apply_layers(Tunables(base), layers);
}

Json value_json(const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number && std::abs(*number) < 1e15 && *number == std::floor(*number)) {
    return static_cast<std::int64_t>(*number);
  }
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json assignments_json(const Assignments& assignments) {
  Json object = Json::object();
  for (const Assignment& assignment : assignments)
    object[assignment.key] = value_json(assignment.value);
  return object;
}

}  // namespace plusone::io
