// Many games of the arena, whose outputs are NumPy arrays.
#include "souiller/arena/batch/batch.hpp"

#include "arena/arguments.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/python/long_call.hpp"
#include "support/batch_arguments.hpp"

namespace souiller::python {
namespace {

class ArenaBatch {
 public:
  ArenaBatch(const arena::BatchConfig& config, const Generator& rng,
             const arena::Placement& placement)
      : batch_(config, rng, placement),
        agents_{std::ssize(batch_), config.rules.snakes},
        actions_(batch_.size() * static_cast<std::size_t>(config.rules.snakes)),
        grids_(uint8_, {agents_[0], agents_[1], config.rules.height, config.rules.width}),
        final_grids_(grids_) {
    note_plug_ins(batch_.state(0));
    restart(std::nullopt, to_slots(py::none(), size()));
  }

  [[nodiscard]] std::size_t size() const { return batch_.size(); }
  [[nodiscard]] arena::Rules rules() const { return batch_.config().rules; }

  py::dict reset(const py::object& seed, const py::object& slots) {
    const auto first = seed.is_none() ? std::nullopt : std::optional{to_seed(seed)};
    restart(first, to_slots(slots, size()));
    return observe();
  }

  py::dict observe() {
    const BatchUse use{in_use_};
    py::dict seen;
    batch_.observe(new_buffers(grids_, seen));
    return seen;
  }

  py::tuple step(const py::object& actions) {
    const BatchUse use{in_use_};
    to_actions(actions, agents_, any_input, std::span{actions_});
    take_entropy(batch_, is_seeded_);
    py::dict seen;
    py::dict info;
    py::array rewards = new_array(float64_, agents_);
    py::array terminated = new_array(bool_, std::span{agents_}.first(1));
    py::array truncated = new_array(bool_, std::span{agents_}.first(1));
    arena::Outputs outputs{new_buffers(grids_, seen),
                           {},
                           items_of<double>(rewards),
                           items_of<std::uint8_t>(terminated),
                           items_of<std::uint8_t>(truncated)};
    if (batch_.config().autoreset == arena::Autoreset::same_step) {
      py::dict last;
      outputs.final = new_buffers(final_grids_, last);
      for (const auto& [name, array] : last) array.attr("fill")(0);
      info["final_obs"] = last;
    }
    {
      const LongCall call{calls_python_, 1};
      batch_.step(actions_, outputs);
    }
    return py::make_tuple(seen, rewards, terminated, truncated, info);
  }

  py::array pilot_actions(const py::object& name) {
    const BatchUse use{in_use_};
    const std::string pilot_name = to_text(name, "the pilot");
    py::array actions = new_array(py::dtype::of<std::int64_t>(), agents_);
    const std::span<std::int64_t> chosen = items_of<std::int64_t>(actions);
    const auto snakes = static_cast<std::size_t>(agents_[1]);
    LongCall{false, 1}.share_out(
        detail::BatchAccess::pool(batch_), size(), [&](std::size_t slot, std::size_t end) {
          for (; slot < end; ++slot) {
            const arena::Pilot pilot = arena::pilot_named(pilot_name, slot);
            for (std::size_t snake = 0; snake < snakes; ++snake) {
              const arena::Input way = pilot(batch_.state(slot), static_cast<int>(snake));
              chosen[slot * snakes + snake] = static_cast<int>(way);
            }
          }
        });
    return actions;
  }

  arena::State get_state(const py::object& index) {
    const BatchUse use{in_use_};
    return batch_.state(to_slot(index, size()));
  }

  void set_state(const py::object& index, const arena::State& state) {
    const BatchUse use{in_use_};
    batch_.set_state(to_slot(index, size()), state);
    note_plug_ins(state);
  }

  /// For the garbage collector. Without Python plug-ins, a step may be running on another thread.
  template <class See>
  void for_each_python_object(const See& see) const {
    if (!calls_python_) return;
    detail::BatchAccess::for_each_state(
        batch_, [&](const arena::State& state) { for_each_plug_in(state, see); });
  }

 private:
  /// Once any plug-in is written in Python, all steps keep the GIL and use one thread.
  void note_plug_ins(const arena::State& state) {
    if (calls_python_ || !calls_python(state)) return;
    calls_python_ = true;
    detail::BatchAccess::use_one_thread(batch_);
  }

  /// Slot i gets the seed `first` + i, or else the next of its own stream.
  void restart(std::optional<std::uint64_t> first, const std::vector<std::size_t>& slots) {
    const BatchUse use{in_use_};
    is_seeded_ = is_seeded_ || first;
    take_entropy(batch_, is_seeded_);
    reset_slots(batch_, slots, calls_python_, [&](std::size_t slot) {
      batch_.reset(slot, first ? std::optional{*first + slot} : std::nullopt);
    });
  }

  /// Adds an array to `seen` for each buffer.
  arena::ObservationBuffers new_buffers(ArrayPool& grids, py::dict& seen) const {
    const auto add = [&]<class Item>(std::span<Item>& span, const char* name, py::array array) {
      seen[name] = array;
      span = items_of<Item>(array);
    };
    arena::ObservationBuffers buffers;
    add(buffers.grids, "observation", grids.take());
    add(buffers.action_masks, "action_mask", new_array(int8_, Shape{agents_[0], agents_[1], 4}));
    add(buffers.health, "health", new_array(uint8_, agents_));
    add(buffers.lengths, "length", new_array(int32_, agents_));
    add(buffers.statuses, "status", new_array(uint8_, agents_));
    return buffers;
  }

  py::dtype bool_ = py::dtype::of<bool>();
  py::dtype int8_ = py::dtype::of<std::int8_t>();
  py::dtype uint8_ = py::dtype::of<std::uint8_t>();
  py::dtype int32_ = py::dtype::of<std::int32_t>();
  py::dtype float64_ = py::dtype::of<double>();

  arena::Batch batch_;
  bool calls_python_ = false;
  bool is_seeded_ = false;
  bool in_use_ = false;
  Shape agents_;  ///< (slots, snakes)
  std::vector<arena::Input> actions_;
  ArrayPool grids_;
  ArrayPool final_grids_;
};

std::unique_ptr<ArenaBatch> make_arena_batch(const arena::Rules& rules, const py::object& size,
                                             const py::object& rewards, const py::object& steps,
                                             const py::object& autoreset, const py::object& threads,
                                             const py::object& placement, const py::object& rng) {
  arena::BatchConfig config{.rules = rules,
                            .size = static_cast<std::size_t>(to_positive(size, "size")),
                            .max_episode_steps = to_step_limit(steps),
                            .autoreset = to_autoreset(autoreset),
                            .threads = to_int(threads, "threads"),
                            .memory_limit = memory_limit()};
  auto& [win, death, meal, turn] = config.rewards;
  read_rewards(rewards, {{"win", &win}, {"death", &death}, {"meal", &meal}, {"turn", &turn}});
  const Generator generator = to_generator(rng);
  return std::make_unique<ArenaBatch>(config, generator, to_placement<arena::Placement>(placement));
}

constexpr auto for_each_arena_batch_object = [](const ArenaBatch& batch, const auto& see) {
  batch.for_each_python_object(see);
};

}  // namespace

template <>
struct Argument<ArenaBatch> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "an arena.Batch";
};

void bind_arena_batch(py::module_& module) {
  using py::literals::operator""_a;
  guarded_class<ArenaBatch>(module, "Batch", collectable<ArenaBatch, for_each_arena_batch_object>())
      .def(py::init(&make_arena_batch), "rules"_a, "size"_a, py::kw_only(),
           "rewards"_a = py::none(), "max_episode_steps"_a = py::none(),
           "autoreset"_a = "next_step", "threads"_a = 1, "placement"_a = arena::Uniform::name,
           "rng"_a = Pcg32::name)
      .def("__len__", &ArenaBatch::size)
      .def_property_readonly("rules", &ArenaBatch::rules)
      .def("reset", &ArenaBatch::reset, "seed"_a = py::none(), "slots"_a = py::none())
      .def("observe", &ArenaBatch::observe)
      .def("step", &ArenaBatch::step, "actions"_a)
      .def("pilot_actions", &ArenaBatch::pilot_actions, "pilot"_a)
      .def("get_state", &ArenaBatch::get_state, "index"_a)
      .def("set_state", &ArenaBatch::set_state, "index"_a, "state"_a);
  module.def("patience", &arena::patience, "rules"_a);
}

}  // namespace souiller::python
