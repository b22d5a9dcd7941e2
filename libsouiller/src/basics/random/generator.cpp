#include "souiller/random/generator.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "basics/names.hpp"
#include "souiller/error.hpp"

namespace souiller {
namespace {

constexpr std::array generator_names{Pcg32::name, Xoshiro256StarStar::name};

template <class Engine>
Engine engine_from(const std::vector<std::uint64_t>& words) {
  auto state = Engine{}.words();
  if (words.size() != state.size()) {
    detail::fail("the state of " + std::string(Engine::name) + " has " +
                 std::to_string(state.size()) + " words, not " + std::to_string(words.size()));
  }
  std::copy(words.begin(), words.end(), state.begin());
  return Engine::from_words(state);
}

}  // namespace

Pcg32 Pcg32::from_words(const std::array<std::uint64_t, 2>& words) {
  if (words[1] % 2 == 0) {
    detail::fail("the increment of pcg32 is " + std::to_string(words[1]) + "; it must be odd");
  }
  Pcg32 engine;
  engine.state_ = words[0];
  engine.increment_ = words[1];
  return engine;
}

Xoshiro256StarStar Xoshiro256StarStar::from_words(const std::array<std::uint64_t, 4>& words) {
  if (words == std::array<std::uint64_t, 4>{}) {
    detail::fail("the state of xoshiro256** is all zero; it needs a bit that is set");
  }
  Xoshiro256StarStar engine;
  engine.words_ = words;
  return engine;
}

std::vector<std::string_view> Generator::names() {
  return {generator_names.begin(), generator_names.end()};
}

Generator Generator::named(std::string_view name, std::uint64_t seed) {
  if (detail::index_of_name("generator", name, generator_names) == 0) return Pcg32{seed};
  return Xoshiro256StarStar{seed};
}

Generator Generator::from_words(std::string_view name, const std::vector<std::uint64_t>& words) {
  return std::visit(
      [&]<class Engine>(const Engine&) -> Generator { return engine_from<Engine>(words); },
      named(name, 0).engine_);
}

std::string_view Generator::name() const { return generator_names[engine_.index()]; }

std::vector<std::uint64_t> Generator::words() const {
  return std::visit(
      [](const auto& engine) {
        const auto words = engine.words();
        return std::vector<std::uint64_t>(words.begin(), words.end());
      },
      engine_);
}

std::string detail::describe(const Generator& rng) {
  std::string text{rng.name()};
  for (const std::uint64_t word : rng.words()) text += ' ' + std::to_string(word);
  return text;
}

void Generator::add_to(Checksum& checksum) const {
  checksum.add(engine_.index());
  std::visit(
      [&](const auto& engine) {
        for (const std::uint64_t word : engine.words()) checksum.add(word);
      },
      engine_);
}

}  // namespace souiller
