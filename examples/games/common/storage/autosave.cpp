#include "common/storage/autosave.hpp"

#include <utility>

#include "common/storage/json.hpp"
#include "common/storage/kept_file.hpp"

namespace common {

Autosave::Autosave(const std::string& folder, std::string program, ErrorLog& errors)
    : folder_(folder.empty() ? "" : folder + "/unfinished"),
      program_(std::move(program)),
      errors_(errors) {}

void Autosave::recover(const std::function<void(std::string_view, const std::string&)>& read) {
  const auto accept = [&](std::string_view text, const std::string& path) {
    read(text, path);
    return true;
  };
  for (const std::string& path : files_in(folder_)) {
    if (writer_ || !file_name(path).starts_with(program_ + '-') || is_left_over(path)) continue;
    errors_.reporting([&] {
      std::unique_ptr<FileWriter> writer = FileWriter::if_free(path);
      KeptFile<bool> file{path, {accept, {}, max_json_bytes, false}, errors_.reporter()};
      if (!writer || !file.read_under(*writer)) return;
      writer_ = std::move(writer);
      path_ = path;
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
  if (in_use_) save([] { return ""; });
  in_use_ = false;
}

void Autosave::flush() {
  if (thread_.valid()) thread_.get();
  report_failure();
}

void Autosave::write_all() {
  std::unique_lock lock{mutex_};
  while (const std::function<std::string()> text = std::exchange(next_, {})) {
    lock.unlock();
    ErrorLog errors;
    errors.reporting([&] { write(text()); }, "The game in progress is not saved: ");
    lock.lock();
    for (std::string& failure : errors.take()) failure_ = std::move(failure);
  }
  writing_ = false;
}

void Autosave::write(const std::string& text) {
  if (text.empty()) return writer_ ? remove_file(path_) : void();
  if (text.size() > max_json_bytes) {
    throw souiller::Error("it is over the limit of " + std::to_string(max_json_bytes >> 20) +
                          " MiB");
  }
  for (int number = 1; !writer_; ++number) {
    path_ = folder_ + '/' + program_ + '-' + std::to_string(number) + ".json";
    writer_ = FileWriter::if_free(path_);
    if (file_exists(path_)) writer_.reset();  // It waits for a later start.
  }
  writer_->write(text);
}

void Autosave::report_failure() {
  const std::lock_guard lock{mutex_};
  if (!failure_.empty() && !std::exchange(has_reported_, true)) errors_.report(failure_);
}

}  // namespace common
