#include "common/tiles/saved_boards.hpp"

#include <algorithm>
#include <optional>

#include "common/storage/kept_file.hpp"
#include "common/storage/names.hpp"
#include "common/strings.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace common {
namespace {

constexpr std::string_view board_extension = ".game";

KeptFile<std::optional<tiles::Game>> board_file(const std::string& folder, const std::string& path,
                                                ErrorLog& errors) {
  return {path,
          {.read = tiles::game_from_text, .write = {}, .if_missing = {}, .owner = folder},
          errors};
}

}  // namespace

std::vector<SavedBoard> SavedBoards::list() {
  std::vector<SavedBoard> boards;
  if (folder_.empty()) return boards;
  for (const std::string& path : files_in(folder_)) {
    std::string stem = file_name(path);
    if (!lower_case(stem).ends_with(board_extension)) continue;
    stem.resize(stem.size() - board_extension.size());
    if (auto game = board_file(folder_, path, errors_).read()) {
      boards.push_back({name_of_stem(stem), *std::move(game), path});
    }
  }
  std::stable_sort(boards.begin(), boards.end(), [](const SavedBoard& a, const SavedBoard& b) {
    return lower_case(a.name) < lower_case(b.name);
  });
  return boards;
}

SavedBoards::Outcome SavedBoards::save(std::string_view name, const tiles::Game& game,
                                       bool overwrite) {
  Outcome outcome = Outcome::failed;
  const auto write = [&] {
    const std::string plain = souiller::plain_text(name, max_board_name_characters);
    if (plain.empty()) throw souiller::Error("a saved board needs a name");
    if (folder_.empty()) throw souiller::Error("there is no home folder");
    const std::string path = folder_ + '/' + stem_for(plain) + std::string{board_extension};
    const FileWriter writer{folder_};
    const bool taken = board_file(folder_, path, errors_).read_under(writer) && !overwrite;
    if (!taken) writer.write_all({{path, tiles::to_text(game)}});
    outcome = taken ? Outcome::name_taken : Outcome::saved;
  };
  errors_.reporting(write, not_saved);
  return outcome;
}

bool SavedBoards::remove(const SavedBoard& board) {
  return errors_.reporting([&] {
    const FileWriter writer{folder_};
    remove_file(board.path);
  });
}

}  // namespace common
