#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "souiller/arena/formats/detail/json.hpp"
#include "souiller/error.hpp"

namespace souiller::arena::detail {

/// A JSON value that knows its path, such as "board.snakes[1].health", for errors. It refers to the
/// node that it came from, which must outlive it.
class JsonNode {
 public:
  /// Errors call the root by its `name`, and begin the paths below it with `prefix`.
  JsonNode(JsonView root, const char* name, const char* prefix = "")
      : view_(root), name_(name), key_(prefix) {}

  /// A member of an object. One that is null counts as missing.
  [[nodiscard]] std::optional<JsonNode> find(const char* key) const& {
    expect(Kind::object, "an object");
    const void* const found = view_.access->member(view_.value, key);
    if (found == nullptr || view_.access->kind(found) == Kind::null) return std::nullopt;
    return JsonNode{*this, found, key, 0};
  }

  JsonNode operator[](const char* key) const& {
    if (const std::optional<JsonNode> found = find(key)) return *found;
    JsonNode{*this, nullptr, key, 0}.refuse("is missing");
  }

  [[nodiscard]] bool has(const char* key) const {
    expect(Kind::object, "an object");
    return view_.access->member(view_.value, key) != nullptr;
  }

  /// Calls `visit` with each item of an array.
  template <class Visit>
  void for_each(std::size_t most, Visit visit) const {
    expect(Kind::array, "an array");
    const std::size_t size = view_.access->size(view_.value);
    if (size > most) {
      refuse("has " + std::to_string(size) + " items; the limit is " + std::to_string(most));
    }
    for (std::size_t index = 0; index < size; ++index) {
      visit(JsonNode{*this, view_.access->item(view_.value, index), nullptr, index});
    }
  }

  [[nodiscard]] int integer(int lowest = INT_MIN, int highest = INT_MAX) const {
    const bool is_integer = view_.access->kind(view_.value) == Kind::integer;
    const auto number = is_integer ? view_.access->integer(view_.value) : std::nullopt;
    if (number && *number >= lowest && *number <= highest) return static_cast<int>(*number);
    refuse((number ? "is " + std::to_string(*number) + "; it " : "") +
           "must be a whole number from " + std::to_string(lowest) + " to " +
           std::to_string(highest));
  }

  [[nodiscard]] bool is_string() const { return view_.access->kind(view_.value) == Kind::string; }

  [[nodiscard]] std::string string() const {
    expect(Kind::string, "a string");
    return view_.access->string(view_.value);
  }

  /// Raises "PATH `cause`".
  [[noreturn]] void refuse(const std::string& cause) const {
    std::string path;
    const JsonNode* node = this;
    for (; node->parent_ != nullptr; node = node->parent_) {
      const std::string index = std::to_string(node->index_);
      path.insert(0, node->key_ != nullptr ? '.' + std::string(node->key_) : '[' + index + ']');
    }
    path = path.empty() ? name_ : node->key_ + path;
    souiller::detail::fail(path.substr(path[0] == '.' ? 1 : 0) + ' ' + cause);
  }

 private:
  using Kind = JsonAccess::Kind;

  JsonNode(const JsonNode& parent, const void* value, const char* key, std::size_t index)
      : view_{value, parent.view_.access}, parent_(&parent), key_(key), index_(index) {}

  void expect(Kind kind, const char* name) const {
    if (view_.access->kind(view_.value) != kind) refuse(std::string("must be ") + name);
  }

  JsonView view_;
  const char* name_ = "";
  const JsonNode* parent_ = nullptr;
  const char* key_ = nullptr;
  std::size_t index_ = 0;
};

}  // namespace souiller::arena::detail
