#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "basics/pictures/colour.hpp"

namespace souiller::detail {

/// Writes an SVG image, element by element. It escapes nothing, so give it no outside text.
class Svg {
 public:
  struct Attribute {
    Attribute(std::string_view name, std::string_view value);
    Attribute(std::string_view name, int value) : Attribute(name, std::to_string(value)) {}
    Attribute(std::string_view name, Colour value);

    std::string text;
  };
  using Attributes = std::initializer_list<Attribute>;

  /// An image of so many pixels, whose own coordinates run over `view`.
  Svg(int width, int height, Box view, Attributes more = {});

  void add(std::string_view element, Attributes attributes, std::string_view content = {});

  /// What is added until `close` goes inside this element.
  void open(std::string_view element, Attributes attributes);
  void close();

  /// The whole image, with every open element closed.
  [[nodiscard]] std::string finish() &&;

 private:
  void write_tag(std::string_view element, Attributes attributes);

  std::string text_;
  std::vector<std::string> open_elements_;
};

}  // namespace souiller::detail
