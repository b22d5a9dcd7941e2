#include "souiller/engine/batch.hpp"

#include <cmath>
#include <string>

namespace souiller::engine::detail {
namespace {

std::string in_gibibytes(double bytes) {
  const auto tenths = static_cast<std::uint64_t>(std::ldexp(bytes * 10, -30));
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " GiB";
}

}  // namespace

void check_batch_settings(std::size_t size, std::int64_t max_episode_steps, int threads) {
  require_range("the batch's size", static_cast<std::int64_t>(size), 1, max_batch_size);
  if (max_episode_steps < -1) {
    throw Error("max_episode_steps is " + std::to_string(max_episode_steps) +
                "; it must be a number of steps, 0 for the default or -1 for no limit");
  }
  require_range("threads", threads, 1, 256);
}

void check_reward(std::string_view name, double reward) {
  if (std::isfinite(reward)) return;
  throw Error("the reward " + std::string(name) + " is " + std::to_string(reward) +
              "; it must be finite");
}

void check_memory(std::string_view what, std::size_t count, std::uint64_t bytes_each,
                  std::uint64_t limit) {
  const double needed = static_cast<double>(count) * static_cast<double>(bytes_each);
  if (needed <= static_cast<double>(limit)) return;
  throw Error(std::string(what) + " of " + std::to_string(count) + " needs " +
              in_gibibytes(needed) + " of memory, and the limit is " +
              in_gibibytes(static_cast<double>(limit)) +
              "; use fewer games, a smaller board or a smaller observation");
}

void check_items(std::string_view name, std::size_t items, std::size_t needed) {
  if (items == needed) return;
  throw Error(std::string(name) + " has " + std::to_string(items) + " items; this batch needs " +
              std::to_string(needed));
}

void check_slot(std::size_t size, std::size_t slot) {
  if (slot < size) return;
  throw Error("there is no slot " + std::to_string(slot) + " in a batch of " +
              std::to_string(size));
}

void check_action(std::int64_t action, int count) {
  require_range("the action", action, 0, count - 1);
}

void fail_waiting_slot(std::size_t size, std::size_t slot, bool is_interrupted) {
  if (is_interrupted) {
    throw Error(
        "an exception cut the last step or reset short; reset every game before the next step");
  }
  throw Error("the episode" + (size == 1 ? "" : " in slot " + std::to_string(slot)) +
              " has ended; reset before the next step");
}

}  // namespace souiller::engine::detail
