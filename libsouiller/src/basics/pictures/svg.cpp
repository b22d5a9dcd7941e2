#include "basics/pictures/svg.hpp"

#include <utility>

namespace souiller::detail {

Svg::Attribute::Attribute(std::string_view name, std::string_view value)
    : text(' ' + std::string(name) + "='" + std::string(value) + '\'') {}

Svg::Attribute::Attribute(std::string_view name, Colour value)
    : Attribute(name, "rgb(" + std::to_string(value[0]) + ',' + std::to_string(value[1]) + ',' +
                          std::to_string(value[2]) + ')') {}

Svg::Svg(int width, int height, Box view, Attributes more) : open_elements_{"svg"} {
  const std::string view_box = std::to_string(view.x) + ' ' + std::to_string(view.y) + ' ' +
                               std::to_string(view.width) + ' ' + std::to_string(view.height);
  write_tag("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", width},
                    {"height", height},
                    {"viewBox", view_box}});
  for (const Attribute& attribute : more) text_ += attribute.text;
  text_ += '>';
}

void Svg::add(std::string_view element, Attributes attributes, std::string_view content) {
  if (content.empty()) {
    write_tag(element, attributes);
    text_ += "/>";
  } else {
    open(element, attributes);
    text_ += content;
    close();
  }
}

void Svg::open(std::string_view element, Attributes attributes) {
  write_tag(element, attributes);
  text_ += '>';
  open_elements_.emplace_back(element);
}

void Svg::close() {
  text_ += "</" + open_elements_.back() + '>';
  open_elements_.pop_back();
}

std::string Svg::finish() && {
  while (!open_elements_.empty()) close();
  return std::move(text_);
}

void Svg::write_tag(std::string_view element, Attributes attributes) {
  (text_ += '<') += element;
  for (const Attribute& attribute : attributes) text_ += attribute.text;
}

}  // namespace souiller::detail
