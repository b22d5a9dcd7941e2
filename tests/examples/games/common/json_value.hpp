#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace common {

/// The same for all texts that differ only in their spacing.
inline std::string value_of(const std::string& text) {
  return nlohmann::ordered_json::parse(text).dump();
}

}  // namespace common
