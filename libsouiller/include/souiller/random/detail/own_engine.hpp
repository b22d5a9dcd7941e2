// How a Generator draws from, compares, reseeds and saves an engine that it knows nothing about.
#pragma once

#include <concepts>
#include <cstdint>
#include <istream>
#include <random>
#include <tuple>
#include <utility>

#include "souiller/detail/plug_in_box.hpp"
#include "souiller/random/draw.hpp"

namespace souiller::detail {

/// Each call that returns false is one that the engine lacks.
struct OwnEngine : PlugIn {
  virtual std::uint32_t draw() = 0;
  virtual bool reseed(std::uint64_t seed) = 0;
  virtual bool write(std::ostream& out) const = 0;
  virtual void read(std::istream& in) = 0;

  /// For engines that can't be compared in a better way.
  [[nodiscard]] bool has_checksum_of(const PlugIn& other) const;
};

template <class Engine>
struct OwnEngineOf final : OwnEngine {
  static constexpr bool has_text = requires(Engine & engine, std::iostream& stream) {
    stream << std::as_const(engine);
    stream >> engine;
  };

  explicit OwnEngineOf(Engine engine) : value(std::move(engine)) {}

  [[nodiscard]] std::unique_ptr<PlugIn> clone() const override {
    return std::make_unique<OwnEngineOf>(*this);
  }

  void add_to(Checksum& checksum) const override {
    if constexpr (Checksummed<Engine>) {
      value.add_to(checksum);
    } else {
      Engine copy = value;
      for (int drawn = 0; drawn < 4; ++drawn) checksum.add(draw_32_bits(copy));
    }
  }

  [[nodiscard]] bool equals(const PlugIn& other) const override {
    if constexpr (std::equality_comparable<Engine>) {
      return value == static_cast<const OwnEngineOf&>(other).value;
    } else {
      return has_checksum_of(other);
    }
  }

  std::uint32_t draw() override { return draw_32_bits(value); }

  bool reseed([[maybe_unused]] std::uint64_t seed) override {
    if constexpr (requires { value = value.reseeded(seed); }) {
      value = value.reseeded(seed);
    } else if constexpr (std::constructible_from<Engine, std::seed_seq&>) {
      // A standard engine's integer seed is as wide as `long`, which differs between platforms.
      std::seed_seq halves{static_cast<std::uint32_t>(seed),
                           static_cast<std::uint32_t>(seed >> 32)};
      value = Engine(halves);
    } else if constexpr (std::constructible_from<Engine, std::uint64_t>) {
      value = std::make_from_tuple<Engine>(std::tuple{seed});  // A narrower seed gets no warning.
    } else {
      return false;
    }
    return true;
  }

  bool write([[maybe_unused]] std::ostream& out) const override {
    if constexpr (has_text) out << value;
    return has_text;
  }

  void read(std::istream& in) override {
    if constexpr (has_text) {
      in >> value;
    } else {
      in.setstate(std::ios::failbit);
    }
  }

  Engine value;
};

}  // namespace souiller::detail
