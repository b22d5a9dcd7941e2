// Lets the library's sources read a JSON value of any library's type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace souiller::arena::detail {

/// A value is passed as a pointer to it. Each function but `kind` gets only its own kind.
struct JsonAccess {
  enum class Kind : std::uint8_t { null, integer, string, array, object, other };

  Kind (*kind)(const void* value);
  std::optional<std::int64_t> (*integer)(const void* value);  ///< Nothing if it is too large.
  std::string (*string)(const void* value);
  std::size_t (*size)(const void* array);
  const void* (*item)(const void* array, std::size_t index);
  const void* (*member)(const void* object, const char* key);  ///< Null if there is none.
};

struct JsonView {
  const void* value;
  const JsonAccess* access;
};

/// For a type with the interface of `nlohmann::json`.
template <class Json>
JsonView view_of(const Json& json) {
  using Kind = JsonAccess::Kind;
  static constexpr JsonAccess access{
      [](const void* pointer) {
        const Json& value = *static_cast<const Json*>(pointer);
        if (value.is_number_integer()) return Kind::integer;
        if (value.is_object()) return Kind::object;
        if (value.is_array()) return Kind::array;
        if (value.is_string()) return Kind::string;
        return value.is_null() ? Kind::null : Kind::other;
      },
      [](const void* pointer) {
        const Json& value = *static_cast<const Json*>(pointer);
        const auto number = value.template get<std::int64_t>();
        return value.is_number_unsigned() && number < 0 ? std::nullopt : std::optional{number};
      },
      [](const void* value) {
        return static_cast<const Json*>(value)->template get<std::string>();
      },
      [](const void* array) -> std::size_t { return static_cast<const Json*>(array)->size(); },
      [](const void* array, std::size_t index) -> const void* {
        return &(*static_cast<const Json*>(array))[index];
      },
      [](const void* pointer, const char* key) -> const void* {
        const Json& object = *static_cast<const Json*>(pointer);
        const auto found = object.find(key);
        return found == object.end() ? nullptr : &*found;
      }};
  return {&json, &access};
}

}  // namespace souiller::arena::detail
