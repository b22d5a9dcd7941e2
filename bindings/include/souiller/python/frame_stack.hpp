#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace souiller::python {

/// The last few observations of each slot of a batch. As in Gymnasium's FrameStackObservation, the
/// oldest comes first, and an episode begins with copies of its first one.
class FrameStack {
 public:
  FrameStack(std::size_t slots, std::size_t depth, std::size_t frame_bytes)
      : slots_(slots), depth_(depth), bytes_(frame_bytes), frames_(slots * depth * frame_bytes) {}

  /// Drops the oldest frames. Returns the place for the new ones, slot after slot.
  std::span<std::byte> advance() {
    newest_ = (newest_ + 1) % depth_;
    return {frame(depth_ - 1, 0), slots_ * bytes_};
  }

  std::span<std::byte> newest(std::size_t slot) { return {frame(depth_ - 1, slot), bytes_}; }

  /// Makes all of a slot's frames its newest.
  void restart(std::size_t slot);

  /// `stacks` has all the frames of one slot, and then those of the next.
  void write_all(std::span<std::byte> stacks);

  /// The same for one slot, whose newest frame is instead its part of `last_frames`.
  void write_final(std::size_t slot, std::span<const std::byte> last_frames,
                   std::span<std::byte> stacks);

  /// The reverse of `write_all`.
  void read_all(std::string_view stacks);

 private:
  /// The frames of one step are together, so that a batch can write them in place.
  std::byte* frame(std::size_t place, std::size_t slot) {
    return frames_.data() + ((newest_ + 1 + place) % depth_ * slots_ + slot) * bytes_;
  }

  std::size_t slots_;
  std::size_t depth_;
  std::size_t bytes_;
  std::size_t newest_ = 0;
  std::vector<std::byte> frames_;
};

}  // namespace souiller::python
