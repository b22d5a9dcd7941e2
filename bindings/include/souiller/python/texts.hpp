// Gives a class `from_text`, and its module a function that reads a file.
#pragma once

#include "souiller/python/long_call.hpp"

namespace souiller::python {

using Path = Typed<py::object, "str | os.PathLike[str]">;

inline constexpr const char* from_text_doc =
    "The reverse of `to_text`. `source` names the text in errors.";

/// `from_text` is a function of the Text, its source's name and the `keywords`. `reader` is the
/// name of a function that takes a path in place of the first two.
template <class Type, class Value, class... Rest>
void bind_from_text(py::module_& module, Type& type, const char* reader,
                    std::function<Value(const Text&, std::string_view, Rest...)> from_text,
                    const char* doc, const auto&... keywords) {
  type.static_method("from_text", from_text, doc, "text"_a, "source"_a = "the text", keywords...);
  const auto read = [from_text](const Path& path, Rest... rest) {
    const py::object content = from_package("souiller._files", "read_bytes")(path.value);
    const py::object source = py::module_::import("os").attr("fspath")(path.value);
    return from_text({content.cast<std::string>()},
                     from_python<std::string>(py::str(source), "path"), rest...);
  };
  def(module, reader, read, "Reads a file, as `from_text` reads its content.", "path"_a,
      keywords...);
}

/// The same for a reader that needs no plug-ins, and so no GIL.
template <class Type, class Value>
void bind_from_text(py::module_& module, Type& type, const char* reader,
                    Value (*read)(std::string_view, std::string_view),
                    const char* doc = from_text_doc) {
  const std::function from_text = [read](const Text& text, std::string_view source) {
    const WithoutGil released;
    return read(text, source);
  };
  python::bind_from_text(module, type, reader, from_text, doc);
}

/// The same for `read(text, like, source, poll)`, where `like` is the Binding's. Python gets
/// `wrap` of its value.
template <class Type, class State, class... Rest, class Read, class Wrap>
void bind_from_text_like(py::module_& module, Type& type, const char* reader,
                         State (*like)(Rest...), const auto& keywords, Read read, Wrap wrap) {
  const std::function from_text = [=](const Text& text, std::string_view source, Rest... rest) {
    const State blank = like(rest...);
    return wrap([&] {
      LongCall call{python::calls_python(blank), 64};
      return detail::value_of(read(text, blank, source, [&] { call.poll(); }));
    }());
  };
  const char* const doc = sizeof...(Rest) == 0
                              ? from_text_doc
                              : R"(The reverse of `to_text`. `source` names the text in errors.

A game with a placement of your own needs that `placement`, and one with a `random.Random` or a
NumPy generator needs any `rng` of that kind.)";
  std::apply(
      [&](const auto&... each) { bind_from_text(module, type, reader, from_text, doc, each...); },
      keywords);
}

}  // namespace souiller::python
