#include "common/storage/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/storage/files.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

constexpr std::int64_t largest_number = std::numeric_limits<std::int64_t>::max();

std::string as_keyword(std::string_view text) { return lower_case(souiller::plain_text(text, 60)); }

std::string located(const Json& json, const std::string& cause) {
  return souiller::plain_text(
      std::string{json.source} + ", line " + std::to_string(json.line) + ": " + cause, 1000);
}

[[noreturn]] void must_be(const Json& json, const std::string& wanted) {
  json.fail((json.key.empty() ? "this" : '"' + json.key + '"') + " must be " + wanted);
}

/// Builds the tree from the parser's events, as far as the text is good.
class TreeBuilder : public nlohmann::json::json_sax_t {
 public:
  TreeBuilder(const std::string& text, std::string_view source) : text_(text), stream_(text) {
    top_.source = source;
    top_.line = 1;
  }

  /// Returns why it stopped early, if it did.
  std::optional<std::string> parse() {
    nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true,
                              /*ignore_comments=*/true);
    // The parser takes a zero byte for the end.
    if (!fault_ && text_.find('\0') != std::string::npos) stop("there is a zero byte");
    return fault_;
  }

  Json take_root() { return top_.children.empty() ? std::move(top_) : std::move(top_.children[0]); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(std::int64_t{value}); }
  bool number_unsigned(number_unsigned_t value) override {
    return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value)) : null();
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
    return whole ? add(static_cast<std::int64_t>(value)) : null();
  }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return null(); }
  bool key(string_t& name) override {
    key_ = as_keyword(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Json::Object{}); }
  bool start_array(std::size_t /*size*/) override { return open(Json::Array{}); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    if (text_.find_first_not_of(" \t\n") == std::string::npos) return stop("the file is empty");
    // Only the cause: what comes before " - " is the parser's own code and place.
    const std::string_view what = error.what();
    const std::size_t dash = what.find(" - ");
    return stop(
        "not valid JSON: " +
        souiller::plain_text(
            what.substr(dash != std::string_view::npos ? dash + 3 : what.find(' ') + 1), 120));
  }

 private:
  using Value = decltype(Json::value);

  /// Counts lines up to the last character read, which may already follow the value.
  void count_lines() {
    const auto read = static_cast<std::size_t>(
        std::streamoff{stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)});
    for (; counted_ + 1 < read; ++counted_) top_.line += text_[counted_] == '\n' ? 1U : 0U;
  }

  bool stop(const std::string& cause) {
    count_lines();
    fault_ = located(top_, cause);
    return false;
  }

  bool add(Value value) {
    if (++count_ > max_json_values) {
      return stop("there are more than " + std::to_string(max_json_values) + " values");
    }
    count_lines();
    open_.back()->children.push_back(
        {std::exchange(key_, {}), std::move(value), {}, top_.source, top_.line});
    return true;
  }

  bool open(Value value) {
    if (open_.size() > max_json_depth) {
      return stop("the nesting is deeper than " + std::to_string(max_json_depth));
    }
    if (!add(std::move(value))) return false;
    open_.push_back(&open_.back()->children.back());
    return true;
  }

  const std::string& text_;
  std::istringstream stream_;
  Json top_;  ///< Holds the root, and the line that the parser is on.
  std::vector<Json*> open_{&top_};
  std::string key_;
  std::size_t counted_ = 0;
  std::size_t count_ = 0;
  std::optional<std::string> fault_;
};

}  // namespace

void Json::fail(const std::string& cause) const { throw souiller::Error(located(*this, cause)); }

bool Json::boolean() const {
  if (!std::holds_alternative<bool>(value)) must_be(*this, "true or false");
  return std::get<bool>(value);
}

std::int64_t Json::number(std::int64_t least, std::int64_t most) const {
  std::optional<std::int64_t> number;
  if (const auto* const plain = std::get_if<std::int64_t>(&value)) number = *plain;
  if (const auto* const quoted = std::get_if<std::string>(&value))
    number = whole_number<std::int64_t>(*quoted);
  if (number && *number >= least && *number <= most) return *number;
  must_be(*this, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

std::uint64_t Json::bits() const {
  if (const auto number = whole_number<std::uint64_t>(text())) return *number;
  must_be(*this, "a whole number of at most 64 bits");
}

const std::string& Json::text() const {
  if (!std::holds_alternative<std::string>(value)) must_be(*this, "text in quotes");
  return std::get<std::string>(value);
}

const std::vector<Json>& Json::items() const {
  if (!std::holds_alternative<Array>(value)) must_be(*this, "a list in [ ]");
  return children;
}

std::size_t Json::one_of(const std::vector<std::string_view>& words) const {
  const std::string word = as_keyword(text());
  const auto found = std::find(words.begin(), words.end(), word);
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  std::string wanted;
  for (const std::string_view each : words) {
    wanted.append(wanted.empty() ? "\"" : " or \"").append(each).append("\"");
  }
  must_be(*this, wanted + ", not \"" + word + '"');
}

void Json::allow_keys(std::initializer_list<std::string_view> keys) const {
  if (!std::holds_alternative<Object>(value)) must_be(*this, "an object in { }");
  for (const Json& member : children) {
    if (std::find(keys.begin(), keys.end(), member.key) == keys.end()) {
      member.fail("did not expect the key \"" + member.key + '"');
    }
    if (find(member.key) != &member) member.fail('"' + member.key + "\" is given twice");
  }
}

const Json* Json::find(std::string_view name) const {
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Json& member) { return member.key == name; });
  return found == children.end() ? nullptr : &*found;
}

const Json& Json::at(std::string_view name) const {
  const Json* const member = find(name);
  if (member == nullptr) fail("the key \"" + std::string{name} + "\" is missing");
  return *member;
}

Json read_json(std::string_view bytes, std::string_view source, std::string_view kind,
               int version) {
  if (bytes.size() > max_json_bytes) {
    Json{.source = source, .line = 1}.fail("the file is over the limit of " +
                                           std::to_string(max_json_bytes >> 20) + " MiB");
  }
  const std::string text = souiller::utf8_text(bytes);
  TreeBuilder builder{text, source};
  const std::optional<std::string> fault = builder.parse();
  Json root = builder.take_root();

  // The version comes before any later fault: what is one today may be right in a newer file.
  if (fault && root.find("version") == nullptr) throw souiller::Error(*fault);
  (void)root.at("kind").one_of({kind});
  const Json& found = root.at("version");
  if (const std::int64_t number = found.number(1, largest_number); number > version) {
    throw souiller::Error::for_newer_version(
        located(found, "this is version " + std::to_string(number) + " of " + std::string{kind} +
                           ", and this program reads up to version " + std::to_string(version)));
  }
  if (fault) throw souiller::Error(*fault);
  return root;
}

std::string write_json(std::string_view kind, int version, const JsonOut& object) {
  JsonOut file{{"kind", std::string{kind}}, {"version", version}};
  file.update(object);
  return file.dump(2, ' ', false, JsonOut::error_handler_t::replace) + '\n';
}

}  // namespace common
