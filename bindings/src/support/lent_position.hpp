#pragma once

#include <utility>

#include "souiller/snake/position.hpp"
#include "support/convert.hpp"

namespace souiller::python {

/// Shows a position to a Python callable without copying its board. The position moves into a
/// Python object and back. Only if Python has kept that object does the lender get a copy instead.
///
/// Plug-ins get their position as const, but it always belongs to the call that is stepping it.
/// Nothing else may read it during the loan.
class LentPosition {
 public:
  explicit LentPosition(const snake::Position& position)
      : home_(const_cast<snake::Position&>(position)),  // NOLINT(*-const-cast): see above.
        object_(py::cast(std::move(home_))),
        lent_(object_.cast<snake::Position&>()) {}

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
  snake::Position& home_;
  py::object object_;
  snake::Position& lent_;
};

}  // namespace souiller::python
