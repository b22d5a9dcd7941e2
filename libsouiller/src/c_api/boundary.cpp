#include "c_api/boundary.hpp"

#include <array>
#include <new>

#include "basics/text/encoding.hpp"
#include "souiller/version.hpp"

namespace souiller::c_api {
namespace {

/// An array, so that running out of memory can be reported too.
thread_local std::array<char, 1024> last_error{};

class BufferTooSmall : public Error {
  using Error::Error;
};

souiller_result report(souiller_result result, std::string_view message) {
  std::size_t length = std::min(message.size(), last_error.size() - 1);
  const auto is_inside_a_character = [&] { return (message[length] & 0xC0) == 0x80; };
  while (length > 0 && length < message.size() && is_inside_a_character()) --length;
  last_error[message.copy(last_error.data(), length)] = '\0';
  return result;
}

}  // namespace

souiller_result report_exception() noexcept {
  try {
    throw;
  } catch (const BufferTooSmall& error) {
    return report(SOUILLER_BUFFER_TOO_SMALL, error.what());
  } catch (const Error& error) {
    return report(error.newer_version() ? SOUILLER_NEWER_VERSION : SOUILLER_BAD_ARGUMENT,
                  error.what());
  } catch (const std::bad_alloc&) {
    return report(SOUILLER_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return report(SOUILLER_UNEXPECTED, error.what());
  } catch (...) {
    return report(SOUILLER_UNEXPECTED, "a callback raised an exception");
  }
}

void fail_null(const char* name) { throw Error(std::string{name} + " is a null pointer"); }

std::string_view text_of(const char* text, std::size_t length) {
  const std::string_view bytes{&required(text, "text"), length};
  return souiller::detail::is_utf16(bytes) ? bytes : bytes.substr(0, bytes.find('\0'));
}

void check_array(const void* items, std::int32_t count, const char* name) {
  if (count < 0) {
    throw Error("the count of " + std::string{name} + " is " + std::to_string(count) +
                "; it must be 0 or more");
  }
  if (count > 0 && items == nullptr) fail_null(name);
}

bool should_fill(const void* buffer, std::size_t capacity, std::uint64_t needed) {
  if (buffer == nullptr && capacity == 0) return false;
  if (buffer == nullptr) fail_null("the buffer");
  if (capacity >= needed) return true;
  throw BufferTooSmall("the buffer's capacity is " + std::to_string(capacity) +
                       "; it must be at least " + std::to_string(needed));
}

void give_text(const std::string& text, char* buffer, std::size_t capacity, std::size_t* count) {
  give_items(std::span{text.c_str(), text.size() + 1}, buffer, capacity, count,
             [](char byte) { return byte; });
}

void check_struct_size(std::size_t size, std::size_t first, const char* name) {
  constexpr std::size_t largest_ever = 1024;
  if (size >= first && size <= largest_ever) return;
  throw Error(std::string{name} + "->size is " + std::to_string(size) +
              "; set it to the sizeof of the struct");
}

void check_unknown_fields(const void* given, std::size_t size, std::size_t known,
                          const char* name) {
  const std::string_view bytes{static_cast<const char*>(given), size};
  if (bytes.find_first_not_of('\0', known) == std::string_view::npos) return;
  throw Error::for_newer_version(std::string{name} + " sets a field that release " +
                                 SOUILLER_VERSION_STRING + " does not have");
}

}  // namespace souiller::c_api

const char* souiller_error_message() { return souiller::c_api::last_error.data(); }

const char* souiller_version() { return SOUILLER_VERSION_STRING; }
