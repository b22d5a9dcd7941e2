#include "common/strings.hpp"

#include <cctype>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "souiller/text.hpp"

namespace common {

std::string capitalised(std::string_view word) {
  std::string text{word};
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& names) {
  if (names.size() == 1) return names[0];
  return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::vector<std::string> wrapped(std::string_view text, std::size_t line_bytes) {
  std::vector<std::string> lines;
  while (text.size() > line_bytes) {
    std::size_t end = text.rfind(' ', line_bytes);
    if (end == std::string_view::npos || end == 0) end = line_bytes;
    while ((text[end] & 0xc0) == 0x80) --end;
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(text[end] == ' ' ? end + 1 : end);
  }
  lines.emplace_back(text);
  return lines;
}

void type_into(std::string& text, std::string_view typed, std::size_t max_characters) {
  if (typed == "\b") {
    while (!text.empty() && (text.back() & 0xc0) == 0x80) text.pop_back();
    if (!text.empty()) text.pop_back();
    return;
  }
  // The full stop keeps a space at the end from being trimmed, and shows that everything fitted.
  const std::string longer = text + std::string{typed} + '.';
  const std::string plain = souiller::plain_text(longer, max_characters + 1);
  text = plain == souiller::plain_text(longer) ? plain.substr(0, plain.size() - 1)
                                               : souiller::plain_text(longer, max_characters);
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  return fmt::format("{:%Y-%m-%d}", *std::localtime(&now));
}

}  // namespace common
