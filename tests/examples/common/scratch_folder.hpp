#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace common {

/// A new, empty folder with a name that is not ASCII. It goes when this does.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  /// Writes a file, and returns its path.
  // NOLINTNEXTLINE(modernize-use-nodiscard): the path is only a convenience.
  std::string put(const std::string& name, std::string_view bytes) const {
    const std::filesystem::path file = path + "/" + name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file.string();
  }

  const std::string path = (std::filesystem::canonical(std::filesystem::temp_directory_path()) /
                            ("données-" + std::to_string(std::random_device{}())))
                               .string();
};

/// A board of 4 x 2 with one wall.
inline constexpr std::string_view tiny_level =
    "name = Tiny\nstart\n######\n#@   #\n#  # #\n######\nend\n";

}  // namespace common
