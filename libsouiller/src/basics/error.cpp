#include "souiller/error.hpp"

namespace souiller::detail {

void fail(const std::string& message) { throw Error(message); }

}  // namespace souiller::detail
