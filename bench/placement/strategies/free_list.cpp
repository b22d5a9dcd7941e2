// A baseline: a list of the free cells, kept by swap and pop. An ask is one draw, but every tick
// updates the list, every copy takes it along, and its order depends on how the game went.
#include <vector>

#include "placement/strategy.hpp"

namespace souiller::bench {
namespace {

class FreeList {
 public:
  explicit FreeList(const snake::Position& position)
      : width_(position.rules().width),
        place_in_list_(static_cast<std::size_t>(width_) *
                       static_cast<std::size_t>(position.rules().height)) {
    for (int y = 0; y < position.rules().height; ++y) {
      for (int x = 0; x < width_; ++x) {
        if (position.is_free({x, y})) add({x, y});
      }
    }
  }

  void track(Cell vacated, const snake::Position& position) {
    if (position.tail() != vacated) add(vacated);
    remove(position.head());
  }

  template <class Rng>
  std::optional<Cell> operator()(const snake::Position& /*position*/, Rng& rng) const {
    const auto index = static_cast<int>(list_[uniform_below(rng, list_.size())]);
    return Cell{index % width_, index / width_};
  }

 private:
  [[nodiscard]] std::uint32_t index_of(Cell cell) const {
    return static_cast<std::uint32_t>(cell.y * width_ + cell.x);
  }

  void add(Cell cell) {
    place_in_list_[index_of(cell)] = static_cast<std::uint32_t>(list_.size());
    list_.push_back(index_of(cell));
  }

  void remove(Cell cell) {
    const std::uint32_t place = place_in_list_[index_of(cell)];
    list_[place] = list_.back();
    place_in_list_[list_[place]] = place;
    list_.pop_back();
  }

  int width_;
  std::vector<std::uint32_t> list_;
  std::vector<std::uint32_t> place_in_list_;
};

const bool free_list_added = add_strategy<FreeList>("free_list");

}  // namespace
}  // namespace souiller::bench
