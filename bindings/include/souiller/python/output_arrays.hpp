// A batch's outputs as NumPy arrays, in the forms that Python gets them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "souiller/python/array_pool.hpp"

namespace souiller::python {

class OutputArrays {
 public:
  /// The task's arrays; the rewards, terminated and truncated; and any final arrays of the task.
  using Set = std::vector<py::array>;

  /// Each array begins with the axes of `slots` and then those of `agents`. Either may have none.
  OutputArrays(const std::vector<engine::ArraySpec>& specs, const Shape& slots, const Shape& agents,
               bool has_final)
      : flags_(py::dtype::of<bool>(), slots), ended_flags_(flags_) {
    for (const engine::ArraySpec& spec : specs) {
      names_.emplace_back(spec.name);
      mask_names_.emplace_back('_' + std::string(spec.name));
      pools_.emplace_back(dtype_of(spec.type), join_axes(join_axes(slots, agents), spec.shape),
                          pools_.empty());
    }
    pools_.emplace_back(py::dtype::of<double>(), join_axes(slots, agents));
    pools_.insert(pools_.end(), 2, flags_);
    for (std::size_t at = 0; has_final && at < specs.size(); ++at) pools_.push_back(pools_[at]);
  }

  // Places in a Set. Terminated and truncated follow the rewards.
  [[nodiscard]] std::size_t rewards() const { return names_.size(); }
  [[nodiscard]] std::size_t first_final() const { return rewards() + 3; }
  [[nodiscard]] bool has_final() const { return pools_.size() > first_final(); }

  /// Just the task's arrays.
  Set take_observed() {
    Set set;
    for (std::size_t at = 0; at < rewards(); ++at) set.push_back(pools_[at].take());
    return set;
  }

  /// All that a step fills. `out` has the caller's own: the observations, or else any parts of a
  /// step's result, in its shape.
  Set take(const py::object& out) {
    const std::vector<py::object> given = out.is_none() ? std::vector<py::object>{} : accept(out);
    Set set;
    set.reserve(pools_.size());
    for (std::size_t at = 0; at < pools_.size(); ++at) {
      if (!given.empty() && given[at]) {
        set.emplace_back(given[at]);
      } else {
        set.push_back(at < first_final() ? pools_[at].take() : pools_[at].take_zeros());
      }
    }
    return set;
  }

  /// The task's arrays by their names, from this place of the set on.
  [[nodiscard]] py::dict named(const Set& set, std::size_t first = 0) const {
    py::dict arrays;
    for (std::size_t at = 0; at < names_.size(); ++at) arrays[names_[at]] = set[first + at];
    return arrays;
  }

  /// What `Batch.step` returns.
  py::tuple for_batch(Set& set) {
    py::dict info;
    if (has_final()) {
      find_ended(set);
      info[final_obs_] = named(set, first_final());
    }
    return results(named(set), set, info);
  }

  /// What Gymnasium's `VectorEnv.step` returns. A mask says which slots have a value.
  py::tuple for_vector_env(Set& set) {
    py::array everyone = flags_.take();
    std::memset(everyone.mutable_data(), 1, static_cast<std::size_t>(everyone.size()));
    const py::dict info = info_of(set, 0, everyone);
    if (!has_final()) return results(set[0], set, info);
    const py::array ended = find_ended(set);
    if (!ended_.empty()) {
      info[final_obs_] = set[first_final()];
      info[final_obs_mask_] = ended;
      info[final_info_] = info_of(set, first_final(), ended);
      info[final_info_mask_] = ended;
    }
    return results(set[0], set, info);
  }

  /// What Gymnasium's `Env.step` returns, from arrays without an axis of slots.
  [[nodiscard]] py::tuple for_env(const Set& set) const {
    const py::dict info;
    for (std::size_t at = 1; at < names_.size(); ++at) info[names_[at]] = plain(set[at]);
    return py::make_tuple(set[0], plain(set[rewards()]), plain(set[rewards() + 1]),
                          plain(set[rewards() + 2]), info);
  }

  /// An array without axes as a number: Python's own, where Gymnasium batches that as this type.
  static py::object plain(const py::array& array) {
    if (array.ndim() > 0) return array;
    const char kind = array.dtype().kind();
    if (kind == 'b') return py::bool_(*static_cast<const bool*>(array.data()));
    if (array.itemsize() != 8 || kind == 'u') return array[py::tuple()];
    if (kind == 'f') return py::float_(*static_cast<const double*>(array.data()));
    return py::int_(*static_cast<const std::int64_t*>(array.data()));
  }

 private:
  [[nodiscard]] py::tuple results(py::handle observed, const Set& set, const py::dict& info) const {
    return py::make_tuple(observed, set[rewards()], set[rewards() + 1], set[rewards() + 2], info);
  }

  [[nodiscard]] py::dict info_of(const Set& set, std::size_t first, const py::array& mask) const {
    py::dict info;
    for (std::size_t at = 1; at < names_.size(); ++at) {
      info[names_[at]] = set[first + at];
      info[mask_names_[at]] = mask;
    }
    return info;
  }

  /// Returns a flag for each slot, and lists those that are set in `ended_`.
  py::array find_ended(Set& set) {
    py::array ended = ended_flags_.take();
    const std::span<std::uint8_t> flags = span_of<std::uint8_t>(ended);
    const std::span<std::uint8_t> terminated = span_of<std::uint8_t>(set[rewards() + 1]);
    std::transform(terminated.begin(), terminated.end(),
                   span_of<std::uint8_t>(set[rewards() + 2]).begin(), flags.begin(),
                   std::bit_or<std::uint8_t>{});
    ended_.clear();
    const std::string_view text{reinterpret_cast<const char*>(flags.data()), flags.size()};
    for (std::size_t slot = text.find('\1'); slot < text.size(); slot = text.find('\1', slot + 1)) {
      ended_.push_back(slot);
    }
    for (std::size_t at = first_final(); at < set.size(); ++at)
      pools_[at].note_written(set[at], ended_);
    return ended;
  }

  /// The caller's arrays at their places in a Set, and null at the others.
  [[nodiscard]] std::vector<py::object> accept(const py::object& out) const {
    std::vector<py::object> given(pools_.size());
    if (!py::isinstance<py::tuple>(out) && !py::isinstance<py::list>(out)) {
      accept_part(out, 0, "out", given);
    } else if (const py::tuple parts{out}; parts.size() == 5) {
      const std::array<std::size_t, 5> places{0, rewards(), rewards() + 1, rewards() + 2, 0};
      for (std::size_t at = 0; at < places.size(); ++at) {
        accept_part(py::object(parts[at]), places[at], "out[" + std::to_string(at) + ']', given);
      }
    } else {
      refuse("out", out, "an array, or five parts as a step returns them");
    }
    refuse_overlap(given);
    return given;
  }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than the final info.
  void accept_part(py::handle part, std::size_t place, const std::string& what,
                   std::vector<py::object>& given) const {
    if (part.is_none()) return;
    const bool is_first = place == 0 || place == first_final();
    if (!is_first || !py::isinstance<py::dict>(part)) {
      given[place] = pools_[place].accept(part, what);
      return;
    }
    for (const auto& [key, value] : py::reinterpret_borrow<py::dict>(part)) {
      const std::string name = from_python<std::string>(key, "a key of " + what);
      const std::string inner = (what + "['").append(name) + "']";
      const auto is_key = [&name](const py::str& own) { return std::string(own) == name; };
      const auto own = std::find_if(names_.begin(), names_.end(), is_key);
      if (own != names_.end()) {
        const std::size_t at = place + static_cast<std::size_t>(own - names_.begin());
        if (!value.is_none()) given[at] = pools_[at].accept(value, inner);
      } else if (place == 0 && has_final() && (is_key(final_obs_) || is_key(final_info_))) {
        accept_part(value, first_final(), inner, given);
      } else if (std::any_of(mask_names_.begin(), mask_names_.end(), is_key) ||
                 is_key(final_obs_mask_) || is_key(final_info_mask_)) {
        static_cast<void>(flags_.accept(value, inner));  // The vector environment fills a mask.
      } else {
        throw Error(inner + " is no output of this batch");
      }
    }
  }

  static void refuse_overlap(const std::vector<py::object>& given) {
    std::vector<std::pair<std::uintptr_t, std::uintptr_t>> ranges;
    for (const py::object& each : given) {
      if (!each) continue;
      const auto array = py::reinterpret_borrow<py::array>(each);
      const auto first = reinterpret_cast<std::uintptr_t>(array.data());
      ranges.emplace_back(first, first + static_cast<std::uintptr_t>(array.nbytes()));
    }
    std::sort(ranges.begin(), ranges.end());
    const auto overlap = [](const auto& a, const auto& b) { return a.second > b.first; };
    if (std::adjacent_find(ranges.begin(), ranges.end(), overlap) == ranges.end()) return;
    throw Error("two arrays of out share memory; each output needs its own");
  }

  std::vector<py::str> names_;
  std::vector<py::str> mask_names_;
  py::str final_obs_{"final_obs"};
  py::str final_obs_mask_{"_final_obs"};
  py::str final_info_{"final_info"};
  py::str final_info_mask_{"_final_info"};
  ArrayPool flags_;
  ArrayPool ended_flags_;
  std::vector<ArrayPool> pools_;
  std::vector<std::size_t> ended_;
};

}  // namespace souiller::python
