// Python's `States`: a pool of one game's states, for a search that steps them together.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "souiller/python/binding.hpp"
#include "souiller/python/long_call.hpp"

namespace souiller::python {

/// The memory behind one or more pools. Make and drop one only with the GIL.
///
/// A search drops one generation for each that it makes, and the allocator would take a third of
/// its time. So the last store of modest size that was dropped is kept, to be written over.
template <class State>
struct StateStore {
  /// What holds for all of its states.
  struct Traits {
    bool calls_python = false;
    bool all_built_in = true;
    std::uint64_t most_bytes = 0;

    void add(const Traits& other) {
      calls_python |= other.calls_python;
      all_built_in &= other.all_built_in;
      most_bytes = std::max(most_bytes, other.most_bytes);
    }

    void add(const State& state) {
      add(Traits{python::calls_python(state), true, bytes_of(state)});
      if constexpr (requires { state.is_built_in(); }) all_built_in &= state.is_built_in();
    }
  };

  static std::uint64_t bytes_of(const State& state) {
    return sizeof(State) + engine::detail::heap_bytes(state);
  }

  /// It has room for so many states, and may hold up to that many old ones, to assign to.
  StateStore(std::size_t count, Traits known) : traits(known) {
    if (spare.capacity() >= count && spare.capacity() / 2 <= count) states.swap(spare);
    while (states.size() > count) states.pop_back();
    states.reserve(count);
  }

  StateStore(const StateStore&) = delete;
  StateStore& operator=(const StateStore&) = delete;

  ~StateStore() {
    // Other plug-ins refer to Python objects, which must not be kept alive.
    const bool is_plain = traits.all_built_in && !traits.calls_python;
    if (is_plain && states.capacity() * traits.most_bytes <= 16U << 20) spare = std::move(states);
  }

  void put(std::size_t place, const State& state) {
    place < states.size() ? void(states[place] = state) : states.push_back(state);
  }

  static inline std::vector<State> spare;

  std::vector<State> states;
  Traits traits;
};

template <class State>
class States {
 public:
  /// Copies of `get(place)`, for so many places. `share` is the Binding's.
  template <class Get>
  States(std::size_t count, Get get, void (*share)(State&, State&) = nullptr) {
    typename Store::Traits traits;
    for (std::size_t place = 0; place < count; ++place) traits.add(get(place));
    require_room(count, traits, get);
    store_ = std::make_shared<Store>(count, traits);
    for (std::size_t place = 0; place < count; ++place) {
      store_->put(place, get(place));
      if (share != nullptr && place > 0) share(store_->states[place], store_->states[place - 1]);
      if (place % 1024 == 1023) check_signals();
    }
  }

  [[nodiscard]] std::size_t size() const {
    return (is_view() ? places_.size() : store_->states.size());
  }
  const State& operator[](std::size_t place) const {
    return store_->states[is_view() ? places_[place] : place];
  }

  /// What gives arrays their shapes. An empty selection keeps one of those that it was taken from.
  [[nodiscard]] const State* sample() const {
    return size() > 0 ? &(*this)[0] : sample_ ? &*sample_ : nullptr;
  }

  /// A search gathers states only to step them, so the result shares these ones. A small part
  /// is copied instead, so that it doesn't keep the rest alive. So is any with Python plug-ins,
  /// since the garbage collector must see each reference just once.
  [[nodiscard]] States gather(std::vector<std::size_t> chosen) const {
    if (chosen.empty()) return emptied();
    for (std::size_t& place : chosen) place = is_view() ? places_[place] : place;
    States view{store_, std::move(chosen)};
    require_room(view.size(), store_->traits, view.getter());
    if (!store_->traits.calls_python && view.size() * 4 >= store_->states.size()) return view;
    const InUse use{users_};
    return view.copied();
  }

  /// Copies, after `change(copy, place)`, which must keep their boards' sizes and kinds of plug-in.
  template <class Change>
  [[nodiscard]] States changed(Change change) const {
    if (size() == 0) return emptied();
    require_room(size(), store_->traits, getter());
    const auto copies = std::make_shared<Store>(size(), store_->traits);
    for_each_run([&](std::size_t first, std::size_t last) {
      // All copies come first, so that the processor waits for several parents at once.
      for (std::size_t place = first; place < last; ++place) copies->put(place, (*this)[place]);
      for (std::size_t place = first; place < last; ++place) change(copies->states[place], place);
    });
    return States{copies, {}};
  }

  [[nodiscard]] States copied() const {
    return changed([](State& /*state*/, std::size_t /*place*/) {});
  }

  /// It takes time for `more` alone, unless another pool shares this one's memory.
  void append(const States& more) {
    const InUse use = make_own();
    const InUse use_of_more = more.reading();
    const std::size_t before = size();
    const std::size_t count = more.size();
    typename Store::Traits traits = store_->traits;
    if (count > 0) traits.add(more.store_->traits);
    const auto in_steps = [](std::uint64_t bytes) { return bytes / unchecked_bytes; };
    if (in_steps((before + count) * traits.most_bytes) !=
        in_steps(before * store_->traits.most_bytes)) {
      require_room(before + count, traits, [&](std::size_t place) -> const State& {
        return place < before ? (*this)[place] : more[place - before];
      });
    }
    store_->traits = traits;
    for (std::size_t place = 0; place < count; ++place) store_->states.push_back(more[place]);
  }

  /// Puts `others` at these places, or one state at all of them. `others` is another pool.
  void assign(const std::vector<std::size_t>& chosen, const States& others) {
    const InUse use = make_own();
    const auto get = [&](std::size_t at) -> const State& {
      return others[others.size() == 1 ? 0 : at];
    };
    require_room(chosen.size(), others.store_->traits, get);
    for (std::size_t at = 0; at < chosen.size(); ++at) {
      store_->traits.add(get(at));
      store_->states[chosen[at]] = get(at);
    }
  }

  /// An array with so many items for each state. `fill(states, items)` writes those of several,
  /// which it gets as pointers to `Seen`.
  template <class Item, class Seen = State, class Fill>
  [[nodiscard]] py::array array_by_runs(const py::dtype& dtype, const auto& shape,
                                        Fill fill) const {
    const InUse use{users_};
    py::array all = new_aligned_array(dtype, join_axes({std::ssize(*this)}, shape));
    const std::span<Item> items = span_of<Item>(all);
    const std::size_t each = items.size() / std::max<std::size_t>(size(), 1);
    for_each_run([&](std::size_t first, std::size_t last) {
      std::array<const Seen*, run_length> run;
      for (std::size_t place = first; place < last; ++place) run[place - first] = &(*this)[place];
      fill(std::span<const Seen* const>{run.data(), last - first},
           items.subspan(first * each, (last - first) * each));
    });
    return all;
  }

  /// The same, where `fill(state, items)` writes those of one.
  template <class Item, class Fill>
  [[nodiscard]] py::array array(const py::dtype& dtype, const auto& shape, Fill fill) const {
    const auto fill_run = [&](std::span<const State* const> run, std::span<Item> items) {
      const std::size_t each = items.size() / run.size();
      for (std::size_t at = 0; at < run.size(); ++at)
        fill(*run[at], items.subspan(at * each, each));
    };
    return array_by_runs<Item>(dtype, shape, fill_run);
  }

  /// An array with `get(state)` for each.
  template <class Item, class Get>
  [[nodiscard]] py::array_t<Item> column(Get get) const {
    return array<Item>(py::dtype::of<Item>(), Shape{},
                       [&](const State& state, std::span<Item> item) {
                         item[0] = static_cast<Item>(std::invoke(get, state));
                       });
  }

  /// While this lives, the pool can't be changed.
  [[nodiscard]] InUse reading() const { return InUse{users_}; }

  void for_each_python_object(const ObjectVisitor& visit) const {
    if (sample_) python::for_each_python_object(*sample_, visit);
    if (!store_ || !store_->traits.calls_python) return;
    for (const State& state : store_->states) python::for_each_python_object(state, visit);
  }

  friend bool operator==(const States& a, const States& b) {
    const InUse use_of_a = a.reading();
    const InUse use_of_b = b.reading();
    for (std::size_t place = 0; a.size() == b.size() && place < a.size(); ++place) {
      if (a[place] != b[place]) return false;
    }
    return a.size() == b.size();
  }

 private:
  using Store = StateStore<State>;
  static constexpr std::size_t run_length = 32;

  States(std::shared_ptr<Store> store, std::vector<std::size_t> places)
      : store_(std::move(store)), places_(std::move(places)) {}

  [[nodiscard]] bool is_view() const { return !places_.empty(); }
  [[nodiscard]] auto getter() const {
    return [this](std::size_t place) -> const State& { return (*this)[place]; };
  }

  template <class Get>
  static void require_room(std::size_t count, const typename Store::Traits& traits,
                           const Get& get) {
    if (count * traits.most_bytes <= unchecked_bytes) return;
    const std::uint64_t limit = memory_limit();
    if (count * traits.most_bytes <= limit) return;
    std::uint64_t bytes = 0;
    for (std::size_t place = 0; place < count; ++place) bytes += Store::bytes_of(get(place));
    engine::detail::check_memory("a pool", count, bytes / count, limit);
  }

  [[nodiscard]] States emptied() const {
    States none{std::make_shared<Store>(0, typename Store::Traits{}), {}};
    if (sample() != nullptr) none.sample_ = *sample();
    return none;
  }

  /// Readies the pool for a change that no other pool sees.
  [[nodiscard]] InUse make_own() {
    if (users_ == 0 && (is_view() || store_.use_count() > 1)) {
      States own = copied();
      // The copy lets other threads run, and one of them may have begun to read the old store.
      if (users_ == 0) {
        store_.swap(own.store_);
        places_.clear();
      }
    }
    return InUse::alone(users_, "the pool");
  }

  /// Calls `visit(first, last)` for all places, without the GIL where it can.
  template <class Visit>
  void for_each_run(Visit visit) const {
    const InUse use{users_};
    LongCall call{store_->traits.calls_python, 32};
    for (std::size_t first = 0; first < size(); first += run_length) {
      visit(first, std::min(first + run_length, size()));
      call.poll();
    }
  }

  std::shared_ptr<Store> store_;
  std::vector<std::size_t> places_;  ///< In the store. If there are none, it has all of the store.
  std::optional<State> sample_;
  mutable int users_ = 0;
};

template <HoldsPython State>
struct PythonObjects<States<State>> {
  static void each(const States<State>& states, const ObjectVisitor& visit) {
    states.for_each_python_object(visit);
  }
};

}  // namespace souiller::python
