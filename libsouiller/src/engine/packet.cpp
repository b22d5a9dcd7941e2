#include "engine/packet.hpp"

#include <algorithm>
#include <bit>

#include "souiller/detail/split_mix.hpp"

namespace souiller::engine::detail {
namespace {

constexpr std::uint64_t packet_version = 1;
constexpr std::uint64_t key_step = 0x9e3779b97f4a7c15;
constexpr std::size_t head_bytes = 14;      // Two peers, two sets of players and two turns.
constexpr std::size_t run_head_bytes = 10;  // What the sender holds, `first`, `count` and `width`.

void put_number(std::vector<std::byte>& bytes, std::uint64_t number, std::size_t width) {
  for (; width > 0; --width, number >>= 8) bytes.push_back(static_cast<std::byte>(number));
}

/// Reads a number of so many bytes, and moves past it.
std::uint64_t take_number(const std::byte*& bytes, std::size_t width) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t number = 0;
  std::copy_n(bytes, width, reinterpret_cast<std::byte*>(&number));  // An empty span may be null.
  bytes += width;
  return number;
}

/// Each word is mixed by itself, with a key for its place. A chain would be far slower.
std::uint64_t check_of(std::span<const std::byte> bytes, const RollbackOptions& options) {
  const auto mix = [](std::uint64_t number) { return SplitMix64{number}(); };
  const auto players = static_cast<std::uint64_t>(options.players);
  std::uint64_t key =
      mix(mix(options.match) ^ (packet_version << 32 | players << 16 | bytes.size()));
  std::uint64_t sum = 0;
  const std::byte* next = bytes.data();
  for (std::size_t word = 0; word < bytes.size() / 8; ++word, key += key_step) {
    sum += mix(key ^ take_number(next, 8));
  }
  return sum + mix(key ^ take_number(next, bytes.size() % 8));
}

/// Writes how many numbers the sender `holds`, and as many wanted ones as fit in `room` bytes.
void put_run(std::vector<std::byte>& bytes, std::size_t holds, RunToSend wanted, std::size_t room) {
  std::size_t count = 0;
  std::size_t width = 1;
  for (; wanted.first + count < wanted.last && count < UINT8_MAX; ++count) {
    std::size_t wider = width;
    while (wider < 8 && (*wanted.numbers)[wanted.first + count] >> 8 * wider != 0) ++wider;
    if ((count + 1) * wider > room) break;
    width = wider;
  }
  put_number(bytes, holds, 4);
  put_number(bytes, wanted.first, 4);
  put_number(bytes, count, 1);
  put_number(bytes, width, 1);
  for (std::size_t n = 0; n < count; ++n) {
    put_number(bytes, (*wanted.numbers)[wanted.first + n], width);
  }
}

/// The reverse of `put_run`. Returns false if no run lies before `end`.
bool take_run(const std::byte*& next, const std::byte* end, std::uint32_t& holds,
              ReceivedRun& run) {
  if (static_cast<std::size_t>(end - next) < run_head_bytes) return false;
  holds = static_cast<std::uint32_t>(take_number(next, 4));
  run.first = static_cast<std::size_t>(take_number(next, 4));
  run.count = static_cast<std::size_t>(take_number(next, 1));
  run.width = static_cast<std::size_t>(take_number(next, 1));
  run.bytes = next;
  const std::size_t size = run.count * run.width;
  if (run.width < 1 || run.width > 8 || size > static_cast<std::size_t>(end - next)) return false;
  next += size;
  return true;
}

}  // namespace

void ReceivedRun::append_to(Numbers& numbers) const {
  if (numbers.size() < first) return;
  const std::uint64_t mask = UINT64_MAX >> (64 - 8 * width);
  for (std::size_t place = numbers.size() - first; place < count; ++place) {
    const std::byte* next = bytes + place * width;
    numbers.push_back(take_number(next, 8) & mask);  // The check follows, so 8 bytes are there.
  }
}

void append_check(std::vector<std::byte>& bytes, const RollbackOptions& options) {
  put_number(bytes, check_of(bytes, options), check_bytes);
}

std::vector<std::byte> write_packet(const Packet<RunToSend>& packet,
                                    const RollbackOptions& options) {
  const Report& report = packet.report;
  std::vector<std::byte> bytes;
  bytes.reserve(256);
  put_number(bytes, packet.from, 1);
  put_number(bytes, packet.to, 1);
  put_number(bytes, report.gone.to_ulong(), 2);
  put_number(bytes, report.ended.to_ulong(), 2);
  put_number(bytes, report.turns, 4);
  put_number(bytes, report.echo, 4);

  // Each run has an equal share, so that a long one can't keep another waiting.
  const auto players = static_cast<std::size_t>(options.players);
  const std::size_t room =
      (max_packet_bytes - head_bytes - check_bytes) / (players + 1) - run_head_bytes;
  put_run(bytes, report.checksums, packet.checksums, room);
  for (std::size_t player = 0; player < players; ++player) {
    put_run(bytes, report.inputs[player], packet.inputs[player], room);
  }
  append_check(bytes, options);
  return bytes;
}

bool read_packet(std::span<const std::byte> bytes, const RollbackOptions& options,
                 Packet<ReceivedRun>& packet) {
  if (bytes.size() < head_bytes + check_bytes || bytes.size() > max_packet_bytes) return false;
  const std::span body = bytes.first(bytes.size() - check_bytes);
  const std::byte* const end = body.data() + body.size();
  const std::byte* check = end;
  if (take_number(check, check_bytes) != check_of(body, options)) return false;

  Report& report = packet.report;
  const std::byte* next = body.data();
  packet.from = static_cast<std::size_t>(take_number(next, 1));
  packet.to = static_cast<std::size_t>(take_number(next, 1));
  report.gone = take_number(next, 2);
  report.ended = take_number(next, 2);
  report.turns = static_cast<std::uint32_t>(take_number(next, 4));
  report.echo = static_cast<std::uint32_t>(take_number(next, 4));

  const auto players = static_cast<std::size_t>(options.players);
  if (!take_run(next, end, report.checksums, packet.checksums)) return false;
  for (std::size_t player = 0; player < players; ++player) {
    if (!take_run(next, end, report.inputs[player], packet.inputs[player])) return false;
  }
  return next == end && packet.from < max_peers && (report.gone >> players).none() &&
         (report.ended & ~report.gone).none();
}

}  // namespace souiller::engine::detail
