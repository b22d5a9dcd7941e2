#include "souiller/cell.hpp"

namespace souiller {

std::string to_string(Cell cell) {
  return '(' + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ')';
}

}  // namespace souiller
