// The engine beneath Solitile's vector environment.
#include "souiller/tiles/batch/batch.hpp"

#include "souiller/tiles/rules/deal.hpp"
#include "support/batch_arguments.hpp"
#include "support/bind.hpp"
#include "support/generators.hpp"
#include "support/vector_arrays.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {
namespace {

tiles::BatchConfig to_tile_batch_config(const py::dict& settings) {
  const auto get = [&](const char* name) { return py::object(settings[name]); };
  return {.layout = to_layout(get("layout")),
          .size = static_cast<std::size_t>(to_positive(get("num_envs"), "num_envs")),
          .solvable = to_bool(get("solvable"), "solvable"),
          .strict = to_bool(get("strict"), "strict"),
          .max_episode_steps = to_step_limit(get("max_episode_steps")),
          .autoreset = to_autoreset(get("autoreset")),
          .threads = to_int(get("threads"), "threads"),
          .memory_limit = memory_limit()};
}

/// ObservationBuffers in arrays of their own.
struct TileArrays {
  tiles::ObservationBuffers spans() {
    return {items_of<std::uint8_t>(observations), items_of<std::int8_t>(action_masks),
            items_of<std::uint8_t>(illegal), statuses, items_of<std::int64_t>(tiles_left)};
  }

  py::array observations;
  py::array action_masks;
  py::array illegal;
  std::vector<tiles::Status> statuses;
  py::array tiles_left;
};

class TileBatch {
 public:
  explicit TileBatch(const py::dict& settings) : batch_(to_tile_batch_config(settings)) {}

  /// Resets these slots, or all, each with its seed, or from its own stream for None.
  void reset(const py::list& seeds, const py::object& slots, bool is_seeded,
             const py::object& number) {
    const BatchUse use{in_use_};
    const auto numbers = to_seeds(seeds, batch_.size());
    std::optional<std::int64_t> board;
    if (!number.is_none()) {
      board.emplace(to_int64(number, "the board number"));
      static_cast<void>(tiles::deal(batch_.config().layout, *board, false));  // Is it in range?
    }
    take_entropy(batch_, is_seeded);
    reset_slots(batch_, to_slots(slots, batch_.size()), false,
                [&](std::size_t slot) { batch_.reset(slot, numbers.at(slot), board); });
  }

  py::tuple observe() {
    const BatchUse use{in_use_};
    TileArrays now = new_arrays(observations_.take());
    batch_.observe(now.spans());
    return py::make_tuple(now.observations, info_of(now));
  }

  py::tuple step(const py::object& actions, const py::object& out, bool is_seeded) {
    const BatchUse use{in_use_};
    take_entropy(batch_, is_seeded);
    to_actions(actions, {std::ssize(batch_)},
               {static_cast<unsigned>(batch_.action_count()), valid_actions_}, std::span{actions_});
    TileArrays now =
        new_arrays(out.is_none() ? observations_.take() : observations_.accept(out, "out"));
    std::optional<TileArrays> last;
    if (batch_.config().autoreset == tiles::Autoreset::same_step) {
      last = new_arrays(final_observations_.take());
    }
    StepArrays ends{columns_};
    const auto outputs = ends.outputs<tiles::Outputs>(
        now.spans(), last ? last->spans() : tiles::ObservationBuffers{});
    {
      const WithoutGil released;
      batch_.step(actions_, outputs);
    }
    return ends.results(
        now.observations, info_of(now),
        last ? py::object(py::make_tuple(last->observations, info_of(*last))) : py::none());
  }

  py::tuple slot(const py::object& index) {
    const BatchUse use{in_use_};
    const std::size_t place = to_slot(index, batch_.size());
    const tiles::Batch::Slot& slot = batch_.slot(place);
    return py::make_tuple(tiles::State{slot.state}, Generator{slot.seeds}, slot.steps,
                          slot.finished, detail::BatchAccess::cut_short(batch_).has(place));
  }

  void set_slot(const py::object& index, const tiles::State& state, const Generator& seeds,
                const py::object& steps, bool finished, bool cut_short) {
    const BatchUse use{in_use_};
    const std::size_t slot = to_slot(index, batch_.size());
    const std::vector<std::uint64_t> words = seeds.words();
    detail::BatchAccess::set_slot(
        batch_, slot,
        {state, Pcg32::from_words({words.at(0), words.at(1)}), to_step_count(steps), finished});
    detail::BatchAccess::cut_short(batch_).set(batch_.size(), slot, cut_short);
  }

  void set_state(const py::object& index, const tiles::State& state) {
    const BatchUse use{in_use_};
    batch_.set_state(to_slot(index, batch_.size()), state);
  }

 private:
  TileArrays new_arrays(py::array observations) {
    return {std::move(observations), masks_.take(), columns_.of(columns_.flag),
            std::vector<tiles::Status>(batch_.size()), columns_.of(columns_.int64)};
  }

  [[nodiscard]] py::dict info_of(const TileArrays& arrays) const {
    py::dict info;
    columns_.add(info, mask_key_, arrays.action_masks);
    columns_.add(info, illegal_key_, arrays.illegal);
    columns_.add(info, status_key_, columns_.numbers_of(arrays.statuses));
    columns_.add(info, tiles_left_key_, arrays.tiles_left);
    return info;
  }

  InfoKey mask_key_{"action_mask"};
  InfoKey illegal_key_{"illegal"};
  InfoKey status_key_{"status"};
  InfoKey tiles_left_key_{"tiles_left"};

  tiles::Batch batch_;
  bool in_use_ = false;
  Columns columns_{batch_.size()};
  std::string valid_actions_ = "from 0 to " + std::to_string(batch_.action_count() - 1);
  std::vector<std::uint16_t> actions_ = std::vector<std::uint16_t>(batch_.size());
  ArrayPool observations_{py::dtype::of<std::uint8_t>(),
                          {std::ssize(batch_), batch_.config().layout.tile_count(), 2}};
  ArrayPool final_observations_ = observations_;
  ArrayPool masks_{columns_.int8, {std::ssize(batch_), batch_.action_count()}};
};

}  // namespace

template <>
struct Argument<TileBatch> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a batch";
};

void bind_tiles_batch(py::module_& module) {
  guarded_class<TileBatch>(module, "_Batch")
      .def(py::init<const py::dict&>())
      .def("reset", &TileBatch::reset)
      .def("observe", &TileBatch::observe)
      .def("step", &TileBatch::step)
      .def("slot", &TileBatch::slot)
      .def("set_slot", &TileBatch::set_slot)
      .def("set_state", &TileBatch::set_state);
}

}  // namespace souiller::python
