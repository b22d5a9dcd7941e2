// A Rollback's packet has the same bytes on every platform.
#include <cstddef>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "souiller/arena/rules/start.hpp"
#include "souiller/engine/rollback.hpp"

namespace souiller::engine {
namespace {

std::string hex_of(const std::vector<std::byte>& bytes) {
  std::string text;
  for (const std::byte byte : bytes) {
    for (const int shift : {4, 0})
      text += "0123456789abcdef"[std::to_integer<int>(byte) >> shift & 15];
  }
  return text;
}

TEST(RollbackPacket, ItsBytesArePinned) {
  const arena::State start = arena::start({.snakes = 2}, 1);
  Rollback host{start, {.me = 0, .match = 42}};
  Rollback guest{start, {.me = 1, .match = 42}};
  guest.tick(arena::Input::down);
  host.receive(guest.packet_for(0));
  host.tick(arena::Input::left);
  host.tick(arena::Input::none);
  host.leave();
  EXPECT_EQ(hex_of(host.packet_for(1)),
            "0001010000000200000001000000"          // The peers, who has gone, and the turns.
            "01000000000000000204a3e2c1450877f8a4"  // Two checksums.
            "020000000000000002010304"              // The host's two inputs.
            "01000000000000000001"                  // None of the guest's own.
            "8a344e0dbbf5b3c6");
}

}  // namespace
}  // namespace souiller::engine
