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
static souiller_result near_the_top(void* context, const souiller_game* position,
                                    souiller_generator* rng, souiller_cell* cell) {
  const int32_t most = *(const int32_t*)context;
  souiller_snake_info info = {.size = sizeof info};
  int32_t n = 0;
  check(souiller_snake_get_info(position, &info));
  check(souiller_uniform_below(rng, info.free_count < most ? info.free_count : most, &n));
  return souiller_snake_nth_free(position, n, cell);
}

static void play_snake(void) {
  int32_t first_cells = 20;
  const souiller_plug_ins own = {
      .size = sizeof own, .place = near_the_top, .context = &first_cells};
  souiller_snake_rules rules = {.size = sizeof rules};
  souiller_snake_info info = {.size = sizeof info};
  souiller_game* game = NULL;
  check(souiller_snake_classic_rules(10, 8, &rules));
  rules.time_limit = 50;
  check(souiller_snake_start(&rules, 1, &own, &game));
  check(souiller_set_pilot(game, 0, "greedy", 0));
  while (info.status == SOUILLER_SNAKE_PLAYING) {
    int32_t input = SOUILLER_INPUT_NONE;
    check(souiller_ask_pilot(game, 0, &input));
    check(souiller_snake_advance(game, input));
    check(souiller_snake_get_info(game, &info));
  }

  // The first call asks how long the text is.
  size_t count = 0;
  check(souiller_to_string(game, NULL, 0, &count));
  char* const board = malloc(count);
  if (board == NULL) exit(EXIT_FAILURE);
  check(souiller_to_string(game, board, count, &count));
  printf("%sThe snake scored %" PRId64 ".\n", board, info.score);
  free(board);
  souiller_destroy(game);
}

// A session plays its own turns as time passes. Snake 0 has no pilot, so keys would steer it.
static void play_arena(void) {
  const int64_t period = 100000;
  souiller_arena_rules rules = {.size = sizeof rules};
  souiller_progress progress = {.size = sizeof progress};
  souiller_game* game = NULL;
  check(souiller_arena_arcade_rules(39, 19, 2, &rules));
  rules.maze = "rooms";
  check(souiller_arena_start(&rules, 1, NULL, &game));
  check(souiller_set_pilot(game, 1, "territory", 0));
  check(souiller_start_session(game, period));
  check(souiller_steer(game, 0, SOUILLER_INPUT_DOWN));
  while (!progress.over) {
    int32_t turns = 0;
    check(souiller_elapse(game, period, &turns));
    check(souiller_get_progress(game, &progress));
  }

  souiller_event_cells last = {.size = sizeof last};
  check(souiller_get_event_cells(game, -1, 0, &last));
  printf("The duel took %" PRId64 " turns, and ended at (%d, %d).\n", progress.turns_played,
         (int)last.crash.x, (int)last.crash.y);
  souiller_destroy(game);
}

static void solve_tiles(void) {
  souiller_tiles_layout* turtle = NULL;
  souiller_game* game = NULL;
  check(souiller_tiles_layout_named("turtle", &turtle));
  check(souiller_tiles_deal(turtle, 34728, 1, &game));
  souiller_tiles_layout_destroy(turtle);

  souiller_tiles_move moves[SOUILLER_TILES_MAX_TILES / 2];
  size_t count = 0;
  int32_t solvable = 0;
  uint64_t checksum = 0;
  check(souiller_checksum(game, &checksum));
  check(souiller_tiles_solve(game, SOUILLER_TILES_DEFAULT_BUDGET, &solvable, moves,
                             sizeof moves / sizeof *moves, &count));
  if (solvable == SOUILLER_TILES_SOLVABLE_YES) {
    printf("The board with checksum %" PRIu64 " is won in %zu moves.\n", checksum, count);
  }

  if (souiller_tiles_advance(game, 0, 0) != SOUILLER_OK) {
    printf("A bad move is refused: %s\n", souiller_error_message());
  }
  souiller_destroy(game);
}

int main(void) {
  play_snake();
  play_arena();
  solve_tiles();
  return 0;
}
