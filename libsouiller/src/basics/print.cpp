#include "souiller/detail/print.hpp"

#include <ostream>

std::ostream& souiller::detail::print(std::ostream& out, std::string_view text) {
  return out << text;
}
