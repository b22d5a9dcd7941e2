// A duel between two processes. Run `rollback host`, and then `rollback join`. The arrows steer,
// and Esc leaves. The library does the netcode, so this file reads keys, carries packets and draws.
#define SDL_MAIN_HANDLED
#include <array>
#include <charconv>
#include <chrono>
#include <fstream>
#include <iostream>
#include <random>
#include <span>
#include <string>

#include <SDL.h>
#include <enet/enet.h>
#include <souiller/souiller.hpp>

namespace duel {

namespace arena = souiller::arena;
namespace engine = souiller::engine;
using Clock = std::chrono::steady_clock;

constexpr int columns = 27;
constexpr int rows = 19;
constexpr int cell_size = 24;
constexpr std::chrono::milliseconds period{120};

struct Match {
  Match(int player, std::uint32_t seed, ENetPeer* link)
      : me(player),
        game(arena::start(arena::arcade_rules(columns, rows, 2), seed),
             {.me = player, .match = seed}),
        rival(link) {}

  int me;
  engine::Rollback<arena::State> game;
  ENetPeer* rival;  ///< Null once it has gone.
  souiller::snake::TurnQueue turns;
  souiller::TickClock clock{period};
  Clock::duration countdown = std::chrono::seconds{2};  ///< It runs once both are ready.
  bool is_ready = false;  ///< A player sends nothing until their first key.
  bool is_rival_ready = false;
};

/// The guest chooses the seed, and sends it with its request to connect.
void serve(ENetHost* network, int me, std::uint32_t own_seed, std::optional<Match>& match) {
  for (ENetEvent event; enet_host_service(network, &event, 0) > 0;) {
    if (event.type == ENET_EVENT_TYPE_CONNECT && !match) {
      match.emplace(me, me == 0 ? event.data : own_seed, event.peer);
      enet_peer_timeout(event.peer, 0, 3000, 5000);
    } else if (event.type == ENET_EVENT_TYPE_CONNECT) {
      enet_peer_disconnect_now(event.peer, 0);
    } else if (match && event.peer == match->rival) {
      match->is_rival_ready = true;
      if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        match->game.receive(std::as_bytes(std::span{event.packet->data, event.packet->dataLength}));
      } else {
        match->game.drop(1 - me);
        match->rival = nullptr;
      }
    }
    if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
  }
  if (!match || !match->is_ready || match->rival == nullptr) return;

  // No packet needs to arrive, so ENet need not resend or order any.
  const std::vector<std::byte> bytes = match->game.packet_for(1 - me);
  ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
  if (enet_peer_send(match->rival, 0, packet) != 0) enet_packet_destroy(packet);
  enet_host_flush(network);
}

void elapse(Match& match, Clock::duration elapsed) {
  if (!match.is_ready || !match.is_rival_ready || match.game.left_at(1 - match.me)) return;
  if (match.countdown.count() > 0) {
    match.countdown -= elapsed;
    return;
  }
  match.clock.set_period(match.game.ahead() > 1 ? period * 5 / 4 : period);
  for (int due = match.clock.elapse(elapsed); due > 0; --due) {
    souiller::snake::TurnQueue rest = match.turns;  // A tick that must wait keeps its key.
    if (match.game.tick(rest.pop())) match.turns = rest;
  }
}

/// Returns false once the player has quit.
bool read_keys(std::optional<Match>& match) {
  constexpr std::array<SDL_Keycode, 4> arrows{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return false;
    for (std::size_t way = 0; way < arrows.size(); ++way) {
      if (!match || key != arrows[way]) continue;
      if (match->countdown.count() > 0) match->turns.clear();  // The last key counts.
      match->turns.push(arena::directions[way], match->game.state().snake(match->me).heading);
      match->is_ready = true;
    }
  }
  return true;
}

/// The board shows guesses. Scores and endings must not, so they come from the confirmed turns.
std::string status_of(const Match& match) {
  const arena::State& sure = match.game.confirmed().state();
  if (const auto turn = match.game.desync()) return "out of step at turn " + std::to_string(*turn);
  const std::string status = "meals " + std::to_string(sure.snake(match.me).points) + " : " +
                             std::to_string(sure.snake(1 - match.me).points);
  if (match.game.left_at(1 - match.me)) return status + ", your rival has left, so you won";
  if (sure.over() && !sure.winner()) return status + ", a draw";
  if (sure.over()) return status + (sure.winner() == match.me ? ", you won" : ", you lost");
  if (!match.is_ready) return "you are green: press an arrow to start";
  if (!match.is_rival_ready) return "waiting for your rival's first key";
  return match.countdown.count() > 0 ? "get ready" : status;
}

SDL_Color colour_at(const arena::State& shown, int me, souiller::Cell cell) {
  const bool is_head = shown.at(cell) == arena::Content::head;
  if (shown.snake_at(cell) == me) {
    return is_head ? SDL_Color{210, 255, 130, 255} : SDL_Color{60, 170, 90, 255};
  }
  if (shown.snake_at(cell)) {
    return is_head ? SDL_Color{170, 220, 255, 255} : SDL_Color{70, 120, 220, 255};
  }
  return shown.food_kind_at(cell) ? SDL_Color{240, 60, 60, 255} : SDL_Color{24, 44, 34, 255};
}

void draw(SDL_Renderer* renderer, const std::optional<Match>& match) {
  SDL_SetRenderDrawColor(renderer, 12, 22, 17, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
  if (!match) return SDL_RenderPresent(renderer);

  // The dead leave the board, so an end is shown as the turn before it.
  const auto& sure = match->game.confirmed();
  const arena::State shown =
      sure.state().over() ? sure.state_after(sure.turns_played() - 1) : match->game.state();
  for (int place = 0; place < columns * rows; ++place) {
    const souiller::Cell cell{place % columns, place / columns};
    const SDL_Color colour = colour_at(shown, match->me, cell);
    const SDL_Rect box{cell.x * cell_size, cell.y * cell_size, cell_size - 1, cell_size - 1};
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &box);
  }
  SDL_RenderPresent(renderer);
}

/// Tells the rival, and waits up to a second until it has all our inputs.
void leave(ENetHost* network, std::optional<Match>& match) {
  match->game.leave();
  match->is_ready = true;
  for (int frame = 0; frame < 100 && !match->game.finished(); ++frame, SDL_Delay(10)) {
    serve(network, match->me, 0, match);
  }
  if (match->rival != nullptr) enet_peer_disconnect_now(match->rival, 0);
}

int fail(const std::string& message) {
  std::cerr << message << '\n';
  return 1;
}

int play(ENetHost* network, int me, std::uint32_t seed, const std::string& waiting) {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(columns * cell_size, rows * cell_size, 0, &window, &renderer) !=
          0) {
    return fail(std::string("There is no window: ") + SDL_GetError());
  }
  std::optional<Match> match;
  for (Clock::time_point before = Clock::now(); read_keys(match); SDL_Delay(10)) {
    const Clock::time_point now = Clock::now();
    if (match) elapse(*match, now - before);
    before = now;
    serve(network, me, seed, match);
    if (me == 1 && !match && network->peers->state == ENET_PEER_STATE_DISCONNECTED) break;
    draw(renderer, match);
    SDL_SetWindowTitle(window, ("Duel - " + (match ? status_of(*match) : waiting)).c_str());
  }
  if (match) leave(network, match);
  SDL_Quit();
  if (!match) return me == 0 ? 0 : fail("Nobody answered.");

  const std::string name = me == 0 ? "host.replay" : "guest.replay";
  std::ofstream file{name, std::ios::binary};
  file << engine::replay_text(match->game.confirmed()) << std::flush;
  return file ? 0 : fail("Can't write " + name);
}

}  // namespace duel

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const std::string port = words.size() > 1 ? words[1] : "7777";
  const std::string ip = words.size() > 2 ? words[2] : "127.0.0.1";
  ENetAddress address{};
  const auto [stop, error] = std::from_chars(port.data(), port.data() + port.size(), address.port);
  if (words.empty() || words.size() > 3 || (words[0] != "host" && words[0] != "join") ||
      error != std::errc{} || *stop != '\0') {
    return duel::fail(
        "Usage: rollback host|join [PORT [ADDRESS]]. The defaults are 7777 and 127.0.0.1.");
  }
  if (enet_initialize() != 0 || enet_address_set_host(&address, ip.c_str()) != 0) {
    return duel::fail("Can't find " + ip);
  }

  // A guest takes any free port. It faces the network only if its host is there.
  const bool is_host = words[0] == "host";
  const bool is_loopback = ENET_NET_TO_HOST_32(address.host) >> 24 == 127;
  const ENetAddress guest{is_loopback ? address.host : enet_uint32{ENET_HOST_ANY}, 0};
  ENetHost* network = enet_host_create(is_host ? &address : &guest, 1, 1, 0, 0);
  const std::uint32_t seed = std::random_device{}();
  if (network == nullptr ||
      (!is_host && enet_host_connect(network, &address, 1, seed) == nullptr)) {
    return duel::fail("Can't use " + ip + ":" + port + ". Is it taken, or not this machine's?");
  }
  if (!is_host) enet_peer_timeout(network->peers, 0, 3000, 5000);
  const std::string place =
      ip + ":" + std::to_string(is_host ? network->address.port : address.port);
  const int status =
      duel::play(network, is_host ? 0 : 1, seed, (is_host ? "waiting on " : "calling ") + place);
  enet_host_destroy(network);
  enet_deinitialize();
  return status;
}
