#include "souiller/python/states.hpp"

namespace souiller::python {

std::size_t place_of(std::int64_t index, std::size_t size) {
  const auto place = static_cast<std::uint64_t>(index) + (index < 0 ? size : 0);
  if (place < size) return static_cast<std::size_t>(place);
  throw py::index_error("there is no state " + std::to_string(index) + " among " +
                        std::to_string(size));
}

std::vector<std::size_t> places_of(py::handle key, std::size_t size) {
  auto array = py::array::ensure(key);
  const bool is_integers = array && array.dtype().kind() == 'i';
  if (!is_integers) array = py::module_::import("numpy").attr("arange")(size)[key];
  if (array.ndim() != 1)
    refuse("the index", key, "an integer, a slice or an array of one dimension");
  const Int64Array indices{array};
  std::vector<std::size_t> places(static_cast<std::size_t>(indices.size()));
  for (std::size_t at = 0; at < places.size(); ++at)
    places[at] = place_of(indices.data()[at], size);
  return places;
}

py::object as_members(py::handle member, const py::array& numbers) {
  const py::object type = py::module_::import("souiller._enum_array").attr("EnumArray");
  return type.attr("of")(py::type::handle_of(member), numbers);
}

std::vector<std::uint64_t> seeds_for(py::handle seeds, std::size_t count) {
  if (!length_of(seeds)) {
    std::vector<std::uint64_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), seeds.is_none() ? fresh_seed() : to_seed(seeds));
    return numbers;
  }
  if (length_of(seeds) != count) refuse("seeds", seeds, "one seed, or " + std::to_string(count));
  if (!py::isinstance<py::array>(seeds)) {
    std::vector<std::uint64_t> numbers = to_vector(seeds, "seeds", &to_seed, {count});
    detail::check_items("seeds", numbers.size(), count);
    return numbers;
  }
  const py::array array = to_integer_array(seeds, {static_cast<py::ssize_t>(count)}, "seeds");
  if (count > 0) to_seed(array.attr("min")());  // It refuses a negative one.
  const Int64Array numbers{array};
  return {numbers.data(), numbers.data() + count};
}

}  // namespace souiller::python
