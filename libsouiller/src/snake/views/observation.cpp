#include "souiller/snake/views/observation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "grid/window.hpp"
#include "snake/rules/messages.hpp"
#include "snake/views/codes.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"
#include "souiller/snake/views/picture.hpp"

namespace souiller::snake {
namespace {

using detail::code_of;
using detail::Game;

constexpr int least_pixels = 36;  // What Stable-Baselines3's CnnPolicy needs.

std::size_t unsigned_size(int count) { return static_cast<std::size_t>(count); }

void write_grid(const Game& game, std::byte* out) {
  detail::copy_codes(game.board.squares(), out, unsigned_size(game.board.grid().cell_count()));
  out[game.head.index()] = code_of(Content::head);
  if (game.food != detail::no_food) out[game.food] = code_of(Content::food);
}

/// The counters that follow the cells of `compact`.
using Counters = std::array<std::int32_t, 4>;

/// A cell of the snake has 64 times its way to the next, and the head 64 times its heading.
void write_compact(const Game& game, std::byte* out) {
  const std::size_t cells = unsigned_size(game.board.grid().cell_count());
  detail::copy_codes<detail::Square::content_and_exit_bits>(game.board.squares(), out, cells);
  if (const auto [width, height, wrap] = game.board.grid(); wrap && std::min(width, height) == 2) {
    // Opposite ways lead to the same cell there, and equal positions must look the same.
    for (std::byte& code : std::span{out, cells}) {
      const auto way = static_cast<Input>(code >> 6);
      if (way == Input::down && height == 2) code ^= std::byte{128};
      if (way == Input::left && width == 2) code ^= std::byte{128};
    }
  }
  out[game.head.index()] = code_of(Content::head) | static_cast<std::byte>(game.heading) << 6;
  if (game.food != detail::no_food) out[game.food] = code_of(Content::food);
  const int period = game.rules->meals_per_dropping;
  const Counters counters{game.time_left, game.growth_owed, game.droppings_owed,
                          period == 0 ? 0 : game.meals % period};
  static_assert(std::endian::native == std::endian::little);
  std::memcpy(out + cells, counters.data(), sizeof counters);
}

}  // namespace

std::string_view to_string(Observation observation) {
  constexpr std::array<std::string_view, 5> names{"planes", "grid", "window", "pixels", "compact"};
  return detail::name_of(observation, names);
}

Observer::Observer(const Rules& rules, Observation kind, int window)
    : kind_(kind), width_(rules.width), height_(rules.height), window_(window) {
  detail::require(check_rules(rules));
  const std::size_t side = detail::checked_window(window);
  scale_ = (least_pixels - 1) / std::min(width_, height_) + 1;
  const std::size_t rows = unsigned_size(height_);
  const std::size_t columns = unsigned_size(width_);
  const auto describe = [&](std::vector<std::size_t> shape, auto high) {
    spec_ = {"observation", std::move(shape), 0, static_cast<double>(high),
             engine::ItemType::of<decltype(high)>()};
  };
  constexpr std::uint8_t any_byte = 255;
  if (kind == Observation::planes) {
    describe({plane_count, rows, columns}, 1.0F);
  } else if (kind == Observation::grid) {
    describe({rows, columns}, Content::dropping);
  } else if (kind == Observation::window) {
    describe({side, side}, Content::dropping);
  } else if (kind == Observation::compact) {
    describe({rows * columns + sizeof(Counters)}, any_byte);
  } else {
    describe({rows * unsigned_size(scale_), columns * unsigned_size(scale_), 3}, any_byte);
  }
  bytes_ = spec_.bytes();
}

void Observer::observe(const Position& position, std::span<std::byte> out) const {
  detail::ObserverAccess::observe_all(*this, std::array{&position}, out);
}

void Observer::refuse(const std::string& given) const {
  detail::fail("this observer needs a " + detail::size_text(width_, height_) + " board and " +
               std::to_string(bytes_) + " bytes; it got " + given);
}

void detail::ObserverAccess::observe_all(const Observer& observer, Positions positions,
                                         std::span<std::byte> out, PlanesAids aids) {
  const std::size_t bytes = observer.bytes_;
  if (out.size() != positions.size() * bytes)
    observer.refuse(std::to_string(out.size()) + " bytes");
  if (observer.kind_ == Observation::window) return write_windows(positions, observer.window_, out);

  const auto for_each = [&, width = observer.width_, height = observer.height_](auto write) {
    for (std::size_t at = 0; at < positions.size(); ++at) {
      const Game& game = Access::game(*positions[at]);
      if (game.board.grid().width != width || game.board.grid().height != height) [[unlikely]] {
        observer.refuse("another board, which only a window could show");
      }
      write(game, out.data() + at * bytes, at);
    }
  };
  if (observer.kind_ == Observation::grid) {
    for_each([](const Game& game, std::byte* own, std::size_t /*at*/) { write_grid(game, own); });
  } else if (observer.kind_ == Observation::compact) {
    for_each(
        [](const Game& game, std::byte* own, std::size_t /*at*/) { write_compact(game, own); });
  } else if (observer.kind_ == Observation::planes) {
    for_each([&](const Game& game, std::byte* own, std::size_t at) {
      write_planes(game, reinterpret_cast<float*>(own),
                   aids.trails.empty() ? nullptr : &aids.trails[at],
                   aids.next_out == nullptr ? nullptr : aids.next_out + at * bytes);
    });
  } else {
    for_each([&](const Game& /*game*/, std::byte* own, std::size_t at) {
      paint(*positions[at], observer.scale_, {reinterpret_cast<std::uint8_t*>(own), bytes});
    });
  }
}

}  // namespace souiller::snake
