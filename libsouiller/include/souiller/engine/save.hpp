/// \file
/// Saved games. `source` names the file in errors.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

#include "souiller/engine/detail/text_io.hpp"

namespace souiller::engine {

namespace detail {

template <class T>
void read_field(Reader& in, T& value, int depth = 0);

/// An item starts as that of `like`, or as its last, which has any plug-ins.
template <class Item>
std::optional<Item> blank_item(Reader& in, const std::vector<Item>& like, std::size_t place) {
  if (!like.empty())
    return std::optional<Item>{std::in_place, like[(std::min)(place, like.size() - 1)]};
  // The standard traits may deny that a nested struct has a default constructor.
  if constexpr (requires { Item(); }) return std::optional<Item>{std::in_place, Item()};
  in.fail("its type has no default constructor, so give the reader a game in which it has a value");
  return std::nullopt;
}

template <class Item>
// NOLINTNEXTLINE(misc-no-recursion): the Reader limits the depth.
void read_item(Reader& in, Item& item, int depth) {
  if constexpr (!Scalar<Item>) in.key({"item", depth});
  detail::read_field(in, item, depth + 1);
}

template <class T>
// NOLINTNEXTLINE(misc-no-recursion)
void read_container(Reader& in, T& value, int depth) {
  using Item = typename T::value_type;
  if constexpr (Optional<T>) {
    if (!in.flag()) return value.reset();
    if (!value) value = detail::blank_item<Item>(in, {}, 0);
    if (value) detail::read_field(in, *value, depth);
  } else if constexpr (Array<T>) {
    in.number(std::uint64_t{value.size()}, std::uint64_t{value.size()});
    for (Item& item : value) detail::read_item(in, item, depth);
  } else {
    const T like = std::exchange(value, {});
    const std::uint64_t length = in.number(std::uint64_t{0}, std::uint64_t{max_text_bytes});
    while (value.size() < length && !in.failed()) {
      std::optional<Item> item = detail::blank_item(in, like, value.size());
      if (!item) return;
      detail::read_item(in, *item, depth);
      value.push_back(*std::move(item));
    }
  }
}

/// The reverse of `for_each_part`. What the text does not hold stays as it is.
template <class T>
// NOLINTNEXTLINE(misc-no-recursion)
void read_field(Reader& in, T& value, int depth) {
  if constexpr (HasFields<T>) {
    // NOLINTNEXTLINE(misc-no-recursion)
    auto field = [&](std::string_view name, auto& member) {
      in.key({name, depth});
      detail::read_field(in, member, depth + 1);
    };
    detail::call_fields(value, field);
  } else if constexpr (std::same_as<T, bool>) {
    value = in.flag();
  } else if constexpr (std::same_as<T, std::string>) {
    value = in.text();
  } else if constexpr (Number<T>) {
    using Limits = std::numeric_limits<Portable<T>>;
    value = static_cast<T>(in.number(Widest<T>{(Limits::min)()}, Widest<T>{(Limits::max)()}));
  } else if constexpr (std::same_as<T, Cell>) {
    detail::read_field(in, value.x);
    detail::read_field(in, value.y);
  } else if constexpr (std::same_as<T, Generator>) {
    in.generator(value);
  } else if constexpr (RandomEngine<T>) {
    Generator rng{value};
    in.generator(rng);
    if (rng.target<T>() == nullptr) return in.fail("this generator is of another kind");
    value = *rng.target<T>();
  } else if constexpr (Optional<T> || Vector<T> || Array<T>) {
    detail::read_container(in, value, depth);
  } else {
    static_assert(HasBuiltInFormat<T>, "To be read, a field must be of a type that can be saved.");
    if constexpr (HasBuiltInFormat<T>) in.state(value);
  }
}

/// What the first line of one of a game's files says, such as "snake-replay".
template <class G>
std::string kind_of(std::string_view suffix) {
  constexpr bool is_named = HasFields<G> && requires { std::string_view{G::name}; };
  static_assert(HasBuiltInFormat<G> || is_named,
                "To be saved, a game needs fields and a static constexpr std::string_view name.");
  if constexpr (HasBuiltInFormat<G>) return std::string{BuiltInFormat<G>::name} += suffix;
  if constexpr (is_named) return std::string{G::name} += suffix;
  return {};
}

/// A checksum has only the next draws of a user's engine, which would miss most damage to its text.
template <class G>
std::uint64_t saved_checksum(const G& game) {
  Checksum all = detail::checksum_of_fields(game);
  auto add = [&]<class Part>(const Part& part) {
    if constexpr (std::same_as<Part, Generator>) add_own_text(all, part);
    if constexpr (requires { part.rng(); }) add_own_text(all, part.rng());
  };
  detail::for_each_part(game, add);
  return all.value();
}

template <class G>
void write_game(Writer& out, const G& game) {
  if constexpr (HasBuiltInFormat<G>) {
    out(game);
  } else {
    out.header(kind_of<G>("-state"), 1);
    if constexpr (HasFields<G>) {
      detail::for_each_part(game, out);
      out(Key{"checksum", 0});
      out(detail::saved_checksum(game));
    }
  }
}

template <class G>
void read_game(Reader& in, G& game) {
  if constexpr (HasBuiltInFormat<G>) {
    in.state(game);
  } else {
    in.header(kind_of<G>("-state"), 1);
    if constexpr (HasFields<G>) {
      detail::read_field(in, game);
      in.checksum(detail::saved_checksum(game));
    }
  }
}

}  // namespace detail

/// Any game that has `fields` and a `name`, or one of the library's, as readable text.
/// The Error is for a generator that has no `<<` and `>>`, and for a game past the readers'
/// limits: `max_text_bytes`, 4,096 of the library's states, and structs and lists nested 100 deep.
template <class G>
[[nodiscard]] Result<std::string> try_to_text(const G& game) {
  detail::Writer out;
  detail::write_game(out, game);
  return out.finish();
}

/// The same, but it raises the Error.
template <class G>
[[nodiscard]] std::string to_text(const G& game) {
  return detail::value_of(engine::try_to_text(game));
}

/// Reads that back. `like` is any value of the game. It supplies what a text can't hold: the code
/// of your own plug-ins. With built-in ones, a default state of the library's will do. An item of a
/// list starts from the item in the same place of `like`, or from its last, or else from a default
/// one. The Error names the line of any fault.
///
/// A checksum can be forged, so a stranger's file can give any field of your own any value.
template <class G>
[[nodiscard]] Result<G> try_from_text(std::string_view text, G like,
                                      std::string_view source = "the text") {
  detail::Reader in{text, source};
  detail::read_game(in, like);
  return in.finish(std::move(like));
}

/// The same, but it raises the Error.
template <class G>
[[nodiscard]] G from_text(std::string_view text, G like, std::string_view source = "the text") {
  return detail::value_of(engine::try_from_text(text, std::move(like), source));
}

}  // namespace souiller::engine
