// The class `Batch`: its keywords, its methods and its pickles.
#pragma once

#include "souiller/python/batch.hpp"

namespace souiller::python {

inline constexpr const char* batch_doc = R"(Many games, each in a slot, stepped together in C++.

Each keyword is also a property, which says what it means. A batch needs no reset before its first
step, and until it is given a seed, every episode takes fresh entropy. It pickles and copies in
mid-episode, works after `fork`, and takes one call at a time. It is refused if it would not fit the
memory that the process may use.
)";

inline constexpr std::array<std::string_view, 3> autoreset_names{"next_step", "same_step",
                                                                 "disabled"};

/// Its name, or Gymnasium's AutoresetMode or the value of one, such as "NextStep".
template <>
struct Argument<engine::Autoreset> {
  static constexpr auto hint = const_name("typing.Literal['next_step', 'same_step', 'disabled']");
  static engine::Autoreset from(py::handle given, std::string_view what) {
    const auto letters = [](py::handle name) {
      return py::str(name).attr("lower")().attr("replace")("_", "");
    };
    for (std::size_t at = 0; at < autoreset_names.size(); ++at) {
      if (letters(py::getattr(given, "value", given))
              .equal(letters(py::str(autoreset_names[at])))) {
        return static_cast<engine::Autoreset>(at);
      }
    }
    refuse(what, given, "next_step, same_step or disabled");
  }
};

/// Sets those of the rewards that a mapping has.
template <class Rewards>
void read_rewards(const py::object& given, Rewards& rewards) {
  if (given.is_none()) return;
  if (!py::hasattr(given, "items")) refuse("rewards", given, "a dict such as {'win': 10}");
  const py::dict left = py::dict(given).attr("copy")();
  std::string names;
  Rewards::fields(rewards, [&](std::string_view name, double& reward) {
    names.append(names.empty() ? "" : ", ").append(name);
    reward = from_python<double>(left.attr("pop")(name, reward), "the reward " + std::string(name));
  });
  for (const py::handle key : py::list(left)) refuse("a key of rewards", key, "one of " + names);
}

template <class Options>
auto size_keyword() {
  const auto set = [](Options& options, const Raw<std::int64_t>& size) {
    if (size.get() < 1) refuse("size", size.object, "1 or more");
    options.size = static_cast<std::size_t>(size.get());
  };
  return field("size", &Options::size, set,
               "The number of slots, each with a game of its own: at most 2**24.");
}

/// Those of every batch, but for its size.
template <class Options>
auto shared_keywords() {
  using Rewards = Typed<py::object, "collections.abc.Mapping[str, float] | None">;
  const auto rewards = [](const Options& options) {
    const py::dict all;
    options.rewards.fields(options.rewards, [&](std::string_view name, double reward) {
      all[py::str(name)] = reward;
    });
    return Typed<py::dict, "dict[str, float]">{all};
  };
  const auto set_rewards = [](Options& options, const Rewards& given) {
    read_rewards(given.value, options.rewards);
  };
  const auto limit = [](const Options& options) {
    return options.max_episode_steps == 0 ? std::nullopt : std::optional{options.max_episode_steps};
  };
  const auto set_limit = [](Options& options, std::optional<std::int64_t> steps) {
    if (steps && *steps < 1 && *steps != -1) {
      refuse("max_episode_steps", py::int_(*steps), "1 or more, or -1 for no limit");
    }
    options.max_episode_steps = steps.value_or(0);
  };
  const auto mode = [](const Options& options) {
    return autoreset_names[static_cast<std::size_t>(options.autoreset_mode)];
  };
  const auto set_mode = [](Options& options, engine::Autoreset given) {
    options.autoreset_mode = given;
  };
  return std::tuple{
      field("frame_stack", &Options::frame_stack,
            "How many of the last observations are shown, oldest first: up to 256, or None."),
      field("rewards", rewards, set_rewards,
            "What a step earns: all that apply are added. Yours are merged with the defaults."),
      field("max_episode_steps", limit, set_limit,
            "The steps that truncate an episode. None is the game's default, and -1 is never."),
      field("autoreset_mode", mode, set_mode,
            R"(When a slot whose episode has ended begins the next.

It is on the 'next_step', on the 'same_step', or if 'disabled' only by `reset`.)"),
      field("record", &Options::record, "Whether it keeps what `replay` needs."),
      field("threads", &Options::threads,
            R"(How many threads may step it, up to 256. That has no effect on the results.

A small batch uses one, and so does any with a plug-in that is written in Python.)")};
}

/// The constructor, a property for each keyword, and pickles.
template <class Task, class Batch = ArrayBatch<Task>>
void bind_batch_keywords(Class<Batch>& type) {
  using B = Binding<Task>;
  using Options = typename Batch::Options;
  const auto bind = [&](const auto&... fields) {
    FieldTable<Options> table{{B::default_config()}, fields...};
    const auto make = [](const Options& options) { return std::make_unique<Batch>(options); };
    constexpr std::size_t positional = std::tuple_size_v<decltype(B::leading_keywords())> + 1;
    python::bind_constructor<positional>(type, table, make, fields...);
    (type.property(
         fields.name, [get = fields.get](const Batch& self) { return get(self.options()); },
         fields.doc),
     ...);
    return table;
  };
  const FieldTable<Options> table =
      std::apply(bind, std::tuple_cat(B::leading_keywords(), std::tuple{size_keyword<Options>()},
                                      B::keywords(), shared_keywords<Options>()));

  using Saved = std::tuple<py::object, py::object, bool, py::object, Text>;
  const auto save = [table](Batch& self) {
    return py::make_tuple(table.keywords_of(self.options())) + self.saved();
  };
  const auto load = [table](const Saved& saved) {
    const auto& [keywords, slots, is_seeded, recordings, frames] = saved;
    auto batch = std::make_unique<Batch>(
        table.from_keywords(keywords),
        from_python<std::vector<typename Batch::SavedSlot>>(slots, "the pickled slots"));
    batch->is_seeded = is_seeded;
    batch->restore(
        from_python<std::vector<typename Batch::SavedRecording>>(recordings, "the recordings"),
        frames);
    return batch;
  };
  type.pickled(save, load);
}

template <class Task, class Batch = ArrayBatch<Task>>
void bind_batch(Class<Batch>& type) {
  python::bind_batch_keywords<Task>(type);
  type.method("__len__", &Batch::size)
      .method("observe", &Batch::observe,
              "The observation and the other arrays of the present states, by name.")
      .method("reset", &Batch::reset,
              R"(Starts an episode in these `slots`, or in all, and returns what `observe` does.

`slots` has numbers, or a boolean for each slot. Slot i gets `seed` + i, or its own item of a list,
or else the next seed of its stream. With `start`, the episodes begin at that state.)",
              "seed"_a = py::none(), "slots"_a = py::none(), py::kw_only(), "start"_a = py::none())
      .method("step", &Batch::template step<&OutputArrays::for_batch>,
              R"(One step in every slot, with an action for each of its agents.

It returns what `observe` does, the rewards, terminated, truncated and a dict. Under 'same_step',
that has 'final_obs', whose rows count only for the slots that ended. An array that was returned
never changes, unless you pass it as `out`. That has contiguous arrays of your own to fill: one for
the observations, or five parts like the result's, with None for any part and only some keys.

A bad argument raises before any game has moved. If Ctrl-C or a plug-in's exception cuts a step
short, each slot holds a whole state, and the batch refuses to step until each is reset or set.)",
              "actions"_a, "out"_a = py::none())
      .method("get_state", &Batch::get_state, "The game in one slot, as a value.", "index"_a)
      .method("get_states", &Batch::get_states, "The games in all slots, as a pool.")
      .method("set_state", &Batch::set_state,
              R"(Lets a slot go on from a state. If its episode had ended, this begins a new one.

But an edit, which is a state of the same move, stays in its episode, and so never undoes a
truncation. Later episodes begin as they would have, under the batch's own rules.)",
              "index"_a, "state"_a)
      .method("replay", &Batch::replay,
              "With `record`: a slot's episode so far, or the one before its last reset.",
              "index"_a, "previous"_a = false);

  // What the environments need besides.
  const auto steps = [](const Batch& self, std::size_t slot) {
    const InUse guard = self.use();
    return self.slot(slot).steps;
  };
  type.method("_step_vector", &Batch::template step<&OutputArrays::for_vector_env>)
      .method("_step_single", &Batch::step_single)
      .method("_steps", steps)
      .method("_never_truncate", &Batch::never_truncate)
      .method("_observation_box", &Batch::observation_box)
      .method("_action_count", [](const Batch& self) { return self.task().action_count(); })
      .method("_is_seeded", [](const Batch& self) { return self.is_seeded; });
}

}  // namespace souiller::python
