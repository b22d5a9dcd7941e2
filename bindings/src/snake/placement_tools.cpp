// The tools for trying a placement: crowded positions, the check, and many asks in one call.
#include <chrono>
#include <limits>

#include "snake/ask_timing.hpp"
#include "snake/binding.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/placement/detail/quality.hpp"
#include "souiller/snake/placement/plug_in_check.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Crowd>
    : NamedArgument<snake::Crowd::grown, "typing.Literal['scattered', 'snake', 'grown']"> {};

namespace {

using snake::PlugInReport;
using Clock = std::chrono::steady_clock;

constexpr std::int64_t max_samples = 100'000'000;
constexpr Cell no_answer{-1, -1};

/// Calls `work` with each number below `count`. Looking at the clock for Ctrl-C costs more than a
/// quick ask, so the runs between two looks grow until they take a millisecond.
template <class Work>
void repeat_interruptibly(std::size_t count, bool keep_gil, Work work) {
  LongCall call{keep_gil, 1};
  for (std::size_t done = 0, run = 1; done < count; call.poll()) {
    const auto begin = Clock::now();
    for (const std::size_t end = std::min(count, done + run); done < end; ++done) work(done);
    if (Clock::now() - begin < std::chrono::milliseconds{1}) run *= 2;
  }
}

/// Calls `use(ask, needs_gil)`, where `ask(rng)` asks the placement about this position.
template <class Use>
auto with_ask(const snake::Position& position, const snake::Placement& place, Use use) {
  const py::handle callable = python_object_of(place);
  if (!callable) return use([&](Generator& rng) { return place(position, rng); }, false);
  // This is the caller's own object, or else a copy of its State without the plug-ins.
  const py::object seen = to_object(position);
  return use([&](Generator& rng) { return ask_placement(callable, seen, rng); }, true);
}

/// Rows for so many answers, all `no_answer`.
py::array_t<int> new_answers(std::int64_t count) {
  py::array_t<int> answers{Shape{static_cast<py::ssize_t>(count), 2}};
  const std::span<Cell> rows = span_of<Cell>(answers);
  std::fill(rows.begin(), rows.end(), no_answer);
  return answers;
}

void store_checked(const snake::Position& position, std::optional<Cell> answer, Cell& row) {
  if (!answer) return;
  if (!position.is_free(*answer)) {
    snake::detail::fail_unfree_food(position, *answer, "the placement");
  }
  row = {answer->x, answer->y};
}

py::array_t<int> sample_food(const snake::Position& position,
                             const std::optional<snake::Placement>& placement, std::int64_t count,
                             std::uint64_t seed) {
  if (count < 0 || count > max_samples)
    refuse("count", py::int_(count), "from 0 to " + std::to_string(max_samples));
  Generator rng = Pcg32{seed};
  const snake::Placement place =
      placement ? *placement : snake::default_placement(position.rules());
  return with_ask(position, place, [&](const auto& ask, bool needs_gil) {
    py::array_t<int> answers = new_answers(count);
    if (position.free_count() == 0) return answers;
    const std::span<Cell> rows = span_of<Cell>(answers);
    repeat_interruptibly(rows.size(), needs_gil, [&](std::size_t number) {
      store_checked(position, ask(rng), rows[number]);
    });
    return answers;
  });
}

/// Asks until it has the `wanted` answers, or for `most_asks`. Gives the answers, the number of
/// asks, and the time of the whole run.
std::tuple<py::array_t<int>, std::int64_t, double> time_asks(const snake::Position& position,
                                                             const snake::Placement& placement,
                                                             Generator& rng, std::int64_t wanted,
                                                             std::int64_t most_asks) {
  py::array_t<int> answers = new_answers(std::min(wanted, most_asks));
  const std::span<Cell> rows = span_of<Cell>(answers);
  const auto [answered, asked, nanoseconds] =
      with_ask(position, placement, [&](const auto& ask, bool needs_gil) {
        const LongCall call{needs_gil, 1};
        auto row = rows.begin();
        std::int64_t left = most_asks;
        timing::Stopwatch watch;
        for (const auto end = rows.end(); left > 0 && row != end; --left) {
          const std::optional<Cell> answer = ask(rng);
          if (answer) store_checked(position, answer, *row++);
        }
        return std::tuple{row - rows.begin(), most_asks - left, watch.lap()};
      });
  const py::object given = answers[py::slice(0, answered, 1)];
  return {py::array_t<int>{given}, asked, nanoseconds};
}

/// The times of single asks, the worst that repeats, and the worst that may be a stall.
std::tuple<py::array_t<double>, double, double> time_stalls(const snake::Position& position,
                                                            const snake::Placement& placement,
                                                            const Generator& rng, double mean_ns,
                                                            double budget_ns, double least_asks) {
  const timing::Stalls stalls = with_ask(position, placement, [&](const auto& ask, bool needs_gil) {
    const LongCall call{needs_gil, 1};
    Cell row;
    return timing::time_stalls(rng, mean_ns, budget_ns, least_asks,
                               [&](Generator& each) { store_checked(position, ask(each), row); });
  });
  return {py::array_t<double>{std::ssize(stalls.times_ns), stalls.times_ns.data()},
          stalls.repeated_ns, std::max(stalls.worst_ns, stalls.lone_ns)};
}

/// The free cells, and the fields of the answers' Spread and Quality. The sample is one of so many
/// `samples`.
Typed<py::object, "dict[str, typing.Any]"> judge_food(const snake::Position& position,
                                                      const AnyArray& given, int samples) {
  const py::array_t<int, py::array::c_style> cells{given.value};
  const std::span answers{reinterpret_cast<const Cell*>(cells.data()),
                          static_cast<std::size_t>(cells.size() / 2)};
  for (const Cell cell : answers) {
    if (!position.is_free(cell)) snake::detail::fail_unfree_food(position, cell, "the placement");
  }
  const snake::detail::Spread spread = snake::detail::spread_of(position, answers, samples);
  const snake::detail::Quality quality = snake::detail::quality_of(position, answers);
  const py::array_t<double> lows{std::ssize(spread.low_distances), spread.low_distances.data()};
  return {py::dict("free"_a = position.free_count(), "p_value"_a = spread.p_value,
                   "pairs"_a = spread.pairs, "low_distances"_a = lows,
                   "high_distance"_a = spread.high_distance, "sealed_off"_a = quality.sealed_off,
                   "too_far"_a = quality.too_far, "dead_end"_a = quality.dead_end,
                   "moves"_a = quality.moves)};
}

PlugInReport check_any_plug_ins(const snake::Placement& placement, const Rng& rng, Seed seed,
                                const std::optional<Raw<std::vector<snake::Position>>>& positions,
                                std::optional<int> asks) {
  Generator generator = to_generator(rng.value, seed);
  snake::PlugInTrials trials{.asks = asks};
  if (positions) {
    trials.positions = items_of(*positions, {10'000});
    if (trials.positions.empty()) refuse("positions", positions->object, "one or more, or None");
  }
  const auto interruptible = [&](const snake::Position& position, Generator& engine) {
    check_signals();
    return placement(position, engine);
  };
  return snake::check_plug_ins(std::move(generator), interruptible, std::move(trials));
}

void bind_plug_in_check(py::module_& module) {
  PlugInReport of_release_1;  // It did not measure the detectable bias.
  of_release_1.detectable_bias = std::numeric_limits<double>::quiet_NaN();
  auto type = bind_record(
      module, "PlugInReport", "What `check_plug_ins` found. Print it.", of_release_1,
      field("faults", &PlugInReport::faults,
            "A sentence for each broken promise: a cell that was not free, or hidden state."),
      field("asked", &PlugInReport::asked, "How often the placement was called."),
      field("answered", &PlugInReport::answered, "How often it gave a cell."),
      field("p_value", &PlugInReport::p_value,
            "Of all the tests of uniformity together; 0 if there were no answers."),
      field("detectable_bias", &PlugInReport::detectable_bias,
            "The least share of misplaced food that the tests would have found on any position."));
  const auto text_of = [](const PlugInReport& report) {
    return py::str(py::str(to_string(report)).attr("rstrip")());
  };
  py::delattr(type.type(), "__repr__");  // A prompt should show the verdict, and not the fields.
  type.property("sound", &PlugInReport::sound, "Whether there are no faults.")
      .property("uniform", &PlugInReport::uniform,
                "Whether the tests found no bias, and would have found one of 20%.")
      .method("__repr__", text_of);
  def(module, "check_plug_ins", &check_any_plug_ins,
      R"(Checks a placement and a generator: free cells only, no hidden state, and how uniform.

The `positions` are by default twelve, from open to nearly full. `asks` is the number of calls of
the placement on each, by default as many as a verdict needs. More find a smaller bias, which is the
share of the food that would have to move to make it uniform. The other arguments are as for
`start`.)",
      py::kw_only(), "placement"_a = snake::Uniform::name, "rng"_a = Pcg32::name,
      "seed"_a = py::none(), "positions"_a = py::none(), "asks"_a = py::none());
}

/// What `benchmark_placements` is built on.
void bind_benchmark_parts(py::module_& module) {
  const auto joint_p_value = [](const std::vector<std::tuple<double, double>>& free_and_answers,
                                double pairs, double least) {
    std::vector<snake::detail::SampleSize> sizes;
    sizes.reserve(free_and_answers.size());
    for (const auto& [free, answers] : free_and_answers) sizes.push_back({free, answers});
    return snake::detail::joint_p_value(sizes, pairs, least);
  };
  const auto detectable_bias = [](int free_count, std::int64_t answers, int parts) {
    return snake::detail::detectable_bias(free_count, answers, 1, parts);
  };
  const auto raise_in = [](std::uint64_t thread,
                           const Typed<py::object, "type[BaseException]">& type) {
    PyThreadState_SetAsyncExc(static_cast<decltype(PyThread_get_thread_ident())>(thread),
                              type.value.ptr());
  };
  const auto force = [](std::string_view name) {
    force_instruction_set(detail::instruction_set_named(name));
  };
  def(module, "_raise_in_thread", raise_in, "");
  def(module, "_time_asks", &time_asks, "");
  def(module, "_time_stalls", &time_stalls, "");
  def(module, "_judge_food", &judge_food, "");
  def(module, "_joint_p_value", joint_p_value, "");
  def(module, "_detectable_bias", detectable_bias, "");
  def(module, "_is_uniform", &snake::detail::is_uniform, "");
  def(
      module, "_instruction_set", [] { return to_string(detail::instruction_set()); }, "");
  def(module, "_force_instruction_set", force, "", "name"_a);
}

}  // namespace

void bind_snake_placement_tools(py::module_& module) {
  const auto crowded = [](const snake::Rules& rules, int free_count, snake::Crowd crowd,
                          std::uint64_t seed) {
    const WithoutGil released;
    return snake::crowded(rules, free_count, crowd, seed);
  };
  def(module, "crowded", crowded,
      R"(A position of the placement benchmark, with a full timer and `free_count` free cells.

The `crowd` fills the rest. It is 'scattered' droppings, one long 'snake', or a 'grown' snake that
winds, with room ahead and as many droppings as its meals would have left.)",
      "rules"_a, "free_count"_a, "crowd"_a = "scattered", "seed"_a = 0);
  def(module, "sample_food", &sample_food,
      R"(Calls a placement `count` times on one position, up to 100 million, with one generator.

The placement is by default that of the position's rules. The result has a row (x, y) for each call,
which is (-1, -1) for no answer.)",
      "position"_a, "placement"_a = py::none(), "count"_a = 10'000, "seed"_a = 0);
  bind_plug_in_check(module);
  bind_benchmark_parts(module);
}

}  // namespace souiller::python
