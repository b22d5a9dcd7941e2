// A libFuzzer target for each reader; the environment variable SOUILLER_READER names one.
// A reader may raise souiller::Error and nothing else, and what it accepts must be fit for use.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/basic_profile.hpp"
#include "common/snake/json_files.hpp"
#include "common/tiles/json_files.hpp"
#include "common/tiles/unfinished.hpp"
#include "engine/packet.hpp"
#include "souiller/arena/formats/battlesnake.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/engine/history_text.hpp"
#include "souiller/engine/rollback.hpp"
#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "support/pills.hpp"

namespace fuzz {

namespace arena = souiller::arena;
namespace engine = souiller::engine;
namespace snake = souiller::snake;
namespace tiles = souiller::tiles;
using souiller::test::Pills;

void require(bool holds) {
  if (!holds) std::abort();
}

/// Runs `use` on what `read` accepts. An Error from `use` is a finding.
template <class Read, class Use>
void if_accepted(Read read, Use use) {
  std::optional<decltype(read())> value;
  try {
    value = read();
  } catch (const souiller::Error& error) {
    require(souiller::plain_text(error.what(), 10'000) == error.what());
    return;
  }
  use(*value);
}

void play_and_save(const snake::State& first) {
  const snake::State last = snake::play(first, "greedy", 20);
  require(snake::state_from_text(to_text(last)) == last);
}

void state(std::string_view text) {
  if_accepted([&] { return snake::state_from_text(text); }, play_and_save);
}

void position(std::string_view text) {
  if_accepted([&] { return snake::position_from_text(text); },
              [](const snake::Position& read) { play_and_save(snake::resume(read, 1)); });
}

template <class G>
void replay(std::string_view text) {
  const auto read = [](std::string_view from) { return engine::replay_from_text(from, G{}); };
  if_accepted([&] { return read(text); },
              [&](const engine::History<G>& history) {
                if (history.moves().size() <= 10'000)
                  require(read(replay_text(history)) == history);
              });
}

void pills_state(std::string_view text) {
  const auto read = [](std::string_view from) { return engine::from_text(from, Pills{}); };
  if_accepted([&] { return read(text); },
              [&](const Pills& game) { require(read(engine::to_text(game)) == game); });
}

/// The sample's start.
void history(std::string_view text) {
  static const snake::State start = snake::start(snake::classic_rules(8, 6), 1);
  const auto read = [](std::string_view from) { return engine::history_from_text(from, start); };
  if_accepted([&] { return read(text); },
              [&](const auto& history) { require(read(engine::to_text(history)) == history); });
}

void level(std::string_view text) {
  if_accepted([&] { return snake::level_from_text(text); },
              [](const snake::Level& read) {
                require(souiller::plain_text(read.name) == read.name);
                const snake::Rules rules = on_level(snake::souiller_rules(), read);
                require(!check_rules(rules));
                if (!check_start(rules)) play_and_save(snake::start(rules, 1, snake::Fair{}));
              });
}

void fight_and_save(const arena::Position& first) {
  const std::vector pilots(static_cast<std::size_t>(first.snake_count()),
                           arena::pilot_named("random"));
  const arena::State last = arena::play(arena::resume(first, 1), pilots, 5);
  require(arena::state_from_text(to_text(last)) == last);
}

/// A checksum can be forged, so whatever passes all checks but that one must be fit for use too.
void arena_state(std::string_view text) {
  std::optional<arena::Position> forged;
  engine::detail::Reader{text, ""}.attempt([&](engine::detail::LineReader& reader) {
    forged = arena::detail::read_position_lines(reader, "arena-state");
  });
  if (forged) fight_and_save(*forged);
  if_accepted([&] { return arena::state_from_text(text); }, fight_and_save);
}

void arena_position(std::string_view text) {
  if_accepted([&] { return arena::position_from_text(text); }, fight_and_save);
}

void request(std::string_view text) {
  const auto parsed = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  if_accepted([&] { return arena::from_request(parsed); }, fight_and_save);
  if_accepted([&] { return arena::from_request(parsed, 0, {}, true); }, fight_and_save);
  if_accepted([&] { return arena::you_in(parsed); }, [](int you) { require(you >= 0); });
}

void exported_game(std::string_view text) {
  if_accepted([&] { return arena::export_from_text<nlohmann::json>(text); },
              [](const arena::Export& game) { fight_and_save(game.turns.back()); });
}

void frames(std::string_view text) {
  const auto parsed = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!parsed.contains("game") || !parsed.contains("frames")) return;
  if_accepted([&] { return arena::from_frames(parsed["game"], parsed["frames"]); },
              [](const arena::Export& game) { fight_and_save(game.turns.back()); });
}

void deal_and_write(const tiles::Layout& layout) {
  const tiles::Game game{layout, 1};
  require(tiles::game_from_text(to_text(game)) == game);
  const auto& positions = layout.positions();
  const auto is_far = [](tiles::TilePosition tile) { return tile.x + tile.y + tile.level > 100; };
  if (std::any_of(positions.begin(), positions.end(), is_far)) return;  // Its map has megabytes.
  const tiles::Layout again = tiles::layout_from_text(to_text(layout));
  require(again.name() == layout.name());
  require(std::is_permutation(positions.begin(), positions.end(), again.positions().begin(),
                              again.positions().end()));
}

/// The content tells the three layout formats apart, so their targets differ in their samples.
void layout(std::string_view text) {
  if_accepted([&] { return tiles::layout_from_text(text); }, deal_and_write);
}

void tiles_game(std::string_view text) {
  if_accepted([&] { return tiles::game_from_text(text); },
              [](tiles::Game game) {
                require(tiles::game_from_text(to_text(game)) == game);
                if (!check_reshuffle(game.state())) game.reshuffle();
                if (const auto moves = game.state().moves(); !moves.empty()) game.play(moves[0]);
                require(tiles::game_from_text(to_text(game)) == game);
              });
}

/// The reader of saved games takes a replay too.
void tiles_replay(std::string_view text) {
  replay<tiles::State>(text);
  tiles_game(text);
}

template <auto FromText>
void json(std::string_view text) {
  if_accepted([&] { return FromText(text, "the text"); },
              [](const auto& read) {
                const std::string written = common::to_text(read);
                require(common::to_text(FromText(written, "the text")) == written);
              });
}

common::Settings snake_settings_from_text(std::string_view text, std::string_view source) {
  return common::settings_from_text(text, source);
}

void unfinished_tiles(std::string_view text) {
  static const tiles::Editor saved{tiles::layouts()};
  const auto edit = [&] {
    const common::Unfinished read = common::unfinished_tiles_from_text(text, "the text");
    tiles::Editor editor = saved;
    if (read.edits) common::redo_edits(*read.edits, editor);
    return editor;
  };
  if_accepted(edit, [](const tiles::Editor& editor) {
    static_cast<void>(editor.top_tile({16, 8}));
  });
  json<common::unfinished_tiles_from_text>(text);
}

/// The first confirmed turn that may change. A player keeps all, but a peer that only watches
/// loses those that came after somebody's agreed last input.
std::size_t first_unsure_turn(const engine::Rollback<arena::State>& peer,
                              const engine::RollbackOptions& options) {
  const std::vector<std::byte> bytes = peer.packet_for((options.me + 1) % 4);
  engine::detail::Packet<engine::detail::ReceivedRun> packet;
  require(bytes.size() <= engine::max_packet_bytes && read_packet(bytes, options, packet));
  std::size_t first = SIZE_MAX;
  if (options.me < options.players && !packet.report.gone[packet.from]) return first;
  for (int player = 0; player < options.players; ++player) {
    first = std::min(first, peer.left_at(player).value_or(first));
  }
  return first;
}

/// The first byte chooses a peer. Then each piece is a length and so many bytes of a packet, which
/// gets its right check here. A piece of one byte is a call of `leave` or `drop` instead.
void rollback_packets(std::string_view text) {
  if (text.empty()) return;
  static const arena::State start = arena::start({.snakes = 3, .wrap = true}, 1);
  const engine::RollbackOptions options{.players = 3, .me = text[0] & 3, .max_guesses = 4};
  engine::Rollback peer{start, options};
  std::vector<arena::Moves> sure;
  for (text.remove_prefix(1); !text.empty();) {
    const std::string_view piece = text.substr(1, static_cast<unsigned char>(text[0]));
    text.remove_prefix(1 + piece.size());
    const auto bytes = std::as_bytes(std::span{piece});
    std::vector<std::byte> packet(bytes.begin(), bytes.end());
    engine::detail::append_check(packet, options);
    peer.receive(packet);
    if (piece.size() == 1) (piece[0] & 3) == options.me ? peer.leave() : peer.drop(piece[0] & 3);
    if (piece.size() % 2 == 1) continue;  // So that some packets follow each other at once.

    peer.tick(arena::Input::left);
    const engine::History<arena::State>& confirmed = peer.confirmed();
    const std::vector<arena::Moves>& moves = confirmed.moves();
    sure.resize(std::min(sure.size(), first_unsure_turn(peer, options)));
    require(moves.size() >= sure.size() && std::equal(sure.begin(), sure.end(), moves.begin()));
    require(moves.size() < peer.turns_played() || confirmed.state() == peer.state());
    require(!peer.finished() || confirmed.state().over() || !peer.tick(arena::Input::up));
    static_cast<void>(peer.ahead());
    sure = moves;
  }
}

using Reader = void (*)(std::string_view);

Reader reader_named(const char* name) {
  const std::map<std::string_view, Reader> readers{
      {"snake-state", state},
      {"snake-position", position},
      {"snake-replay", replay<snake::State>},
      {"arena-replay", replay<arena::State>},
      {"tiles-replay", tiles_replay},
      {"pills-replay", replay<Pills>},
      {"pills-state", pills_state},
      {"arena-state", arena_state},
      {"arena-position", arena_position},
      {"battlesnake-request", request},
      {"battlesnake-export", exported_game},
      {"battlesnake-frames", frames},
      {"history", history},
      {"level", level},
      {"rollback-packets", rollback_packets},
      {"snake-scores", json<common::scores_from_text>},
      {"snake-settings", json<snake_settings_from_text>},
      {"snake-unfinished", json<common::unfinished_from_text>},
      {"arena-match", json<common::record_from_text>},
      {"match-replay", json<common::record_from_text>},
      {"tour-replay", json<common::record_from_text>},
      {"window-settings", json<common::window_settings_from_text>},
      {"tiles-unfinished", unfinished_tiles},
      {"kmahjongg", layout},
      {"kyodai", layout},
      {"xmahjongg", layout},
      {"tiles-game", tiles_game},
      {"tiles-helped", json<common::helped_boards_from_text>},
      {"tiles-layouts", json<common::layout_list_from_text>},
      {"tiles-settings", json<common::tile_settings_from_text>},
      {"tiles-times", json<common::times_from_text>}};
  return readers.at(name == nullptr ? "" : name);
}

}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto read = fuzz::reader_named(std::getenv("SOUILLER_READER"));
  read({reinterpret_cast<const char*>(data), size});
  return 0;
}
