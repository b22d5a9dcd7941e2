// `==`, `key()` and the checksum. A layer that a board lacks counts as one of zeros.
#include <algorithm>
#include <cstring>

#include "arena/rules/rule_fields.hpp"
#include "basics/quick_hash.hpp"
#include "souiller/arena/rules/position.hpp"

namespace souiller::arena {
namespace {

using detail::joined;
using detail::QuickHash;

bool is_blank(const std::uint8_t* layer, std::size_t size) {
  return layer == nullptr || *std::max_element(layer, layer + size) == 0;
}

bool are_same_layers(const std::uint8_t* a, const std::uint8_t* b, std::size_t size) {
  if (a != nullptr && b != nullptr) return std::memcmp(a, b, size) == 0;
  return is_blank(a, size) && is_blank(b, size);
}

template <class Item>
void add_list(Checksum& checksum, const std::vector<Item>& items) {
  checksum.add(items.size());
  for (const Item& item : items) {
    for (const int number : std::bit_cast<detail::Numbers<Item>>(item)) checksum.add(number);
  }
}

void add_rules(Checksum& checksum, const Rules& rules) {
  for (const auto& field : detail::number_fields) checksum.add(rules.*field.member);
  for (const auto& field : detail::flag_fields) {
    // A later rule counts only when it is set, so that the other games keep their checksums.
    if (field.since == 1) checksum.add(rules.*field.member);
    if (field.since > 1 && rules.*field.member) checksum.add(field.since - 1);
  }
  add_list(checksum, rules.walls);
  add_list(checksum, rules.portals);
  add_list(checksum, rules.starts);
  add_list(checksum, rules.food_kinds);
  for (const Input heading : rules.headings) checksum.add(static_cast<int>(heading));
}

void add_snake(Checksum& checksum, const Snake& shown) {
  const Events& events = shown.events;
  for (const std::int64_t number : std::initializer_list<std::int64_t>{
           static_cast<int>(shown.status), shown.health, shown.length, shown.points,
           static_cast<int>(shown.heading), shown.meals_towards_dropping, shown.droppings_owed,
           shown.eliminated_by.value_or(-1), shown.eliminated_on_turn.value_or(-1),
           events.ate.value_or(-1)}) {
    checksum.add(number);
  }
  for (const bool flag : {events.hurt, events.teleported, events.dropped}) checksum.add(flag);
}

}  // namespace

bool operator==(const Position& a, const Position& b) {
  const bool have_same_rules = a.game_.map == b.game_.map || a.rules() == b.rules();
  if (a.turn() != b.turn() || a.snake_count() != b.snake_count() || !have_same_rules) return false;
  for (int number = 0; number < a.snake_count(); ++number) {
    if (a.snake(number) != b.snake(number)) return false;
  }
  const detail::Board& ours = a.game_.board;
  const detail::Board& theirs = b.game_.board;
  const std::size_t size = ours.layer_size();
  return std::memcmp(ours.squares(), theirs.squares(), size) == 0 &&
         are_same_layers(ours.hazards(), theirs.hazards(), size) &&
         are_same_layers(ours.food_details(), theirs.food_details(), size);
}

std::uint64_t Position::key() const {
  const detail::Board& board = game_.board;
  QuickHash hash;
  hash.add({game_.alive, static_cast<std::uint64_t>(rules().shrink_every > 0 ? turn() : 0)});
  for (const unsigned number : game_.living()) {
    const detail::Record& record = board.snakes()[number];
    hash.add({joined(record.health, record.stack),
              joined(record.meals_towards_dropping, record.droppings_owed),
              static_cast<std::uint64_t>(record.heading)});
  }
  const auto add_layer = [&](const auto* layer, std::uint64_t tag) {
    hash.add({tag});
    for (std::size_t at = 0; at < board.layer_size(); at += sizeof(QuickHash::Block)) {
      hash.add(layer + at);
    }
  };
  add_layer(board.squares(), 0);
  if (!is_blank(board.hazards(), board.layer_size())) add_layer(board.hazards(), 1);
  if (!is_blank(board.food_details(), board.layer_size())) add_layer(board.food_details(), 2);
  return hash.value();
}

void Position::add_to(Checksum& checksum) const {
  add_rules(checksum, rules());
  checksum.add(turn());
  checksum.add(snake_count());
  for (int number = 0; number < snake_count(); ++number) {
    add_snake(checksum, snake(number));
    add_list(checksum, body(number));
  }
  add_list(checksum, food());
  add_list(checksum, hazards());
  add_list(checksum, droppings());
}

std::uint64_t Position::checksum() const {
  Checksum all;
  add_to(all);
  return all.value();
}

}  // namespace souiller::arena
