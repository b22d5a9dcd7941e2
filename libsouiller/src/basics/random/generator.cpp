#include "souiller/random/generator.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "souiller/detail/names.hpp"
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

/// Calls `use` with the words of a built-in engine.
void with_words(const Generator& rng, const auto& use) {
  if (const auto* const pcg = rng.target<Pcg32>()) use(pcg->words());
  if (const auto* const xoshiro = rng.target<Xoshiro256StarStar>()) use(xoshiro->words());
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
  if (named(name, 0).target<Pcg32>() != nullptr) return engine_from<Pcg32>(words);
  return engine_from<Xoshiro256StarStar>(words);
}

std::string_view Generator::name() const {
  return box_.is_own() ? detail::own_name : generator_names[box_.built_in()];
}

Generator Generator::reseeded(std::uint64_t seed) const {
  if (target<Pcg32>() != nullptr) return Pcg32{seed};
  if (is_built_in()) return Xoshiro256StarStar{seed};
  Generator fresh = *this;
  if (fresh.box_.to_change().reseed(seed)) return fresh;
  detail::fail("this generator can't be made from a seed; give a generator in place of the seed");
}

std::vector<std::uint64_t> Generator::words() const {
  std::vector<std::uint64_t> all;
  with_words(*this, [&](const auto& words) { all.assign(words.begin(), words.end()); });
  return all;
}

void Generator::add_to(Checksum& checksum) const {
  if (box_.is_own()) return box_.own().add_to(checksum);
  checksum.add(box_.built_in());
  with_words(*this, [&](const auto& words) {
    for (const std::uint64_t word : words) checksum.add(word);
  });
}

bool Generator::equals(const Generator& other) const {
  if (box_.is_own() && other.box_.is_own()) {
    const detail::OwnEngine& mine = box_.own();
    const detail::OwnEngine& theirs = other.box_.own();
    return mine.type->is(*theirs.type) ? mine.equals(theirs) : mine.has_checksum_of(theirs);
  }
  if (box_.built_in() != other.box_.built_in()) return false;
  return box_.built_in() == pcg_number ? built_in_.pcg == other.built_in_.pcg
                                       : built_in_.xoshiro == other.built_in_.xoshiro;
}

bool detail::OwnEngine::has_checksum_of(const PlugIn& other) const {
  Checksum mine;
  Checksum theirs;
  add_to(mine);
  other.add_to(theirs);
  return mine.value() == theirs.value();
}

std::string detail::describe(const Generator& rng) {
  std::string text{rng.name()};
  for (const std::uint64_t word : rng.words()) text += ' ' + std::to_string(word);
  return text;
}

}  // namespace souiller
