#include "common/tiles/flags.hpp"

#include "common/strings.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace common {
namespace {

/// In any letter case, if no name is exact.
std::size_t layout_called(const std::string& name, const tiles::Editor& layouts) {
  if (const auto exact = layouts.find(name)) return *exact;
  std::vector<std::string> names;
  for (std::size_t index = 0; index < layouts.size(); ++index) {
    names.push_back(layouts.at(index).name);
    if (lower_case(names.back()) == lower_case(name)) return index;
  }
  throw BadFlag("--layout", name, listed(names));
}

TileOptions options_from(const CommandLine& line, TileProfile& profile) {
  TileOptions options{profile.layouts().load()};
  options.solvable = !line.has("--plain-shuffle");
  options.chooses_game =
      line.has("--board") || line.has("--layout") || line.has("FILE") || !options.solvable;
  if (line.has("--board")) {
    options.board = read_number(line.value("--board"), tiles::max_board_number);
    if (!options.board) {
      throw BadFlag("-b", line.value("--board"),
                    "a board number from 0 to " + std::to_string(tiles::max_board_number));
    }
  }
  if (line.has("--layout")) {
    options.layouts.select(layout_called(line.value("--layout"), options.layouts));
  }
  if (line.has("FILE")) options.file = load_tile_file(line.value("FILE"));
  if (options.board && options.file && std::holds_alternative<tiles::Game>(*options.file)) {
    throw BadFlag("-b cannot change a saved game");
  }
  return options;
}

}  // namespace

TileFile load_tile_file(const std::string& path) {
  const std::string text = read_file(path);
  const std::string kind = souiller::file_kind(text);
  if (kind.empty()) return tiles::layout_from_text(text, path);
  if (!kind.starts_with("tiles-")) refuse_kind(path, kind);
  return tiles::game_from_text(text, path);
}

std::optional<int> read_number(std::string_view text, int most) {
  const std::optional<unsigned> number = whole_number<unsigned>(souiller::plain_text(text));
  if (!number || *number > static_cast<unsigned>(most)) return std::nullopt;
  return static_cast<int>(*number);
}

std::variant<TileOptions, Exit> read_tile_flags(std::span<const char* const> arguments,
                                                TileProfile& profile) {
  CommandLine line{"solitile", "Mahjong solitaire, with an editor and a solver.",
                   "The left button selects a free tile, then its match, and then removes both.\n"
                   "The right button finds matches. The menu works by mouse or function key.\n"
                   "By keyboard, arrows move, Enter or Home is left, and Space or PgUp right.\n"
                   "A layout or a saved game can be dropped on the window."};
  line.add_value("FILE", " ", "A saved game, or a layout of KMahjongg, Kyodai or xmahjongg");
  line.add_value("-b,--board", "N", "The board number, from 0 to 65535 (default: random)");
  line.add_value("--layout", "NAME", "A built-in layout, or one of your own");
  line.add_switch("--plain-shuffle", "Deal at random, so that a board may have no way to win");
  line.forbid_together("--layout", "FILE");

  std::optional<TileOptions> options;
  const std::optional<Exit> exit = line.attempt([&] {
    line.parse(arguments);
    options = options_from(line, profile);
  });
  if (exit) return *exit;
  return *std::move(options);
}

}  // namespace common
