#pragma once

#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "souiller/souiller.h"

namespace c_api_test {

/// Fails the test, with the library's message, unless a call has worked.
inline void ok(souiller_result result) {
  EXPECT_EQ(result, SOUILLER_OK) << souiller_error_message();
}

inline void refused(souiller_result result, const char* message,
                    souiller_result kind = SOUILLER_BAD_ARGUMENT) {
  EXPECT_EQ(result, kind) << message;
  EXPECT_THAT(souiller_error_message(), testing::HasSubstr(message));
}

template <class Struct>
Struct sized() {
  Struct value{};
  value.size = sizeof(Struct);
  return value;
}

/// Owns a handle. `out()` is for the call that makes it.
template <class Handle, void (*destroy)(Handle*)>
class Owner {
 public:
  Owner() = default;
  Owner(const Owner&) = delete;
  Owner& operator=(const Owner&) = delete;
  ~Owner() { destroy(handle_); }

  Handle** out() { return &handle_; }
  operator Handle*() const { return handle_; }  // NOLINT(google-explicit-constructor)

 private:
  Handle* handle_ = nullptr;
};

using Game = Owner<souiller_game, souiller_destroy>;
using SnakeGame = Owner<souiller_snake_state, souiller_snake_destroy>;
using ArenaGame = Owner<souiller_arena_state, souiller_arena_destroy>;
using TileGame = Owner<souiller_tiles_state, souiller_tiles_destroy>;
using TileLayout = Owner<souiller_tiles_layout, souiller_tiles_layout_destroy>;

/// Asks for the count, and then for the items.
template <class Item, class Give, class... Arguments>
std::vector<Item> items_of(Give give, const Arguments&... arguments) {
  std::size_t count = 0;
  ok(give(arguments..., nullptr, 0, &count));
  std::vector<Item> items(count);
  ok(give(arguments..., items.data(), items.size(), &count));
  return items;
}

template <class Give>
std::string text_of(Give give, const souiller_game* game) {
  const std::vector<char> bytes = items_of<char>(give, game);
  EXPECT_EQ(bytes.back(), '\0');
  return {bytes.begin(), bytes.end() - 1};
}

template <class Give>
std::uint64_t checksum_of(Give give, const souiller_game* game) {
  std::uint64_t checksum = 0;
  ok(give(game, &checksum));
  return checksum;
}

}  // namespace c_api_test
