#include "souiller/python/frame_stack.hpp"

#include <cstring>

#include "souiller/engine/detail/batch.hpp"

namespace souiller::python {

void FrameStack::restart(std::size_t slot) {
  for (std::size_t place = 0; place + 1 < depth_; ++place) {
    std::memcpy(frame(place, slot), newest(slot).data(), bytes_);
  }
}

void FrameStack::write_final(std::size_t slot, std::span<const std::byte> last_frames,
                             std::span<std::byte> stacks) {
  for (std::size_t place = 0; place < depth_; ++place) {
    std::memcpy(&stacks[(slot * depth_ + place) * bytes_],
                place + 1 < depth_ ? frame(place, slot) : &last_frames[slot * bytes_], bytes_);
  }
}

void FrameStack::write_all(std::span<std::byte> stacks) {
  std::vector<const std::byte*> firsts(depth_);
  for (std::size_t place = 0; place < depth_; ++place) firsts[place] = frame(place, 0);
  std::byte* out = stacks.data();
  for (std::size_t at = 0; at < slots_ * bytes_; at += bytes_) {
    for (const std::byte* const first : firsts) {
      std::memcpy(out, first + at, bytes_);
      out += bytes_;
    }
  }
}

void FrameStack::read_all(std::string_view stacks) {
  detail::check_items("the stacked frames", stacks.size(), frames_.size());
  for (std::size_t at = 0; at < slots_ * depth_; ++at) {
    std::memcpy(frame(at % depth_, at / depth_), &stacks[at * bytes_], bytes_);
  }
}

}  // namespace souiller::python
