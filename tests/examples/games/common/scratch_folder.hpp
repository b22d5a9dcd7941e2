#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

#include "common/storage/system.hpp"

namespace common {

/// A new, empty folder with a name that is not ASCII. It goes when this does.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(os::to_path(path)); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(os::to_path(path), ignored);
  }

  /// Writes a file, and returns its path.
  // NOLINTNEXTLINE(modernize-use-nodiscard): the path is only a convenience.
  std::string put(const std::string& name, std::string_view bytes) const {
    const std::filesystem::path file = os::to_path(path + "/" + name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return os::to_utf8(file);
  }

  const std::string path =
      os::to_utf8(std::filesystem::canonical(std::filesystem::temp_directory_path()) / "") +
      "données-" + std::to_string(std::random_device{}());
};

/// A board of 4 x 2 with one wall.
inline constexpr std::string_view tiny_level =
    "name = Tiny\nstart\n######\n#@   #\n#  # #\n######\nend\n";

}  // namespace common
