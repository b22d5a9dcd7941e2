// The engine beneath the Gymnasium environments: a batch whose outputs are NumPy arrays.
#include "souiller/snake/batch/batch.hpp"

#include <map>

#include "snake/batch_arguments.hpp"
#include "snake/slot_pilots.hpp"
#include "snake/state.hpp"
#include "souiller/python/frame_stack.hpp"
#include "souiller/python/history.hpp"
#include "support/vector_arrays.hpp"

namespace souiller::python {
namespace {

/// An episode's first state and its inputs.
using SavedEpisode = std::pair<py::object, py::bytes>;

py::tuple as_tuple(const auto& episode) {
  return py::make_tuple(snake::State{episode.first}, bytes_of(episode.inputs));
}

/// ObservationBuffers in arrays of their own.
struct ObservationArrays {
  snake::ObservationBuffers spans() {
    return {items_of<std::byte>(observations), items_of<std::array<std::int8_t, 4>>(action_masks),
            items_of<std::int64_t>(scores), statuses};
  }

  py::array observations;
  py::array action_masks;
  py::array scores;
  std::vector<snake::Status> statuses;
};

class ArrayBatch {
 public:
  ArrayBatch(const py::dict& settings, const Generator& rng, const py::object& placement)
      : batch_(to_batch_config(settings), rng,
               placement.is_none() ? std::nullopt
                                   : std::optional{to_placement<snake::Placement>(placement)}),
        actions_(batch_.size()),
        shape_(stack_frames(settings["frame_stack"])),
        observations_(dtype_, with_slots(shape_)),
        final_observations_(observations_),
        single_observations_(dtype_, shape_) {
    note_plug_ins(batch_.slot(0).state);
    for (std::size_t slot = 0; slot < batch_.size(); ++slot) restart_frames(slot);
  }

  [[nodiscard]] const Shape& shape() const { return shape_; }

  /// Resets these slots, or all, each with its seed, or from its own stream for None.
  void reset(const py::list& seeds, const py::object& slots, bool is_seeded) {
    const BatchUse use{in_use_};
    const auto numbers = to_seeds(seeds, batch_.size());
    take_entropy(batch_, is_seeded);
    reset_slots(batch_, to_slots(slots, batch_.size()), calls_python_, [&](std::size_t slot) {
      batch_.reset(slot, numbers.at(slot));
      restart_frames(slot);
    });
  }

  py::tuple observe() {
    const BatchUse use{in_use_};
    ObservationArrays now = new_arrays(observations_.take());
    snake::ObservationBuffers spans = now.spans();
    const std::span<std::byte> stacks = spans.observations;
    spans.observations = stacks.first(batch_.size() * batch_.observer().bytes());
    batch_.observe(spans);
    if (frames_) frames_->write_all(stacks);
    return py::make_tuple(now.observations, info_of(now));
  }

  py::tuple step(const py::object& actions, const py::object& out, bool is_seeded) {
    const BatchUse use{in_use_};
    take_entropy(batch_, is_seeded);
    to_actions(actions, all_slots_, snake_actions, std::span{actions_});
    ObservationArrays now =
        new_arrays(out.is_none() ? observations_.take() : observations_.accept(out, "out"));
    std::optional<ObservationArrays> last;
    if (batch_.config().autoreset == snake::Autoreset::same_step) {
      last = new_arrays(final_observations_.take());
    }
    StepArrays ends{columns_};
    const auto outputs = ends.outputs<snake::Outputs>(
        now.spans(), last ? last->spans() : snake::ObservationBuffers{});
    {
      const LongCall call{calls_python_, 1};
      step_into(outputs);
    }
    return ends.results(
        now.observations, info_of(now),
        last ? py::object(py::make_tuple(last->observations, info_of(*last))) : py::none());
  }

  /// For a batch of one: just what `Env.step` returns.
  py::tuple step_single(const py::object& action) {
    const BatchUse use{in_use_};
    actions_[0] = to_action(action);
    py::array observation = single_observations_.take();
    py::array mask = new_array(columns_.int8, std::array<py::ssize_t, 1>{4});
    std::int64_t score = 0;
    snake::Status status{};
    double reward = 0;
    std::uint8_t terminated = 0;
    std::uint8_t truncated = 0;
    step_into({.now = {items_of<std::byte>(observation),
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

  py::array pilot_actions(const py::object& pilot) {
    const BatchUse use{in_use_};
    SlotPilots& pilots = pilots_named(to_text(pilot, "the pilot"));
    py::array actions = columns_.of(columns_.int64);
    const std::span<std::int64_t> chosen = items_of<std::int64_t>(actions);
    LongCall{false, 1}.share_out(
        detail::BatchAccess::pool(batch_), batch_.size(), [&](std::size_t slot, std::size_t end) {
          for (; slot < end; ++slot) {
            chosen[slot] = static_cast<int>(pilots.choose(slot, batch_.slot(slot).state));
          }
        });
    return actions;
  }

  py::tuple slot(const py::object& index) {
    const BatchUse use{in_use_};
    const std::size_t place = to_slot(index, batch_.size());
    const snake::Batch::Slot& slot = batch_.slot(place);
    return py::make_tuple(snake::State{slot.state}, slot.seed_stream, slot.steps, slot.finished,
                          slot.step_limit, detail::BatchAccess::cut_short(batch_).has(place));
  }

  snake::Replay episode(const py::object& index, const py::object& previous) {
    const BatchUse use{in_use_};
    return batch_.episode(to_slot(index, batch_.size()), to_bool(previous, "previous"));
  }

  /// For each slot of a batch that records, its episode and any before that.
  py::list histories() {
    const BatchUse use{in_use_};
    py::list all;
    for (const auto& [current, previous] : detail::BatchAccess::histories(batch_)) {
      all.append(py::make_tuple(as_tuple(current),
                                previous ? py::object(as_tuple(*previous)) : py::none()));
    }
    return all;
  }

  void set_history(const py::object& index, const SavedEpisode& current,
                   const std::optional<SavedEpisode>& previous) {
    const BatchUse use{in_use_};
    auto& histories = detail::BatchAccess::histories(batch_);
    auto& [now, before] = histories[to_slot(index, histories.size())];
    restore(now, current);
    if (previous) restore(before.emplace(now), *previous);
  }

  void set_slot(const py::object& index, const snake::State& state, std::uint64_t seed_stream,
                const py::object& steps, bool finished, std::int64_t step_limit, bool cut_short) {
    const BatchUse use{in_use_};
    const std::size_t slot = to_slot(index, batch_.size());
    detail::BatchAccess::set_slot(batch_, slot,
                                  {state, seed_stream, to_step_count(steps), finished, step_limit});
    detail::BatchAccess::cut_short(batch_).set(batch_.size(), slot, cut_short);
    note_plug_ins(state);
  }

  void set_state(const py::object& index, const snake::State& state) {
    const BatchUse use{in_use_};
    const std::size_t slot = to_slot(index, batch_.size());
    batch_.set_state(slot, state);
    restart_frames(slot);
    note_plug_ins(state);
  }

  /// `origin` is rules, or a tuple of start positions. Returns the slots.
  std::vector<std::size_t> set_origin(const py::object& origin, const py::object& slots) {
    const BatchUse use{in_use_};
    std::vector<std::size_t> chosen = to_slots(slots, batch_.size());
    if (py::isinstance<py::tuple>(origin)) {
      batch_.set_start_positions(origin.cast<std::vector<snake::Position>>(), chosen);
    } else {
      batch_.set_rules(origin.cast<snake::Rules>(), chosen);
    }
    return chosen;
  }

  void set_frames(const py::bytes& stacks) {
    const BatchUse use{in_use_};
    if (frames_) frames_->read_all(std::string_view{stacks});
  }

  /// For the garbage collector. Without Python plug-ins, a step may be running on another thread.
  template <class See>
  void for_each_python_object(const See& see) const {
    if (!calls_python_) return;
    detail::BatchAccess::for_each_state(
        batch_, [&](const snake::State& state) { for_each_plug_in(state, see); });
  }

 private:
  /// Once any plug-in is written in Python, all steps keep the GIL and use one thread.
  void note_plug_ins(const snake::State& state) {
    if (calls_python_ || !calls_python(state)) return;
    calls_python_ = true;
    detail::BatchAccess::use_one_thread(batch_);
  }

  /// They are ready for the present games. If they would not fit the memory, none is kept.
  SlotPilots& pilots_named(const std::string& name) {
    auto kept = pilots_.extract(name);
    SlotPilots pilots = kept ? std::move(kept.mapped()) : SlotPilots{name, batch_.size()};
    for (std::size_t slot = 0; slot < batch_.size(); ++slot) {
      pilots.prepare(slot, batch_.slot(slot).state);
    }
    std::uint64_t bytes = pilots.bytes();
    for (const auto& other : pilots_) bytes += other.second.bytes();
    detail::check_batch_memory(batch_.size(), bytes_a_slot_ + bytes / batch_.size(),
                               batch_.config().memory_limit, " with its pilots");
    return pilots_.emplace(name, std::move(pilots)).first->second;
  }

  void restore(auto& episode, const SavedEpisode& saved) {
    episode.first = saved.first.cast<const snake::State&>();
    note_plug_ins(episode.first);
    const auto to_one = [](py::handle input) { return to_input(input); };
    episode.inputs = to_vector(saved.second, "inputs", to_one, {engine::max_saved_turns + 1});
  }

  /// Keeps so many frames, unless that is None. Returns the shape of one slot's observation.
  Shape stack_frames(const py::object& depth) {
    const std::vector<std::size_t> lengths = batch_.observer().shape();
    Shape shape(lengths.begin(), lengths.end());
    if (depth.is_none()) return shape;
    shape.insert(shape.begin(), to_positive(depth, "frame_stack"));
    if (shape[0] > 256) refuse("frame_stack", depth, "from 1 to 256");
    const auto frames = static_cast<std::size_t>(shape[0]);
    bytes_a_slot_ += 5 * frames * batch_.observer().bytes();
    detail::check_batch_memory(batch_.size(), bytes_a_slot_, batch_.config().memory_limit);
    frames_.emplace(batch_.size(), frames, batch_.observer().bytes());
    return shape;
  }

  void restart_frames(std::size_t slot) {
    if (!frames_) return;
    batch_.observer().observe(batch_.slot(slot).state, frames_->newest(slot));
    frames_->restart(slot);
  }

  void step_into(const snake::Outputs& outputs) {
    if (!frames_) return batch_.step(actions_, outputs);
    detail::BatchAccess::require_running(batch_);  // A refused step must not move the frames.
    const std::size_t bytes = batch_.observer().bytes();
    const bool has_final = !outputs.final.observations.empty();
    snake::Outputs frames = outputs;
    frames.now.observations = frames_->advance();
    if (has_final)
      frames.final.observations = outputs.now.observations.first(batch_.size() * bytes);
    try {
      batch_.step(actions_, frames);
    } catch (...) {  // Only some slots have written their new frames.
      for (std::size_t slot = 0; slot < batch_.size(); ++slot) restart_frames(slot);
      throw;
    }
    for (std::size_t slot = 0; slot < batch_.size(); ++slot) {
      if (batch_.slot(slot).steps > 0) continue;
      if (has_final)
        frames_->write_final(slot, frames.final.observations, outputs.final.observations);
      frames_->restart(slot);
    }
    frames_->write_all(outputs.now.observations);
  }

  [[nodiscard]] Shape with_slots(Shape shape) const {
    shape.insert(shape.begin(), std::ssize(batch_));
    return shape;
  }

  [[nodiscard]] ObservationArrays new_arrays(py::array observations) const {
    return {std::move(observations), columns_.rows_of(columns_.int8, 4),
            columns_.of(columns_.int64), std::vector<snake::Status>(batch_.size())};
  }

  [[nodiscard]] py::dict info_of(const ObservationArrays& arrays) const {
    py::dict info;
    columns_.add(info, mask_key_, arrays.action_masks);
    columns_.add(info, score_key_, arrays.scores);
    columns_.add(info, status_key_, columns_.numbers_of(arrays.statuses));
    return info;
  }

  InfoKey mask_key_{"action_mask"};
  InfoKey score_key_{"score"};
  InfoKey status_key_{"status"};

  snake::Batch batch_;
  std::uint64_t bytes_a_slot_ =
      snake::detail::bytes_a_slot(batch_.config(), sizeof(snake::Batch::Slot));
  bool calls_python_ = false;
  bool in_use_ = false;
  Columns columns_{batch_.size()};
  Shape all_slots_{std::ssize(batch_)};
  std::vector<snake::Input> actions_;
  std::map<std::string, SlotPilots> pilots_;
  std::optional<FrameStack> frames_;
  py::dtype dtype_ = observation_dtype(batch_.observer().kind());
  Shape shape_;
  ArrayPool observations_;
  ArrayPool final_observations_;
  ArrayPool single_observations_;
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
  guarded_class<ArrayBatch>(module, "_Batch", collectable<ArrayBatch, for_each_batch_object>())
      .def(py::init(
          [](const py::dict& settings, const py::object& rng, const py::object& placement) {
            const Generator generator = to_generator(rng);
            return std::make_unique<ArrayBatch>(settings, generator, placement);
          }))
      .def_property_readonly("shape", &ArrayBatch::shape)
      .def("reset", &ArrayBatch::reset)
      .def("observe", &ArrayBatch::observe)
      .def("step", &ArrayBatch::step)
      .def("step_single", &ArrayBatch::step_single)
      .def("pilot_actions", &ArrayBatch::pilot_actions)
      .def("slot", &ArrayBatch::slot)
      .def("episode", &ArrayBatch::episode)
      .def("histories", &ArrayBatch::histories)
      .def("set_history", &ArrayBatch::set_history)
      .def("set_slot", &ArrayBatch::set_slot)
      .def("set_state", &ArrayBatch::set_state)
      .def("set_origin", &ArrayBatch::set_origin)
      .def("set_frames", &ArrayBatch::set_frames);
  module.def("patience", &snake::patience, py::arg("rules"));
}

}  // namespace souiller::python
