// The memory behind Python's `States`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/plug_ins.hpp"

namespace souiller::python {

/// States that no longer change. Make and drop one only with the GIL.
///
/// A search drops one generation for each that it makes, and the allocator would take a third of
/// its time. So the last store of modest size that was dropped is kept, to be written over.
template <class State>
class StateStore {
 public:
  explicit StateStore(std::vector<State> states) : states_(std::move(states)) {
    for (const State& state : states_) {
      calls_python_ = calls_python_ || python::calls_python(state);
      if constexpr (HasPlugIns<State>) all_built_in_ = all_built_in_ && state.is_built_in();
      most_cells_ = std::max(most_cells_, engine::detail::memory_size(state));
    }
  }

  /// For states that were made from those of `source`, and have their plug-ins and boards.
  StateStore(std::vector<State> states, const StateStore& source)
      : states_(std::move(states)),
        calls_python_(source.calls_python_),
        all_built_in_(source.all_built_in_),
        most_cells_(source.most_cells_) {}

  StateStore(const StateStore&) = delete;
  StateStore& operator=(const StateStore&) = delete;

  ~StateStore() {
    // Other plug-ins refer to Python objects, which must not be kept alive.
    const std::uint64_t bytes =
        states_.capacity() * (sizeof(State) + 2 * std::uint64_t{most_cells_});
    if (all_built_in_ && bytes <= most_spare_bytes) spare = std::move(states_);
  }

  /// Room for so many states. It may hold up to that many old ones, to assign to.
  static std::vector<State> room_for(std::size_t count) {
    std::vector<State> room;
    if (spare.capacity() >= count && spare.capacity() / 2 <= count) room.swap(spare);
    while (room.size() > count) room.pop_back();
    room.reserve(count);
    return room;
  }

  [[nodiscard]] const std::vector<State>& states() const { return states_; }
  [[nodiscard]] bool calls_python() const { return calls_python_; }

 private:
  static constexpr std::uint64_t most_spare_bytes = 16 << 20;
  static inline std::vector<State> spare;

  std::vector<State> states_;
  bool calls_python_ = false;
  bool all_built_in_ = true;
  std::size_t most_cells_ = 0;
};

}  // namespace souiller::python
