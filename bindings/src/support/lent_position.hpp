#pragma once

#include <utility>

#include "souiller/python/errors.hpp"

namespace souiller::python {

/// Shows a position to a Python callable without copying its board. The position moves into a
/// Python object and back. Only if Python has kept that object does the lender get a copy instead.
///
/// Plug-ins get their position as const, but it always belongs to the call that is stepping it.
/// Nothing else may read it during the loan.
template <class Position>
class LentPosition {
 public:
  explicit LentPosition(const Position& position)
      : home_(const_cast<Position&>(position)),  // NOLINT(*-const-cast): see above.
        object_(py::cast(std::move(home_))),
        lent_(object_.cast<Position&>()) {}

  LentPosition(const LentPosition&) = delete;
  LentPosition& operator=(const LentPosition&) = delete;

  ~LentPosition() {
    if (object_.ref_count() == 1) {
      home_ = std::move(lent_);
    } else {
      home_ = lent_;
    }
  }

  [[nodiscard]] py::handle object() const { return object_; }

 private:
  Position& home_;
  py::object object_;
  Position& lent_;
};

}  // namespace souiller::python
