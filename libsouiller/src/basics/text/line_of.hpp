#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace souiller::detail {

inline std::string word_of(std::string_view word) { return std::string(word); }
std::string word_of(std::integral auto number) { return std::to_string(number); }

inline std::string_view yes_or_no(bool value) { return value ? "yes" : "no"; }

/// A line of one of our own formats: the key, then the values, between spaces.
template <class... Values>
std::string line_of(const std::string& key, const Values&... values) {
  return (key + ... + (' ' + word_of(values))) + '\n';
}

}  // namespace souiller::detail
