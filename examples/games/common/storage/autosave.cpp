#include "common/storage/autosave.hpp"

#include <utility>

#include "common/storage/json.hpp"
#include "common/storage/kept_file.hpp"

namespace common {

Autosave::Autosave(const std::string& folder, std::string program, ErrorLog& errors)
    : folder_(folder.empty() ? "" : folder + "/unfinished"),
      program_(std::move(program)),
      errors_(errors) {}

void Autosave::recover(const std::function<bool(std::string_view, const std::string&)>& read) {
  for (const std::string& path : newest_first(files_in(folder_))) {
    if (!file_name(path).starts_with(program_ + '-') || is_left_over(path)) continue;
    errors_.reporting([&] {
      const std::optional<FileWriter> writer = FileWriter::if_free(path);
      const auto take = [&](std::string_view text, const std::string& source) {
        const bool taken = read(text, source);
        if (taken) on_disk_ = text;
        return taken;
      };
      KeptFile<bool> file{path, {take, {}, max_autosave_bytes, false}, errors_};
      if (!writer || !file.read_under(*writer)) return;
      files_.push_back(*writer);
      in_use_ = true;
    });
  }
}

void Autosave::save(std::function<std::string()> text) {
  if (folder_.empty()) return;
  report_failure();
  in_use_ = true;
  const std::lock_guard lock{mutex_};
  next_ = std::move(text);
  if (!std::exchange(writing_, true))
    thread_ = std::async(std::launch::async, [this] { write_all(); });
}

void Autosave::clear() {
  if (in_use_ || is_behind()) save([] { return ""; });
  in_use_ = false;
}

std::string Autosave::flush() {
  if (thread_.valid()) thread_.get();
  has_reported_ = false;
  report_failure();
  return folder_.empty() ? "there is no home folder" : failure_;
}

bool Autosave::is_behind() {
  const std::lock_guard lock{mutex_};
  return writing_ || !failure_.empty();
}

void Autosave::write_all() {
  std::unique_lock lock{mutex_};
  while (const std::function<std::string()> text = std::exchange(next_, {})) {
    lock.unlock();
    ErrorLog errors;
    errors.reporting([&] { write(text()); });
    lock.lock();
    failure_.clear();
    for (std::string& failure : errors.take()) failure_ = std::move(failure);
  }
  writing_ = false;
}

void Autosave::write(const std::string& text) {
  if (text.size() > max_autosave_bytes) {
    throw souiller::Error("it is over the limit of " + std::to_string(max_autosave_bytes >> 20) +
                          " MiB");
  }
  // One that is read-only goes like any other of an earlier run, once a new one has the text.
  const auto needs_file = [&] { return files_.empty() || is_read_only(files_.front().path()); };
  for (int number = 1; !text.empty() && needs_file(); ++number) {
    const std::string path = folder_ + '/' + program_ + '-' + std::to_string(number) + ".json";
    const std::optional<FileWriter> writer = FileWriter::if_free(path);
    if (writer && !file_exists(path)) files_.insert(files_.begin(), *writer);
  }
  try {
    if (!text.empty()) files_.front().write(text);
  } catch (const souiller::Error&) {
    if (text == on_disk_) return;
    throw;
  }
  on_disk_ = text;
  for (; files_.size() > (text.empty() ? 0U : 1U); files_.pop_back())
    remove_file(files_.back().path());
}

void Autosave::report_failure() {
  const std::lock_guard lock{mutex_};
  if (!failure_.empty() && !std::exchange(has_reported_, true))
    errors_.report(not_saved + ("the game in progress: " + failure_));
}

}  // namespace common
