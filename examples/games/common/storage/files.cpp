#include "common/storage/files.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <map>
#include <system_error>
#include <thread>

#include "common/storage/system.hpp"

namespace common {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot(const std::string& verb, const std::string& path,
                         const std::string& cause) {
  refuse_file("cannot " + verb + " " + path, cause);
}

/// Runs `action`, and puts a failure of the system's into words. Where the trouble is with another
/// file or folder than `path`, they name it.
template <class Action>
auto trying_to(const std::string& verb, const std::string& path, Action action) {
  try {
    return action();
  } catch (const fs::filesystem_error& error) {
    const bool is_elsewhere = !error.path1().empty() && error.path1() != os::to_path(path);
    cannot(verb, path,
           error.code().message() + (is_elsewhere ? " for " + os::to_utf8(error.path1()) : ""));
  } catch (const std::system_error& error) {
    cannot(verb, path, error.code().message());
  }
}

/// Those that are new are private to the user, as the XDG specification asks.
void make_folders(const fs::path& folder) {
  std::vector<fs::path> missing;
  for (fs::path part = folder; part.has_relative_path() && !fs::exists(part);
       part = part.parent_path()) {
    missing.push_back(part);
  }
  for (; !missing.empty(); missing.pop_back()) {
    if (fs::create_directory(missing.back())) fs::permissions(missing.back(), fs::perms::owner_all);
  }
}

FileWriter wait_for_turn(const std::string& path) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 2s;
  while (std::chrono::steady_clock::now() < deadline) {
    if (const auto writer = FileWriter::if_free(path)) return *writer;
    std::this_thread::sleep_for(2ms);
  }
  cannot("write", path, "another program has locked it");
}

/// Where a link leads, even if nothing is there yet. Writing replaces that file and not the link.
fs::path link_target(fs::path path) {
  static_cast<void>(fs::exists(path));  // Raises an error for links that go in a circle.
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// A rename would replace such a file without complaint.
void refuse_if_read_only(const std::string& verb, const std::string& path) {
  if (is_read_only(path)) cannot(verb, path, "Permission denied: the file is read-only");
}

}  // namespace

std::string data_folder() {
  const fs::path home = os::data_home();
  return home.empty() ? "" : os::to_utf8(home / "souiller");
}

bool file_exists(const std::string& path) {
  std::error_code ignored;
  return fs::status(os::to_path(path), ignored).type() != fs::file_type::not_found;
}

bool is_link(const std::string& path) {
  std::error_code ignored;
  return fs::is_symlink(os::to_path(path), ignored);
}

bool is_read_only(const std::string& path) {
  std::error_code ignored;
  const fs::perms mode = fs::status(os::to_path(path), ignored).permissions();
  return (mode & fs::perms::owner_write) == fs::perms::none;
}

std::string absolute_path(const std::string& path) {
  std::error_code error;
  const fs::path whole = fs::canonical(os::to_path(path), error);
  if (!error) return os::to_utf8(whole);
  return trying_to("find", path, [&] { return os::to_utf8(fs::absolute(os::to_path(path))); });
}

std::string file_name(const std::string& path) {
  return souiller::plain_text(os::to_utf8(os::to_path(path).filename()));
}

std::vector<std::string> files_in(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry{os::to_path(folder), error};
       !error && entry != fs::directory_iterator{}; entry.increment(error)) {
    std::error_code ignored;
    const std::string path = os::to_utf8(entry->path());
    if (entry->is_regular_file(ignored) && !file_name(path).starts_with('.')) paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::vector<std::string> newest_first(std::vector<std::string> paths) {
  std::map<std::string, fs::file_time_type> times;  // Read once, since they may change meanwhile.
  std::error_code ignored;
  for (const std::string& path : paths)
    times[path] = fs::last_write_time(os::to_path(path), ignored);
  std::stable_sort(paths.begin(), paths.end(),
                   [&](const auto& a, const auto& b) { return times[a] > times[b]; });
  return paths;
}

bool is_left_over(const std::string& path) {
  const std::string extension = os::to_utf8(os::to_path(path).extension());
  return extension == ".lock" || extension == ".tmp" || extension.starts_with(".damaged-");
}

void refuse_file(std::string_view path, const std::string& cause) {
  throw souiller::Error(souiller::plain_text(std::string{path} + ": " + cause, 1000));
}

void refuse_kind(std::string_view path, const std::string& kind) {
  std::string opener = "the program that wrote it";
  if (kind == "match-replay" || kind == "tour-replay") opener = "`souiller --replay`";
  if (kind.starts_with("snake-") || kind.starts_with("arena-") || kind.starts_with("tiles-"))
    opener = "`python -m souiller replay`";
  refuse_file(path, "this program can't show this " + kind + " file; open it with " + opener);
}

void remove_file(const std::string& path) {
  trying_to("remove", path, [&] { return fs::remove(os::to_path(path)); });
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const fs::path place = os::to_path(path);
  std::error_code error;
  const fs::file_status status = fs::status(place, error);
  if (error) cannot("read", path, error.message());
  // A pipe or a device has no size to check, and may never end.
  if (!fs::is_regular_file(status)) cannot("read", path, "it is not a file");

  // The size is that of the file that was opened, since another program may put a new one here.
  std::ifstream file{place, std::ios::binary | std::ios::ate};
  if (!file) cannot("read", path, std::generic_category().message(errno));
  const std::streamoff size = file.tellg();
  if (size < 0) cannot("read", path, "it has no size");
  if (static_cast<std::uintmax_t>(size) > max_bytes) {
    cannot("read", path,
           "its " + std::to_string(size) + " bytes are over the limit of " +
               std::to_string(max_bytes >> 20) + " MiB");
  }
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!file.seekg(0).read(bytes.data(), size)) cannot("read", path, "reading stopped part way");
  return bytes;
}

FileWriter::FileWriter(const std::string& path) : FileWriter(wait_for_turn(path)) {}

std::optional<FileWriter> FileWriter::if_free(const std::string& path) {
  FileWriter writer;
  writer.path_ = path;
  trying_to("write", path, [&] {
    make_folders(os::to_path(path).parent_path());
    writer.lock_ = os::try_lock(os::to_path(path + ".lock"));
  });
  return writer.lock_ ? std::optional{writer} : std::nullopt;
}

void FileWriter::write(std::string_view bytes) const { write_all({{path_, std::string{bytes}}}); }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): only the lock's holder may.
void FileWriter::write_all(const std::vector<FileContent>& files) const {
  // Under the lock one name will do, so what a kill leaves behind never piles up.
  const auto temporary = [](fs::path target) { return target += ".tmp"; };
  std::vector<fs::path> targets;
  try {
    for (const FileContent& file : files) {
      trying_to("write", file.path, [&] {
        make_folders(os::to_path(file.path).parent_path());
        const fs::path& target = targets.emplace_back(link_target(os::to_path(file.path)));
        refuse_if_read_only("write", file.path);
        os::write_through(temporary(target), file.bytes, target);
      });
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
      trying_to("write", files[index].path,
                [&] { os::replace(temporary(targets[index]), targets[index]); });
    }
  } catch (const souiller::Error&) {
    std::error_code ignored;
    for (const fs::path& target : targets) fs::remove(temporary(target), ignored);
    throw;
  }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): only the lock's holder may.
std::string FileWriter::set_aside(const std::string& path) const {
  return trying_to("set aside", path, [&] {
    if (is_link(path)) cannot("set aside", path, "it is a link");
    refuse_if_read_only("set aside", path);
    for (int number = 1;; ++number) {
      std::string fresh = path + ".damaged-" + std::to_string(number);
      if (fs::exists(os::to_path(fresh))) continue;
      os::replace(os::to_path(path), os::to_path(fresh));
      return fresh;
    }
  });
}

}  // namespace common
