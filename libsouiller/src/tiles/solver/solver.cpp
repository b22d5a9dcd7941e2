// The solver builds on Michiel de Bondt's method, from "Solving Mahjong Solitaire boards with
// peeking" (https://arxiv.org/abs/1203.6559).
//
// Removing a tile never blocks another. So once each group has its split (splits.hpp), the order of
// the moves does not matter, and the search is over splits. A scan (scan.hpp) tries them. When it
// gets stuck, the solver learns a clause from the cause, and branches on that clause's splits. The
// clauses that it keeps rule out most other branches without a scan.
#include "souiller/tiles/solver/solver.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "tiles/solver/scan.hpp"

namespace souiller::tiles {
namespace {

using detail::Choices;
using detail::Groups;
using detail::Splits;

/// What a dead end teaches: every win uses at least one of these splits.
using Clause = Choices;

/// Past this many clauses the older half is forgotten, since reading them costs more than it saves.
constexpr std::size_t max_clauses = 1024;

constexpr std::int64_t work_between_stops = 100'000;

/// A search over the splits of the groups, which learns from each dead end.
class Solver {
 public:
  Solver(const State& state, std::int64_t budget, const ShouldStop& should_stop)
      : scan_(state), budget_(budget), should_stop_(should_stop) {}

  Solution solve() {
    const bool won = !must_give_up() && plan() && wins(scan_.possible());
    if (won) return {Solvable::yes, scan_.lifted_pairs(), work()};
    return {gave_up_ ? Solvable::unknown : Solvable::no, {}, work()};
  }

 private:
  [[nodiscard]] std::int64_t work() const { return scan_.work() + clauses_read_ / 8; }

  bool must_give_up() {
    if (should_stop_ && work() >= next_stop_) {
      next_stop_ = work() + work_between_stops;
      gave_up_ = gave_up_ || should_stop_();
    }
    gave_up_ = gave_up_ || work() > budget_;
    return gave_up_;
  }

  /// The most generous scan suggests the first splits to try, and an order for the groups.
  bool plan() {
    if (!scan_.run(scan_.possible())) return false;
    for (const auto& [group, split] : scan_.first_pairs()) {
      order_.insert(order_.begin(), group);
      preferred_.set(group, split);
    }
    return true;
  }

  /// Whether some of the `open` splits win. If so, the scan is left at the end of that win.
  // NOLINTNEXTLINE(misc-no-recursion): each level closes a split, so there are at most 128.
  bool wins(Choices open) {
    while (!must_give_up() && propagate(open)) {
      preferred_ = open.one_each(preferred_);
      std::optional<Clause> clause = shortest_broken_clause(open);
      if (!clause) {
        if (play(open)) return true;
        clause = learn(open);
      }
      // Either the last of the clause's groups does without its splits, or it takes one of them.
      const Choices remedies = *clause & open;
      if (remedies.groups() == 0) return false;
      const int group = *std::find_if(order_.rbegin(), order_.rend(), [&](int candidate) {
        return detail::has(remedies.groups(), candidate);
      });
      Choices without = open;
      without.set(group, open.of(group) & ~remedies.of(group));
      if (!std::has_single_bit(remedies.groups()) && wins(without)) return true;
      open.set(group, remedies.of(group));
    }
    return false;
  }

  /// Closes the splits that the clauses rule out. Returns false if a clause can't be kept.
  bool propagate(Choices& open) {
    for (bool narrowed = true; std::exchange(narrowed, false);) {
      clauses_read_ += std::ssize(clauses_);
      for (const Clause& clause : clauses_) {
        const Choices remedies = clause & open;
        const Groups groups = remedies.groups();
        if ((groups & (groups - 1)) != 0) continue;
        if (groups == 0) return false;
        const int group = std::countr_zero(groups);
        narrowed = narrowed || remedies.of(group) != open.of(group);
        open.set(group, remedies.of(group));
      }
    }
    return true;
  }

  /// Of the clauses that the preferred splits break, the one with the fewest groups to choose from.
  std::optional<Clause> shortest_broken_clause(const Choices& open) {
    clauses_read_ += std::ssize(clauses_);
    std::optional<Clause> shortest;
    int fewest = detail::max_groups;
    for (const Clause& clause : clauses_) {
      if ((clause & preferred_).groups() != 0) continue;
      const int count = std::popcount((clause & open).groups());
      if (count > fewest) continue;
      fewest = count;
      shortest = clause;
    }
    return shortest;
  }

  /// Plays the preferred splits. When that sticks, a group with all its tiles still on the board
  /// may change to an open split that has a free pair.
  bool play(const Choices& open) {
    if (scan_.run(preferred_)) return true;
    for (bool changed = true; std::exchange(changed, false);) {
      for (const int group : order_) {
        if (!scan_.is_untouched(group)) continue;
        const Splits split = scan_.unblocking_splits(group) & open.of(group);
        if (split == 0) continue;
        preferred_.set(group, split);
        if (scan_.resume(group, split)) return true;
        changed = true;
      }
    }
    return false;
  }

  /// Finds why the scan is stuck. It allows the other splits, one group after another, and each
  /// stays allowed only if the scan is still stuck with it. Every win must use a split that is
  /// still forbidden and would get the scan going: that is the clause. Its groups move to the
  /// order's end.
  Clause learn(const Choices& open) {
    Groups conflicting = 0;
    for (const int group : order_) {
      if (!scan_.relax(group, open.of(group))) conflicting |= Groups{1} << group;
    }
    for (const int group : order_) {
      if (!detail::has(conflicting, group)) scan_.relax(group, scan_.possible().of(group));
    }
    Clause clause;
    for (const int group : order_) clause.set(group, scan_.unblocking_splits(group));
    clause = clause & scan_.possible();
    move_to_end(clause.groups());
    if (clauses_.size() == max_clauses) {
      clauses_.erase(clauses_.begin(), clauses_.begin() + max_clauses / 2);
    }
    clauses_.push_back(clause);
    return clause;
  }

  /// As std::stable_partition, which would allocate.
  void move_to_end(Groups groups) {
    auto end = order_.end();
    for (auto group = order_.end(); group != order_.begin();) {
      if (detail::has(groups, *--group)) std::rotate(group, group + 1, end--);
    }
  }

  detail::Scan scan_;
  std::vector<int> order_;  ///< Of the groups: those that caused dead ends lately come last.
  Choices preferred_;       ///< One split for each group, kept when the search backs up.
  std::vector<Clause> clauses_;

  std::int64_t budget_;
  const ShouldStop& should_stop_;
  std::int64_t clauses_read_ = 0;
  std::int64_t next_stop_ = 0;
  bool gave_up_ = false;
};

}  // namespace

Solution solve(const State& state, std::int64_t budget, const ShouldStop& should_stop) {
  detail::require_range("the budget", budget, 0);
  return Solver{state, budget, should_stop}.solve();
}

}  // namespace souiller::tiles
