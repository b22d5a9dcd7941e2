#include "souiller/detail/names.hpp"

#include "basics/text/encoding.hpp"
#include "souiller/error.hpp"

namespace souiller::detail {

std::size_t index_of_name(std::string_view kind, std::string_view name,
                          std::span<const std::string_view> names) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return index;
  }
  std::string message = "unknown " + std::string(kind) + ' ' + in_quotes(name) + "; choose ";
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) message += index + 1 < names.size() ? ", " : " or ";
    message += names[index];
  }
  fail(message);
}

}  // namespace souiller::detail
