#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "basics/text/encoding.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/text.hpp"

namespace souiller::detail {

/// Whether `text` is the lower-case `keyword`, in any letter case.
bool is_keyword(std::string_view text, std::string_view keyword);

/// Without the spaces and tabs at either end.
std::string_view trimmed(std::string_view text);

/// How many digits `text` begins with.
std::size_t leading_digits(std::string_view text);

/// A path without its folders and extension, as `plain_text`.
std::string stem_of(std::string_view path);

/// Reads a file as people really save it: in UTF-8, Latin-1 or UTF-16, with any line ends, and with
/// stray spaces and blank lines. Its errors name the source and the line.
class LineReader {
 public:
  /// `bytes` must outlive the reader. Raises an Error past `max_text_bytes`.
  LineReader(std::string_view bytes, std::string_view source);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// Goes to the next line that is not blank. Returns false at the end.
  bool next_line();

  /// The same, but a blank line counts too.
  bool next_line_or_blank();

  /// Goes to the next line that is not blank. The end is an error that says what should have come.
  void expect_line(std::string_view expected);

  /// Goes to the next line, and takes its first word, which must be `keyword`.
  void expect_key(std::string_view keyword);

  /// Checks a first line such as "souiller snake-state 1", and returns the version.
  int expect_header(std::string_view kind, int newest_version);

  /// Goes to the next line, which must be `keyword` and a number.
  template <std::integral Integer>
  Integer expect_number(std::string_view keyword, Integer lowest, Integer highest) {
    expect_key(keyword);
    return take_number(keyword, lowest, highest);
  }

  /// Goes to the next line, which must be `keyword` and one of `names`, and returns its place.
  template <class Enum>
  Enum expect_choice(std::string_view keyword, std::span<const std::string_view> names) {
    expect_key(keyword);
    return static_cast<Enum>(take_choice(keyword, names));
  }

  bool expect_yes_or_no(std::string_view keyword) {
    expect_key(keyword);
    return take_yes_or_no(keyword);
  }

  /// Goes to the next line, which must give this checksum.
  void expect_checksum(std::uint64_t actual);
  [[noreturn]] void fail_checksum() const;

  /// Refuses anything more.
  void expect_end();

  /// What is left of the line, trimmed.
  [[nodiscard]] std::string_view rest() const { return line_; }

  /// The line as the file has it, with the spaces at its ends.
  [[nodiscard]] std::string_view whole_line() const { return whole_line_; }

  /// Takes all that is left of the line. Going on from a line that is not used up is an error.
  std::string_view take_rest();

  /// Takes the end of the line from the first `mark` on, and returns what follows the mark.
  std::string_view take_comment(char mark);

  /// Takes the next word of the line; an empty one at its end.
  std::string_view take_word();

  /// Takes a word that is one of the lower-case `names`, and returns its place among them.
  std::size_t take_choice(std::string_view what, std::span<const std::string_view> names);

  bool take_yes_or_no(std::string_view what) {
    return take_choice(what, std::array<std::string_view, 2>{"no", "yes"}) == 1;
  }

  template <std::integral Integer>
  Integer take_number(std::string_view what, Integer lowest, Integer highest) {
    return to_number(take_word(), what, lowest, highest);
  }

  template <std::integral Integer>
  [[nodiscard]] Integer to_number(std::string_view word, std::string_view what, Integer lowest,
                                  Integer highest) const {
    Integer number{};
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || stop != word.data() + word.size() || number < lowest ||
        number > highest) {
      fail(std::string(what) + " is " + (word.empty() ? "missing" : in_quotes(word)) +
           "; it must be a whole number from " + std::to_string(lowest) + " to " +
           std::to_string(highest));
    }
    return number;
  }

  /// Does `work`, and blames any Error of it on this line. `work` may not use the reader.
  template <class Work>
  auto blaming_line(Work work) const {  // NOLINT(modernize-use-nodiscard): it may be void.
    try {
      return work();
    } catch (const Error& error) {
      fail(error.what());
    }
  }

  /// Raises "SOURCE, line N: CAUSE".
  [[noreturn]] void fail(const std::string& cause) const;

  /// The same for an earlier line, whose `line_number` was kept.
  [[noreturn]] void fail_at(std::size_t line, const std::string& cause) const;
  [[nodiscard]] std::size_t line_number() const { return line_number_; }

  /// `fail`, with an Error whose `newer_version` is true.
  [[noreturn]] void fail_as_newer(const std::string& cause) const;

 private:
  [[nodiscard]] std::string located(std::size_t line, const std::string& cause) const;

  std::string source_;
  std::string storage_;
  std::string_view unread_;
  std::string_view whole_line_;
  std::string_view line_;
  std::size_t line_number_ = 0;
  bool looks_like_utf16_ = false;  ///< It has no mark, so any error says that instead.
};

/// The value that `read` returns, or the Error that it raises.
template <class Read>
auto result_of(Read read) -> Result<decltype(read())> {
  try {
    return read();
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace souiller::detail
