// One table of a struct's fields gives its keywords, properties, repr, pickles and hash.
#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "souiller/python/def.hpp"

namespace souiller::python {

/// Python gives it as an `In`, and gets it as an `Out`.
template <class Owner, class In, class Out>
struct Field {
  using Keyword = std::decay_t<In>;

  const char* name;
  const char* doc;
  std::function<Out(const Owner&)> get;
  std::function<void(Owner&, In)> set;  ///< The fields before this one are set already.
};

template <class Owner, class Member>
Field<Owner, Member, Member> field(const char* name, Member Owner::*member, const char* doc) {
  return {name, doc, member,
          [member](Owner& owner, Member value) { owner.*member = std::move(value); }};
}

/// One that is not just a member. `set(owner, in)` spells out its types.
template <class Get, class Set>
auto field(const char* name, Get get, Set set, const char* doc) {
  const auto make = [&]<class Owner, class In>(std::function<void(Owner&, In)> assign) {
    using Out = std::decay_t<std::invoke_result_t<Get, const Owner&>>;
    return Field<Owner, In, Out>{name, doc, get, std::move(assign)};
  };
  return make(std::function{set});
}

/// The fields of a Value, as Python objects.
template <class Value>
class FieldTable {
 public:
  /// A field that is not given is as in `blank`.
  template <class... Fields>
  explicit FieldTable(Value blank, const Fields&... fields)
      : blank_(std::move(blank)),
        rows_{Row{fields.name,
                  [get = fields.get](const Value& value) { return python::to_object(get(value)); },
                  [set = fields.set, name = fields.name](Value& value, py::handle given) {
                    set(value, from_python<typename Fields::Keyword>(given, name));
                  }}...} {}

  /// Lists become tuples, which can be hashed.
  [[nodiscard]] py::dict keywords_of(const Value& value) const {
    py::dict keywords;
    for (const Row& row : rows_) {
      const py::object got = row.get(value);
      keywords[row.name] = py::isinstance<py::list>(got) ? py::tuple(got) : got;
    }
    return keywords;
  }

  [[nodiscard]] py::dict defaults() const { return keywords_of(blank_); }
  [[nodiscard]] py::tuple values_of(const Value& value) const {
    return keywords_of(value).attr("values")();
  }

  /// From the values of the first fields.
  [[nodiscard]] Value from_values(const py::object& values) const {
    if (!py::isinstance<py::tuple>(values) || py::len(values) > rows_.size()) {
      refuse_type("the pickled state", values, "a tuple of its fields");
    }
    Value value = blank_;
    for (std::size_t at = 0; const py::handle given : values) rows_[at++].set(value, given);
    return value;
  }

  [[nodiscard]] Value from_keywords(const py::object& keywords) const {
    if (!py::isinstance<py::dict>(keywords)) refuse_type("the pickled state", keywords, "a dict");
    const py::dict all = defaults();
    for (const py::handle name : keywords) {
      if (all.contains(name)) continue;
      refuse("a keyword", name, "one of " + py::str(", ").attr("join")(all).cast<std::string>());
    }
    all.attr("update")(keywords);
    return from_values(py::tuple(all.attr("values")()));
  }

 private:
  struct Row {
    const char* name;
    std::function<py::object(const Value&)> get;
    std::function<void(Value&, py::handle)> set;
  };

  Value blank_;
  std::vector<Row> rows_;
};

/// Gives `type` a keyword for each field, and passes the Value to `make`. The first `Positional`
/// may be given by position.
template <std::size_t Positional, class Type, class Value, class Make, class... Fields>
void bind_constructor(Type& type, const FieldTable<Value>& table, Make make,
                      const Fields&... fields) {
  const auto construct = [=](const Raw<typename Fields::Keyword>&... given) {
    return make(table.from_values(py::make_tuple(given.object...)));
  };
  const py::dict defaults = table.defaults();
  const auto keyword = [&](const char* name) {
    const py::object value = defaults[name];
    return py::arg_v{name, value, std::string(py::repr(value)).starts_with('<') ? "..." : nullptr};
  };
  const std::array keywords{keyword(fields.name)...};
  [&]<std::size_t... Before, std::size_t... After>(std::index_sequence<Before...>,
                                                   std::index_sequence<After...>) {
    type.constructor(construct, "", keywords[Before]..., py::kw_only(),
                     keywords[Positional + After]...);
  }
  (std::make_index_sequence<Positional>{},
   std::make_index_sequence<keywords.size() - Positional>{});
}

/// Gives `type` a property for each field, its hash, and a repr that leaves out the fields that are
/// as in any `usual` value.
template <class Type, class Value>
void bind_fields(Type& type, const FieldTable<Value>& table, const std::optional<Value>& usual,
                 const auto&... fields) {
  (type.property(fields.name, fields.get, fields.doc), ...);
  type.method("__repr__", [=](const Value& self) {
    const py::dict hidden = usual ? table.keywords_of(*usual) : py::dict();
    const py::object shorten = py::module_::import("reprlib").attr("repr");
    py::list shown;
    for (const auto& [name, value] : table.keywords_of(self)) {
      if (usual && value.equal(hidden[name])) continue;
      shown.append(py::str("{}={}").format(name, shorten(value)));
    }
    return py::str("{}({})").format(py::type::of<Value>().attr("__name__"),
                                    py::str(", ").attr("join")(shown));
  });
  if constexpr (std::equality_comparable<Value>) {
    type.immutable([=](const Value& self) { return py::hash(table.values_of(self)); });
  }
}

/// Adds a class for a result that only the library makes. It is pickled as a tuple. If that ends
/// early, the other fields are as in `blank`.
template <class Value>
Class<Value> bind_record(py::module_& module, const char* name, const char* doc, Value blank,
                         const auto&... fields) {
  const FieldTable<Value> table{std::move(blank), fields...};
  Class<Value> type{module, name, doc};
  python::bind_fields(type, table, {}, fields...);
  return type.pickled([=](const Value& self) { return table.values_of(self); },
                      [=](const py::object& saved) { return table.from_values(saved); });
}

/// For a value that is made from keywords, such as a game's rules. `check` refuses or tidies a new
/// one. The repr leaves out the fields that are as in `usual`.
template <std::size_t Positional, class Type, class Value, class Check>
void bind_settings(Type type, Value usual, Check check, const auto&... fields) {
  const FieldTable<Value> table{Value{}, fields...};
  const auto checked = [=](Value value) { return Value{check(std::move(value))}; };
  const auto make = [=](const py::object& keywords) {
    return checked(table.from_keywords(keywords));
  };
  const auto replace = [=](const Value& self, const py::kwargs& changes) {
    return make(table.keywords_of(self) | changes);
  };
  python::bind_constructor<Positional>(type, table, checked, fields...);
  python::bind_fields(type, table, std::optional{std::move(usual)}, fields...);
  type.method("replace", replace, "A copy with the given fields changed.")
      .pickled([=](const Value& self) { return table.keywords_of(self); }, make);
}

}  // namespace souiller::python
