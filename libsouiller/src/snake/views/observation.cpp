#include "souiller/snake/views/observation.hpp"

#include <algorithm>
#include <array>
#include <string>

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

constexpr std::array<std::string_view, 4> observation_names{"planes", "grid", "window", "pixels"};

}  // namespace

std::string_view to_string(Observation observation) {
  return souiller::detail::name_of(observation, observation_names);
}

Observation detail::observation_named(std::string_view name) {
  return static_cast<Observation>(
      souiller::detail::index_of_name("observation", name, observation_names));
}

Observer::Observer(const Rules& rules, Observation kind, int window)
    : kind_(kind), width_(rules.width), height_(rules.height), window_(window) {
  detail::require(check_rules(rules));
  if (window < 3 || window > 255 || window % 2 == 0) {
    detail::fail("window is " + std::to_string(window) + "; it must be odd, and from 3 to 255");
  }
  scale_ = (least_pixels - 1) / std::min(width_, height_) + 1;
  bytes_ = kind == Observation::planes ? sizeof(float) : 1;
  for (const std::size_t length : shape()) bytes_ *= length;
}

std::vector<std::size_t> Observer::shape() const {
  switch (kind_) {
    case Observation::planes:
      return {plane_count, unsigned_size(height_), unsigned_size(width_)};
    case Observation::grid:
      return {unsigned_size(height_), unsigned_size(width_)};
    case Observation::window:
      return {unsigned_size(window_), unsigned_size(window_)};
    default:
      return {unsigned_size(height_ * scale_), unsigned_size(width_ * scale_), 3};
  }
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
