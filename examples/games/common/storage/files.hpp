// Files that survive a kill, a full disk and a second program. All paths are UTF-8, and every
// failure is a souiller::Error that names the file and the cause.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/text.hpp"

namespace common {

/// Where the programs keep their files; it may not exist yet. Empty if the user has no home.
[[nodiscard]] std::string data_folder();

/// Whether anything has this path.
[[nodiscard]] bool file_exists(const std::string& path);

[[nodiscard]] bool is_link(const std::string& path);
[[nodiscard]] bool is_read_only(const std::string& path);

/// The same place, from any working folder.
[[nodiscard]] std::string absolute_path(const std::string& path);

/// The last part of a path, safe to show.
[[nodiscard]] std::string file_name(const std::string& path);

/// The paths of a folder's files, in order, without hidden ones. None if there is no such folder.
[[nodiscard]] std::vector<std::string> files_in(const std::string& folder);

/// The same paths, with the file that was written last in front.
[[nodiscard]] std::vector<std::string> newest_first(std::vector<std::string> paths);

/// Whether it is a lock, a temporary file or one that was set aside.
[[nodiscard]] bool is_left_over(const std::string& path);

[[nodiscard]] std::string read_file(const std::string& path,
                                    std::size_t max_bytes = souiller::max_text_bytes);

[[noreturn]] void refuse_file(std::string_view path, const std::string& cause);

/// Refuses a file of this `souiller::file_kind`, and says what opens it instead.
[[noreturn]] void refuse_kind(std::string_view path, const std::string& kind);

/// Says nothing if there is no such file.
void remove_file(const std::string& path);

struct FileContent {
  std::string path;
  std::string bytes;
};

/// Holds the sole right to change a file, and any that belong to it, against all other programs
/// that ask for it. Copies share the right, and the system frees it when its holder dies.
class FileWriter {
 public:
  /// Makes the file's folder if need be, and waits two seconds at most for its turn.
  explicit FileWriter(const std::string& path);
  /// The same without waiting. Nothing if another has the right.
  [[nodiscard]] static std::optional<FileWriter> if_free(const std::string& path);

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Whatever happens, the file then has either its old content or all of `bytes`. It keeps its
  /// mode, and a link to it stays a link. A read-only file is refused.
  void write(std::string_view bytes) const;

  /// The same for each of these, whose folders it makes. None is replaced before all are written.
  void write_all(const std::vector<FileContent>& files) const;

  /// Moves a file to a name that nothing has yet, and returns that path. A link or a read-only
  /// file is refused, since the user has put it there on purpose.
  [[nodiscard]] std::string set_aside(const std::string& path) const;

 private:
  FileWriter() = default;

  std::string path_;
  std::shared_ptr<void> lock_;
};

}  // namespace common
