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
      named(name, 0).built_in_);
}

std::string_view Generator::name() const {
  return own_ ? detail::own_name : generator_names[built_in_.index()];
}

Generator Generator::reseeded(std::uint64_t seed) const {
  if (target<Pcg32>() != nullptr) return Pcg32{seed};
  if (!own_) return Xoshiro256StarStar{seed};
  Generator fresh = *this;
  if (fresh.own_.to_change().reseed(seed)) return fresh;
  detail::fail("this generator can't be made from a seed; give a generator in place of the seed");
}

std::vector<std::uint64_t> Generator::words() const {
  if (own_) return {};
  return std::visit(
      [](const auto& engine) {
        const auto words = engine.words();
        return std::vector<std::uint64_t>(words.begin(), words.end());
      },
      built_in_);
}

void Generator::add_to(Checksum& checksum) const {
  if (own_) return own_->add_to(checksum);
  checksum.add(built_in_.index());
  std::visit(
      [&](const auto& engine) {
        for (const std::uint64_t word : engine.words()) checksum.add(word);
      },
      built_in_);
}

Generator::result_type Generator::draw_own() { return own_.to_change().draw(); }

bool Generator::equals(const Generator& other) const {
  if (!own_ || !other.own_) return !own_ && !other.own_ && built_in_ == other.built_in_;
  // One type may have a tag in each shared library.
  return own_->type == other.own_->type ? own_->equals(*other.own_)
                                        : own_->has_checksum_of(*other.own_);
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
