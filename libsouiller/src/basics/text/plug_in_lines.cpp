#include "basics/text/plug_in_lines.hpp"

#include "basics/text/escape.hpp"
#include "basics/text/line_of.hpp"

namespace souiller::detail {
namespace {

constexpr std::string_view own_keyword = "own";
constexpr std::string_view needs_own_placement =
    "this game has a placement that is not built in; give that to the reader";

std::optional<std::string_view> read_name(LineReader& reader, std::string_view key,
                                          std::vector<std::string_view> names, bool may_be_own) {
  if (may_be_own) names.push_back(own_keyword);
  const std::string_view name = names[reader.expect_choice<std::size_t>(key, names)];
  return name == own_keyword ? std::nullopt : std::optional{name};
}

}  // namespace

std::string plug_in_lines(const SavedGenerator& rng, PlacementName placement) {
  const auto* const text = std::get_if<std::string>(&rng);
  return (text != nullptr ? line_of("generator", own_keyword, escaped(*text))
                          : line_of("generator", describe(std::get<Generator>(rng)))) +
         line_of("placement", placement.value_or(own_keyword));
}

SavedGenerator read_generator_line(LineReader& reader, bool may_be_own) {
  const auto name = read_name(reader, "generator", Generator::names(), may_be_own);
  if (!name) return unescaped(reader.take_rest());
  std::vector<std::uint64_t> words = Generator::named(*name, 0).words();
  for (std::uint64_t& word : words) {
    word = reader.take_number<std::uint64_t>("a word of the generator", 0, UINT64_MAX);
  }
  return reader.blaming_line([&] { return Generator::from_words(*name, words); });
}

PlacementName read_placement_line(LineReader& reader, std::vector<std::string_view> names,
                                  bool may_be_own) {
  return read_name(reader, "placement", std::move(names), may_be_own);
}

void fail_other_generator(const SavedGenerator& saved) {
  const auto* const built_in = std::get_if<Generator>(&saved);
  fail(built_in != nullptr
           ? "this game has the built-in generator " + std::string(built_in->name()) +
                 ", not the one that the reader was given"
           : "this game has a generator that is not built in; give the reader one of that kind");
}

void fail_other_placement_than(PlacementName saved) {
  fail(saved ? "this game has the built-in placement " + std::string(*saved) +
                   "; give the reader none"
             : std::string(needs_own_placement));
}

bool asks_for_own_placement(const Error& error) {
  return std::string_view{error.what()}.ends_with(needs_own_placement);
}

}  // namespace souiller::detail
