// The tools for trying a placement: crowded positions, the check, and many asks in one call.
#include <chrono>
#include <limits>

#include "snake/ask_timing.hpp"
#include "snake/state.hpp"
#include "souiller/python/arrays.hpp"
#include "souiller/python/long_call.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/placement/plug_in_check.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/snake/rules/step.hpp"
#include "support/bind.hpp"

namespace souiller::python {

template <>
struct Argument<snake::PlugInReport> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a snake.PlugInReport";
};

namespace {

using snake::PlugInReport;
using Clock = std::chrono::steady_clock;

constexpr std::int64_t max_samples = 100'000'000;
constexpr Cell no_answer{-1, -1};

/// Gives `make` the arguments of `crowded`, without the GIL.
template <class Make>
auto with_crowd_arguments(Make make) {
  return [make](const snake::Rules& rules, const py::object& free_count, const py::object& crowd,
                const py::object& seed) {
    const int free = to_int(free_count, "free_count");
    const snake::Crowd kind = snake::detail::crowd_named(to_text(crowd, "the crowd"));
    const std::uint64_t number = to_seed(seed);
    const WithoutGil released;
    return make(rules, free, kind, number);
  };
}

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
auto asking(const py::object& given, const py::object& placement, Use use) {
  const auto& position = given.cast<const snake::Position&>();
  const auto place = to_placement<snake::Placement>(placement);
  if (!script_of(place)) return use([&](Generator& rng) { return place(position, rng); }, false);
  // Of a State, this is a view without its plug-ins.
  const py::object seen = py::cast(&position, py::return_value_policy::reference_internal, given);
  return use([&](Generator& rng) { return ask_placement(placement, seen, rng); }, true);
}

/// Rows for so many answers, all `no_answer`.
py::array new_answers(std::int64_t count) {
  py::array answers = new_array(py::dtype::of<int>(), Shape{static_cast<py::ssize_t>(count), 2});
  const std::span<Cell> rows = items_of<Cell>(answers);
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

py::array sample_food(const py::object& given, const py::object& placement, const py::object& count,
                      const py::object& seed) {
  const std::int64_t asks = to_int64(count, "count");
  if (asks < 0 || asks > max_samples) {
    refuse("count", count, "from 0 to " + std::to_string(max_samples));
  }
  Generator rng = Pcg32{to_seed(seed)};
  const auto& position = given.cast<const snake::Position&>();
  const py::object chosen =
      placement.is_none() ? py::cast(snake::default_placement(position.rules()).name()) : placement;
  return asking(given, chosen, [&](const auto& ask, bool needs_gil) {
    py::array answers = new_answers(asks);
    if (position.free_count() == 0) return answers;
    const std::span<Cell> rows = items_of<Cell>(answers);
    repeat_interruptibly(rows.size(), needs_gil, [&](std::size_t number) {
      store_checked(position, ask(rng), rows[number]);
    });
    return answers;
  });
}

/// The answers to a short run of asks, and the time of the whole run.
py::tuple time_asks(const py::object& given, const py::object& placement, std::int64_t count,
                    Generator& rng) {
  const auto& position = given.cast<const snake::Position&>();
  py::array answers = new_answers(count);
  const std::span<Cell> rows = items_of<Cell>(answers);
  const double nanoseconds = asking(given, placement, [&](const auto& ask, bool needs_gil) {
    const LongCall call{needs_gil, 1};
    timing::Stopwatch watch;
    for (Cell& row : rows) store_checked(position, ask(rng), row);
    return watch.lap();
  });
  return py::make_tuple(answers, nanoseconds);
}

py::tuple time_stalls(const py::object& given, const py::object& placement, const Generator& rng,
                      double mean_ns, double budget_ns) {
  const auto& position = given.cast<const snake::Position&>();
  const timing::Stalls stalls = asking(given, placement, [&](const auto& ask, bool needs_gil) {
    const LongCall call{needs_gil, 1};
    Cell row;
    return timing::time_stalls(rng, mean_ns, budget_ns,
                               [&](Generator& each) { store_checked(position, ask(each), row); });
  });
  return py::make_tuple(stalls.p99_ns, stalls.worst_ns);
}

py::tuple spread_of(const snake::Position& position,
                    const py::array_t<int, py::array::c_style>& cells) {
  const std::span answers{reinterpret_cast<const Cell*>(cells.data()),
                          static_cast<std::size_t>(cells.size() / 2)};
  for (const Cell cell : answers) {
    if (!position.is_free(cell)) snake::detail::fail_unfree_food(position, cell, "the placement");
  }
  const snake::detail::Spread spread = snake::detail::spread_of(position, answers);
  return py::make_tuple(spread.distance, spread.p_value);
}

PlugInReport check_script_plug_ins(const py::object& placement, const py::object& rng,
                                   const py::object& seed, const py::object& positions,
                                   const py::object& asks) {
  Generator generator = to_generator(rng, seed);
  const auto place = to_placement<snake::Placement>(placement);
  snake::PlugInTrials trials;
  if (!asks.is_none()) trials.asks = to_int(asks, "asks");
  if (!positions.is_none()) {
    trials.positions =
        to_vector(positions, "positions",
                  [](py::handle position) { return position.cast<snake::Position>(); }, {10'000});
    if (trials.positions.empty()) refuse("positions", positions, "one or more, or None");
  }
  const auto interruptible = [&](const snake::Position& position, Generator& engine) {
    check_signals();
    return place(position, engine);
  };
  return snake::check_plug_ins(std::move(generator), interruptible, std::move(trials));
}

void bind_plug_in_check(py::module_& module) {
  auto type = value_class<PlugInReport>(module, "PlugInReport");
  pickle_as(
      type,
      [](const PlugInReport& report) -> py::tuple {
        return py::make_tuple(report.faults, report.asked, report.answered, report.p_value,
                              report.detectable_bias);
      },
      [](const py::tuple& saved) {
        // Release 1.1.0 did not measure the detectable bias.
        const double detectable =
            saved.size() > 4 ? saved[4].cast<double>() : std::numeric_limits<double>::quiet_NaN();
        return PlugInReport{saved[0].cast<std::vector<std::string>>(),
                            saved[1].cast<std::int64_t>(), saved[2].cast<std::int64_t>(),
                            saved[3].cast<double>(), detectable};
      });
  type.def_readonly("faults", &PlugInReport::faults)
      .def_readonly("asked", &PlugInReport::asked)
      .def_readonly("answered", &PlugInReport::answered)
      .def_readonly("p_value", &PlugInReport::p_value)
      .def_readonly("detectable_bias", &PlugInReport::detectable_bias)
      .def_property_readonly("sound", &PlugInReport::sound)
      .def_property_readonly("uniform", &PlugInReport::uniform)
      .def("__repr__",
           [](const PlugInReport& report) { return py::str(to_string(report)).attr("rstrip")(); });
  module.def("check_plug_ins", &check_script_plug_ins, py::kw_only(),
             py::arg("placement") = snake::Uniform::name, py::arg("rng") = Pcg32::name,
             py::arg("seed") = py::none(), py::arg("positions") = py::none(),
             py::arg("asks") = py::none());
}

/// What `benchmark_placements` is built on.
void bind_benchmark_parts(py::module_& module) {
  module.def("_typical_crowded", with_crowd_arguments([](const auto&... arguments) {
               auto [seed, position] = snake::detail::typical_crowded(arguments...);
               return std::pair{seed, std::move(position)};
             }));
  module.def("_time_asks", &time_asks);
  module.def("_time_stalls", &time_stalls);
  module.def("_spread_of", &spread_of);
  module.def("_detectable_bias", [](int free_count, std::int64_t answers) {
    return snake::detail::detectable_bias(free_count, answers);
  });
  module.def("_is_uniform", &snake::detail::is_uniform);
  module.def("_instruction_set", [] { return to_string(detail::instruction_set()); });
  module.def("_force_instruction_set", [](const py::object& name) {
    force_instruction_set(detail::instruction_set_named(to_text(name, "the instruction set")));
  });
}

}  // namespace

void bind_snake_placement_tools(py::module_& module) {
  module.def("crowded", with_crowd_arguments(&snake::crowded), py::arg("rules"),
             py::arg("free_count"), py::arg("crowd") = "scattered", py::arg("seed") = 0);
  module.def("sample_food", &sample_food, py::arg("position"), py::arg("placement") = py::none(),
             py::arg("count") = 10'000, py::arg("seed") = 0);
  bind_plug_in_check(module);
  bind_benchmark_parts(module);
}

}  // namespace souiller::python
