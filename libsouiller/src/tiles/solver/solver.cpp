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
using Lesson = Choices;

/// Past this many lessons the older half is forgotten, since reading them costs more than it saves.
constexpr std::size_t max_lessons = 1024;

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
  [[nodiscard]] std::int64_t work() const { return scan_.work() + lessons_read_ / 8; }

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
      std::optional<Lesson> lesson = shortest_broken_lesson(open);
      if (!lesson) {
        if (play(open)) return true;
        lesson = learn(open);
      }
      // Either the last of the lesson's groups does without its splits, or it takes one of them.
      const Choices remedies = *lesson & open;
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

  /// Closes the splits that the lessons rule out. Returns false if a lesson can't be kept.
  bool propagate(Choices& open) {
    for (bool narrowed = true; std::exchange(narrowed, false);) {
      lessons_read_ += std::ssize(lessons_);
      for (const Lesson& lesson : lessons_) {
        const Choices remedies = lesson & open;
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

  /// Of the lessons that the preferred splits break, the one with the fewest groups to choose from.
  std::optional<Lesson> shortest_broken_lesson(const Choices& open) {
    lessons_read_ += std::ssize(lessons_);
    std::optional<Lesson> shortest;
    int fewest = detail::max_groups;
    for (const Lesson& lesson : lessons_) {
      if ((lesson & preferred_).groups() != 0) continue;
      const int count = std::popcount((lesson & open).groups());
      if (count > fewest) continue;
      fewest = count;
      shortest = lesson;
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

  /// Relaxes the stuck scan as far as it stays stuck, in the order. What would still get it
  /// going is the lesson, and its groups move to the end of the order.
  Lesson learn(const Choices& open) {
    Groups conflicting = 0;
    for (const int group : order_) {
      if (!scan_.relax(group, open.of(group))) conflicting |= Groups{1} << group;
    }
    for (const int group : order_) {
      if (!detail::has(conflicting, group)) scan_.relax(group, scan_.possible().of(group));
    }
    Lesson lesson;
    for (const int group : order_) lesson.set(group, scan_.unblocking_splits(group));
    lesson = lesson & scan_.possible();
    move_to_end(lesson.groups());
    if (lessons_.size() == max_lessons) {
      lessons_.erase(lessons_.begin(), lessons_.begin() + max_lessons / 2);
    }
    lessons_.push_back(lesson);
    return lesson;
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
  std::vector<Lesson> lessons_;

  std::int64_t budget_;
  const ShouldStop& should_stop_;
  std::int64_t lessons_read_ = 0;
  std::int64_t next_stop_ = 0;
  bool gave_up_ = false;
};

}  // namespace

Solution solve(const State& state, std::int64_t budget, const ShouldStop& should_stop) {
  detail::require_range("the budget", budget, 0);
  return Solver{state, budget, should_stop}.solve();
}

}  // namespace souiller::tiles
