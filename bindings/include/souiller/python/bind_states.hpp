// The class `States`, and `step_all`.
#pragma once

#include <deque>

#include <pybind11/typing.h>

#include "souiller/python/states.hpp"

namespace souiller::python {

inline constexpr const char* states_doc =
    R"(A pool of states, for a search that steps them together.

Index it like an array: by an integer for one `State`, or by a slice, integers or booleans for
another pool. As for a list, `+` copies, while `+=` and assignment by index change it in place. They
never change a selection that was taken before. Each property is an array with an item for each
state. A pool that would not fit the memory is refused.)";

/// A key that chooses one item. Any other goes on to the function's next overload.
struct OneIndex {
  std::int64_t index;

  /// As in a list, a negative one counts from the end.
  [[nodiscard]] std::size_t among(std::size_t size) const {
    const auto place = static_cast<std::uint64_t>(index) + (index < 0 ? size : 0);
    if (place < size) return static_cast<std::size_t>(place);
    throw py::index_error("there is no state " + std::to_string(index) + " among " +
                          std::to_string(size));
  }
};

template <>
struct Argument<OneIndex> {
  static constexpr auto hint = const_name("int | numpy.integer[typing.Any]");
  static bool suits(py::handle key) { return PyIndex_Check(key.ptr()) != 0 && !length_of(key); }
  static OneIndex from(py::handle key, std::string_view what) {
    return {from_python<std::int64_t>(key, what)};
  }
};

using ManyIndices =
    Typed<py::object, "slice | collections.abc.Sequence[int] | numpy.typing.NDArray[typing.Any]">;

/// The places among `size` that a slice, or an array of integers or of flags, chooses.
inline std::vector<std::size_t> places_of(const ManyIndices& key, std::size_t size) {
  const py::module_ numpy = py::module_::import("numpy");
  py::array array = py::isinstance<py::slice>(key.value)
                        ? py::array(numpy.attr("arange")(*key.value.attr("indices")(size)))
                        : py::array::ensure(key.value);
  const bool is_flags = array && array.dtype().kind() == 'b';
  if (!array || array.ndim() != 1 ||
      !(is_flags || array.size() == 0 || array.dtype().kind() == 'i' ||
        array.dtype().kind() == 'u')) {
    refuse("key", key.value, "an integer, a slice, or integers or flags in one dimension");
  }
  if (is_flags) {
    if (std::cmp_not_equal(array.size(), size)) {
      throw py::index_error("there are " + std::to_string(array.size()) + " flags for " +
                            std::to_string(size) + " states");
    }
    array = numpy.attr("flatnonzero")(array);
  }
  const Integers indices{array};
  std::vector<std::size_t> places(indices.size());
  for (std::size_t at = 0; at < places.size(); ++at) {
    places[at] = OneIndex{static_cast<std::int64_t>(indices[at])}.among(size);
  }
  return places;
}

/// The shape of one move, which must be the same for all of these states.
template <class Task>
Shape move_shape_of(const States<typename Task::State>& states) {
  if (states.sample() == nullptr) return {};
  Shape shape = Binding<Task>::move_shape(*states.sample());
  if constexpr (engine::detail::HasAgents<Task>) {
    for (std::size_t place = 1; place < states.size(); ++place) {
      if (Binding<Task>::agents_in(states[place]) == shape.front()) continue;
      throw Error("state " + std::to_string(place) + " has " +
                  std::to_string(Binding<Task>::agents_in(states[place])) +
                  " players; like the first, it must have " + std::to_string(shape.front()));
    }
  }
  return shape;
}

template <class Task, class State = typename Task::State>
States<State> step_all(const States<State>& states, const Raw<ArrayLike>& moves) {
  using B = Binding<Task>;
  const InUse use = states.reading();
  if (states.size() == 0 && length_of(moves.object) == 0U) return states.copied();
  const Shape shape = python::move_shape_of<Task>(states);
  const auto each = std::reduce(shape.begin(), shape.end(), py::ssize_t{1}, std::multiplies{});
  const auto count = static_cast<std::size_t>(each);
  std::vector<int> numbers(states.size() * count);
  to_numbers(moves.object, join_axes({std::ssize(states)}, shape), B::move_bound(), moves.what,
             std::span{numbers});
  return states.changed([&](State& state, std::size_t place) {
    if (state.over()) return;
    python::advance_by<Task>(state, B::move_of({&numbers[place * count], count}), place);
  });
}

/// The numbers as an array that compares as members of the enumeration do.
template <class Enum>
Typed<py::object, "numpy.typing.NDArray[numpy.int64]"> as_members(const py::array& numbers) {
  const py::object type = from_package("souiller._enum_array", "EnumArray");
  return {type.attr("of")(py::type::of(py::cast(Enum{})), numbers)};
}

/// Adds a property that is an array with `get` of each state.
template <class Item = std::int64_t, class State, class Get>
void bind_column(Class<States<State>>& type, const char* name, Get get, const char* doc) {
  type.property(
      name, [get](const States<State>& self) { return self.template column<Item>(get); }, doc);
}

/// An iterator that asks the sequence for one item at a time.
template <class Item>
py::typing::Iterator<Item> iterate(py::handle sequence) {
  return py::reinterpret_steal<py::typing::Iterator<Item>>(PySeqIter_New(sequence.ptr()));
}

/// The items of an iterable, held before a pool copies them. So too many are refused without
/// filling the memory.
template <class Task, class State = typename Task::State>
class HeldStates {
 public:
  explicit HeldStates(const Raw<std::vector<Raw<State>>>& given) {
    const bool is_generated = !length_of(given.object);
    const auto take = [&](py::handle object, std::string_view what) -> Item {
      const State& state = from_python<State>(object, what);
      if (is_generated) count(state);
      if (object.ref_count() > 1) return {py::reinterpret_borrow<py::object>(object), &state};
      return {py::object{}, &sharing_copy_of(state)};
    };
    items_ = to_vector(given.object, given.what, {engine::detail::max_batch_size}, take);
  }

  [[nodiscard]] States<State> pool() const {
    const auto get = [&](std::size_t place) -> const State& { return *items_[place].second; };
    return {items_.size(), get, &Binding<Task>::share};
  }

 private:
  using Item = std::pair<py::object, const State*>;

  /// A list's states are there already, but a generator's need room beside the pool's.
  void count(const State& state) {
    ++count_;
    bytes_ += 2 * StateStore<State>::bytes_of(state);
    if (bytes_ <= unchecked_bytes) return;
    if (limit_ == 0) limit_ = memory_limit();
    if (bytes_ <= limit_) return;
    throw Error("states has " + std::to_string(count_) + " items or more, which would not fit " +
                std::to_string(limit_ >> 20) + " MiB of memory; use fewer, or a smaller board");
  }

  /// For a state that nobody else keeps. Its own rules may take more memory than the rest of it.
  const State& sharing_copy_of(const State& state) {
    State& copy = copies_.emplace_back(state);
    if (copies_.size() > 1) Binding<Task>::share(copy, copies_.end()[-2]);
    return copy;
  }

  std::vector<Item> items_;
  std::deque<State> copies_;
  std::size_t count_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t limit_ = 0;
};

/// Gives the class States all that is the same in every game, and adds `step_all`.
template <class Task, class State = typename Task::State>
void bind_states(py::module_& module, Class<States<State>>& type) {
  using Pool = States<State>;
  const auto make = [](const Raw<std::vector<Raw<State>>>& states) {
    return HeldStates<Task>{states}.pool();
  };
  const auto gather = [](const Pool& self, const ManyIndices& key) {
    const InUse use = self.reading();
    return self.gather(places_of(key, self.size()));
  };
  const auto assign = [](Pool& self, const py::object& key, const py::object& value) {
    const auto places = Argument<OneIndex>::suits(key)
                            ? std::vector{from_python<OneIndex>(key, "key").among(self.size())}
                            : places_of({key}, self.size());
    const auto one = [&](std::size_t) -> const State& {
      return from_python<State>(value, "value");
    };
    const Pool others =
        py::isinstance<Pool>(value) ? from_python<Pool>(value, "value").copied() : Pool{1, one};
    if (others.size() != 1 && others.size() != places.size()) {
      throw Error("there are " + std::to_string(others.size()) + " states for " +
                  std::to_string(places.size()) + " places");
    }
    self.assign(places, others);
  };
  const auto join = [](const Pool& self, const Pool& other) {
    return Pool{self.size() + other.size(), [&](std::size_t place) -> const State& {
                  return place < self.size() ? self[place] : other[place - self.size()];
                }};
  };
  const auto grow = [](const Raw<Pool>& self, const Pool& other) {
    self.get().append(other);
    return self;
  };
  const auto item = [](const Pool& self, OneIndex key) { return self[key.among(self.size())]; };
  const auto copy = [](const Pool& self, const py::object& /*memo*/) { return self.copied(); };
  type.constructor(make, "", "states"_a)
      .method("__len__", &Pool::size)
      .method("__iter__", [](const Raw<Pool>& self) { return iterate<State>(self.object); })
      .method("__getitem__", item, "", "key"_a)
      .method("__getitem__", gather, "", "key"_a)
      .method("__setitem__", assign, "Puts one State, or a States, at the chosen places.", "key"_a,
              "value"_a)
      .method("__add__", join, "A new pool with copies of both.", "other"_a)
      .method("__iadd__", grow, "Appends in place, in time that depends on other alone.", "other"_a)
      .method("__copy__", &Pool::copied)
      .method("__deepcopy__", copy, "", "memo"_a)
      .method("__repr__",
              [](const Pool& self) { return py::str("<States: {}>").format(self.size()); })
      .comparable()
      .pickled([](const Raw<Pool>& self) { return py::list(self.object); }, make);
  bind_column<bool>(
      type, "over", [](const State& state) { return state.over(); },
      "Whether each game has ended.");
  const auto key = [](const State& state) -> std::uint64_t {
    if constexpr (requires { state.key(); }) return state.key();
    return engine::checksum(state);
  };
  bind_column<std::uint64_t>(type, "key", key, "A quick hash of each.");
  def(module, "step_all", &step_all<Task>,
      R"(A new pool, with each state one move later. A finished game stays as it is.

The moves are an array of numbers, not of names, with a row for each state.)",
      "states"_a, py::arg(Binding<Task>::moves_name));
}

}  // namespace souiller::python
