// Python's `States`: many states of one game as a value, for a search that steps them together.
#pragma once

#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "souiller/detail/batch.hpp"
#include "support/batch_arguments.hpp"
#include "support/long_call.hpp"
#include "support/plug_ins.hpp"

namespace souiller::python {

/// The places among `size` that a key chooses: a slice, or an array of integers or of flags.
std::vector<std::size_t> places_of(py::handle key, std::size_t size);

/// The same for one integer. As in a list, a negative one counts from the end.
std::size_t place_of(std::int64_t index, std::size_t size);

/// From an integer n, which gives n + i to state i, or from a seed for each.
std::vector<std::uint64_t> seeds_for(py::handle seeds, std::size_t count);

template <class State>
class States {
 public:
  explicit States(std::vector<State> states)
      : calls_python_(std::any_of(states.begin(), states.end(),
                                  [](const State& state) { return calls_python(state); })),
        store_(std::make_shared<const std::vector<State>>(std::move(states))),
        places_(store_->size()) {
    std::iota(places_.begin(), places_.end(), 0);
  }

  [[nodiscard]] std::size_t size() const { return places_.size(); }
  const State& operator[](std::size_t place) const { return (*store_)[places_[place]]; }

  /// A search gathers states only to step them, so the result shares these ones. A small part
  /// is copied instead, so that it doesn't keep the rest alive. So is any with Python plug-ins,
  /// since the garbage collector must see each reference just once.
  [[nodiscard]] States gather(std::vector<std::size_t> chosen) const {
    for (std::size_t& place : chosen) place = places_[place];
    const States view{calls_python_, store_, std::move(chosen)};
    if (!calls_python_ && view.size() * 4 >= store_->size()) return view;
    return view.changed([](State& /*state*/, std::size_t /*place*/) {});
  }

  /// Copies, after `change(copy, place)`.
  template <class Change>
  [[nodiscard]] States changed(Change change) const {
    std::vector<State> copies;
    copies.reserve(size());
    for_each(
        [&](const State& state, std::size_t place) { change(copies.emplace_back(state), place); });
    return States{std::move(copies)};
  }

  /// Calls `visit(state, place)` with each, without the GIL where it can.
  template <class Visit>
  void for_each(Visit visit) const {
    LongCall call{calls_python_, 1024};
    for (std::size_t place = 0; place < size(); ++place) {
      visit((*this)[place], place);
      call.poll();
    }
  }

  /// An array with so many items for each state, which `fill(state, items)` writes.
  template <class Item, class Fill>
  py::array array(const py::dtype& dtype, Shape shape, Fill fill) const {
    shape.insert(shape.begin(), std::ssize(*this));
    py::array all = new_aligned_array(dtype, shape);
    const std::span<Item> items = items_of<Item>(all);
    const std::size_t each = items.size() / std::max<std::size_t>(size(), 1);
    for_each([&](const State& state, std::size_t place) {
      fill(state, items.subspan(place * each, each));
    });
    return all;
  }

  /// An array with `get(state)` for each.
  template <class Item, class Get>
  py::array column(Get get) const {
    return array<Item>(py::dtype::of<Item>(), {}, [&](const State& state, std::span<Item> item) {
      item[0] = static_cast<Item>(get(state));
    });
  }

  void append_to(std::vector<State>& all) const {
    for (std::size_t place = 0; place < size(); ++place) all.push_back((*this)[place]);
  }

  template <class See>
  void for_each_python_object(const See& see) const {
    if (!calls_python_) return;
    for (const State& state : *store_) for_each_plug_in(state, see);
  }

  friend bool operator==(const States& a, const States& b) {
    for (std::size_t place = 0; a.size() == b.size() && place < a.size(); ++place) {
      if (a[place] != b[place]) return false;
    }
    return a.size() == b.size();
  }

 private:
  States(bool with_python, std::shared_ptr<const std::vector<State>> store,
         std::vector<std::size_t> places)
      : calls_python_(with_python), store_(std::move(store)), places_(std::move(places)) {}

  bool calls_python_;
  std::shared_ptr<const std::vector<State>> store_;
  std::vector<std::size_t> places_;  ///< In the store.
};

template <class State>
struct Argument<States<State>> {
  static constexpr std::string_view what = "states";
  static constexpr std::string_view expected = "a States of this game";
};

inline constexpr auto for_each_states_object = [](const auto& states, const auto& see) {
  states.for_each_python_object(see);
};

template <class State>
States<State> to_states(const py::object& states) {
  const auto to_state = [](py::handle state) { return state.cast<State>(); };
  return States<State>{to_vector(states, "states", to_state, {detail::max_batch_size})};
}

template <class State>
py::list as_list(const States<State>& states) {
  py::list all;
  for (std::size_t place = 0; place < states.size(); ++place) all.append(State{states[place]});
  return all;
}

/// Adds the class States, with all that is the same in every game.
template <class State>
py::class_<States<State>> bind_states(py::module_& module) {
  using Many = States<State>;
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
  const auto resumed = [](const Many& self, const py::object& seeds) {
    const std::vector<std::uint64_t> numbers = seeds_for(seeds, self.size());
    return self.changed(
        [&](State& state, std::size_t place) { state = resume(state, numbers[place]); });
  };
  type.def(py::init(&to_states<State>), py::arg("states"))
      .def("__len__", &Many::size)
      .def("__iter__", [](const Many& self) { return py::iter(as_list(self)); })
      .def("__getitem__", item, py::arg("key"))
      .def("__add__", joined, py::arg("other"))
      .def("__repr__",
           [](const Many& self) { return "<States: " + std::to_string(self.size()) + '>'; })
      .def("resume", resumed, py::arg("seeds"))
      .def_property_readonly(
          "over",
          [](const Many& self) { return self.template column<bool>(std::mem_fn(&State::over)); })
      .def_property_readonly("key", [](const Many& self) {
        return self.template column<std::uint64_t>(std::mem_fn(&State::key));
      });
  compare_by_value(type, [](const Many& self) {
    Checksum all;
    for (std::size_t place = 0; place < self.size(); ++place) all.add(self[place].key());
    return all.value();
  });
  pickle_as(type, &as_list<State>, &to_states<State>);
  return type;
}

}  // namespace souiller::python
