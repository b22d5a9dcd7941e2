// How a state holds a plug-in of the user's own, whatever its type.
#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "souiller/checksum.hpp"
#include "souiller/detail/inlining.hpp"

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

/// What generators and placements have in common. `Interface` derives from it.
template <class Interface>
struct PlugIn {
  virtual ~PlugIn() = default;

  [[nodiscard]] virtual std::shared_ptr<Interface> clone() const = 0;
  virtual void add_to(Checksum& checksum) const = 0;

  /// `other` holds a value of the same type.
  [[nodiscard]] virtual bool equals(const Interface& other) const = 0;

  const void* type = nullptr;
  bool is_shared = true;
};

/// A value of any type behind `Interface`, or nothing. `Model<T>` implements that for its `value`.
template <class Interface, template <class> class Model>
class PlugInBox {
 public:
  PlugInBox() = default;

  template <class T>
  PlugInBox(std::in_place_t /*tag*/, T value)
      : held_(std::make_shared<Model<T>>(std::move(value))) {
    held_->type = tag_of<T>();
    held_->is_shared = !is_copied_with_state<T>;
  }

  PlugInBox(const PlugInBox& other) : held_(other.held_) { part_if_unshared(); }
  PlugInBox(PlugInBox&&) noexcept = default;
  PlugInBox& operator=(PlugInBox&&) noexcept = default;
  ~PlugInBox() = default;

  PlugInBox& operator=(
      const PlugInBox& other) {  // NOLINT(bugprone-unhandled-self-assignment): it is handled.
    if (held_ == other.held_) return *this;
    held_ = other.held_;
    part_if_unshared();
    return *this;
  }

  explicit operator bool() const { return held_ != nullptr; }
  const Interface* operator->() const { return held_.get(); }
  const Interface& operator*() const { return *held_; }

  /// The value, for a change that no copy may see.
  Interface& to_change() {
    if (held_.use_count() > 1) part();
    // Another thread may only just have cloned the value and let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *held_;
  }

  /// Null unless it holds a `T`.
  template <class T>
  [[nodiscard]] const T* target() const {
    if (!held_ || held_->type != tag_of<T>()) return nullptr;
    return &static_cast<const Model<T>&>(*held_).value;
  }

 private:
  void part_if_unshared() {
    if (held_ && !held_->is_shared) [[unlikely]] {
      part();
    }
  }

  SOUILLER_DETAIL_NOINLINE void part() { held_ = held_->clone(); }

  std::shared_ptr<Interface> held_;
};

}  // namespace souiller::detail
