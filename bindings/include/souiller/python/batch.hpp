// A batch whose outputs are NumPy arrays. Python's `Batch` and the environments run it.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "souiller/python/frame_stack.hpp"
#include "souiller/python/output_arrays.hpp"
#include "souiller/python/states.hpp"

namespace souiller::python {

/// What Python's keywords give.
template <class Config>
struct BatchOptions : Config {
  std::optional<int> frame_stack{};
};

using ArraysByName = Typed<py::dict, "dict[str, numpy.typing.NDArray[typing.Any]]">;
using AnyTuple = Typed<py::tuple, "tuple[typing.Any, ...]">;

/// A list of slots, an array with a boolean for each, or None for all.
using Slots = Typed<py::object, "collections.abc.Iterable[typing.SupportsIndex] | None">;

template <class Task>
class ArrayBatch : public Binding<Task>::BatchBase {
  using Base = typename Binding<Task>::BatchBase;
  using Action = typename Task::Action;
  using Buffers = typename Task::Buffers;

 public:
  using State = typename Task::State;
  using Options = BatchOptions<typename Task::Config>;
  using Base::config;
  using Base::size;

  /// A Slot's members, in their order.
  using SavedSlot = std::tuple<State, std::uint64_t, std::int64_t, std::int64_t, bool, bool>;
  /// An Episode's first state and its actions.
  using SavedEpisode = std::tuple<State, py::object>;
  using SavedRecording = std::tuple<SavedEpisode, std::optional<SavedEpisode>>;

  /// Until it is seeded, every game is a new one by chance. It goes on from any `slots`.
  explicit ArrayBatch(const Options& options, const std::vector<SavedSlot>& slots = {})
      : Base(with_memory_limit(options), to_slots(slots), fresh_seed()),
        frame_stack_(options.frame_stack),
        actions_(size() * this->agents_) {
    note_plug_ins(this->task_);
    for (std::size_t slot = 0; slot < size(); ++slot) note_new_state(slot);
  }

  [[nodiscard]] Options options() const { return {config(), frame_stack_}; }
  /// (slots), or (slots, agents) for a task that has several.
  [[nodiscard]] const Shape& action_shape() const { return action_shape_; }
  /// Each call holds this, since a step runs without the GIL and may call a plug-in.
  [[nodiscard]] InUse use() const { return InUse::alone(users_, "the batch"); }

  /// The arguments of Gymnasium's Box.
  [[nodiscard]] AnyTuple observation_box() const {
    const engine::ArraySpec& spec = specs_.front();
    return {
        py::make_tuple(spec.low, spec.high, py::tuple(py::cast(spec.shape)), dtype_of(spec.type))};
  }

  bool is_seeded = false;
  typename Binding<Task>::BatchData data;

  [[nodiscard]] std::size_t slot_number(py::handle index, std::string_view what) const {
    const auto slot = static_cast<std::uint64_t>(from_python<std::int64_t>(index, what));
    if (slot >= size()) refuse(what, index, "from 0 to " + std::to_string(size() - 1));
    return static_cast<std::size_t>(slot);
  }

  [[nodiscard]] std::vector<std::size_t> slot_numbers(const Slots& slots) const {
    if (py::isinstance<py::array_t<bool>>(slots.value)) {
      const auto flags = static_cast<std::size_t>(py::array::ensure(slots.value).size());
      engine::detail::check_items("the mask of slots", flags, size());
      const py::object numbers = py::module_::import("numpy").attr("flatnonzero")(slots.value);
      return numbers.cast<std::vector<std::size_t>>();
    }
    if (!slots.value.is_none()) {
      return to_vector(slots.value, "slots", {size()}, [&](py::handle slot, std::string_view what) {
        return slot_number(slot, what);
      });
    }
    std::vector<std::size_t> all(size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  // The methods of Python's `Batch`. bind_batch.hpp has their docstrings.

  ArraysByName observe() {
    const InUse guard = use();
    return {outputs_.named(observed())};
  }

  /// After an exception, the slots that were not reached are interrupted.
  ArraysByName reset(const Seeds& seed, const Slots& slots, const std::optional<State>& first) {
    const InUse guard = use();
    const std::vector<Seed> seeds = seeds_for(seed.value, size(), "seed");
    const std::vector<std::size_t> chosen = slot_numbers(slots);
    if (first) this->task_.check_state(*first);
    if (first) note_plug_ins(*first);
    take_entropy();
    for (const std::size_t slot : chosen) {
      this->mark_interrupted(slot);
      is_seeded = is_seeded || seeds[slot];
    }
    {
      LongCall call{calls_python_, 16};
      for (const std::size_t slot : chosen) {
        Base::reset(slot, seeds[slot], first ? &*first : nullptr);
        if (frames_) stale_[slot] = has_stale_ = true;
        call.poll();
      }
    }
    return {outputs_.named(observed())};
  }

  /// `Result` is the member of OutputArrays that gives the result its form.
  template <auto Result>
  AnyTuple step(const ArrayLike& actions, const Typed<py::object, "typing.Any">& out) {
    const InUse guard = use();
    to_numbers(actions.value, action_shape_, action_bound(), "actions", std::span{actions_});
    OutputArrays::Set set = outputs_.take(out.value);
    if (config().autoreset_mode != engine::Autoreset::disabled) take_entropy();
    step_into(set, /*may_release=*/true);
    return {(outputs_.*Result)(set)};
  }

  [[nodiscard]] State get_state(const Raw<int>& index) const {
    const InUse guard = use();
    return this->slot(slot_number(index.object, index.what)).state;
  }

  [[nodiscard]] States<State> get_states() const {
    const InUse guard = use();
    return {size(), [&](std::size_t slot) -> const State& { return this->slot(slot).state; }};
  }

  void set_state(const Raw<int>& index, const State& state) {
    const InUse guard = use();
    const std::size_t slot = slot_number(index.object, index.what);
    Base::set_state(slot, state);
    note_new_state(slot);
  }

  [[nodiscard]] typename Binding<Task>::Replay replay(const Raw<int>& index, bool previous) const {
    const InUse guard = use();
    return {
        Binding<Task>::replay_of(this->episode(slot_number(index.object, index.what), previous))};
  }

  /// For a batch of one with one agent: just what `Env.step` returns.
  AnyTuple step_single(const py::object& action) {
    const InUse guard = use();
    int bound = action_bound();
    const auto number = from_python<std::int64_t>(action, "the action");
    if constexpr (Task::extra_actions > 0 && std::is_enum_v<Action>) {
      if (number >= bound && py::isinstance<Action>(action)) bound += Task::extra_actions;
    }
    engine::detail::check_action(number, bound);
    actions_[0] = static_cast<Action>(number);
    if (!single_outputs_) single_outputs_.emplace(specs_, Shape{}, Shape{}, false);
    OutputArrays::Set set = single_outputs_->take(py::none());
    step_into(set, /*may_release=*/false);
    return {single_outputs_->for_env(set)};
  }

  /// Calls `work(slot)` for each slot, on the batch's threads and without the GIL.
  template <class Work>
  void for_each_slot(Work work) {
    constexpr std::size_t piece = 16;
    constexpr std::size_t between_polls = 64 * piece;
    LongCall call{false, 1};
    for (std::size_t first = 0; first < size(); first += between_polls) {
      this->pool_.run(std::min(between_polls, size() - first), piece,
                      [&](std::size_t at, std::size_t end) {
                        for (; at < end; ++at) work(first + at);
                      });
      call.poll();
    }
  }

  /// Raises an Error unless the batch has room for so many more bytes.
  void require_room(std::string_view what, std::uint64_t bytes) const {
    engine::detail::check_memory(what, size(), this->slot_bytes_ + bytes / size(),
                                 config().memory_limit);
  }

  /// From the next reset on.
  void never_truncate() { this->task_.config.max_episode_steps = -1; }

  /// All but the options: the slots, whether it is seeded, the recordings and the stacked frames.
  py::tuple saved() {
    const InUse guard = use();
    py::list slots;
    for (const auto& [state, stream, steps, limit, finished, interrupted] : this->slots_) {
      slots.append(SavedSlot{state, stream, steps, limit, finished, interrupted});
    }
    const auto save = [](const auto& episode) {
      py::array_t<std::int32_t> actions(std::ssize(episode.actions));
      std::transform(episode.actions.begin(), episode.actions.end(), actions.mutable_data(),
                     [](Action action) { return static_cast<std::int32_t>(action); });
      return SavedEpisode{episode.first, actions};
    };
    py::list recordings;
    for (const auto& [current, previous] : this->recordings_) {
      recordings.append(
          SavedRecording{save(current), previous ? std::optional{save(*previous)} : std::nullopt});
    }
    return py::make_tuple(slots, is_seeded, recordings,
                          frames_ ? observed()[0].attr("tobytes")() : py::bytes());
  }

  void restore(const std::vector<SavedRecording>& recordings, std::string_view frames) {
    const auto load = [&](const SavedEpisode& saved) {
      const auto& [first, actions] = saved;
      note_plug_ins(first);
      typename Base::Episode episode{first, std::vector<Action>(py::len(actions))};
      to_numbers(actions, {std::ssize(episode.actions)},
                 this->task_.action_count() + Task::extra_actions, "the recorded actions",
                 std::span{episode.actions});
      episode.actions.resize(episode.actions.size() / this->agents_ * this->agents_);
      return episode;
    };
    for (std::size_t slot = 0; const auto& [current, previous] : recordings) {
      engine::detail::check_slot(this->recordings_.size(), slot);
      this->recordings_[slot++] = {load(current),
                                   previous ? std::optional{load(*previous)} : std::nullopt};
    }
    if (!frames_) return;
    frames_->read_all(frames);
    restart_frames([](std::size_t) { return false; }, [](std::size_t) {});
  }

  /// Without Python plug-ins, a step may be running on another thread.
  void for_each_python_object(const ObjectVisitor& visit) const {
    if (!calls_python_) return;
    python::for_each_python_object(this->task_, visit);
    for (const auto& slot : this->slots_) python::for_each_python_object(slot.state, visit);
    for (const auto& [current, previous] : this->recordings_) {
      python::for_each_python_object(current.first, visit);
      if (previous) python::for_each_python_object(previous->first, visit);
    }
  }

 private:
  static typename Task::Config with_memory_limit(typename Task::Config config) {
    config.memory_limit = memory_limit();
    return config;
  }

  static std::vector<typename Base::Slot> to_slots(const std::vector<SavedSlot>& saved) {
    std::vector<typename Base::Slot> slots;
    slots.reserve(saved.size());
    for (const auto& [state, stream, steps, limit, finished, interrupted] : saved) {
      if (steps < 0 || steps > INT64_MAX / 2) refuse("steps", py::int_(steps), "a count of steps");
      slots.push_back({state, stream, steps, limit, finished, interrupted});
    }
    return slots;
  }

  /// The task's arrays for the present states.
  OutputArrays::Set observed() {
    OutputArrays::Set set = outputs_.take_observed();
    Buffers buffers = buffers_of(set, 0);
    if (frames_) set_observations(buffers, frames_->newest());
    Base::observe(buffers);
    if (frames_) {
      restart_frames([&](std::size_t slot) { return stale_[slot]; }, [](std::size_t) {});
      frames_->write_all(span_of<std::byte>(set[0]));
    }
    return set;
  }

  [[nodiscard]] int action_bound() const {
    return this->task_.action_count() +
           (Binding<Task>::takes_extra_actions ? Task::extra_actions : 0);
  }

  /// The observation has an axis for any stacked frames.
  [[nodiscard]] std::vector<engine::ArraySpec> stacked_specs() const {
    std::vector<engine::ArraySpec> specs;
    engine::detail::for_each_in(this->arrays_,
                                [&](const auto& array) { specs.push_back(array.spec); });
    if (!frame_stack_) return specs;
    if (*frame_stack_ < 1 || *frame_stack_ > 256) {
      refuse("frame_stack", py::int_(*frame_stack_), "from 1 to 256");
    }
    specs[0].shape.insert(specs[0].shape.begin(), static_cast<std::size_t>(*frame_stack_));
    return specs;
  }

  std::optional<FrameStack> new_frames() {
    if (!frame_stack_) return std::nullopt;
    const std::size_t rows = size() * this->agents_;
    this->slot_bytes_ += 5 * this->agents_ * specs_[0].bytes();
    require_room("a batch", 0);
    return FrameStack{rows, specs_[0].shape[0], std::get<0>(this->arrays_).spec.bytes()};
  }

  /// A batch that was never seeded takes fresh entropy each time, so that its copies, in this
  /// process or in others, play games of their own.
  void take_entropy() { this->entropy_ = is_seeded ? 0 : fresh_seed(); }

  /// Once any plug-in is written in Python, all steps keep the GIL and use one thread.
  void note_plug_ins(const auto& holder) {
    if (calls_python_ || !python::calls_python(holder)) return;
    calls_python_ = true;
    this->pool_ = detail::ThreadPool{1};
  }

  void note_new_state(std::size_t slot) {
    note_plug_ins(this->slots_[slot].state);
    if (frames_) stale_[slot] = has_stale_ = true;
  }

  [[nodiscard]] Buffers buffers_of(OutputArrays::Set& set, std::size_t first) const {
    Buffers buffers{};
    engine::detail::for_each_in(this->arrays_,
                                [&]<class Item>(const engine::Array<Buffers, Item>& array) {
                                  buffers.*array.span = span_of<Item>(set[first++]);
                                });
    return buffers;
  }

  void set_observations(Buffers& buffers, std::span<std::byte> bytes) const {
    auto& span = buffers.*std::get<0>(this->arrays_).span;
    span = {reinterpret_cast<decltype(span.data())>(bytes.data()), bytes.size() / sizeof(span[0])};
  }

  /// Begins the stacks of the chosen slots anew, each row after `before(row)`.
  void restart_frames(auto is_chosen, auto before) {
    for (std::size_t slot = 0; slot < size(); ++slot) {
      if (!is_chosen(slot)) continue;
      for (std::size_t row = slot * this->agents_; row < (slot + 1) * this->agents_; ++row) {
        before(row);
        frames_->restart(row);
      }
    }
    if (std::exchange(has_stale_, false)) stale_.assign(size(), false);
  }

  void step_into(OutputArrays::Set& set, bool may_release) {
    const std::size_t rewards = outputs_.rewards();
    const bool has_final = set.size() > outputs_.first_final();
    engine::Outputs<Buffers> outputs{
        buffers_of(set, 0), has_final ? buffers_of(set, outputs_.first_final()) : Buffers{},
        span_of<double>(set[rewards]), span_of<std::uint8_t>(set[rewards + 1]),
        span_of<std::uint8_t>(set[rewards + 2])};
    if (has_stale_) observed();
    const std::span<std::byte> stacks = span_of<std::byte>(set[0]);
    const auto final_stacks = span_of<std::byte>(set[has_final ? outputs_.first_final() : 0]);
    std::optional<WithoutGil> released;
    if (may_release && !calls_python_) released.emplace();
    if (!frames_) return Base::step(actions_, outputs);

    // The memory of the stacks holds the final frames until it is written.
    const std::span<std::byte> last_frames = stacks.first(frames_->newest().size());
    set_observations(outputs.final, last_frames);
    set_observations(outputs.now, frames_->newest());
    this->check_step(actions_, outputs);  // A refused step must not move the frames.
    frames_->advance();
    set_observations(outputs.now, frames_->newest());
    Base::step(actions_, outputs);
    restart_frames([&](std::size_t slot) { return this->slots_[slot].steps == 0; },
                   [&](std::size_t row) {
                     if (has_final) frames_->write_final(row, last_frames, final_stacks);
                   });
    frames_->write_all(stacks);
  }

  std::optional<int> frame_stack_;
  std::vector<Action> actions_;
  Shape agent_shape_ =
      engine::detail::HasAgents<Task> ? join_axes({}, std::array{this->agents_}) : Shape{};
  Shape action_shape_ = join_axes({std::ssize(*this)}, agent_shape_);
  std::vector<engine::ArraySpec> specs_ = stacked_specs();
  OutputArrays outputs_{specs_,
                        {std::ssize(*this)},
                        agent_shape_,
                        config().autoreset_mode == engine::Autoreset::same_step};
  std::optional<OutputArrays> single_outputs_;
  std::optional<FrameStack> frames_ = new_frames();
  std::vector<bool> stale_ = std::vector<bool>(frames_ ? size() : 0);  ///< Their stacks are old.
  bool has_stale_ = false;
  bool calls_python_ = false;
  mutable int users_ = 0;
};

template <class Task>
requires HoldsPython<typename Task::State>
struct PythonObjects<ArrayBatch<Task>> {
  static void each(const ArrayBatch<Task>& batch, const ObjectVisitor& visit) {
    batch.for_each_python_object(visit);
  }
};

}  // namespace souiller::python
