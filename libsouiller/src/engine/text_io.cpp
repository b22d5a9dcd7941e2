#include "souiller/engine/detail/text_io.hpp"

#include <algorithm>

#include "basics/text/escape.hpp"
#include "basics/text/line_of.hpp"
#include "basics/text/plug_in_lines.hpp"

namespace souiller::engine::detail {
namespace {

constexpr int max_depth = 100;

/// A few hundred bytes of text can ask for a whole arena.
constexpr int max_states = 4096;

constexpr std::string_view too_deep =
    "a saved game's structs and lists may be nested 100 deep at most";
constexpr std::string_view too_many_states = "a saved game may hold 4096 states at most";

std::string as_word(std::string_view text) { return escaped(text, " "); }

/// Readers take keywords in any letter case.
std::string as_keyword(std::string_view name) {
  std::string word = name.empty() ? "-" : as_word(name);
  std::transform(word.begin(), word.end(), word.begin(), lower_case);
  return word;
}

}  // namespace

void add_own_text(Checksum& checksum, const Generator& rng) {
  for (const char byte : own_text(rng).value_or("")) checksum.add(byte);
}

void Writer::attempt(const std::function<void()>& write) {
  if (!error_) error_ = error_of(write);
  if (!error_ && text_.size() > max_text_bytes) {
    error_.emplace("the text would pass the limit of " + std::to_string(max_text_bytes >> 20) +
                   " MiB");
  }
}

void Writer::lines(const std::function<std::string()>& make) {
  attempt([&] {
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
    text_ += make();
  });
}

void Writer::word(const std::string& text) {
  attempt([&] { (text_ += ' ') += text; });
}

void Writer::header(std::string_view kind, int version) {
  lines([&] { return line_of("souiller", as_keyword(kind), version); });
}

void Writer::operator()(Key key) {
  lines([&] {
    if (key.depth >= max_depth) throw Error(std::string(too_deep));
    return std::string(2 * static_cast<std::size_t>(key.depth), ' ') + as_keyword(key.name);
  });
}

void Writer::operator()(const std::string& text) { word('"' + as_word(text) + '"'); }

void Writer::operator()(const Generator& rng) {
  attempt([&] { text_ += ' ' + generator_text(rng); });
}

void Writer::count_state() {
  if (++states_ > max_states && !error_) error_.emplace(std::string(too_many_states));
}

Result<std::string> Writer::finish() {
  lines([] { return ""; });
  if (error_) return *error_;
  return std::move(text_);
}

Reader::Reader(std::string_view text, std::string_view source)
    : error_(error_of([&] { lines_ = std::make_unique<LineReader>(text, source); })) {}

Reader::~Reader() = default;

void Reader::attempt(const std::function<void(LineReader&)>& read) {
  if (!error_) error_ = error_of([&] { read(*lines_); });
}

void Reader::fail(const std::string& cause) {
  attempt([&](LineReader& lines) { lines.fail(key_ + ": " + cause); });
}

int Reader::header(std::string_view kind, int newest_version) {
  int version = newest_version;
  attempt([&](LineReader& lines) { version = lines.expect_header(as_keyword(kind), version); });
  return version;
}

void Reader::key(Key key) {
  key_ = as_keyword(key.name);
  attempt([&](LineReader& lines) { lines.expect_key(key_); });
  if (key.depth >= max_depth) fail(std::string(too_deep));
}

bool Reader::flag() {
  bool read = false;
  attempt([&](LineReader& lines) { read = lines.take_yes_or_no(key_); });
  return read;
}

std::int64_t Reader::number(std::int64_t lowest, std::int64_t highest) {
  std::int64_t read = 0;
  attempt([&](LineReader& lines) { read = lines.take_number(key_, lowest, highest); });
  return read;
}

std::uint64_t Reader::number(std::uint64_t lowest, std::uint64_t highest) {
  std::uint64_t read = 0;
  attempt([&](LineReader& lines) { read = lines.take_number(key_, lowest, highest); });
  return read;
}

std::string Reader::text() {
  std::string_view word;
  attempt([&](LineReader& lines) { word = lines.take_word(); });
  if (word.size() >= 2 && word.front() == '"' && word.back() == '"') {
    return unescaped_utf8(word.substr(1, word.size() - 2));
  }
  fail("expected a string in quotes, not " + in_quotes(word));
  return {};
}

void Reader::generator(Generator& rng) {
  attempt([&](LineReader& lines) { rng = take_generator(lines, rng); });
}

void Reader::checksum(std::uint64_t actual) {
  attempt([&](LineReader& lines) { lines.expect_checksum(actual); });
}

void Reader::count_state() {
  if (++states_ > max_states) fail(std::string(too_many_states));
}

void Reader::expect_end() {
  attempt([](LineReader& lines) { lines.expect_end(); });
}

}  // namespace souiller::engine::detail
