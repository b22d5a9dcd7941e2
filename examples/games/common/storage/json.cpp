#include "common/storage/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/strings.hpp"
#include "souiller/text.hpp"

namespace common {
namespace {

constexpr std::size_t max_json_depth = 16;
constexpr std::size_t max_json_values = 400'000;

std::string as_keyword(std::string_view text) { return lower_case(souiller::plain_text(text, 60)); }

/// Raises an error for bad syntax, a repeated key or a broken limit. It keeps only the top level's
/// plain values, in `head`: with a callback, the parser takes quadratic time over what it keeps.
void check_json(const std::string& text, nlohmann::json& head) {
  using Event = nlohmann::json::parse_event_t;
  std::array<std::set<std::string>, max_json_depth> keys;  // Of the open object at each depth.
  std::string key;
  std::size_t values = 0;
  const auto check = [&](int level, Event event, const nlohmann::json& parsed) {
    const auto depth = static_cast<std::size_t>(level);
    if (event == Event::object_end || event == Event::array_end) return false;
    if (event == Event::key) {
      key = as_keyword(parsed.get<std::string>());
      if (keys.at(depth - 1).insert(key).second) return true;
      throw souiller::Error('"' + key + "\" is given twice");
    }
    if (++values > max_json_values)
      throw souiller::Error(fmt::format("there are more than {} values", max_json_values));
    if (event == Event::value) {
      if (depth == 1) head[key] = parsed;
      return false;
    }
    if (depth == max_json_depth)
      throw souiller::Error(fmt::format("the nesting is deeper than {}", max_json_depth));
    keys.at(depth).clear();
    return true;
  };
  if (text.find_first_not_of(" \t\n") == std::string::npos)
    throw souiller::Error("the file is empty");
  std::ignore = nlohmann::json::parse(text, check, true, /*ignore_comments=*/true);
}

std::string located(const Json& json, const std::string& cause) {
  const std::string key = json.path.empty() ? "" : ", " + json.path;
  return souiller::plain_text(std::string{json.source} + key + ": " + cause, 1000);
}

}  // namespace

void Json::fail(const std::string& cause) const { throw souiller::Error(located(*this, cause)); }

bool Json::boolean() const {
  if (!value->is_boolean()) fail("it must be true or false");
  return value->get<bool>();
}

std::int64_t Json::number(std::int64_t least, std::int64_t most) const {
  std::optional<std::int64_t> number;
  if (value->is_string()) number = whole_number<std::int64_t>(text());
  if (value->is_number_integer()) number = whole_number<std::int64_t>(value->dump());
  if (value->is_number_float()) {
    const auto real = value->get<double>();
    if (std::abs(real) < 1e15 && real == std::floor(real)) number = static_cast<std::int64_t>(real);
  }
  if (number && *number >= least && *number <= most) return *number;
  fail(fmt::format("it must be a whole number from {} to {}", least, most));
}

std::uint64_t Json::bits() const {
  if (const auto number = whole_number<std::uint64_t>(text())) return *number;
  fail("it must be a whole number of at most 64 bits");
}

const std::string& Json::text() const {
  if (!value->is_string()) fail("it must be text in quotes");
  return value->get_ref<const std::string&>();
}

std::string Json::plain(std::size_t max_characters) const {
  return souiller::plain_text(text(), max_characters);
}

std::vector<Json> Json::items() const {
  if (!value->is_array()) fail("it must be a list in [ ]");
  std::vector<Json> items;
  for (const nlohmann::json& item : *value)
    items.push_back({{value, &item}, source, fmt::format("{}[{}]", path, items.size())});
  return items;
}

std::size_t Json::one_of(const std::vector<std::string_view>& words) const {
  const std::string word = as_keyword(text());
  const auto found = std::find(words.begin(), words.end(), word);
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  fail(fmt::format(R"(it must be "{}", not "{}")", fmt::join(words, R"(" or ")"), word));
}

void Json::allow_keys(const std::vector<std::string_view>& keys) const {
  if (!value->is_object()) fail("it must be an object in { }");
  for (const auto& member : value->items()) {
    const std::string key = as_keyword(member.key());
    if (std::find(keys.begin(), keys.end(), key) == keys.end())
      fail("did not expect the key \"" + key + '"');
  }
}

std::optional<Json> Json::find(const std::string& key) const {
  for (const auto& member : value->items()) {
    if (as_keyword(member.key()) == key)
      return Json{{value, &member.value()}, source, path.empty() ? key : path + '.' + key};
  }
  return std::nullopt;
}

Json Json::at(const std::string& key) const {
  if (std::optional<Json> member = find(key)) return *std::move(member);
  fail("the key \"" + key + "\" is missing");
}

std::vector<Json> Json::items_of(const std::string& key) const {
  const std::optional<Json> member = find(key);
  return member ? member->items() : std::vector<Json>{};
}

Json JsonFormat::read(std::string_view bytes, std::string_view source,
                      std::vector<std::string_view> keys) const {
  const auto document = std::make_shared<nlohmann::json>();
  Json root{document, source};
  if (bytes.size() > max_bytes)
    root.fail(fmt::format("the file is over the limit of {} MiB", max_bytes >> 20));
  const std::string text = souiller::utf8_text(bytes);
  std::string fault;
  try {
    check_json(text, *document);
    *document = nlohmann::json::parse(text, {}, true, /*ignore_comments=*/true);
  } catch (const souiller::Error& error) {
    fault = error.what();
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();  // Its first word is the parser's own code.
    fault = souiller::plain_text(what.substr(what.find(' ')));
  }
  // The parser takes a zero byte for the end.
  if (text.find('\0') != std::string::npos)
    fault = "there is a zero byte; if the file is UTF-16, save it as UTF-8";

  // The version comes before any later fault: what is one today may be right in a newer file.
  if (!fault.empty() && !root.find("version")) root.fail(fault);
  (void)root.at("kind").one_of({kind});
  if (const std::int64_t found = root.at("version").number(1, INT64_MAX); found > version) {
    throw souiller::Error::for_newer_version(located(
        root, fmt::format("this is version {} of {}, and this program reads up to version {}",
                          found, kind, version)));
  }
  if (!fault.empty()) root.fail(fault);
  keys.insert(keys.end(), {"kind", "version"});
  root.allow_keys(keys);
  return root;
}

std::string JsonFormat::write(const JsonOut& object) const {
  JsonOut file{{"kind", std::string{kind}}, {"version", version}};
  file.update(object);
  return file.dump(2, ' ', false, JsonOut::error_handler_t::replace) + '\n';
}

}  // namespace common
