#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <string>

#include "common/storage/error_log.hpp"
#include "common/storage/files.hpp"

namespace common {

/// Keeps what is in progress on the disk, for the next start if this run is cut off. It writes on a
/// thread of its own, so that a slow disk never stalls a game. Each run of a program locks a file
/// of its own, so a file without a lock is one that was left behind.
class Autosave {
 public:
  /// How much play a kill may lose.
  static constexpr std::chrono::seconds interval{2};

  /// `folder` is the programs' data folder, or empty if there is none.
  Autosave(const std::string& folder, std::string program, ErrorLog& errors);

  /// Takes over a file that an earlier run has left, if `read` accepts one. Call it before `save`.
  void recover(const std::function<void(std::string_view text, const std::string& path)>& read);

  /// `text` runs on the other thread, so it must own what it uses. It may be skipped for a later
  /// one.
  void save(std::function<std::string()> text);
  void clear();

  /// Waits until the disk is up to date.
  void flush();

 private:
  void write_all();
  void write(const std::string& text);
  void report_failure();

  std::string folder_;
  std::string program_;
  ErrorLog& errors_;
  bool in_use_ = false;
  bool has_reported_ = false;

  // The writing thread's own, once it has started.
  std::string path_;
  std::unique_ptr<FileWriter> writer_;

  std::mutex mutex_;  ///< Guards the next three.
  std::function<std::string()> next_;
  bool writing_ = false;
  std::string failure_;

  std::future<void> thread_;  ///< Last, so that it ends before the rest is destroyed.
};

}  // namespace common
