// The engine beneath the Gymnasium environments: a batch whose outputs are NumPy arrays.
#include "souiller/snake/batch.hpp"

#include <algorithm>

#include "snake/batch_arguments.hpp"
#include "snake/script_state.hpp"
#include "support/arrays.hpp"
#include "support/bind.hpp"
#include "support/long_call.hpp"

namespace souiller::python {
namespace {

using ScriptBatch = snake::BasicBatch<ScriptGenerator, ScriptPlacement>;

/// ObservationBuffers in arrays of their own.
struct ObservationArrays {
  snake::ObservationBuffers spans() {
    return {items_of<std::byte>(observations), items_of<std::array<std::int8_t, 4>>(action_masks),
            items_of<std::int64_t>(scores), items_of<snake::Status>(statuses)};
  }

  py::array observations;
  py::array action_masks;
  py::array scores;
  py::array statuses;
};

struct InfoKey {
  py::str name;
  py::str presence;  ///< Of the array that says which slots have a value.
};

class ArrayBatch {
 public:
  ArrayBatch(const py::dict& settings, const ScriptGenerator& rng, const ScriptPlacement& placement)
      : batch_(to_batch_config(settings), rng, placement),
        calls_python_(rng.script() || placement.script()),
        actions_(batch_.size()),
        dtype_(observation_dtype(batch_.observer().kind())),
        shape_(shape_of({})),
        observations_(dtype_, shape_of({std::ssize(batch_)})),
        final_observations_(observations_) {
    if (calls_python_) detail::BatchAccess::use_one_thread(batch_);
  }

  [[nodiscard]] const Shape& shape() const { return shape_; }

  /// Resets each slot with its seed, or from its own stream for None. `mask` may pass some over.
  void reset(const py::list& seeds, const std::optional<std::vector<bool>>& mask) {
    const BatchUse use{in_use_};
    const auto numbers =
        to_vector(seeds, "seeds",
                  [](py::handle seed) {
                    return seed.is_none() ? std::nullopt : std::optional{to_seed(seed)};
                  },
                  {batch_.size()});
    LongCall call{calls_python_, 16};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      if (!mask || mask->at(index)) batch_.reset(index, numbers[index]);
      call.poll();
    }
  }

  py::tuple observe() {
    const BatchUse use{in_use_};
    ObservationArrays buffers = new_arrays(observations_.take());
    batch_.observe(buffers.spans());
    return with_info(buffers);
  }

  /// Returns ((observations, info), rewards, terminated, truncated, the final pair or None).
  py::tuple step(const py::object& actions, const py::object& out) {
    const BatchUse use{in_use_};
    to_actions(actions, {std::ssize(batch_)}, snake_actions, std::span{actions_});
    ObservationArrays now =
        new_arrays(out.is_none() ? observations_.take() : observations_.accept(out, "out"));
    std::optional<ObservationArrays> last;
    if (batch_.config().autoreset == snake::Autoreset::same_step) {
      last = new_arrays(final_observations_.take());
    }
    py::array rewards = new_column(float64_);
    py::array terminated = new_column(bool_);
    py::array truncated = new_column(bool_);
    const snake::Outputs outputs{now.spans(), last ? last->spans() : snake::ObservationBuffers{},
                                 items_of<double>(rewards), items_of<std::uint8_t>(terminated),
                                 items_of<std::uint8_t>(truncated)};
    {
      const LongCall call{calls_python_, 1};
      batch_.step(actions_, outputs);
    }
    return py::make_tuple(with_info(now), rewards, terminated, truncated,
                          last ? py::object(with_info(*last)) : py::none());
  }

  /// For a batch of one: just what `Env.step` returns.
  py::tuple step_single(const py::object& action) {
    const BatchUse use{in_use_};
    const snake::Input input = to_action(action);
    py::array observation = new_array(dtype_, shape_);
    py::array mask = new_array(int8_, std::array<py::ssize_t, 1>{4});
    std::int64_t score = 0;
    snake::Status status{};
    double reward = 0;
    std::uint8_t terminated = 0;
    std::uint8_t truncated = 0;
    batch_.step({&input, 1}, {.now = {items_of<std::byte>(observation),
                                      items_of<std::array<std::int8_t, 4>>(mask),
                                      {&score, 1},
                                      {&status, 1}},
                              .final = {},
                              .rewards = {&reward, 1},
                              .terminated = {&terminated, 1},
                              .truncated = {&truncated, 1}});
    py::dict info;
    info[mask_key_.name] = mask;
    info[score_key_.name] = score;
    info[status_key_.name] = static_cast<int>(status);
    return py::make_tuple(observation, reward, terminated != 0, truncated != 0, info);
  }

  py::tuple slot(const py::object& index) {
    const BatchUse use{in_use_};
    const ScriptBatch::Slot& slot = batch_.slot(to_slot(index, batch_.size()));
    return py::make_tuple(ScriptState{slot.state}, slot.seed_stream, slot.steps, slot.finished);
  }

  /// The arguments of `snake.record`.
  py::tuple episode(const py::object& index, const py::object& previous) {
    const BatchUse use{in_use_};
    const ScriptBatch::Episode& episode =
        batch_.episode(to_slot(index, batch_.size()), to_bool(previous, "previous"));
    return py::make_tuple(ScriptState{episode.first}, bytes_of(episode.inputs));
  }

  void set_slot(const py::object& index, const ScriptState& state, std::uint64_t seed_stream,
                const py::object& steps, bool finished) {
    const BatchUse use{in_use_};
    const std::int64_t count = to_int64(steps, "steps");
    if (count < 0 || count > INT64_MAX / 2) refuse("steps", steps, "a count of steps");
    detail::BatchAccess::set_slot(batch_, to_slot(index, batch_.size()),
                                  {state, seed_stream, count, finished});
    welcome(state);
  }

  void set_state(const py::object& index, const py::object& state) {
    const BatchUse use{in_use_};
    const auto& given = state.cast<const ScriptState&>();
    batch_.set_state(to_slot(index, batch_.size()), given);
    welcome(given);
  }

  /// For the garbage collector. Without Python plug-ins, a step may be running on another thread.
  template <class See>
  void for_each_python_object(const See& see) const {
    if (!calls_python_) return;
    detail::BatchAccess::for_each_state(
        batch_, [&](const ScriptState& state) { for_each_plug_in(state, see); });
  }

 private:
  /// Once any plug-in is written in Python, all steps keep the GIL and use one thread.
  void welcome(const ScriptState& state) {
    if (calls_python_ || !calls_python(state)) return;
    calls_python_ = true;
    detail::BatchAccess::use_one_thread(batch_);
  }

  [[nodiscard]] Shape shape_of(Shape leading) const {
    for (const std::size_t length : batch_.observer().shape()) {
      leading.push_back(static_cast<py::ssize_t>(length));
    }
    return leading;
  }

  [[nodiscard]] py::array new_column(const py::dtype& dtype) const {
    return new_array(dtype, std::array<py::ssize_t, 1>{std::ssize(batch_)});
  }

  [[nodiscard]] ObservationArrays new_arrays(py::array observations) const {
    return {std::move(observations),
            new_array(int8_, std::array<py::ssize_t, 2>{std::ssize(batch_), 4}), new_column(int64_),
            new_column(uint8_)};
  }

  /// The observations, and the rest as a vector environment's info.
  py::tuple with_info(ObservationArrays& buffers) const {
    py::array statuses = new_column(int64_);
    const auto narrow = items_of<snake::Status>(buffers.statuses);
    std::transform(narrow.begin(), narrow.end(), items_of<std::int64_t>(statuses).begin(),
                   [](snake::Status status) { return static_cast<std::int64_t>(status); });
    py::dict info;
    const auto add = [&](const InfoKey& key, const py::array& values) {
      py::array everyone = new_column(bool_);
      std::fill_n(items_of<bool>(everyone).begin(), batch_.size(), true);
      info[key.name] = values;
      info[key.presence] = everyone;
    };
    add(mask_key_, buffers.action_masks);
    add(score_key_, buffers.scores);
    add(status_key_, statuses);
    return py::make_tuple(buffers.observations, info);
  }

  // Made once: to look these up would cost as much as a step.
  py::dtype bool_ = py::dtype::of<bool>();
  py::dtype int8_ = py::dtype::of<std::int8_t>();
  py::dtype uint8_ = py::dtype::of<std::uint8_t>();
  py::dtype int64_ = py::dtype::of<std::int64_t>();
  py::dtype float64_ = py::dtype::of<double>();
  InfoKey mask_key_{"action_mask", "_action_mask"};
  InfoKey score_key_{"score", "_score"};
  InfoKey status_key_{"status", "_status"};

  ScriptBatch batch_;
  bool calls_python_;
  bool in_use_ = false;
  std::vector<snake::Input> actions_;
  py::dtype dtype_;
  Shape shape_;
  ArrayPool observations_;
  ArrayPool final_observations_;
};

constexpr auto for_each_batch_object = [](const ArrayBatch& batch, const auto& see) {
  batch.for_each_python_object(see);
};

}  // namespace

template <>
struct Argument<ArrayBatch> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a batch";
};

void bind_snake_batch(py::module_& module) {
  guarded_class<ArrayBatch>(module, "_Batch", "The engine of the Gymnasium environments.",
                            collectable<ArrayBatch, for_each_batch_object>())
      .def(py::init(
          [](const py::dict& settings, const py::object& rng, const py::object& placement) {
            ScriptGenerator generator = ScriptGenerator::from_arguments(rng, py::none());
            return std::make_unique<ArrayBatch>(settings, generator,
                                                ScriptPlacement::from_argument(placement));
          }))
      .def_property_readonly("shape", &ArrayBatch::shape)
      .def("reset", &ArrayBatch::reset, py::arg("seeds"), py::arg("mask"))
      .def("observe", &ArrayBatch::observe)
      .def("step", &ArrayBatch::step, py::arg("actions"), py::arg("out"))
      .def("step_single", &ArrayBatch::step_single, py::arg("action"))
      .def("slot", &ArrayBatch::slot, py::arg("index"))
      .def("episode", &ArrayBatch::episode, py::arg("index"), py::arg("previous"))
      .def("set_slot", &ArrayBatch::set_slot, py::arg("index"), py::arg("state"),
           py::arg("seed_stream"), py::arg("steps"), py::arg("finished"))
      .def("set_state", &ArrayBatch::set_state, py::arg("index"), py::arg("state"));
}

}  // namespace souiller::python
