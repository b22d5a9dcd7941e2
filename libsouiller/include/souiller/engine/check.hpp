#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/detail/streams.hpp"
#include "souiller/engine/game.hpp"
#include "souiller/engine/save.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"

namespace souiller::engine {

namespace detail {

/// Such moves need not be listed. Where players move at once, there may be billions.
template <class G>
concept HasIndexedMoves = std::copyable<decltype(std::declval<const G&>().moves())> &&
    requires(const decltype(std::declval<const G&>().moves())& moves) {
  { moves.size() } -> std::unsigned_integral;
  { moves[moves.size()] } -> std::convertible_to<typename G::Move>;
};

template <GameWithMoves G>
class Checker {
 public:
  Checker(const G& start, std::uint64_t seed)
      : start_(start), rng_(generator_for(Stream::trial, seed)) {}

  std::vector<std::string> run(int turns) {
    bool can_go_on = check_copy(start_);
    // This finds a member that never changes in play.
    if constexpr (HasFields<G> && std::is_aggregate_v<G> && std::default_initializable<G>) {
      if (can_go_on) check_fields(start_, G{});
    }
    for (int left = turns; can_go_on && left > 0 && !start_.over();) can_go_on = play_game(left);
    expect(!can_go_on || turn_ <= 1 || has_changed_,
           "no move had changed the game: advance must take it by reference.");
    return faults_;
  }

 private:
  using Move = typename G::Move;

  /// How many of the latest games each new one is compared with.
  static constexpr std::size_t memory = 24;

  static constexpr std::string_view hidden_state =
      "the same move from a copy of the same game gave another result: the game has hidden state, "
      "such as a global, a clock, shared data or a generator that it does not hold.";
  static constexpr std::string_view checksum_too_wide =
      "two equal games had different checksums: the checksum must cover only what == compares.";

  static bool are_alike(const G& a, const G& b) {
    return a == b && engine::checksum(a) == engine::checksum(b);
  }

  static auto moves_of(const G& game) {
    if constexpr (HasIndexedMoves<G>) {
      return game.moves();
    } else {
      std::vector<Move> moves;
      for (const auto& move : game.moves()) moves.push_back(move);
      return moves;
    }
  }

  /// As many of the moves as a draw can choose among.
  static std::size_t count_of(const auto& moves) {
    return static_cast<std::size_t>((std::min<std::uint64_t>)(moves.size(), UINT32_MAX));
  }

  /// Returns `holds`. If it is false, the `fault` is noted, but only the first time.
  bool expect(bool holds, std::string_view fault) {
    const auto is_same = [&](const std::string& noted) { return noted.ends_with(fault); };
    if (!holds && std::none_of(faults_.begin(), faults_.end(), is_same)) {
      faults_.push_back("At turn " + std::to_string(turn_) + ", " + std::string(fault));
    }
    return holds;
  }

  // Each of these returns false for a fault after which the other checks would only mislead.

  bool check_copy(const G& game) {
    const G copy = game;  // NOLINT(performance-unnecessary-copy-initialization): it is the test.
    return expect(copy == game,
                  "a copy was not equal to its original: == must hold for every copy.") &&
           expect(engine::checksum(copy) == engine::checksum(game), checksum_too_wide);
  }

  /// Reads the game's fields into `like`. A game with a plug-in that can't be saved, or that `like`
  /// lacks, is passed over.
  void check_fields([[maybe_unused]] const G& game, [[maybe_unused]] G like) {
    if constexpr (HasFields<G>) {
      Writer out;
      detail::for_each_part(game, out);
      const Result<std::string> text = out.finish();
      if (text.index() != 0) return;
      Reader in{*std::get_if<0>(&text), ""};
      detail::read_field(in, like);
      expect(in.failed() || like == game,
             "a game was not equal to one with the same fields: fields must list every member that "
             "== compares.");
    }
  }

  /// Plays one game at random, and then the same again from an assigned copy of the start.
  bool play_game(int& turns_left) {
    G game = start_;
    std::vector<std::pair<Move, std::uint64_t>> line;
    for (turn_ = 0; turns_left > 0 && !game.over(); ++turn_, --turns_left) {
      const auto moves = moves_of(game);
      if (!expect(count_of(moves) > 0, "the game was not over, but moves() was empty."))
        return false;
      const Move move = moves[uniform_below(rng_, count_of(moves))];
      const Move other = moves[uniform_below(rng_, count_of(moves))];
      const G before = game;
      if (!play_turn(game, before, move)) return false;
      has_changed_ = has_changed_ || game != before;
      line.emplace_back(move, engine::checksum(game));
      compare_with_seen(engine::step(before, other));
      compare_with_seen(game);
      check_fields(game, start_);
    }
    game = start_;
    for (turn_ = 0; turn_ < line.size(); ++turn_) {
      detail::make_move(game, line[turn_].first);
      if (!expect(engine::checksum(game) == line[turn_].second, hidden_state)) return false;
    }
    return true;
  }

  /// `before` is a copy of `game`.
  bool play_turn(G& game, const G& before, const Move& move) {
    const std::uint64_t checksum = engine::checksum(before);
    detail::make_move(game, move);
    return expect(engine::checksum(before) == checksum && !before.over(),
                  "playing a game changed its copy: copies share changing data, as through a "
                  "pointer or a global.") &&
           check_copy(game) && expect(are_alike(engine::step(before, move), game), hidden_state);
  }

  void compare_with_seen(const G& game) {
    const std::uint64_t checksum = engine::checksum(game);
    for (const auto& [earlier, its_checksum] : seen_) {
      if (earlier == game) {
        expect(its_checksum == checksum, checksum_too_wide);
        expect(
            play_on_alike(earlier, game),
            "two equal games played on differently: == must compare all that decides the future.");
      } else {
        expect(its_checksum != checksum,
               "two unequal games had the same checksum: the checksum must cover all that == "
               "compares.");
      }
    }
    if (seen_.size() == memory) seen_.erase(seen_.begin());
    seen_.emplace_back(game, checksum);
  }

  bool play_on_alike(const G& a, const G& b) {
    if (a.over() || b.over()) return a.over() == b.over();
    const auto of_a = moves_of(a);
    const auto of_b = moves_of(b);
    if (of_a.size() != of_b.size()) return false;
    if (count_of(of_a) == 0) return true;
    const std::size_t choice = uniform_below(rng_, count_of(of_a));
    return engine::step(a, of_a[choice]) == engine::step(b, of_b[choice]);
  }

  const G& start_;
  Pcg32 rng_;
  std::vector<std::string> faults_;
  std::size_t turn_ = 0;
  bool has_changed_ = false;
  std::vector<std::pair<G, std::uint64_t>> seen_;
};

}  // namespace detail

/// Plays about so many `turns` at random, in as many games from `start` as that takes. Returns a
/// sentence for each way in which the game breaks the contract of `Game`: none if it is sound.
/// It finds copies that share changing data, hidden state, equal games that play on differently,
/// `fields` or a checksum that disagree with `==`, an `advance` that takes the game by value, and a
/// game that has no move but is not over.
template <Game G>
[[nodiscard]] std::vector<std::string> check_game(const G& start, std::uint64_t seed = 0,
                                                  int turns = 2000) {
  static_assert(GameWithMoves<G>, "To be checked, a game needs moves(): those that can be played.");
  if constexpr (GameWithMoves<G>) return detail::Checker<G>{start, seed}.run(turns);
  return {};
}

}  // namespace souiller::engine
