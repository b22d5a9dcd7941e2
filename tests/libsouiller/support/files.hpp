#pragma once

#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

namespace souiller::test {

inline std::string file_bytes(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  return {std::istreambuf_iterator<char>{file}, {}};
}

/// The version-1 files of tests/samples stay as they are for ever.
inline std::string sample(const std::string& name) {
  std::string bytes = file_bytes(std::string(SOUILLER_SAMPLES) + '/' + name);
  if (bytes.empty()) throw std::runtime_error("there is no sample " + name);
  return bytes;
}

/// The folder of other people's files, with its slash. It is empty if there is none.
inline std::string corpus() {
  const char* const folder = std::getenv("SOUILLER_CORPUS");
  return folder == nullptr || *folder == '\0' ? "" : std::string(folder) + '/';
}

inline std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

inline std::string in_utf16(const std::string& latin1, bool big_endian) {
  std::string wide;
  for (const char byte : latin1)
    wide += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
  return wide;
}

/// An ASCII file, as editors, other systems and slots of a fixed size leave it.
inline std::vector<std::string> as_people_save_it(const std::string& text) {
  return {replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          replaced(text, "\n", " \t\n\n  "),
          replaced(text, " ", "\xc2\xa0"),
          "\xef\xbb\xbf" + text,
          "\xff\xfe" + in_utf16(replaced(text, "\n", "\r\n"), false),
          "\xfe\xff" + in_utf16(text, true),
          text.substr(0, text.size() - 1),
          text + '\x1a',
          text + std::string(100, '\0'),
          "\xff\xfe" + in_utf16(text, false) + std::string(7, '\0'),
          "\xfe\xff" + in_utf16(text, true) + std::string(7, '\0')};
}

inline std::string in_capitals(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}

}  // namespace souiller::test
