#include "souiller/error.hpp"

#include <climits>

namespace souiller::detail {

void fail(const std::string& message) { throw Error(message); }

void rethrow(const Error& error) { throw Error(error); }

Error out_of_range(std::string_view name, std::int64_t value, std::int64_t lowest,
                   std::int64_t highest) {
  const std::string range =
      highest == INT_MAX || highest == INT64_MAX
          ? std::to_string(lowest) + " or more"
          : "from " + std::to_string(lowest) + " to " + std::to_string(highest);
  return Error{std::string(name) + " is " + std::to_string(value) + "; it must be " + range};
}

std::optional<Error> error_of(const std::function<void()>& action) {
  try {
    action();
    return std::nullopt;
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace souiller::detail
