// A Battlesnake server. Put your own strategy into `choose_move`.
//
//   battlesnake_bot [PORT [HOST]]     8000 and 127.0.0.1 if left out; port 0 is any free one
#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <chrono>
#include <functional>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>

#include <httplib.h>
#include <nlohmann/json.hpp>
#include <souiller/arena/formats/battlesnake.hpp>
#include <souiller/arena/pilots/pilot.hpp>

namespace bot {

namespace arena = souiller::arena;
using Json = nlohmann::json;
using Clock = std::chrono::steady_clock;

constexpr std::size_t max_request_bytes = 1 << 20;
constexpr int max_timeout_ms = 10'000;

arena::Input choose_move(const arena::State& state, int you,
                         const std::function<bool()>& has_time) {
  return arena::search(state, you, has_time);
}

/// The time for one move. The timeout is for the round trip, so two fifths are left to the network.
/// With more games than spare cores each gets less, or new requests would wait too long unseen.
class Allowance {
 public:
  Allowance(const Json& request, Clock::time_point received) : received_(received) {
    const auto key = "/game/timeout"_json_pointer;
    const bool is_given = request.contains(key) && request.at(key).is_number();
    const double timeout = is_given ? request.at(key).get<double>() : 500;
    whole_ = Milliseconds{std::clamp<double>(timeout, 0, max_timeout_ms) * 3 / 5};
    ++games;
  }
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { --games; }

  [[nodiscard]] bool has_time() {
    static const double spare_cores = std::max(std::thread::hardware_concurrency(), 2U) - 1;
    share_ = std::min(share_, spare_cores / games);
    return Clock::now() - received_ < whole_ * share_;
  }

 private:
  using Milliseconds = std::chrono::duration<double, std::milli>;

  static inline std::atomic<int> games = 0;
  Clock::time_point received_;
  Milliseconds whole_{};
  double share_ = 1;
};

/// For a position that the library refuses: a move that stays on the board and meets no body.
std::string any_open_move(const Json& request) {
  using Point = std::pair<double, double>;  // No request can make these overflow.
  const auto point = [](const Json& cell) {
    return Point{cell.at("x").get<double>(), cell.at("y").get<double>()};
  };
  const Json& board = request.at("board");
  const auto [x, y] = point(request.at("you").at("body").at(0));
  std::set<Point> taken;
  for (const Json& snake : board.at("snakes")) {
    for (const Json& cell : snake.at("body")) taken.insert(point(cell));
  }
  const std::array<std::pair<const char*, Point>, 4> moves{
      {{"up", {x, y + 1}}, {"right", {x + 1, y}}, {"down", {x, y - 1}}, {"left", {x - 1, y}}}};
  for (const auto& [name, to] : moves) {
    const bool is_on_board = to.first >= 0 && to.first < board.at("width").get<double>() &&
                             to.second >= 0 && to.second < board.at("height").get<double>();
    if (is_on_board && !taken.contains(to)) return name;
  }
  return "up";
}

/// Never copy or compare a part of the request: that recurses, as deep as the sender likes.
std::string move_for(const Json& request, Clock::time_point received) {
  try {
    const arena::State state = arena::from_request(request, 0, {}, /*approximate=*/true);
    Allowance allowance{request, received};
    const auto has_time = [&] { return allowance.has_time(); };
    return std::string{to_string(choose_move(state, arena::you_in(request), has_time))};
  } catch (const std::exception& error) {
    if (!request.contains("you")) throw;
    std::cerr << std::string{"playing any open move: "} + error.what() + '\n';
    return any_open_move(request);
  }
}

/// The server's own limit would miss a body that is sent in chunks or compressed.
Json read_json(const httplib::Request& request, const httplib::ContentReader& read) {
  if (request.is_multipart_form_data()) throw std::invalid_argument("the request must be JSON");
  std::string body;
  read([&](const char* bytes, std::size_t count) {
    return body.append(bytes, count).size() <= max_request_bytes;
  });
  if (body.size() > max_request_bytes) throw std::length_error("the request is over 1 MiB");
  return Json::parse(body);
}

/// This bot keeps nothing between moves, so it has nothing to do for /start and /end.
void answer(const httplib::Request& http, httplib::Response& response,
            const httplib::ContentReader& read) {
  const Clock::time_point received = Clock::now();
  try {
    const Json request = read_json(http, read);
    if (http.path != "/move") return;
    response.set_content(Json{{"move", move_for(request, received)}}.dump(), "application/json");
  } catch (const std::exception& error) {
    response.status = 400;
    response.set_content(error.what(), "text/plain");
  }
}

void add_routes(httplib::Server& server) {
  server.Get("/", [](const httplib::Request& /*request*/, httplib::Response& response) {
    response.set_content(R"({"apiversion": "1", "color": "#8a5a2b"})", "application/json");
  });
  server.Post("/(start|move|end)", answer);
  // The server would read the body of any other request whole.
  server.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
    const std::string& path = request.path;
    const bool is_post = path == "/start" || path == "/move" || path == "/end";
    if (request.method == (is_post ? "POST" : "GET")) {
      return httplib::Server::HandlerResponse::Unhandled;
    }
    response.status = is_post ? 405 : 404;
    return httplib::Server::HandlerResponse::Handled;
  });
}

}  // namespace bot

int main(int argc, char** argv) {
  const std::string port_text = argc > 1 ? argv[1] : "8000";
  const std::string host = argc > 2 ? argv[2] : "127.0.0.1";
  std::uint16_t wanted = 0;
  const char* const end = port_text.data() + port_text.size();
  const auto parsed = std::from_chars(port_text.data(), end, wanted);
  if (argc > 3 || parsed.ec != std::errc{} || parsed.ptr != end) {
    std::cerr << "usage: battlesnake_bot [PORT [HOST]]\n";
    return 2;
  }

  httplib::Server server;
  bot::add_routes(server);
  server.new_task_queue = [] { return new httplib::ThreadPool{256}; };  // One for each game.
  server.set_tcp_nodelay(true);
  server.set_keep_alive_max_count(1);  // So the rest of a refused body is never read as a request.
  // By default a second server could take the same port, and get half of the requests.
  socket_t listener = INVALID_SOCKET;
  server.set_socket_options([&](socket_t socket) {
    listener = socket;
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof yes);
  });
  const int port = wanted == 0 ? server.bind_to_any_port(host) : wanted;
  const bool is_bound = wanted == 0 ? port >= 0 : server.bind_to_port(host, port);
  // The server's own backlog is 5, and a connection that finds it full is tried a second later.
  if (!is_bound || listen(listener, SOMAXCONN) != 0) {
    std::cerr << "can't listen on " << host << ':' << port_text << '\n';
    return 1;
  }
  std::cout << "Listening on http://" << host << ':' << port << std::endl;
  return server.listen_after_bind() ? 0 : 1;
}
