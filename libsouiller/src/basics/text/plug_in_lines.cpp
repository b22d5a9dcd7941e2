#include "basics/text/plug_in_lines.hpp"

#include <locale>
#include <sstream>

#include "basics/text/escape.hpp"

namespace souiller::detail {

struct GeneratorAccess {
  static auto& box(auto& rng) { return rng.box_; }
};

namespace {

struct HashedByDraws {
  static constexpr std::uint32_t min() { return Generator::min(); }
  static constexpr std::uint32_t max() { return Generator::max(); }
  std::uint32_t operator()() { return rng(); }
  [[nodiscard]] HashedByDraws reseeded(std::uint64_t seed) const { return {rng.reseeded(seed)}; }

  Generator rng;
};

Generator take_own_generator(LineReader& reader, Generator like) {
  if (like.is_built_in()) {
    reader.fail(
        "this game has a generator that is not built in; its own program must give the "
        "reader one of that kind");
  }
  // Some engines fail if their last number ends the stream.
  std::istringstream in{unescaped(reader.take_rest()) + ' '};
  in.imbue(std::locale::classic());
  GeneratorAccess::box(like).to_change().read(in);
  if (in.fail()) reader.fail("this generator is damaged, or the reader was given another kind");
  return like;
}

}  // namespace

Generator hashed_by_draws(Generator built_in) { return HashedByDraws{std::move(built_in)}; }

std::optional<std::string> own_text(const Generator& rng) {
  if (rng.is_built_in()) return std::nullopt;
  std::ostringstream out;
  out.imbue(std::locale::classic());
  if (!GeneratorAccess::box(rng).own().write(out)) return std::nullopt;
  return out.str();
}

std::string generator_text(const Generator& rng) {
  if (rng.is_built_in()) return describe(rng);
  if (const auto* const hashed = rng.target<HashedByDraws>()) return describe(hashed->rng);
  if (const auto text = own_text(rng)) return std::string(own_name) + ' ' + escaped(*text);
  fail("a game is saved only if its generator has << and >>, as the standard engines do");
}

Generator take_generator(LineReader& reader, const Generator& like) {
  std::vector<std::string_view> names = Generator::names();
  names.push_back(own_name);
  const std::string_view name = names[reader.take_choice("generator", names)];
  if (name == own_name) return take_own_generator(reader, like);
  std::vector<std::uint64_t> words = Generator::named(name, 0).words();
  for (std::uint64_t& word : words) {
    word = reader.take_number<std::uint64_t>("a word of the generator", 0, UINT64_MAX);
  }
  return reader.blaming_line([&] { return Generator::from_words(name, words); });
}

}  // namespace souiller::detail
