// Step 6 of the turn.
#include "arena/rules/pieces.hpp"

namespace souiller::arena::detail {
namespace {

struct Verdict {
  Status cause = Status::alive;
  unsigned culprit = Record::nobody;
};

/// The first pass: causes that no other snake has a part in.
Status own_cause(const Game& game, const Record& snake) {
  const Square there = game.board.squares()[snake.head];
  if (snake.health == 0) return Status::out_of_health;
  if (there == Square::wall) return Status::hit_wall;
  return there == Square::dropping ? Status::hit_dropping : Status::alive;
}

/// Whether a snake has anything but its head on this cell. One of length 1 that has just eaten has
/// its new tail under its head.
bool has_body_on(const Game& game, unsigned number, Index cell) {
  const Square square = game.board.squares()[cell];
  const Record& snake = game.board.snakes()[number];
  return (is_body(square) && owner_of_body(square) == number) ||
         (snake.tail == cell && snake.stack > 0);
}

/// The longest of the other living snakes that `qualifies`, and among equals the first.
template <class Qualifies>
unsigned culprit_among_others(const Game& game, unsigned victim, Qualifies qualifies) {
  const Record* const snakes = game.board.snakes();
  unsigned culprit = Record::nobody;
  for (const unsigned other : SnakeSet{game.alive & ~(1U << victim)}) {
    if (!qualifies(other)) continue;
    if (culprit == Record::nobody || snakes[other].length > snakes[culprit].length) culprit = other;
  }
  return culprit;
}

/// The second pass.
Verdict collision_of(const Game& game, unsigned number) {
  const Record* const snakes = game.board.snakes();
  const Record& snake = snakes[number];
  if (has_body_on(game, number, snake.head)) return {Status::hit_self, number};

  const unsigned blocker = culprit_among_others(
      game, number, [&](unsigned other) { return has_body_on(game, other, snake.head); });
  if (blocker != Record::nobody) return {Status::hit_snake, blocker};

  const unsigned rival = culprit_among_others(game, number, [&](unsigned other) {
    return snakes[other].head == snake.head && snakes[other].length >= snake.length;
  });
  return {rival == Record::nobody ? Status::alive : Status::head_on, rival};
}

}  // namespace

void eliminate(Game& game, unsigned snake, Status cause, unsigned culprit) {
  erase_body(game, snake);
  Record& record = game.board.snakes()[snake];
  record.status = cause;
  record.tail = Record::nowhere;
  record.culprit = static_cast<std::uint8_t>(culprit);
  record.last_turn = game.turn;
  game.alive &= ~(1U << snake);
}

void eliminate_losers(Game& game) {
  for (const unsigned number : game.living()) {
    const Status cause = own_cause(game, game.board.snakes()[number]);
    if (cause != Status::alive) eliminate(game, number, cause);
  }

  // All are judged before any leaves, so a victim still kills.
  std::array<Verdict, max_snakes> verdicts;
  for (const unsigned number : game.living()) verdicts[number] = collision_of(game, number);
  for (const unsigned number : game.living()) {
    const auto [cause, culprit] = verdicts[number];
    if (cause != Status::alive) eliminate(game, number, cause, culprit);
  }

  for (const unsigned number : game.living()) {
    game.board.squares()[game.board.snakes()[number].head] = head_square(number);
  }
}

}  // namespace souiller::arena::detail
