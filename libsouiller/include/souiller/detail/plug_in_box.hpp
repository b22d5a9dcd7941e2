// How a state holds a plug-in of the user's own, whatever its type.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <typeinfo>
#include <utility>

#include "souiller/checksum.hpp"

namespace souiller::detail {

/// Copies of a state share a plug-in, unless this is true of its type. Python's garbage collector
/// needs each state to have a reference of its own.
template <class T>
inline constexpr bool is_copied_with_state = false;

/// Its address stands for a type, since a program may have no RTTI. Each shared library may have a
/// tag of its own for one type, and only RTTI can tell that.
struct TypeTag {
  [[nodiscard]] bool is(const TypeTag& other) const {
    return this == &other || (info != nullptr && other.info != nullptr && *info == *other.info);
  }

  const std::type_info* info;
};

template <class T>
const TypeTag* tag_of() {
#ifdef __cpp_rtti
  static TypeTag tag{&typeid(T)};
#else
  static TypeTag tag{nullptr};
#endif
  return &tag;
}

/// What generators and placements have in common. It counts its own holders, so that a box is one
/// word.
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

  const TypeTag* type = nullptr;
  bool is_shared = true;

 private:
  std::atomic<std::size_t> holders_ = 1;
};

/// The number of a built-in plug-in, or else a value of any type behind `Interface`. `Model<T>`
/// implements that for its `value`. Both share one word, since each pure step copies it.
template <class Interface, template <class> class Model>
class PlugInBox {
 public:
  explicit PlugInBox(std::size_t built_in = 0) : word_(built_in) {}

  template <class T>
  PlugInBox(std::in_place_t /*tag*/, T value) : word_(word_of(new Model<T>(std::move(value)))) {
    held().type = tag_of<T>();
    held().is_shared = !is_copied_with_state<T>;
  }

  PlugInBox(const PlugInBox& other) : word_(other.word_) {
    if (is_own()) [[unlikely]] {
      word_ = word_of(held().for_copy());
    }
  }

  PlugInBox(PlugInBox&& other) noexcept : word_(other.word_) {
    if (is_own()) other.word_ = 0;
  }

  PlugInBox& operator=(const PlugInBox& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    if (word_ != other.word_) [[unlikely]] {
      *this = PlugInBox{other};
    }
    return *this;
  }

  PlugInBox& operator=(PlugInBox&& other) noexcept {
    if (word_ != other.word_) [[unlikely]] {
      PlugInBox taken{std::move(other)};
      std::swap(word_, taken.word_);
    }
    return *this;
  }

  ~PlugInBox() {
    if (is_own()) [[unlikely]] {
      held().release();
    }
  }

  /// No object has an address as low as a built-in plug-in's number.
  [[nodiscard]] bool is_own() const { return word_ >= 64; }

  /// If it `is_own`, this is no built-in plug-in's number.
  [[nodiscard]] std::size_t built_in() const { return word_; }

  // Only if it `is_own`.
  [[nodiscard]] const Interface& own() const { return static_cast<const Interface&>(held()); }
  Interface& to_change() {
    word_ = word_of(held().for_change());
    return static_cast<Interface&>(held());
  }

  /// Null unless it holds a `T`.
  template <class T>
  [[nodiscard]] const T* target() const {
    if (!is_own() || !held().type->is(*tag_of<T>())) return nullptr;
    return &static_cast<const Model<T>&>(held()).value;
  }

 private:
  static std::uintptr_t word_of(PlugIn* held) { return reinterpret_cast<std::uintptr_t>(held); }

  // NOLINTNEXTLINE(performance-no-int-to-ptr): it was one.
  [[nodiscard]] PlugIn& held() const { return *reinterpret_cast<PlugIn*>(word_); }

  std::uintptr_t word_;
};

}  // namespace souiller::detail
