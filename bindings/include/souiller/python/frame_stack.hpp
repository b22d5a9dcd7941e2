#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "souiller/engine/outputs.hpp"

namespace souiller::python {

/// The last few observations of each row, which is an agent in a slot. As in Gymnasium's
/// FrameStackObservation, the oldest comes first, and an episode begins with copies of its first.
class FrameStack {
 public:
  FrameStack(std::size_t rows, std::size_t depth, std::size_t frame_bytes)
      : rows_(rows), depth_(depth), bytes_(frame_bytes), frames_(rows * depth * frame_bytes) {}

  /// The newest frame of each row in turn.
  std::span<std::byte> newest() { return {frame(depth_ - 1, 0), rows_ * bytes_}; }

  /// Makes the oldest frames the place for the newest.
  void advance() { newest_ = (newest_ + 1) % depth_; }

  /// Makes all of a row's frames its newest.
  void restart(std::size_t row) {
    for (std::size_t place = 0; place + 1 < depth_; ++place) {
      std::memcpy(frame(place, row), frame(depth_ - 1, row), bytes_);
    }
  }

  /// `stacks` has all the frames of one row, and then those of the next.
  void write_all(std::span<std::byte> stacks) {
    std::vector<const std::byte*> firsts(depth_);
    for (std::size_t place = 0; place < depth_; ++place) firsts[place] = frame(place, 0);
    std::byte* out = stacks.data();
    for (std::size_t at = 0; at < rows_ * bytes_; at += bytes_) {
      for (const std::byte* const first : firsts) {
        std::memcpy(out, first + at, bytes_);
        out += bytes_;
      }
    }
  }

  /// The same for one row, whose newest frame is instead its part of `last_frames`.
  void write_final(std::size_t row, std::span<const std::byte> last_frames,
                   std::span<std::byte> stacks) {
    for (std::size_t place = 0; place < depth_; ++place) {
      std::memcpy(&stacks[(row * depth_ + place) * bytes_],
                  place + 1 < depth_ ? frame(place, row) : &last_frames[row * bytes_], bytes_);
    }
  }

  /// The reverse of `write_all`.
  void read_all(std::string_view stacks) {
    engine::detail::check_items("the stacked frames", stacks.size(), frames_.size());
    for (std::size_t at = 0; at < rows_ * depth_; ++at) {
      std::memcpy(frame(at % depth_, at / depth_), &stacks[at * bytes_], bytes_);
    }
  }

 private:
  /// The frames of one step are together, so that a batch can write them in place.
  std::byte* frame(std::size_t place, std::size_t row) {
    return frames_.data() + ((newest_ + 1 + place) % depth_ * rows_ + row) * bytes_;
  }

  std::size_t rows_;
  std::size_t depth_;
  std::size_t bytes_;
  std::size_t newest_ = 0;
  std::vector<std::byte> frames_;
};

}  // namespace souiller::python
