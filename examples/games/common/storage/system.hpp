// What files.cpp needs of POSIX or Win32. Failures are std::system_errors, and
// filesystem_errors where they have a path to blame.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace common::os {

using Path = std::filesystem::path;

/// With the system's own separators, so that a file has one spelling.
[[nodiscard]] Path to_path(const std::string& utf8);
[[nodiscard]] std::string to_utf8(const Path& path);

/// The folder for all programs' data. Empty if there is none.
[[nodiscard]] Path data_home();

/// Makes the file if need be, and locks it while the result lives. Null if another holds its lock.
[[nodiscard]] std::shared_ptr<void> try_lock(const Path& path);

/// Makes a new file at `path`, with the mode and owner of `model` if that exists. Returns once the
/// bytes are on the disk.
void write_through(const Path& path, std::string_view bytes, const Path& model);

/// Renames in one step, over any file at `to`.
void replace(const Path& from, const Path& to);

}  // namespace common::os
