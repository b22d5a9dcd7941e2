#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/storage/error_log.hpp"
#include "common/storage/files.hpp"

namespace common {

/// A file that several programs change. A change is applied to what the file holds at that moment,
/// under its lock. One that can't be saved is kept in memory, and tried again with the next.
template <class Value>
class KeptFile {
 public:
  using Change = std::function<void(Value&)>;

  struct Format {
    /// Raises an Error for a file that is damaged or of a `newer_version`.
    std::function<Value(std::string_view text, const std::string& path)> read;
    std::function<std::string(const Value&)> write;
    std::size_t max_bytes = souiller::max_text_bytes;
    Value if_missing;     ///< It has no default, since that crashes GCC 12.
    std::string owner{};  ///< The path whose lock guards this file too, if it has none of its own.
  };

  /// With an empty `path` nothing is read or saved. `errors` must outlive this.
  KeptFile(std::string path, Format format, ErrorLog& errors)
      : path_(std::move(path)), format_(std::move(format)), errors_(&errors) {}

  [[nodiscard]] Value read() {
    Value value = format_.if_missing;
    try {
      value = load(nullptr);
    } catch (const souiller::Error& error) {
      if (std::exchange(last_complaint_, error.what()) != error.what())
        errors_->report(error.what());
    }
    return with_changes(std::move(value));
  }

  /// For a caller that holds the lock and is about to write. It raises what `read` only reports.
  [[nodiscard]] Value read_under(const FileWriter& writer) { return load(&writer); }

  void change(Change change) {
    unsaved_.push_back(std::move(change));
    flush();
  }

  /// Saves the changes that are not saved yet, if there are any.
  void flush() {
    if (path_.empty() || unsaved_.empty()) return;
    try {
      const FileWriter writer{locked_path()};
      const std::string text = format_.write(with_changes(load(&writer)));
      if (text.size() > format_.max_bytes) throw souiller::Error(path_ + " is full");
      writer.write_all({{path_, text}});
      unsaved_.clear();
      failure_.clear();
    } catch (const souiller::Error& error) {
      failure_ = error.what();
      errors_->report(not_saved + failure_);
    }
  }

  [[nodiscard]] bool is_saved() const { return unsaved_.empty(); }

  /// Why the last save failed. Empty if it did not.
  [[nodiscard]] const std::string& failure() const { return failure_; }

  /// For a file of which only the latest content matters.
  void replace(Value value) {
    unsaved_.clear();
    change([value = std::move(value)](Value& old) { old = value; });
  }

 private:
  [[nodiscard]] const std::string& locked_path() const {
    return format_.owner.empty() ? path_ : format_.owner;
  }

  /// Sets a damaged file aside. `writer` is null unless the caller holds the lock.
  // NOLINTNEXTLINE(misc-no-recursion): it calls itself once at most, with the lock.
  Value load(const FileWriter* writer) {
    if (path_.empty() || !file_exists(path_)) return format_.if_missing;
    const std::string text = read_file(path_, format_.max_bytes);
    std::string damage;
    try {
      return format_.read(text, path_);
    } catch (const souiller::Error& error) {
      if (error.newer_version()) throw;
      damage = error.what();
    }
    std::optional<FileWriter> own;
    try {
      if (writer != nullptr) {
        errors_->report(damage + ". It was set aside as " + file_name(writer->set_aside(path_)));
        return format_.if_missing;
      }
      own.emplace(locked_path());
    } catch (const souiller::Error& error) {
      throw souiller::Error(damage + "; " + error.what());
    }
    return load(&*own);  // Another program may have dealt with it meanwhile.
  }

  [[nodiscard]] Value with_changes(Value value) const {
    for (const Change& change : unsaved_) change(value);
    return value;
  }

  std::string path_;
  Format format_;
  ErrorLog* errors_;
  std::vector<Change> unsaved_;
  std::string failure_;
  std::string last_complaint_;  ///< So that a file that stays unreadable is reported once.
};

}  // namespace common
