#include "basics/text/line_reader.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace souiller::detail {
namespace {

constexpr std::string_view blanks = " \t\x1a";  // Old DOS editors end a file with Ctrl-Z.

/// Text that was copied from a web page has no-break spaces where it had spaces.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char* const first = text.data();
    const bool is_space = take_character(text) == 0xa0;
    plain += is_space ? std::string_view{" "} : std::string_view{first, text.data()};
  }
  return plain;
}

}  // namespace

bool is_keyword(std::string_view text, std::string_view keyword) {
  return std::equal(text.begin(), text.end(), keyword.begin(), keyword.end(),
                    [](char a, char b) { return lower_case(a) == b; });
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::size_t leading_digits(std::string_view text) {
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_digit) -
                                  text.begin());
}

LineReader::LineReader(std::string_view bytes, std::string_view source)
    : source_(plain_text(source, 4096)) {
  if (bytes.size() > max_text_bytes) {
    detail::fail(source_ + " is too large: the limit is " + std::to_string(max_text_bytes >> 20) +
                 " MiB");
  }
  unread_ = decoded(bytes, storage_);
  looks_like_utf16_ = unread_.size() >= 2 && (unread_[0] == '\0') != (unread_[1] == '\0');
  if (unread_.find('\xa0') != std::string_view::npos) {
    storage_ = with_plain_spaces(unread_);
    unread_ = storage_;
  }
}

bool LineReader::next_line_or_blank() {
  if (!line_.empty()) fail("did not expect " + in_quotes(line_));
  if (unread_.empty()) return false;
  const auto is_break = [](char byte) { return byte == '\n' || byte == '\r'; };
  whole_line_ = {unread_.begin(), std::find_if(unread_.begin(), unread_.end(), is_break)};
  line_ = trimmed(whole_line_);
  unread_.remove_prefix(whole_line_.size());
  if (!unread_.empty()) unread_.remove_prefix(unread_.starts_with("\r\n") ? 2 : 1);
  ++line_number_;
  return true;
}

bool LineReader::next_line() {
  while (next_line_or_blank()) {
    if (!line_.empty()) return true;
  }
  return false;
}

void LineReader::expect_line(std::string_view expected) {
  if (next_line()) return;
  fail((line_number_ == 0 ? "the file is empty; expected " : "the file is cut short; expected ") +
       std::string(expected));
}

void LineReader::expect_key(std::string_view keyword) {
  expect_line(in_quotes(keyword));
  const std::string_view word = take_word();
  if (!is_keyword(word, keyword))
    fail("expected " + in_quotes(keyword) + ", not " + in_quotes(word));
}

int LineReader::expect_header(std::string_view kind, int newest_version) {
  const std::string expected = in_quotes("souiller " + std::string(kind));
  expect_line(expected);
  const std::string_view whole = line_;
  if (!is_keyword(take_word(), "souiller") || !is_keyword(take_word(), kind)) {
    fail("expected " + expected + ", not " + in_quotes(whole));
  }
  const int version = take_number("the version", 1, INT_MAX);
  if (version > newest_version) {
    fail_as_newer("this is version " + std::to_string(version) + " of " + std::string(kind) +
                  ", from a newer release; this release reads up to version " +
                  std::to_string(newest_version));
  }
  return version;
}

void LineReader::expect_end() {
  if (next_line()) fail("expected the end of the file, not " + in_quotes(line_));
}

std::string_view LineReader::take_rest() { return std::exchange(line_, {}); }

std::string_view LineReader::take_comment(char mark) {
  const std::size_t start = line_.find(mark);
  if (start == std::string_view::npos) return {};
  const std::string_view comment = line_.substr(start + 1);
  line_ = trimmed(line_.substr(0, start));
  return comment;
}

std::string_view LineReader::take_word() {
  const std::string_view word = line_.substr(0, line_.find_first_of(blanks));
  line_ = trimmed(line_.substr(word.size()));
  return word;
}

std::size_t LineReader::take_choice(std::string_view what,
                                    std::span<const std::string_view> names) {
  const std::string_view word = take_word();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (is_keyword(word, names[index])) return index;
  }
  return blaming_line([&] { return index_of_name(what, word, names); });
}

void LineReader::fail(const std::string& cause) const { fail_at(line_number_, cause); }

void LineReader::fail_at(std::size_t line, const std::string& cause) const {
  if (looks_like_utf16_)
    detail::fail(located(1, "this looks like UTF-16 without a byte-order mark; save it as UTF-8"));
  detail::fail(located(line, cause));
}

void LineReader::fail_as_newer(const std::string& cause) const {
  throw Error::for_newer_version(located(line_number_, cause));
}

std::string LineReader::located(std::size_t line, const std::string& cause) const {
  return source_ + ", line " + std::to_string(std::max<std::size_t>(line, 1)) + ": " + cause;
}

void LineReader::expect_checksum(std::uint64_t actual) {
  if (expect_number<std::uint64_t>("checksum", 0, UINT64_MAX) != actual) fail_checksum();
}

void LineReader::fail_checksum() const {
  fail("the checksum does not match: the file is damaged or was edited");
}

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  const std::size_t dot = path.rfind('.');
  return plain_text(dot == 0 ? path : path.substr(0, dot));
}

}  // namespace souiller::detail

std::string souiller::file_kind(std::string_view bytes) {
  std::string kind;
  detail::error_of([&] {
    detail::LineReader reader{bytes.substr(0, 1 << 16), ""};
    reader.expect_key("souiller");
    kind = plain_text(reader.take_word());
  });
  std::transform(kind.begin(), kind.end(), kind.begin(), detail::lower_case);
  return kind;
}
