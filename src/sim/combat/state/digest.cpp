#include "sim/combat/state/digest.hpp"

#include <fmt/format.h>

#include <bit>
#include <type_traits>

namespace plusone {
namespace {

// FNV-1a over values, never over memory: padding and byte order play no part.
class Hasher {
 public:
  explicit Hasher(std::uint64_t& hash) : hash_(hash) {}

  template <class... T>
  void all(const T&... values) {
    (add(values), ...);
  }

 private:
  template <class T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
  void add(T value) {
    constexpr std::uint64_t kPrime = 0x100000001b3ULL;
    const auto bits = static_cast<std::uint64_t>(value);
    for (unsigned shift = 0; shift < 64; shift += 8) {
      hash_ = (hash_ ^ ((bits >> shift) & 0xffU)) * kPrime;
    }
  }

  // Adding zero turns -0 into 0, as a trip through a text file may.
  void add(double value) { add(std::bit_cast<std::uint64_t>(value + 0.0)); }
  void add(Duration value) { add(value.count()); }
  void add(Instant value) { add(value.time_since_epoch()); }
  void add(Vec2 value) { all(value.x, value.y); }
  void add(const Span& span) { all(span.began, span.ends); }
  void add(const Order& order) { all(order.by, order.command); }
  void add(const Charge& charge) { all(charge.skill, charge.banked, charge.since, charge.full); }
  void add(const Stance& stance) { all(stance.skill, stance.span); }

  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  template <class E, class T>
  void add(const EnumArray<E, T>& values) {
    for (const T& value : values.items) add(value);
  }

  // An added skill counts once it has a value, so that unused content changes no digest.
  template <class T>
  void add(const PerMove<T>& values) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      const T value = values[static_cast<Move>(index)];
      if (index < kStandardMoves || value != T{}) add(value);
    }
  }

  template <class... T>
  void add(const std::variant<T...>& value) {
    add(value.index());
    std::visit([this](const auto& held) { this->add(held); }, value);
  }

  template <class T>
  requires std::is_class_v<T>
  void add(const T& record) {
    T::fields(record, [this](std::string_view /*name*/, const auto& field) { this->add(field); });
  }

  std::uint64_t& hash_;
};

}  // namespace

void Digest::add(std::span<const Event> events) {
  for (const Event& event : events) Hasher(hash_).all(event.at, event.what);
}

void Digest::add(const Fight& fight) {
  Hasher hasher(hash_);
  hasher.all(fight.now, fight.winner, fight.projectiles.size());
  for (const Fighter& fighter : fight.fighters) {
    hasher.all(fighter.hp, fighter.stamina, fighter.stamina_spent, fighter.wounds,
               fighter.bleeding_turns, fighter.died, fight.position(fighter), fight.meter(fighter),
               fighter.action.phase, fighter.charge, fighter.ready_at, fighter.stance,
               fighter.stun.span, fighter.down, fighter.times_knocked_down, fighter.combo.hits,
               fighter.attempt);
    for (const Attempt& opening : fighter.openings) hasher.all(WindowOpened{opening});
  }
}

std::string Digest::text() const {
  return fmt::format("{:016x}", hash_);
}

}  // namespace plusone
