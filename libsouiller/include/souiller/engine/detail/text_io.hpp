// The writer and the reader of any game's texts. Each keeps its first Error and then does nothing,
// so that no exception passes through a caller that was compiled without them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "souiller/engine/fields.hpp"
#include "souiller/text.hpp"

namespace souiller::detail {
class LineReader;
}  // namespace souiller::detail

namespace souiller::engine::detail {

/// Each of the library's games has texts of its own, and specialises this with its `name`,
/// `write(state)` and `read(LineReader&, like)`.
template <class State>
struct BuiltInFormat {};

template <class State>
concept HasBuiltInFormat = requires {
  BuiltInFormat<State>::name;
};

/// Adds what a user's engine writes to a stream. A built-in one adds nothing.
void add_own_text(Checksum& checksum, const Generator& rng);

class Writer {
 public:
  /// Adds whole lines.
  void lines(const std::function<std::string()>& make);
  void header(std::string_view kind, int version);

  // The parts that `for_each_part` gives.
  void operator()(Key key);
  void operator()(bool flag) { word(flag ? "yes" : "no"); }
  void operator()(std::int64_t number) { word(std::to_string(number)); }
  void operator()(std::uint64_t number) { word(std::to_string(number)); }
  void operator()(const std::string& text);
  void operator()(const Generator& rng);

  template <class State>
  void operator()(const State& state) {
    static_assert(HasBuiltInFormat<State>, "To be saved, a struct needs fields.");
    count_state();
    if constexpr (HasBuiltInFormat<State>)
      lines([&] { return BuiltInFormat<State>::write(state); });
  }

  Result<std::string> finish();

 private:
  void attempt(const std::function<void()>& write);
  void word(const std::string& text);
  void count_state();

  std::string text_;
  int states_ = 0;
  std::optional<Error> error_;
};

class Reader {
 public:
  Reader(std::string_view text, std::string_view source);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader();

  /// Calls `read`, unless there has been an Error.
  void attempt(const std::function<void(LineReader&)>& read);
  /// Notes an Error in the present field.
  void fail(const std::string& cause);
  [[nodiscard]] bool failed() const { return error_.has_value(); }

  /// Returns the version.
  int header(std::string_view kind, int newest_version);
  void key(Key key);
  bool flag();
  std::int64_t number(std::int64_t lowest, std::int64_t highest);
  std::uint64_t number(std::uint64_t lowest, std::uint64_t highest);
  std::string text();
  /// `rng` gives the kind of any engine that is not built in.
  void generator(Generator& rng);
  void checksum(std::uint64_t actual);

  template <HasBuiltInFormat State>
  void state(State& state) {
    count_state();
    attempt([&](LineReader& lines) { state = BuiltInFormat<State>::read(lines, state); });
  }

  /// Refuses anything more.
  template <class Value>
  Result<Value> finish(Value value) {
    expect_end();
    if (error_) return *error_;
    return Result<Value>{std::in_place_index<0>, std::move(value)};
  }

 private:
  void count_state();
  void expect_end();

  std::unique_ptr<LineReader> lines_;
  std::string key_;
  int states_ = 0;
  std::optional<Error> error_;
};

}  // namespace souiller::engine::detail
