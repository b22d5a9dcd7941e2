// The bytes of a Rollback's packet. docs/reference/formats.md describes them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "souiller/engine/detail/exchange.hpp"

namespace souiller::engine::detail {

/// Numbers to send: those of the turns from `first` up to `last`, or as many as fit.
struct RunToSend {
  const Numbers* numbers = nullptr;
  std::size_t first = 0;
  std::size_t last = 0;
};

/// Numbers of consecutive turns, as they lie in a packet. A packet's reader sets every member.
struct ReceivedRun {
  std::size_t first;
  std::size_t count;
  std::size_t width;  ///< The bytes of each.
  const std::byte* bytes;

  /// Adds those that come next after `numbers`.
  void append_to(Numbers& numbers) const;
};

template <class Part>
struct Packet {
  std::size_t from = 0;
  std::size_t to = 0;
  Report report;
  Part checksums;
  std::array<Part, max_players> inputs;
};

/// A packet ends with a check of so many bytes.
inline constexpr std::size_t check_bytes = 8;

/// Appends the check. It covers the match too, so a foreign packet fails it as a damaged one does.
void append_check(std::vector<std::byte>& bytes, const RollbackOptions& options);

std::vector<std::byte> write_packet(const Packet<RunToSend>& packet,
                                    const RollbackOptions& options);

/// Returns false if the bytes are no packet of this match. The runs point into `bytes`.
bool read_packet(std::span<const std::byte> bytes, const RollbackOptions& options,
                 Packet<ReceivedRun>& packet);

}  // namespace souiller::engine::detail
