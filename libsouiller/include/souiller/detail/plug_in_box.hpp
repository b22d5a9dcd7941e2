// How a state holds a plug-in of the user's own, whatever its type.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <utility>

#include "souiller/checksum.hpp"

namespace souiller::detail {

/// Copies of a state share a plug-in, unless this is true of its type. Python's garbage collector
/// needs each state to have a reference of its own.
template <class T>
inline constexpr bool is_copied_with_state = false;

/// An address that stands for a type, since a program may have no RTTI.
template <class T>
const void* tag_of() {
  static char tag = 0;
  return &tag;
}

/// What generators and placements have in common. It counts its own holders: with a shared_ptr for
/// each, a pure step with built-in plug-ins takes a tenth longer.
class PlugIn {
 public:
  PlugIn() = default;
  PlugIn(const PlugIn& other) : type(other.type), is_shared(other.is_shared) {}
  PlugIn& operator=(const PlugIn&) = delete;
  virtual ~PlugIn() = default;

  [[nodiscard]] virtual std::unique_ptr<PlugIn> clone() const = 0;
  virtual void add_to(Checksum& checksum) const = 0;

  /// `other` holds a value of the same type.
  [[nodiscard]] virtual bool equals(const PlugIn& other) const = 0;

  /// What a new holder gets.
  PlugIn* for_copy();
  /// What a holder swaps it for, to make a change that no other may see.
  PlugIn* for_change();
  void release() noexcept;

  const void* type = nullptr;
  bool is_shared = true;

 private:
  std::atomic<std::size_t> holders_ = 1;
};

/// A value of any type behind `Interface`, or nothing. `Model<T>` implements that for its `value`.
template <class Interface, template <class> class Model>
class PlugInBox {
 public:
  PlugInBox() = default;

  template <class T>
  PlugInBox(std::in_place_t /*tag*/, T value) : held_(new Model<T>(std::move(value))) {
    held_->type = tag_of<T>();
    held_->is_shared = !is_copied_with_state<T>;
  }

  PlugInBox(const PlugInBox& other) {
    if (other.held_ != nullptr) [[unlikely]] {
      held_ = other.held_->for_copy();
    }
  }
  PlugInBox(PlugInBox&& other) noexcept : held_(std::exchange(other.held_, nullptr)) {}

  PlugInBox& operator=(const PlugInBox& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    if (held_ != other.held_) *this = PlugInBox{other};
    return *this;
  }
  PlugInBox& operator=(PlugInBox&& other) noexcept {
    if (held_ != other.held_) [[unlikely]] {
      std::swap(held_, other.held_);
    }
    return *this;
  }

  ~PlugInBox() {
    if (held_ != nullptr) [[unlikely]] {
      held_->release();
    }
  }

  explicit operator bool() const { return held_ != nullptr; }
  const Interface& operator*() const { return static_cast<const Interface&>(*held_); }
  const Interface* operator->() const { return &**this; }

  Interface& to_change() {
    held_ = held_->for_change();
    return static_cast<Interface&>(*held_);
  }

  /// Null unless it holds a `T`.
  template <class T>
  [[nodiscard]] const T* target() const {
    if (held_ == nullptr || held_->type != tag_of<T>()) return nullptr;
    return &static_cast<const Model<T>&>(*held_).value;
  }

 private:
  PlugIn* held_ = nullptr;
};

}  // namespace souiller::detail
