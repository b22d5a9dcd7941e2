#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace souiller::snake::detail {

/// An array that takes the engine's signed indices.
template <class Value>
class Table {
 public:
  Table() = default;
  explicit Table(int size) : values_(static_cast<std::size_t>(size)) {}

  [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }
  Value& operator[](int index) { return values_.data()[index]; }
  const Value& operator[](int index) const { return values_.data()[index]; }
  void fill(const Value& value) { std::fill(values_.begin(), values_.end(), value); }

 private:
  std::vector<Value> values_;
};

}  // namespace souiller::snake::detail
