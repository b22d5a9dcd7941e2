#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "common/storage/error_log.hpp"
#include "common/storage/files.hpp"

namespace common {

/// Keeps for the next start all that no other file holds: what is in progress, and what could not
/// be saved. It writes on a thread of its own, so that a slow disk never stalls a game. Each run of
/// a program locks a file of its own, so a file without a lock is one that was left behind.
class Autosave {
 public:
  /// How much play a kill may lose.
  static constexpr std::chrono::seconds interval{2};

  /// `folder` is the programs' data folder, or empty if there is none.
  Autosave(const std::string& folder, std::string program, ErrorLog& errors);

  /// Takes over each file of an earlier run for which `read` returns true, the newest first. The
  /// next `save` or `clear` replaces them all. Call this before either.
  void recover(const std::function<bool(std::string_view text, const std::string& path)>& read);

  /// `text` runs on the other thread, so it must own what it uses. It may be skipped for a later
  /// one.
  void save(std::function<std::string()> text);
  void clear();

  /// Waits for the disk. Returns why it is not up to date, or an empty string if it is.
  std::string flush();

  /// Whether a write is under way, or the last one failed.
  [[nodiscard]] bool is_behind();

 private:
  void write_all();
  void write(const std::string& text);
  void report_failure();

  std::string folder_;
  std::string program_;
  ErrorLog& errors_;
  bool in_use_ = false;
  bool has_reported_ = false;

  /// The writing thread's own, once it has started. It writes to the first.
  std::vector<FileWriter> files_;
  std::string on_disk_;  ///< That thread's too: a text that one of them holds.

  std::mutex mutex_;  ///< Guards the next three.
  std::function<std::string()> next_;
  bool writing_ = false;
  std::string failure_;  ///< Of the last write.

  std::future<void> thread_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace common
