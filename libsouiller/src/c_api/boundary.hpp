// The conventions of souiller.h, written once: errors, handles, buffers and structs that can grow.
#pragma once

#include <algorithm>
#include <cstring>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/error.hpp"
#include "souiller/souiller.h"

namespace souiller::c_api {

/// Call it in a catch block. It keeps the exception's message, and returns its kind.
souiller_result report_exception() noexcept;

/// Every function of the C API runs inside this, so that no exception leaves it.
template <class Action>
souiller_result guarded(const Action& action) noexcept {
  try {
    action();
    return SOUILLER_OK;
  } catch (...) {
    return report_exception();
  }
}

[[noreturn]] void fail_null(const char* name);

/// `name` is the parameter's, for the error if the pointer is null.
template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) fail_null(name);
  return *pointer;
}

/// Gives the caller a new handle, or null if `make` fails.
template <class Handle, class Make>
souiller_result create(Handle** handle, const char* name, const Make& make) noexcept {
  return guarded([&] {
    required(handle, name) = nullptr;
    // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): `guarded` reports it.
    *handle = new Handle{make()};
  });
}

/// A text's bytes up to its first zero, after which a slot may hold the rest of an older text.
/// UTF-16 has zeros of its own, so it stays whole.
std::string_view text_of(const char* text, std::size_t length);

void check_array(const void* items, std::int32_t count, const char* name);

template <class Item, class Convert>
auto vector_of(const Item* items, std::int32_t count, const char* name, Convert convert) {
  check_array(items, count, name);
  std::vector<std::decay_t<std::invoke_result_t<Convert, Item>>> converted;
  std::transform(items, items + count, std::back_inserter(converted), convert);
  return converted;
}

/// Whether to write `needed` items: not if the caller asks only for their count.
bool should_fill(const void* buffer, std::size_t capacity, std::uint64_t needed);

template <class Items, class Item, class Convert>
void give_items(const Items& items, Item* buffer, std::size_t capacity, std::size_t* count,
                Convert convert) {
  required(count, "count") = items.size();
  if (!should_fill(buffer, capacity, items.size())) return;
  std::transform(items.begin(), items.end(), buffer, convert);
}

void give_text(const std::string& text, char* buffer, std::size_t capacity, std::size_t* count);

/// The size that a struct had when it was first released. One that grows needs a specialisation.
template <class Struct>
inline constexpr std::size_t first_size = sizeof(Struct);

/// Refuses a size that no release of the struct can have, such as one that was never set.
void check_struct_size(std::size_t size, std::size_t first, const char* name);

/// Refuses fields of a later release, unless they are 0 and so ask for nothing new.
void check_unknown_fields(const void* given, std::size_t size, std::size_t known, const char* name);

template <class Struct>
Struct read_struct(const Struct* given, const char* name) {
  const std::size_t size = required(given, name).size;
  check_struct_size(size, first_size<Struct>, name);
  check_unknown_fields(given, size, sizeof(Struct), name);
  Struct known{};
  std::memcpy(&known, given, std::min(size, sizeof(Struct)));
  return known;
}

/// Writes as much as the caller's struct holds, and 0 to the fields of a later release.
template <class Struct>
void write_struct(Struct known, Struct* given, const char* name) {
  known.size = required(given, name).size;
  check_struct_size(known.size, first_size<Struct>, name);
  std::memset(given, 0, known.size);
  std::memcpy(given, &known, std::min<std::size_t>(known.size, sizeof(Struct)));
}

/// The same for rules, which would be other rules without a field that the caller's struct lacks.
template <class Struct>
void write_rules(const Struct& known, Struct* given) {
  const std::string_view bytes{reinterpret_cast<const char*>(&known), sizeof known};
  const std::size_t needed = std::max(bytes.find_last_not_of('\0') + 1, first_size<Struct>);
  check_struct_size(required(given, "rules").size, needed, "rules");
  write_struct(known, given, "rules");
}

constexpr std::int32_t flag(bool value) { return value ? 1 : 0; }

}  // namespace souiller::c_api
