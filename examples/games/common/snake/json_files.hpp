// The snake clients' JSON files as text. docs/games/data-folder.md describes them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/snake/play.hpp"
#include "common/snake/scores.hpp"
#include "common/storage/files.hpp"
#include "common/storage/json.hpp"

namespace common {

/// What a program remembers.
struct Settings {
  Options options{};   ///< Not all of them are saved. A level file is read as its path alone.
  std::string name{};  ///< The last one that was entered.
};

/// What a program's autosave holds.
struct Unsaved {
  std::optional<Play> game{};        ///< In progress. It is read as paused where it stood.
  std::vector<ScoreTable> scores{};  ///< These and the replays could not be saved in their files.
  std::vector<Record> replays{};
};

/// The readers raise a souiller::Error that names `source`, the key or line, and the cause. For a
/// file from a later release it says `newer_version`.
[[nodiscard]] std::vector<ScoreTable> scores_from_text(std::string_view text,
                                                       std::string_view source = "the text");

/// What the text leaves out is as in `defaults`.
[[nodiscard]] Settings settings_from_text(std::string_view text,
                                          std::string_view source = "the text",
                                          const Settings& defaults = {});

[[nodiscard]] Unsaved unfinished_from_text(std::string_view text, std::string_view source);

[[nodiscard]] std::string to_text(const Unsaved& unsaved);
[[nodiscard]] std::string to_text(const std::vector<ScoreTable>& tables);
[[nodiscard]] std::string to_text(const Settings& settings);

}  // namespace common
