#include "souiller/engine/detail/batch.hpp"

#include <cmath>
#include <string>

#include "basics/range.hpp"

namespace souiller::detail {
namespace {

std::string in_gibibytes(std::uint64_t bytes) {
  const std::uint64_t tenths = (bytes >> 20) * 10 >> 10;
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " GiB";
}

}  // namespace

void check_batch_settings(std::size_t size, std::int64_t max_episode_steps, int threads) {
  if (size < 1 || size > max_batch_size) {
    fail("the batch's size is " + std::to_string(size) + "; it must be from 1 to " +
         std::to_string(max_batch_size));
  }
  if (max_episode_steps < -1) {
    fail("max_episode_steps is " + std::to_string(max_episode_steps) +
         "; it must be a number of steps, 0 for the default or -1 for no limit");
  }
  require(check_range("threads", threads, 1, max_batch_threads));
}

void check_rewards(std::initializer_list<double> rewards) {
  for (const double reward : rewards) {
    if (std::isfinite(reward)) continue;
    fail("a reward is " + std::to_string(reward) + "; it must be finite");
  }
}

void check_batch_memory(std::size_t size, std::uint64_t bytes_a_slot, std::uint64_t limit,
                        std::string_view with) {
  const std::uint64_t needed = size * bytes_a_slot;
  if (needed <= limit) return;
  fail("a batch of " + std::to_string(size) + std::string(with) + " needs " + in_gibibytes(needed) +
       " of memory, and the limit is " + in_gibibytes(limit) +
       "; use fewer games, a smaller board or a smaller observation");
}

void check_items(std::string_view name, std::size_t items, std::size_t needed) {
  if (items == needed) return;
  fail(std::string(name) + " has " + std::to_string(items) + " items; this batch needs " +
       std::to_string(needed));
}

void check_slot(std::size_t size, std::size_t slot) {
  if (slot < size) return;
  fail("there is no slot " + std::to_string(slot) + " in a batch of " + std::to_string(size));
}

void fail_finished_slot(std::size_t size, std::size_t slot) {
  fail("the episode" + (size == 1 ? "" : " in slot " + std::to_string(slot)) +
       " has ended; reset before the next step");
}

void CutShort::set(std::size_t size, std::size_t slot, bool is_cut_short) {
  if (has(slot) == is_cut_short) return;
  if (stepping_ || count_ == 0) {
    slots_.assign(size, stepping_);
    count_ = stepping_ ? size : 0;
    stepping_ = false;
  }
  slots_[slot] = is_cut_short;
  count_ = is_cut_short ? count_ + 1 : count_ - 1;
}

void CutShort::require_none() const {
  if (!stepping_ && count_ == 0) return;
  fail("an exception cut the last step or reset short; reset every game before the next step");
}

}  // namespace souiller::detail
