#include "souiller/tiles/formats/save.hpp"

#include <algorithm>
#include <array>

#include "basics/text/line_of.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/engine/replay.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {

/// What a saved game has, and a player can't choose.
struct detail::GameReader {
  static void add_reshuffle(Game& game, const State& next) { game.add_reshuffle(next); }
  static void set_board(Game& game, int number, bool plain_shuffle) {
    game.number_ = number;
    game.plain_shuffle_ = plain_shuffle;
  }
};

namespace {

using detail::Access;
using detail::at;
using detail::is_keyword;
using detail::line_of;
using detail::LineReader;

constexpr int max_turns = max_tiles / 2 + max_reshuffles;

int turn_count(const Game& game) { return game.turns_played() + game.turns_undone(); }

std::uint64_t checksum_of(const Game& game) {
  Checksum checksum;
  checksum.add(game.number().value_or(-1));
  if (game.plain_shuffle()) checksum.add(true);
  for (int turns = 0; turns <= turn_count(game); ++turns) game.state_after(turns).add_to(checksum);
  checksum.add(game.turns_undone());
  checksum.add(game.elapsed().count());
  if (game.assisted()) checksum.add(true);
  return checksum.value();
}

std::string start_lines(const State& start) {
  const Layout& layout = start.layout();
  std::string lines = layout.name().empty() ? line_of("layout") : line_of("layout", layout.name());
  lines += line_of("tiles", layout.tile_count());
  for (int tile = 0; tile < layout.tile_count(); ++tile) {
    const auto [x, y, level] = layout.positions()[at(tile)];
    lines += line_of(start.is_gone(tile) ? "gone" : "tile", x, y, level, start.face(tile));
  }
  return lines;
}

std::string turn_line(const Game& game, int turn) {
  if (const auto move = game.move_at(turn)) return line_of("move", move->first, move->second);
  const State& state = game.state_after(turn + 1);
  std::string line = "reshuffle";
  Access::on_board(state).for_each(
      [&](int tile) { line += ' ' + std::to_string(state.face(tile)); });
  return line + '\n';
}

State read_start(LineReader& reader) {
  reader.expect_key("layout");
  const std::string_view name = reader.take_rest();
  const int count = reader.expect_number("tiles", 2, max_tiles);
  std::vector<TilePosition> positions;
  std::vector<int> faces;
  std::vector<int> gone_tiles;
  for (int tile = 0; tile < count; ++tile) {
    reader.expect_line("a tile");
    constexpr std::array<std::string_view, 2> kinds{"tile", "gone"};
    if (reader.take_choice("kind of tile", kinds) == 1) gone_tiles.push_back(tile);
    positions.push_back({reader.take_number("x", 0, max_coordinate),
                         reader.take_number("y", 0, max_coordinate),
                         reader.take_number("the level", 0, max_level)});
    faces.push_back(reader.take_number("the face", 0, max_faces - 1));
  }
  return reader.blaming_line([&] { return arrange(Layout{name, positions}, faces, gone_tiles); });
}

State read_reshuffle(LineReader& reader, const State& before) {
  const std::vector<int> old_faces = before.faces();
  std::vector<int> faces = old_faces;
  Access::on_board(before).for_each(
      [&](int tile) { faces[at(tile)] = reader.take_number("a face", 0, max_faces - 1); });
  if (before.tiles_left() == 0 ||
      !std::is_permutation(faces.begin(), faces.end(), old_faces.begin())) {
    reader.fail("a reshuffle must have the faces that were on the board");
  }
  return Access::state(before.layout(), faces, Access::on_board(before));
}

void read_turn(LineReader& reader, Game& game) {
  reader.expect_line("a turn");
  constexpr std::array<std::string_view, 2> kinds{"move", "reshuffle"};
  if (reader.take_choice("kind of turn", kinds) == 0) {
    const Move move{reader.take_number("the first tile", 0, max_tiles - 1),
                    reader.take_number("the second tile", 0, max_tiles - 1)};
    reader.blaming_line([&] { game.play(move); });
  } else {
    const State next = read_reshuffle(reader, game.state());
    reader.blaming_line([&] { detail::GameReader::add_reshuffle(game, next); });
  }
}

void read_board_number(LineReader& reader, Game& game) {
  reader.expect_key("number");
  const std::string_view word = reader.take_word();
  if (is_keyword(word, "none")) return;
  const int number = reader.to_number(word, "the board number", 0, max_board_number);
  const bool plain_shuffle = is_keyword(reader.rest(), "plain");
  if (plain_shuffle) reader.take_rest();
  detail::GameReader::set_board(game, number, plain_shuffle);
}

std::string board_number_line(const Game& game) {
  if (!game.number()) return line_of("number", "none");
  return game.plain_shuffle() ? line_of("number", *game.number(), "plain")
                              : line_of("number", *game.number());
}

Game read_game(LineReader& reader) {
  const int version = reader.expect_header("tiles-game", 2);
  const bool assisted = version > 1 && reader.expect_number("assisted", 0, 1) == 1;
  Game game{read_start(reader)};
  if (assisted) game.mark_assisted();
  read_board_number(reader, game);
  const int turns = reader.expect_number("turns", 0, max_turns);
  for (int turn = 0; turn < turns; ++turn) read_turn(reader, game);
  for (int undone = reader.expect_number("undone", 0, turns); undone > 0; --undone) game.undo();
  game.add_time(std::chrono::milliseconds{
      reader.expect_number<std::int64_t>("milliseconds", 0, max_elapsed.count())});
  reader.expect_checksum(checksum_of(game));
  return game;
}

Game game_of(const engine::History<State>& history) {
  Game game{history.first()};
  for (const Move move : history.moves()) {
    if (!game.state().over()) game.play(move);
  }
  while (at(game.turns_played()) > history.turns_played()) game.undo();
  return game;
}

}  // namespace

std::string to_text(const Game& game) {
  std::string text = "souiller tiles-game 2\n" + line_of("assisted", game.assisted() ? 1 : 0);
  text += start_lines(game.state_after(0));
  text += board_number_line(game);
  text += line_of("turns", turn_count(game));
  for (int turn = 0; turn < turn_count(game); ++turn) text += turn_line(game, turn);
  return text + line_of("undone", game.turns_undone()) +
         line_of("milliseconds", game.elapsed().count()) + line_of("checksum", checksum_of(game));
}

Game game_from_text(std::string_view text, std::string_view source) {
  if (file_kind(text) == "tiles-replay")
    return game_of(engine::replay_from_text(text, State{}, source));
  LineReader reader{text, source};
  Game game = read_game(reader);
  reader.expect_end();
  return game;
}

Result<Game> try_game_from_text(std::string_view text, std::string_view source) {
  return detail::result_of([&] { return game_from_text(text, source); });
}

std::string to_text(const State& state) { return to_text(Game{state}); }

State state_from_text(std::string_view text, std::string_view source) {
  return game_from_text(text, source).state();
}

Result<State> try_state_from_text(std::string_view text, std::string_view source) {
  return detail::result_of([&] { return state_from_text(text, source); });
}

}  // namespace souiller::tiles

souiller::tiles::State souiller::engine::detail::BuiltInFormat<souiller::tiles::State>::read(
    LineReader& reader, const tiles::State& /*like*/) {
  return tiles::read_game(reader).state();
}
