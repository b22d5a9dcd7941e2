#pragma once

#include <cstddef>
#include <iterator>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/detail/game.hpp"

namespace souiller::snake {

/// The snake's cells, head first. It is a forward range, and a view: it is valid until its position
/// changes or goes.
class Body {
 public:
  /// \cond
  class iterator {  // NOLINT(readability-identifier-naming): the standard's name.
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Cell;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Cell;

    iterator() = default;

    Cell operator*() const { return cell_; }

    iterator& operator++() {
      cell_ = board_->grid().next(cell_, (*board_)[cell_].towards_tail());
      --remaining_;
      return *this;
    }

    iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }

    friend bool operator==(const iterator& a, const iterator& b) {
      return a.remaining_ == b.remaining_;
    }

   private:
    friend Body;
    explicit iterator(const detail::Game& game)
        : board_(&game.board), cell_(game.head.cell()), remaining_(game.length) {}

    const detail::Board* board_ = nullptr;
    Cell cell_;
    int remaining_ = 0;
  };
  using const_iterator = iterator;
  using value_type = Cell;
  /// \endcond

  /// The head.
  [[nodiscard]] iterator begin() const { return first_; }
  /// Past the tail.
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): a range's end is a member.
  [[nodiscard]] iterator end() const { return {}; }
  /// The snake's length.
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(first_.remaining_); }

 private:
  friend class Position;
  explicit Body(const detail::Game& game) : first_(game) {}

  iterator first_;
};

}  // namespace souiller::snake
