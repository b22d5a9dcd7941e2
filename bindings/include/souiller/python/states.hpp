// Python's `States`: many states of one game as a value, for a search that steps them together.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "souiller/engine/detail/batch.hpp"
#include "souiller/python/long_call.hpp"
#include "support/batch_arguments.hpp"
#include "support/bind.hpp"
#include "support/state_store.hpp"

namespace souiller::python {

/// The places among `size` that a key chooses: a slice, or an array of integers or of flags.
std::vector<std::size_t> places_of(py::handle key, std::size_t size);

/// The same for one integer. As in a list, a negative one counts from the end.
std::size_t place_of(std::int64_t index, std::size_t size);

/// The numbers as an array that compares as members of the enumeration of `member` do.
py::object as_members(py::handle member, const py::array& numbers);

/// From an integer n, which gives n + i to state i, or from a seed for each. None is a fresh n.
std::vector<std::uint64_t> seeds_for(py::handle seeds, std::size_t count);

/// All of a state but its plug-ins.
template <class State>
decltype(auto) position_of(const State& state) {
  if constexpr (HasPlugIns<State>) {
    return state.position();
  } else {
    return state;
  }
}

template <class State>
class States {
 public:
  using Position = std::decay_t<decltype(position_of(std::declval<const State&>()))>;

  explicit States(std::vector<State> states)
      : States(std::make_shared<const Store>(std::move(states))) {}

  [[nodiscard]] std::size_t size() const { return places_.size(); }
  const State& operator[](std::size_t place) const { return store_->states()[places_[place]]; }

  /// What gives arrays their shapes. An empty selection keeps one of those that it was taken from.
  [[nodiscard]] const Position* sample() const { return size() > 0 ? &(*this)[0] : sample_.get(); }

  /// A search gathers states only to step them, so the result shares these ones. A small part
  /// is copied instead, so that it doesn't keep the rest alive. So is any with Python plug-ins,
  /// since the garbage collector must see each reference just once.
  [[nodiscard]] States gather(std::vector<std::size_t> chosen) const {
    if (chosen.empty()) return emptied();
    for (std::size_t& place : chosen) place = places_[place];
    States view{store_, std::move(chosen)};
    if (!store_->calls_python() && view.size() * 4 >= store_->states().size()) return view;
    return view.changed([](State& /*state*/, std::size_t /*place*/) {});
  }

  /// Copies, after `change(copy, place)`, which must keep their boards' sizes and kinds of plug-in.
  template <class Change>
  [[nodiscard]] States changed(Change change) const {
    if (size() == 0) return emptied();
    std::vector<State> copies = Store::room_for(size());
    for_each_run([&](std::size_t first, std::size_t last) {
      // All copies come first, so that the processor waits for several parents at once.
      for (std::size_t place = first; place < last; ++place) {
        if (place < copies.size()) {
          copies[place] = (*this)[place];
        } else {
          copies.push_back((*this)[place]);
        }
      }
      for (std::size_t place = first; place < last; ++place) change(copies[place], place);
    });
    return States{std::make_shared<const Store>(std::move(copies), *store_)};
  }

  /// An array with so many items for each state. `fill(positions, items)` writes those of several.
  template <class Item, class Fill>
  [[nodiscard]] py::array array_by_runs(const py::dtype& dtype, Shape shape, Fill fill) const {
    shape.insert(shape.begin(), std::ssize(*this));
    py::array all = new_aligned_array(dtype, shape);
    const std::span<Item> items = items_of<Item>(all);
    const std::size_t each = items.size() / std::max<std::size_t>(size(), 1);
    for_each_run([&](std::size_t first, std::size_t last) {
      std::array<const Position*, run_length> positions;
      for (std::size_t place = first; place < last; ++place)
        positions[place - first] = &(*this)[place];
      fill(std::span<const Position* const>{positions.data(), last - first},
           items.subspan(first * each, (last - first) * each));
    });
    return all;
  }

  /// The same, where `fill(position, items)` writes those of one.
  template <class Item, class Fill>
  [[nodiscard]] py::array array(const py::dtype& dtype, Shape shape, Fill fill) const {
    const auto fill_run = [&](std::span<const Position* const> positions, std::span<Item> items) {
      const std::size_t each = items.size() / positions.size();
      for (std::size_t at = 0; at < positions.size(); ++at) {
        fill(*positions[at], items.subspan(at * each, each));
      }
    };
    return array_by_runs<Item>(dtype, std::move(shape), fill_run);
  }

  /// An array with `get(position)` for each.
  template <class Item, class Get>
  [[nodiscard]] py::array column(Get get) const {
    return array<Item>(py::dtype::of<Item>(), {},
                       [&](const Position& position, std::span<Item> item) {
                         item[0] = static_cast<Item>(get(position));
                       });
  }

  void append_to(std::vector<State>& all) const {
    for (std::size_t place = 0; place < size(); ++place) all.push_back((*this)[place]);
  }

  template <class See>
  void for_each_python_object(const See& see) const {
    if (!store_->calls_python()) return;
    for (const State& state : store_->states()) for_each_plug_in(state, see);
  }

  friend bool operator==(const States& a, const States& b) {
    for (std::size_t place = 0; a.size() == b.size() && place < a.size(); ++place) {
      if (a[place] != b[place]) return false;
    }
    return a.size() == b.size();
  }

 private:
  using Store = StateStore<State>;
  static constexpr std::size_t run_length = 32;

  explicit States(std::shared_ptr<const Store> store)
      : store_(std::move(store)), places_(store_->states().size()) {
    std::iota(places_.begin(), places_.end(), 0);
  }

  States(std::shared_ptr<const Store> store, std::vector<std::size_t> places)
      : store_(std::move(store)), places_(std::move(places)) {}

  [[nodiscard]] States emptied() const {
    States none{std::vector<State>{}};
    if (sample() != nullptr) none.sample_ = std::make_shared<const Position>(*sample());
    return none;
  }

  /// Calls `visit(first, last)` for all places, without the GIL where it can.
  template <class Visit>
  void for_each_run(Visit visit) const {
    LongCall call{store_->calls_python(), 32};
    for (std::size_t first = 0; first < size(); first += run_length) {
      visit(first, std::min(first + run_length, size()));
      call.poll();
    }
  }

  std::shared_ptr<const Store> store_;
  std::vector<std::size_t> places_;  ///< In the store.
  std::shared_ptr<const Position> sample_;
};

template <class State>
struct Argument<States<State>> {
  static constexpr std::string_view what = "states";
  static constexpr std::string_view expected = "a States of this game";
};

inline constexpr auto for_each_states_object = [](const auto& states, const auto& see) {
  states.for_each_python_object(see);
};

/// `shared_rules(state)` is the pointer to its rules, if it has one. States with equal rules are
/// made to hold the same ones, which makes assigning them cheaper.
template <class State, class SharedRules>
States<State> to_states(const py::object& states, [[maybe_unused]] SharedRules shared_rules) {
  // Counted before any is copied, so that too many are refused without filling the memory.
  const auto hold = [](py::handle state) { return py::reinterpret_borrow<py::object>(state); };
  const std::vector<py::object> given = to_vector(states, "states", hold, {detail::max_batch_size});
  std::vector<State> all;
  all.reserve(given.size());
  for (const py::object& state : given) all.push_back(state.cast<State>());
  if constexpr (std::invocable<SharedRules, State&>) {
    for (std::size_t at = 1; at < all.size(); ++at) {
      if (all[at].rules() == all[at - 1].rules()) shared_rules(all[at]) = shared_rules(all[at - 1]);
    }
  }
  return States<State>{std::move(all)};
}

template <class State>
py::list as_list(const States<State>& states) {
  py::list all;
  for (std::size_t place = 0; place < states.size(); ++place) all.append(State{states[place]});
  return all;
}

/// Adds a property that is an array with `get` of each state.
template <class State, class Get>
void bind_column(py::class_<States<State>>& type, const char* name, Get get) {
  type.def_property_readonly(name, [get](const States<State>& self) {
    return self.template column<std::int64_t>(
        [&](const auto& state) { return std::invoke(get, state); });
  });
}

/// Adds the class States, with all that is the same in every game.
template <class State, class SharedRules = std::nullptr_t>
py::class_<States<State>> bind_states(py::module_& module, SharedRules shared_rules = {}) {
  using Many = States<State>;
  const auto make = [=](const py::object& states) {
    return to_states<State>(states, shared_rules);
  };
  auto type = value_class<Many>(module, "States", collectable<Many, for_each_states_object>());
  const auto item = [](const Many& self, const py::object& key) -> py::object {
    const bool is_one = PyIndex_Check(key.ptr()) != 0 && !length_of(key);
    if (!is_one) return py::cast(self.gather(places_of(key, self.size())));
    return py::cast(State{self[place_of(to_int64(key, "the index"), self.size())]});
  };
  const auto joined = [](const Many& self, const Many& other) {
    std::vector<State> all;
    all.reserve(self.size() + other.size());
    self.append_to(all);
    other.append_to(all);
    return Many{std::move(all)};
  };
  if constexpr (HasPlugIns<State>) {
    const auto resumed = [](const Many& self, const py::object& seeds) {
      const std::vector<std::uint64_t> numbers = seeds_for(seeds, self.size());
      return self.changed(
          [&](State& state, std::size_t place) { state = resume(state, numbers[place]); });
    };
    type.def("resume", resumed, py::arg("seeds") = py::none());
  }
  type.def(py::init(make), py::arg("states"))
      .def("__len__", &Many::size)
      .def("__iter__", [](const Many& self) { return py::iter(as_list(self)); })
      .def("__getitem__", item, py::arg("key"))
      .def("__add__", joined, py::arg("other"))
      .def("__repr__",
           [](const Many& self) { return "<States: " + std::to_string(self.size()) + '>'; })
      .def_property_readonly(
          "over",
          [](const Many& self) {
            return self.template column<bool>(std::mem_fn(&Many::Position::over));
          })
      .def_property_readonly("key", [](const Many& self) {
        return self.template column<std::uint64_t>(std::mem_fn(&Many::Position::key));
      });
  compare_by_value(type, [](const Many& self) {
    Checksum all;
    for (std::size_t place = 0; place < self.size(); ++place) all.add(self[place].key());
    return all.value();
  });
  pickle_as(type, &as_list<State>, make);
  return type;
}

}  // namespace souiller::python
