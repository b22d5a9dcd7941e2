#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/storage/system.hpp"

namespace common::os {
namespace {

[[noreturn]] void raise_errno() { throw std::system_error(errno, std::generic_category()); }

[[noreturn]] void raise_errno_for(const Path& path) {
  throw std::filesystem::filesystem_error("", path, {errno, std::generic_category()});
}

/// It only owns the descriptor, and is null on failure.
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const Path& path, int flags, mode_t mode = 0666) {
  const int number = open(path.c_str(), flags | O_CLOEXEC, mode);
  return {number < 0 ? nullptr : fdopen(number, flags == O_RDONLY ? "r" : "w"), std::fclose};
}

/// Unless the variable is unset, empty or relative, which the XDG specification says to ignore.
Path folder_from(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

}  // namespace

Path to_path(const std::string& utf8) { return utf8; }
std::string to_utf8(const Path& path) { return path.string(); }

Path data_home() {
  if (Path chosen = folder_from("XDG_DATA_HOME"); !chosen.empty()) return chosen;
  const Path home = folder_from("HOME");
  if (home.empty()) return {};
#ifdef __APPLE__
  return home / "Library/Application Support";
#else
  return home / ".local/share";
#endif
}

std::shared_ptr<void> try_lock(const Path& path) {
  // NFS locks only a file that is open for writing. Elsewhere reading will do, which is all that
  // is allowed with a lock that root has left.
  const bool is_denied = access(path.c_str(), W_OK) != 0 && errno == EACCES;
  File file = open_file(path, is_denied ? O_RDONLY : O_RDWR | O_CREAT);
  if (!file) raise_errno_for(path);
  if (flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0) return file;
  if (errno != EWOULDBLOCK && errno != EINTR) raise_errno_for(path);
  return nullptr;
}

void write_through(const Path& path, std::string_view bytes, const Path& model) {
  std::signal(SIGXFSZ, SIG_IGN);  // Or a limit on file sizes would end the program.
  struct stat old {};
  const bool has_model = stat(model.c_str(), &old) == 0;
  unlink(path.c_str());  // What a killed program has left may be root's.
  File file = open_file(path, O_WRONLY | O_CREAT | O_EXCL, has_model ? mode_t{0600} : mode_t{0666});
  if (!file) raise_errno_for(errno == EEXIST ? path : path.parent_path());
  const int number = fileno(file.get());
  if (has_model) {
    // Only root may give a file away, and some file systems have no modes.
    std::ignore = fchown(number, old.st_uid, old.st_gid);
    fchmod(number, old.st_mode & 07777);
  }
  while (!bytes.empty()) {
    const ssize_t count = write(number, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) raise_errno();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  if (fsync(number) != 0 || std::fclose(file.release()) != 0) raise_errno();
}

void replace(const Path& from, const Path& to) {
  std::filesystem::rename(from, to);
  // This makes the new name last through a power cut. Not every file system can do it.
  if (const File folder = open_file(to.parent_path(), O_RDONLY)) fsync(fileno(folder.get()));
}

}  // namespace common::os
