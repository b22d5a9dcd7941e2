// The tools for trying a placement: crowded positions, the check, and many asks in one call.
#include <chrono>

#include "snake/script_state.hpp"
#include "souiller/snake/crowded.hpp"
#include "souiller/snake/plug_in_check.hpp"
#include "souiller/snake/step.hpp"
#include "support/arrays.hpp"
#include "support/bind.hpp"
#include "support/long_call.hpp"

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
auto taking_a_crowd(Make make) {
  return [make](const snake::Rules& rules, const py::object& free_count, const py::object& crowd,
                const py::object& seed) {
    const int free = to_int(free_count, "free_count");
    const snake::Crowd kind = snake::crowd_named(to_text(crowd, "the crowd"));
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

/// The checked answers to `count` asks. Each ask runs inside `around(number, ask)`.
template <class Around>
py::array sample(const py::object& given, const py::object& placement, std::int64_t count,
                 Generator& rng, Around around) {
  const auto& position = given.cast<const snake::Position&>();
  const ScriptPlacement place = ScriptPlacement::from_argument(placement);
  py::array result = new_array(py::dtype::of<int>(), Shape{static_cast<py::ssize_t>(count), 2});
  const std::span<Cell> cells = items_of<Cell>(result);
  const auto ask_all = [&](auto ask) {
    repeat_interruptibly(cells.size(), static_cast<bool>(place.script()), [&](std::size_t number) {
      const std::optional<Cell> cell = around(number, ask);
      if (cell && !position.is_free(*cell)) {
        snake::detail::fail_unfree_food(position, *cell, "the placement");
      }
      cells[number] = cell ? Cell{cell->x, cell->y} : no_answer;
    });
  };

  if (position.free_count() == 0) {
    std::fill(cells.begin(), cells.end(), no_answer);
  } else if (const snake::Placement* built_in = place.built_in()) {
    ask_all([&] { return (*built_in)(position, rng); });
  } else if (const NativePlacement* native = place.native()) {
    ask_all([&] { return (*native)(position, rng); });
  } else {
    // Of a State, this is a view without its plug-ins.
    const py::object seen = py::cast(&position, py::return_value_policy::reference_internal, given);
    ScriptGenerator lender{rng};
    ask_all([&] { return ask_placement(place.script(), seen, lender); });
    rng = *lender.built_in();
  }
  return result;
}

py::array sample_food(const py::object& position, const py::object& placement,
                      const py::object& count, const py::object& seed) {
  const std::int64_t asks = to_int64(count, "count");
  if (asks < 0 || asks > max_samples) {
    refuse("count", count, "from 0 to " + std::to_string(max_samples));
  }
  Generator rng = Pcg32{to_seed(seed)};
  return sample(position, placement, asks, rng,
                [](std::size_t /*number*/, const auto& ask) { return ask(); });
}

py::tuple time_asks(const py::object& position, const py::object& placement, std::int64_t count,
                    Generator& rng) {
  py::array times = new_array(py::dtype::of<double>(), Shape{static_cast<py::ssize_t>(count)});
  const std::span<double> nanoseconds = items_of<double>(times);
  const auto timed = [&](std::size_t number, const auto& ask) {
    const auto begin = Clock::now();
    const std::optional<Cell> cell = ask();
    nanoseconds[number] = std::chrono::duration<double, std::nano>(Clock::now() - begin).count();
    return cell;
  };
  return py::make_tuple(sample(position, placement, count, rng, timed), times);
}

py::tuple spread_of(const snake::Position& position,
                    const py::array_t<int, py::array::c_style>& cells) {
  const std::span answers{reinterpret_cast<const Cell*>(cells.data()),
                          static_cast<std::size_t>(cells.size() / 2)};
  for (const Cell cell : answers) {
    if (!position.is_free(cell)) snake::detail::fail_unfree_food(position, cell, "the placement");
  }
  const snake::detail::Spread spread = snake::detail::spread_of(position, answers);
  return py::make_tuple(spread.distance, spread.test.upper_tail());
}

PlugInReport check_script_plug_ins(const py::object& placement, const py::object& rng,
                                   const py::object& seed, const py::object& positions,
                                   const py::object& asks) {
  ScriptGenerator generator = ScriptGenerator::from_arguments(rng, seed);
  const ScriptPlacement place = ScriptPlacement::from_argument(placement);
  snake::PlugInTrials trials{.asks = to_int(asks, "asks")};
  if (!positions.is_none()) {
    trials.positions =
        to_vector(positions, "positions",
                  [](py::handle position) { return position.cast<snake::Position>(); }, {10'000});
    if (trials.positions.empty()) refuse("positions", positions, "one or more, or None");
  }
  const auto interruptible = [&](const snake::Position& position, ScriptGenerator& engine) {
    check_signals();
    return place(position, engine);
  };
  return snake::check_plug_ins(std::move(generator), interruptible, trials);
}

void bind_plug_in_check(py::module_& module) {
  auto type = value_class<PlugInReport>(module, "PlugInReport");
  pickle_as(
      type,
      [](const PlugInReport& report) -> py::tuple {
        return py::make_tuple(report.faults, report.asked, report.answered, report.p_value);
      },
      [](const py::tuple& saved) {
        return PlugInReport{saved[0].cast<std::vector<std::string>>(),
                            saved[1].cast<std::int64_t>(), saved[2].cast<std::int64_t>(),
                            saved[3].cast<double>()};
      });
  type.def_readonly("faults", &PlugInReport::faults)
      .def_readonly("asked", &PlugInReport::asked)
      .def_readonly("answered", &PlugInReport::answered)
      .def_readonly("p_value", &PlugInReport::p_value)
      .def_property_readonly("sound", &PlugInReport::sound)
      .def_property_readonly("uniform", &PlugInReport::uniform)
      .def("__repr__",
           [](const PlugInReport& report) { return py::str(to_string(report)).attr("rstrip")(); });
  module.def("check_plug_ins", &check_script_plug_ins, py::kw_only(),
             py::arg("placement") = snake::Uniform::name, py::arg("rng") = Pcg32::name,
             py::arg("seed") = py::none(), py::arg("positions") = py::none(),
             py::arg("asks") = snake::PlugInTrials{}.asks);
}

/// What `benchmark_placements` is built on.
void bind_benchmark_parts(py::module_& module) {
  module.def("_typical_crowded", taking_a_crowd([](const auto&... arguments) {
               auto [seed, position] = snake::detail::typical_crowded(arguments...);
               return std::pair{seed, std::move(position)};
             }));
  module.def("_time_asks", &time_asks);
  module.def("_spread_of", &spread_of);
  module.def("_instruction_set", [] { return to_string(detail::instruction_set()); });
  module.def("_force_instruction_set", [](const py::object& name) {
    force_instruction_set(detail::instruction_set_named(to_text(name, "the instruction set")));
  });
}

}  // namespace

void bind_snake_placement_tools(py::module_& module) {
  module.def("crowded", taking_a_crowd(&snake::crowded), py::arg("rules"), py::arg("free_count"),
             py::arg("crowd") = "scattered", py::arg("seed") = 0);
  module.def("sample_food", &sample_food, py::arg("position"),
             py::arg("placement") = snake::Uniform::name, py::arg("count") = 10'000,
             py::arg("seed") = 0);
  bind_plug_in_check(module);
  bind_benchmark_parts(module);
}

}  // namespace souiller::python
