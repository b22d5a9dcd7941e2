// The rollback of souiller.h.
#include "basics/range.hpp"
#include "c_api/cells.hpp"

namespace souiller::c_api {
namespace {

static_assert(SOUILLER_MAX_PACKET_BYTES == engine::max_packet_bytes);

auto& peer_of(auto* game) {
  return held_as<Peer>(game, "a peer, which souiller_start_rollback makes");
}

}  // namespace

extern "C" {

souiller_result souiller_start_rollback(souiller_game* game,
                                        const souiller_rollback_options* options) {
  return guarded([&] {
    const souiller_rollback_options in = read_struct(options, "options");
    const engine::RollbackOptions asked{
        .players = in.players,
        .me = in.me,
        .input_delay = in.input_delay,
        .max_guesses = in.max_guesses != 0 ? in.max_guesses : engine::RollbackOptions{}.max_guesses,
        .match = in.match};
    const auto& start = held_as<arena::State>(game, "an arena that keeps no history");
    detail::require(check_rollback(asked, start.snake_count()));
    game->held = Peer{start, asked};
  });
}

souiller_result souiller_tick(souiller_game* game, int32_t input, int32_t* played) {
  return guarded([&] {
    int32_t& answer = required(played, "played");
    answer = flag(peer_of(game).tick(input_of(input)));
  });
}

souiller_result souiller_packet_for(const souiller_game* game, int32_t peer, uint8_t* packet,
                                    size_t capacity, size_t* count) {
  return guarded([&] {
    give_items(peer_of(game).packet_for(peer), packet, capacity, count,
               [](std::byte byte) { return std::to_integer<uint8_t>(byte); });
  });
}

souiller_result souiller_receive(souiller_game* game, const uint8_t* packet, size_t length) {
  return guarded([&] {
    if (length > 0) required(packet, "packet");
    peer_of(game).receive(std::as_bytes(std::span{packet, length}));
  });
}

souiller_result souiller_leave(souiller_game* game) {
  return guarded([&] { peer_of(game).leave(); });
}

souiller_result souiller_drop(souiller_game* game, int32_t peer) {
  return guarded([&] { peer_of(game).drop(peer); });
}

souiller_result souiller_get_rollback_info(const souiller_game* game,
                                           souiller_rollback_info* info) {
  return guarded([&] {
    const Peer& peer = peer_of(game);
    const std::optional<std::size_t> desync = peer.desync();
    souiller_rollback_info out{
        .size = 0,
        .ahead = peer.ahead(),
        .finished = flag(peer.finished()),
        .left = 0,
        .desync = desync ? static_cast<std::int64_t>(*desync) : -1,
        .ignored_packets = static_cast<std::int64_t>(peer.ignored_packets())};
    for (int player = 0; player < peer.players(); ++player)
      out.left |= flag(peer.left_at(player).has_value()) << player;
    write_struct(out, info, "info");
  });
}

}  // extern "C"
}  // namespace souiller::c_api
