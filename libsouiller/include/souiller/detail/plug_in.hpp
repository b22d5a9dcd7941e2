// How a state holds, compares, hashes and reseeds a plug-in that it knows nothing about.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <random>
#include <type_traits>
#include <utility>

#include "souiller/checksum.hpp"
#include "souiller/random/draw.hpp"

namespace souiller::detail {

/// Holds a constant `T` and can always be assigned. A capturing lambda can't, so copies share it.
template <class T>
class Held {
 public:
  explicit Held(T value) : value_(std::make_shared<const T>(std::move(value))) {}
  const T& operator*() const { return *value_; }

 private:
  std::shared_ptr<const T> value_;
};

template <std::copyable T>
class Held<T> {
 public:
  explicit Held(T value) : value_(std::move(value)) {}
  const T& operator*() const { return value_; }

 private:
  T value_;
};

/// A generator counts through its `add_to`, or else through the next draws of a copy.
template <RandomEngine Rng>
void add_generator(Checksum& checksum, const Rng& rng) {
  if constexpr (Checksummed<Rng>) {
    rng.add_to(checksum);
  } else {
    Rng copy = rng;
    for (int draw = 0; draw < 4; ++draw) checksum.add(draw_32_bits(copy));
  }
}

template <RandomEngine Rng>
bool same_generator(const Rng& a, const Rng& b) {
  if constexpr (std::equality_comparable<Rng>) {
    return a == b;
  } else {
    Checksum of_a;
    Checksum of_b;
    add_generator(of_a, a);
    add_generator(of_b, b);
    return of_a.value() == of_b.value();
  }
}

/// Callables without `==` count as the same.
template <class Callable>
bool same_callable(const Callable& a, const Callable& b) {
  if constexpr (std::equality_comparable<Callable> && !std::is_empty_v<Callable>) {
    return a == b;
  } else {
    return true;
  }
}

template <RandomEngine Rng, class Place>
void add_plug_ins(Checksum& checksum, const Rng& rng, [[maybe_unused]] const Place& placement) {
  add_generator(checksum, rng);
  if constexpr (Checksummed<Place>) placement.add_to(checksum);
}

template <class State>
bool same_plug_ins(const State& a, const State& b) {
  return same_generator(a.rng(), b.rng()) && same_callable(a.placement(), b.placement());
}

/// A fresh generator of the same kind as `rng`.
template <RandomEngine Rng>
Rng reseeded([[maybe_unused]] const Rng& rng, std::uint64_t seed) {
  if constexpr (requires { rng.reseeded(seed); }) {
    return rng.reseeded(seed);
  } else if constexpr (std::constructible_from<Rng, std::seed_seq&>) {
    // A standard engine's integer seed is as wide as `long`, which differs between platforms.
    std::seed_seq halves{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32)};
    return Rng(halves);
  } else {
    static_assert(std::constructible_from<Rng, std::uint64_t>,
                  "This generator takes no seed: pass resume a generator and a placement.");
    return Rng(seed);
  }
}

}  // namespace souiller::detail
