// The three games from plain C: a snake with a placement of our own, a duel, and a solved board.
#include <inttypes.h>
#include <souiller/souiller.h>
#include <stdio.h>
#include <stdlib.h>

static void check(souiller_result result) {
  if (result == SOUILLER_OK) return;
  fprintf(stderr, "souiller: %s\n", souiller_error_message());
  exit(EXIT_FAILURE);
}

// Puts food on one of the first free cells. The context says how many of them count.
static souiller_result near_the_top(void* context, const souiller_snake_state* position,
                                    souiller_generator* rng, souiller_cell* cell) {
  const int32_t most = *(const int32_t*)context;
  souiller_snake_info info = {.size = sizeof info};
  int32_t n = 0;
  check(souiller_snake_get_info(position, &info));
  check(souiller_uniform_below(rng, info.free_count < most ? info.free_count : most, &n));
  return souiller_snake_nth_free(position, n, cell);
}

// Any safe input that doesn't turn back, and one that leads towards `goal` if there is one.
static int32_t towards(souiller_cell goal, souiller_cell head, int32_t heading,
                       int32_t safe_inputs) {
  const int nearer[4] = {goal.y < head.y, head.x < goal.x, head.y < goal.y, goal.x < head.x};
  int32_t chosen = SOUILLER_INPUT_NONE;
  for (int32_t input = 0; input < 4; ++input) {
    if ((safe_inputs >> input & 1) == 0 || input == (heading + 2) % 4) continue;
    if (nearer[input]) return input;
    chosen = input;
  }
  return chosen;
}

static void play_snake(void) {
  int32_t first_cells = 20;
  const souiller_snake_plug_ins own = {
      .size = sizeof own, .place = near_the_top, .context = &first_cells};
  souiller_snake_rules rules = {.size = sizeof rules};
  souiller_snake_info info = {.size = sizeof info};
  souiller_snake_state* game = NULL;
  check(souiller_snake_classic_rules(10, 8, &rules));
  rules.time_limit = 50;
  check(souiller_snake_start(&rules, 1, &own, &game));
  check(souiller_snake_get_info(game, &info));
  while (info.status == SOUILLER_SNAKE_PLAYING) {
    check(souiller_snake_advance(game,
                                 towards(info.food, info.head, info.heading, info.safe_inputs)));
    check(souiller_snake_get_info(game, &info));
  }

  // The first call asks how long the text is.
  size_t count = 0;
  check(souiller_snake_to_string(game, NULL, 0, &count));
  char* const board = malloc(count);
  if (board == NULL) exit(EXIT_FAILURE);
  check(souiller_snake_to_string(game, board, count, &count));
  printf("%sThe snake scored %" PRId64 ".\n", board, info.score);
  free(board);
  souiller_snake_destroy(game);
}

static void play_arena(void) {
  souiller_arena_rules rules = {.size = sizeof rules};
  souiller_arena_info info = {.size = sizeof info};
  souiller_arena_state* game = NULL;
  check(souiller_arena_battlesnake_rules("standard", 2, "standard", &rules));
  check(souiller_arena_start(&rules, 1, NULL, &game));
  while (!info.over) {
    const souiller_cell centre = {5, 5};
    int32_t inputs[2];
    for (int32_t number = 0; number < 2; ++number) {
      souiller_arena_snake snake = {.size = sizeof snake};
      check(souiller_arena_get_snake(game, number, &snake));
      inputs[number] = towards(centre, snake.head, snake.heading, snake.safe_inputs);
    }
    check(souiller_arena_advance(game, inputs, 2));
    check(souiller_arena_get_info(game, &info));
  }
  printf("The duel took %" PRId64 " turns.\n", info.turn);
  souiller_arena_destroy(game);
}

static void solve_tiles(void) {
  souiller_tiles_layout* turtle = NULL;
  souiller_tiles_state* game = NULL;
  check(souiller_tiles_layout_named("turtle", &turtle));
  check(souiller_tiles_deal(turtle, 34728, 1, &game));
  souiller_tiles_layout_destroy(turtle);

  souiller_tiles_move moves[SOUILLER_TILES_MAX_TILES / 2];
  size_t count = 0;
  int32_t solvable = 0;
  uint64_t checksum = 0;
  check(souiller_tiles_checksum(game, &checksum));
  check(souiller_tiles_solve(game, SOUILLER_TILES_DEFAULT_BUDGET, &solvable, moves,
                             sizeof moves / sizeof *moves, &count));
  if (solvable == SOUILLER_TILES_SOLVABLE_YES) {
    printf("The board with checksum %" PRIu64 " is won in %zu moves.\n", checksum, count);
  }

  if (souiller_tiles_advance(game, 0, 0) != SOUILLER_OK) {
    printf("A bad move is refused: %s\n", souiller_error_message());
  }
  souiller_tiles_destroy(game);
}

int main(void) {
  play_snake();
  play_arena();
  solve_tiles();
  return 0;
}
