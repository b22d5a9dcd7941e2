#define WIN32_LEAN_AND_MEAN
#include <cstdlib>
#include <system_error>

#include <windows.h>

#include "common/storage/system.hpp"

namespace common::os {
namespace {

[[noreturn]] void raise_last_error() {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// Nothing else can open the file meanwhile. Null on failure.
std::shared_ptr<void> open_alone(const Path& path, DWORD disposition) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, disposition,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  return file == INVALID_HANDLE_VALUE ? nullptr : std::shared_ptr<void>{file, CloseHandle};
}

}  // namespace

Path to_path(const std::string& utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  const int count = MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size);
  wide.resize(static_cast<std::size_t>(count));
  return Path{wide}.make_preferred();
}

std::string to_utf8(const Path& path) {
  const std::wstring& wide = path.native();
  std::string utf8(3 * wide.size(), '\0');
  const int count =
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), utf8.data(),
                          static_cast<int>(utf8.size()), nullptr, nullptr);
  utf8.resize(static_cast<std::size_t>(count));
  return utf8;
}

Path data_home() {
  const wchar_t* const folder = _wgetenv(L"APPDATA");
  return folder != nullptr ? folder : L"";
}

std::shared_ptr<void> try_lock(const Path& path) {
  if (std::shared_ptr<void> file = open_alone(path, OPEN_ALWAYS)) return file;
  const DWORD error = GetLastError();
  if (error == ERROR_SHARING_VIOLATION) return nullptr;
  throw std::filesystem::filesystem_error("", path,
                                          {static_cast<int>(error), std::system_category()});
}

void write_through(const Path& path, std::string_view bytes, const Path& /*model*/) {
  const std::shared_ptr<void> file = open_alone(path, CREATE_ALWAYS);
  if (!file) raise_last_error();
  while (!bytes.empty()) {
    DWORD count = 0;
    if (WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) ==
        0) {
      raise_last_error();
    }
    bytes.remove_prefix(count);
  }
  if (FlushFileBuffers(file.get()) == 0) raise_last_error();
}

void replace(const Path& from, const Path& to) {
  constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  // A reader or a virus scanner that has either file open stands in the way for a moment.
  for (int tries_left = 50; MoveFileExW(from.c_str(), to.c_str(), how) == 0; --tries_left) {
    if (tries_left == 0) raise_last_error();
    Sleep(10);
  }
}

}  // namespace common::os
