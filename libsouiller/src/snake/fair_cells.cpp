#include "souiller/snake/detail/fair_cells.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "snake/bit_rows.hpp"
#include "snake/select.hpp"

namespace souiller::snake::detail {
namespace {

using Patch = BitRows::Patch;
using Words = BitRows::Words;

constexpr unsigned not_open = 1;  // The bit that a wall and a dropping have, and no other square.
constexpr unsigned not_free = Square::content_bits;

/// The cells that have at least two open neighbours.
Words with_two_exits(const BitRows& rows, const Words& open) {
  Words to_the_left = rows.empty();
  Words to_the_right = rows.empty();
  for (std::size_t word = 0; rows.has_seams() && word < rows.word_count(); ++word) {
    const auto [left, right] = rows.across_seams({word, open[word]});
    to_the_right[left.word] = left.bits;
    to_the_left[right.word] = right.bits;
  }
  for (std::size_t word = 0; word < rows.word_count(); ++word) {
    const std::uint64_t left = to_the_left[word] | open[word] << 1;
    const std::uint64_t right = to_the_right[word] | open[word] >> 1;
    const std::uint64_t up = open[rows.above(word)];
    const std::uint64_t down = open[rows.below(word)];
    to_the_left[word] = (left & right) | (up & down) | ((left | right) & (up | down));
  }
  return to_the_left;
}

/// The open runs of a word that hold one of the `seeds`.
std::uint64_t runs_holding(std::uint64_t seeds, std::uint64_t open) {
  seeds |= ~(open + seeds) & open;  // The carry runs up through each.
  for (unsigned distance = 1; distance < 64; distance *= 2) {
    seeds |= seeds >> distance & open;
    open &= open >> distance;
  }
  return seeds;
}

/// Takes from `open` all that can be reached from `start`, however far. Every visit to a word takes
/// a cell, so the time is linear in any maze; on open ground it takes 64.
void flood(const BitRows& rows, Words& open, Patch start) {
  std::vector<Patch> waiting;
  waiting.reserve(64);
  waiting.push_back(start);
  const auto offer = [&](std::size_t word, std::uint64_t bits) {
    if ((bits & open[word]) != 0) waiting.emplace_back() = {word, bits};
  };
  while (!waiting.empty()) {
    const std::size_t word = waiting.back().word;
    const std::uint64_t taken = runs_holding(waiting.back().bits & open[word], open[word]);
    waiting.pop_back();
    open[word] &= ~taken;
    offer(rows.above(word), taken);
    offer(rows.below(word), taken);
    if (!rows.has_seams()) continue;
    for (const Patch beside : rows.across_seams({word, taken})) offer(beside.word, beside.bits);
  }
}

/// Takes from `open` all that is at most `moves` from `start`. A move visits only the words that
/// the one before took cells from, so this is linear too.
void spread(const BitRows& rows, Words& open, Patch start, int moves) {
  Words touched = rows.empty();
  std::vector<std::size_t> touched_words(open.size() + 1);
  std::vector<Patch> front(open.size());
  front[0] = start;
  open[start.word] &= ~start.bits;
  for (std::size_t front_size = 1; front_size > 0 && moves > 0; --moves) {
    std::size_t count = 0;
    const auto touch = [&](std::size_t word, std::uint64_t bits) {
      bits &= open[word];
      if (bits == 0) return;
      if (touched[word] == 0) touched_words[count++] = word;
      touched[word] |= bits;
    };
    for (std::size_t i = 0; i < front_size; ++i) {
      const auto [word, bits] = front[i];
      touch(rows.above(word), bits);
      touch(word, bits << 1 | bits >> 1);
      touch(rows.below(word), bits);
      if (!rows.has_seams()) continue;
      for (const Patch beside : rows.across_seams(front[i])) touch(beside.word, beside.bits);
    }
    for (front_size = 0; front_size < count; ++front_size) {
      const std::size_t word = touched_words[front_size];
      front[front_size] = {word, std::exchange(touched[word], 0)};
      open[word] &= ~front[front_size].bits;
    }
  }
}

}  // namespace

FairCells::FairCells(const Position& position) {
  const Board& board = Access::game(position).board;
  const BitRows rows{board.grid()};
  row_words_ = static_cast<int>(rows.row_words());
  const Words open = rows.without(board, not_open);
  const Words free = rows.without(board, not_free);
  const Patch head = rows.patch(position.head());

  // Keeps those of `rows_` that are free and not among `ruled_out`, and says whether there are any.
  const auto narrow = [&](const Words& ruled_out) {
    for (std::size_t word = 0; word < rows_.size(); ++word) {
      rows_[word] &= free[word] & ~ruled_out[word];
      size_ += std::popcount(rows_[word]);
    }
    return size_ > 0;
  };

  Words unreached = open;
  if (position.rules().time_limit > 0) {
    spread(rows, unreached, head, position.time_left());
  } else {
    flood(rows, unreached, head);
  }
  rows_ = with_two_exits(rows, open);
  if (narrow(unreached)) return;

  unreached = open;
  flood(rows, unreached, head);
  rows_ = free;
  if (narrow(unreached)) return;

  rows_ = free;
  size_ = position.free_count();
}

Cell FairCells::nth(int n) const {
  std::size_t word = 0;
  for (; n >= std::popcount(rows_[word]); ++word) n -= std::popcount(rows_[word]);
  const auto place = static_cast<int>(word);
  const auto bit = static_cast<int>(select_in_word(rows_[word], static_cast<unsigned>(n)));
  return {place % row_words_ * 64 + bit, place / row_words_};
}

}  // namespace souiller::snake::detail
