#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <type_traits>

namespace plusone {

// An enum gets its names in files from an overload of `enum_names`, in the enumerators' order.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) {
  enum_names(value);
};

template <class... Text>
constexpr auto name_list(Text... text) {
  return std::array<std::string_view, sizeof...(Text)>{text...};
}

template <NamedEnum E>
inline constexpr auto kNamesOf = enum_names(E{});

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  return kNamesOf<E>[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr auto every() {
  std::array<E, kNamesOf<E>.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
  return values;
}

template <NamedEnum E>
constexpr std::optional<E> enum_named(std::string_view name) {
  for (const E value : every<E>()) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

// One T for each enumerator.
template <NamedEnum E, class T>
struct EnumArray {
  std::array<T, kNamesOf<E>.size()> items{};

  static constexpr EnumArray filled(const T& value) {
    EnumArray result;
    result.items.fill(value);
    return result;
  }

  bool operator==(const EnumArray&) const = default;
  constexpr T& operator[](E key) { return items[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return items[static_cast<std::size_t>(key)]; }
};

// Joins lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace plusone
