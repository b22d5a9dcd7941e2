#include "souiller/arena/views/picture.hpp"

#include <array>
#include <utility>

#include "grid/board_svg.hpp"
#include "grid/cell_painter.hpp"
#include "grid/cells.hpp"
#include "souiller/arena/views/drawing.hpp"

namespace souiller::arena {
namespace {

using detail::Colour;
using detail::Shape;
namespace colours = detail::colours;

// These all stay apart under protanopia, deuteranopia and tritanopia; the first four snakes most.
constexpr Colour hazard_colour{75, 30, 90};

// clang-format off
constexpr std::array<Colour, max_snakes> snake_colours{{
    {165, 225, 150}, {105, 150, 240}, {225, 150, 0},   {135, 30, 240},
    {90, 195, 195},  {120, 120, 120}, {195, 180, 120}, {135, 255, 255},
    {195, 120, 0},   {180, 150, 105}, {15, 120, 195},  {75, 75, 135},
    {165, 180, 255}, {120, 0, 180},   {135, 75, 0},    {255, 255, 135}}};
constexpr std::array<Colour, max_food_kinds> food_colours{{
    {240, 0, 105},   {240, 225, 0},   {75, 105, 150},  {195, 255, 195},
    {210, 30, 180},  {105, 225, 210}, {240, 180, 45},  {165, 90, 255}}};
// clang-format on

Colour lighter(Colour colour) {
  for (std::uint8_t& channel : colour) channel = static_cast<std::uint8_t>((channel + 255) / 2);
  return colour;
}

/// From the ground up.
void draw(const Position& position, auto& picture) {
  const Rules& rules = position.rules();
  picture.draw(detail::as_set(position.hazards()), Shape::square, hazard_colour);
  picture.draw(rules.walls, Shape::square, colours::wall);
  for (std::size_t pair = 0; pair < rules.portals.size(); ++pair) {
    picture.draw(std::array{rules.portals[pair].a, rules.portals[pair].b}, Shape::ring,
                 lighter(snake_colours[max_snakes - 1 - pair % max_snakes]));
  }
  picture.draw(position.droppings(), Shape::triangle, colours::dropping);
  std::array<std::vector<Cell>, max_food_kinds> by_kind;
  for (const Food& food : position.food()) {
    by_kind[static_cast<std::size_t>(food.kind)].push_back(food.cell);
  }
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind) {
    picture.draw(by_kind[kind], Shape::disc, food_colours[kind]);
  }
  for (const unsigned number : detail::Access::game(position).living()) {
    const auto snake = static_cast<int>(number);
    picture.draw_snake(segments(position, snake), position.snake(snake).heading,
                       snake_colours[number], lighter(snake_colours[number]));
  }
}

char mark_of(const Position& position, Cell cell) {
  const Content content = position.at(cell);
  if (const std::optional<int> owner = position.snake_at(cell)) {
    return static_cast<char>((content == Content::head ? 'A' : 'a') + *owner);
  }
  if (const int kind = position.food_kind_at(cell).value_or(0); kind > 0) {
    return static_cast<char>('0' + kind);
  }
  if (content == Content::empty && position.hazards_at(cell) > 0) return '~';
  return std::string_view{".#??*x@"}[static_cast<std::size_t>(content)];
}

}  // namespace

std::string to_string(const Position& position) {
  std::string text;
  for (int y = 0; y < position.rules().height; ++y, text += '\n') {
    for (int x = 0; x < position.rules().width; ++x) text += mark_of(position, {x, y});
  }
  return text;
}

std::string to_svg(const Position& position) {
  detail::BoardSvg svg{position.rules().width, position.rules().height};
  draw(position, svg);
  return std::move(svg).finish();
}

void paint(const Position& position, int scale, std::span<std::uint8_t> rgb) {
  detail::CellPainter painter{rgb, detail::Access::game(position).map->grid, scale};
  draw(position, painter);
}

}  // namespace souiller::arena
