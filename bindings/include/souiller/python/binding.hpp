// What `bind_game` needs to know of a game beyond its task.
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include <pybind11/gil_safe_call_once.h>

#include "souiller/engine/batch.hpp"
#include "souiller/engine/save.hpp"
#include "souiller/python/arrays.hpp"
#include "souiller/python/fields.hpp"

namespace souiller::python {

template <class Task>
struct Binding;

/// These suit a game whose move is one agent's action. For another, specialise `Binding`, derive
/// from this, and hide what differs.
template <class Task>
struct DefaultBinding {
  using State = typename Task::State;
  using Move = typename State::Move;
  using Config = typename Task::Config;

  /// The batch's settings where no keyword is given.
  static Config default_config() { return {}; }
  /// The Fields of the batch's own keywords: those before `size`, and those after.
  static std::tuple<> leading_keywords() { return {}; }
  static std::tuple<> keywords() { return {}; }
  /// Whether Python's batch takes the task's `extra_actions` as numbers too.
  static constexpr bool takes_extra_actions = false;
  using BatchBase = engine::Batch<Task>;
  /// What methods of your own keep with a batch.
  struct BatchData {};

  /// The keywords for one move and for several.
  static constexpr const char* move_name = "move";
  static constexpr const char* moves_name = "moves";
  /// The docstrings of `State` and `step`, and the end of that of `Batch`.
  static constexpr const char* state_doc = "All that decides what happens next. It never changes.";
  static constexpr const char* batch_doc = "";
  static constexpr const char* step_doc = "The state one move later. The move is a number.";
  /// For a list of moves.
  static constexpr ItemLimit most_moves{1U << 30, engine::max_saved_turns};

  /// Python gives one move as a MoveArgument.
  using MoveArgument = int;
  static Move to_move(int number, const State& /*state*/) {
    engine::detail::check_action(number, move_bound());
    return static_cast<Move>(number);
  }

  /// In an array, it gives one as numbers of this shape, each below `move_bound`.
  /// A game with several agents also gives `agents_in(state)`, the length of the first axis.
  static Shape move_shape(const State& /*state*/) { return {}; }
  static int move_bound() {
    static const int count =
        Task{Binding<Task>::default_config()}.action_count() + Task::extra_actions;
    return count;
  }
  static Move move_of(std::span<const int> numbers) { return static_cast<Move>(numbers[0]); }

  /// A replay's `inputs`.
  static py::object inputs_of(std::span<const Move> moves, const State& /*first*/) {
    py::list numbers;
    for (const Move move : moves) numbers.append(static_cast<int>(move));
    return py::tuple(numbers);
  }

  /// A batch's episode as Python gets it.
  using Replay = Typed<py::object, "typing.Any">;
  static py::object replay_of(engine::History<State> history) {
    const py::object package =
        py::module_::import("sys").attr("modules")[py::type::of<State>().attr("__module__")];
    return package.attr("Replay").attr("_of")(std::move(history));
  }

  /// Any state, for a reader to fill. Its parameters are those of `like_keywords`.
  static State like() { return Task{Binding<Task>::default_config()}.start(0); }
  static std::tuple<> like_keywords() { return {}; }
  static Result<State> read_state(std::string_view text, const State& like, std::string_view source,
                                  const std::function<void()>& /*poll*/) {
    return engine::try_from_text(text, like, source);
  }

  /// It may let a state share memory with the one before it in a pool.
  static void share(State& /*state*/, State& /*before*/) {}
};

template <class Task>
struct Binding : DefaultBinding<Task> {};

/// The moves of an iterable, for a game that begins at `first`.
template <class Task, class B = Binding<Task>>
auto to_moves(const Raw<std::vector<typename B::MoveArgument>>& moves,
              const typename Task::State& first, ItemLimit limit = B::most_moves) {
  return to_vector(moves.object, moves.what, limit, [&](py::handle move, std::string_view what) {
    return B::to_move(from_python<typename B::MoveArgument>(move, what), first);
  });
}

/// Calls `advance`. An Error says which of the caller's moves it was.
template <class Task>
void advance_by(typename Task::State& state, const typename Task::State::Move& move,
                std::size_t place) try {
  engine::detail::make_move(state, move);
} catch (const Error& error) {
  throw Error(Binding<Task>::moves_name + ('[' + std::to_string(place)) + "]: " + error.what());
}

using Seed = std::optional<std::uint64_t>;
using Seeds =
    Typed<py::object, "typing.SupportsIndex | collections.abc.Iterable[typing.Any] | None">;

/// One for each of so many games: from None, from an integer n that gives n + i to game i, or from
/// one for each.
inline std::vector<Seed> seeds_for(py::handle given, std::size_t count, const std::string& what) {
  std::vector<Seed> seeds(count);
  if (!length_of(given) || py::isinstance<py::str>(given)) {
    if (const Seed first = from_python<Seed>(given, what))
      std::iota(seeds.begin(), seeds.end(), *first);
  } else if (length_of(given) != count) {
    refuse(what, given, "one seed, or " + std::to_string(count));
  } else if (py::isinstance<py::array>(given) && count > 0 &&
             py::array::ensure(given).dtype().kind() != 'O') {
    const py::array array = to_integer_array(given, {std::ssize(seeds)}, what);
    from_python<std::uint64_t>(array.attr("min")(), "the least of " + what);
    const Integers numbers{array};
    for (std::size_t at = 0; at < count; ++at) seeds[at] = numbers[at];
  } else {
    seeds = to_vector(given, what, {count}, &Argument<Seed>::from);
    engine::detail::check_items(what, seeds.size(), count);
  }
  return seeds;
}

/// A seed from the operating system, which differs in each call and each process. Needs the GIL.
inline std::uint64_t fresh_seed() {
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<py::object> urandom;
  urandom.call_once_and_store_result([] { return py::module_::import("os").attr("urandom"); });
  std::uint64_t seed = 0;
  const py::bytes bytes{urandom.get_stored()(sizeof seed)};
  std::memcpy(&seed, std::string_view{bytes}.data(), sizeof seed);
  return seed;
}

/// A call may run without the GIL, or call a plug-in. Neither may change its object meanwhile.
class InUse {
 public:
  explicit InUse(int& users) : users_(users) { ++users_; }
  InUse(const InUse&) = delete;
  InUse& operator=(const InUse&) = delete;
  ~InUse() { --users_; }

  /// For a call that needs the object to itself.
  [[nodiscard]] static InUse alone(int& users, std::string_view what) {
    if (users > 0) throw Error(std::string(what) + " is in use by another call");
    return InUse{users};
  }

 private:
  int& users_;
};

}  // namespace souiller::python
