#include "grid/flood_fill.hpp"

#include <utility>

namespace souiller::detail {
namespace {

using Patch = BitRows::Patch;
using Words = BitRows::Words;

/// The open runs of a word that hold one of the `seeds`.
std::uint64_t runs_holding(std::uint64_t seeds, std::uint64_t open) {
  seeds |= ~(open + seeds) & open;  // The carry runs up through each.
  for (unsigned distance = 1; distance < 64; distance *= 2) {
    seeds |= seeds >> distance & open;
    open &= open >> distance;
  }
  return seeds;
}

}  // namespace

// Every visit to a word takes at least one cell, and on open ground it takes 64.
void flood_fill(const BitRows& rows, Words& open, Patch start) {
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

// A move visits only the words that the move before it took cells from.
void flood_fill_within(const BitRows& rows, Words& open, Patch start, int moves) {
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

}  // namespace souiller::detail
