// The arguments that the batches of all games take.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "souiller/engine/detail/batch.hpp"
#include "souiller/error.hpp"
#include "souiller/python/arrays.hpp"
#include "souiller/python/long_call.hpp"

namespace souiller::python {

/// Sets those of the named `fields` that the mapping `given` has. None has none.
void read_rewards(py::handle given, std::initializer_list<std::pair<const char*, double*>> fields);

engine::Autoreset to_autoreset(py::handle name);
std::int64_t to_positive(py::handle value, std::string_view what);
std::size_t to_slot(py::handle index, std::size_t size);

/// A list of slots, an array with a boolean for each, or None for all.
std::vector<std::size_t> to_slots(py::handle indices, std::size_t size);

/// A seed, or None, for each of some slots.
std::vector<std::optional<std::uint64_t>> to_seeds(py::handle seeds, std::size_t count);

/// A number from 1 up, or -1 for no limit, as in Gymnasium. None gives 0, for the default.
std::int64_t to_step_limit(py::handle steps);

/// The steps of an episode so far, from a pickle.
std::int64_t to_step_count(py::handle steps);

/// The bytes that this process may use.
std::uint64_t memory_limit();

/// The actions from 0 to `count - 1`, and how an error lists them.
struct ActionRange {
  unsigned count;
  std::string_view text;
};

inline constexpr ActionRange any_input{5,
                                       "0 (up), 1 (right), 2 (down), 3 (left) or 4 (straight on)"};

/// An array of integers of this shape, from an array or from lists.
py::array to_integer_array(py::handle values, const Shape& shape, std::string_view what);

/// It converts any other array of integers.
using Int64Array =
    py::array_t<std::int64_t, py::array::c_style | int{py::array::forcecast} | aligned_array_flag>;

[[noreturn]] void refuse_actions(py::handle actions, ActionRange valid);

/// Fills `converted` from an array or from lists, of this shape.
template <class Action>
void to_actions(py::handle actions, const Shape& shape, ActionRange valid,
                std::span<Action> converted) {
  const py::array array = to_integer_array(actions, shape, "actions");
  const auto copy = [&](const auto* numbers) {
    std::remove_cvref_t<decltype(*numbers)> highest = 0;
    for (std::size_t i = 0; i < converted.size(); ++i) {
      highest = std::max(highest, numbers[i]);
      converted[i] = static_cast<Action>(numbers[i]);
    }
    if (highest >= valid.count) refuse_actions(actions, valid);
  };
  if (array.itemsize() == 1 && (array.flags() & py::array::c_style) != 0 && valid.count <= 128) {
    copy(static_cast<const std::uint8_t*>(array.data()));
  } else {
    copy(reinterpret_cast<const std::uint64_t*>(Int64Array{array}.data()));
  }
}

/// Call it before whatever may begin an episode. A batch that was never seeded takes fresh entropy
/// each time, so that its copies, in this process or in others, play games of their own.
template <class Batch>
void take_entropy(Batch& batch, bool is_seeded) {
  detail::BatchAccess::entropy(batch) = is_seeded ? 0 : fresh_seed();
}

/// Calls `reset(slot)` for each. After an exception, those that it has not reached are cut short.
template <class Batch, class Reset>
void reset_slots(Batch& batch, const std::vector<std::size_t>& slots, bool calls_python,
                 Reset reset) {
  for (const std::size_t slot : slots) {
    detail::BatchAccess::cut_short(batch).set(batch.size(), slot, true);
  }
  LongCall call{calls_python, 16};
  for (const std::size_t slot : slots) {
    reset(slot);
    call.poll();
  }
}

/// A step runs without the GIL, and may call a placement: neither may get into the batch again.
class BatchUse {
 public:
  explicit BatchUse(bool& in_use) : in_use_(in_use) {
    if (in_use_) throw Error("the environment is in use by another call");
    in_use_ = true;
  }
  BatchUse(const BatchUse&) = delete;
  BatchUse& operator=(const BatchUse&) = delete;
  ~BatchUse() { in_use_ = false; }

 private:
  bool& in_use_;
};

}  // namespace souiller::python
