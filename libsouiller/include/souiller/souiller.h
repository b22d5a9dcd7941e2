/// \file
/// The C API: the snake, the arena and the tiles, for C99 and for any language that can call C.
/// It plays the same games as C++ and Python, and reads and writes the same files. It leaves out
/// batches, observations, the arena's search, Battlesnake's formats, the tools that test
/// placements, and the layout editor. It has only fixed-width integers, `size_t`, pointers and
/// plain structs, and passes no struct by value.
///
/// Five conventions hold for every function.
///
/// - **Errors.** A function that can fail returns a souiller_result, and souiller_error_message
///   then gives the cause. A null pointer is such an error, except where a comment allows it. No
///   C++ exception leaves the library.
/// - **Handles.** A game or a layout is yours from the call that makes it until you destroy it, and
///   there is nothing else to free. A call that fails to make one sets your pointer to null. A call
///   that does not fit a game, such as a hint for a snake, is an error. One with a game in its name
///   is for that game alone. In a game of the snake, the one snake has the number 0.
/// - **Buffers.** You give a buffer and its capacity in items, and get the count of items that the
///   whole answer has. A null buffer with a capacity of 0 asks only for that count. Text is UTF-8,
///   and its count includes the zero byte that ends it, so write one byte fewer to a file.
/// - **Structs that can grow** begin with `size`. Zero such a struct and set `size` to its `sizeof`
///   before you pass it, whether for reading or for writing. Later releases only add fields at the
///   end, where 0 means the old behaviour.
/// - **Threads.** Handles share nothing that changes. Any number of threads may read one handle,
///   as long as none is changing it. A peer of a match is for one thread at a time.
#ifndef SOUILLER_SOUILLER_H
#define SOUILLER_SOUILLER_H

// NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C.
#include <stddef.h>
#include <stdint.h>

#define SOUILLER_VERSION_MAJOR 2         ///< The first number of this header's release.
#define SOUILLER_VERSION_MINOR 0         ///< The second number, which rises with new features.
#define SOUILLER_VERSION_PATCH 0         ///< The third number, which rises with fixes.
#define SOUILLER_VERSION_STRING "2.0.0"  ///< All three, as text.

#ifdef __cplusplus
extern "C" {
#endif

/// \name For all games
/// @{

/// The values of a souiller_result.
enum {
  SOUILLER_OK = 0,             ///< It worked.
  SOUILLER_BAD_ARGUMENT = 1,   ///< A null pointer, a bad value, an illegal move or a damaged text.
  SOUILLER_NEWER_VERSION = 2,  ///< A text or a struct needs a later release.
  SOUILLER_BUFFER_TOO_SMALL = 3,  ///< The count has been set, and the buffer is untouched.
  SOUILLER_OUT_OF_MEMORY = 4,     ///< The system refused memory.
  SOUILLER_UNEXPECTED = 5         ///< Anything else, such as a placement that failed.
};

/// SOUILLER_OK, or the kind of error.
typedef int32_t souiller_result;

/// Why this thread's latest failed call failed. The text lasts until its next one fails.
const char* souiller_error_message(void);

/// The library's release, such as "2.0.0".
const char* souiller_version(void);

/// The lists of built-in names.
enum {
  SOUILLER_NAMES_MAZES = 0,         ///< For the rules' `maze`.
  SOUILLER_NAMES_LAYOUTS = 1,       ///< For souiller_tiles_layout_named.
  SOUILLER_NAMES_SNAKE_PILOTS = 2,  ///< For souiller_set_pilot.
  SOUILLER_NAMES_ARENA_PILOTS = 3,  ///< The same, in the arena.
  SOUILLER_NAMES_PLACEMENTS = 4,    ///< The snake's, for souiller_plug_ins.
  SOUILLER_NAMES_RULESETS = 5       ///< For souiller_arena_battlesnake_rules.
};

/// One name of a list, counted from 0, or null past its end. The text lasts for ever.
souiller_result souiller_built_in_name(int32_t list, int32_t index, const char** name);

/// A game of the snake, the arena or the tiles.
typedef struct souiller_game souiller_game;

/// The kinds of game.
enum {
  SOUILLER_GAME_SNAKE = 0,  ///< One snake.
  SOUILLER_GAME_ARENA = 1,  ///< Several snakes at once.
  SOUILLER_GAME_TILES = 2   ///< Mahjong solitaire.
};

/// Makes a game with the same future, and with any history. To copy and advance is the pure `step`.
souiller_result souiller_copy(const souiller_game* game, souiller_game** copy);

/// Frees a game. A null pointer is ignored, and so is the position that a placement is lent.
void souiller_destroy(souiller_game* game);

/// A hash of the present state that is the same on every platform, and in C++ and Python.
souiller_result souiller_checksum(const souiller_game* game, uint64_t* checksum);

/// The present state as a saved game. That of the tiles has their number, turns and clock too.
souiller_result souiller_to_text(const souiller_game* game, char* text, size_t capacity,
                                 size_t* count);

/// The board as lines of text.
souiller_result souiller_to_string(const souiller_game* game, char* text, size_t capacity,
                                   size_t* count);

/// The board as an SVG image.
souiller_result souiller_to_svg(const souiller_game* game, char* text, size_t capacity,
                                size_t* count);

/// The width and the height of a picture in pixels. It has three bytes a pixel: red, green, blue.
typedef struct souiller_picture_size {
  int32_t width;   ///< The pixels in a row. Rows have no padding.
  int32_t height;  ///< The rows, from the top.
} souiller_picture_size;

/// The board as a picture. A cell has `scale` pixels a side, from 1 to 256; a tile always has
/// 32 x 40. `capacity` counts bytes. A null buffer with a capacity of 0 asks only for the size.
souiller_result souiller_paint(const souiller_game* game, int32_t scale, uint8_t* rgb,
                               size_t capacity, souiller_picture_size* size);

/// @}
/// \name For the snake and the arena
/// @{

/// A place on a board.
typedef struct souiller_cell {
  int32_t x;  ///< From 0 at the left.
  int32_t y;  ///< From 0 at the top.
} souiller_cell;

/// What a player does in one tick. The first four are also headings.
enum {
  SOUILLER_INPUT_UP = 0,     ///< Towards a smaller y.
  SOUILLER_INPUT_RIGHT = 1,  ///< Towards a larger x.
  SOUILLER_INPUT_DOWN = 2,   ///< Towards a larger y.
  SOUILLER_INPUT_LEFT = 3,   ///< Towards a smaller x.
  SOUILLER_INPUT_NONE = 4    ///< Straight on.
};

/// What a cell holds.
enum {
  SOUILLER_CONTENT_EMPTY = 0,     ///< Nothing.
  SOUILLER_CONTENT_WALL = 1,      ///< A wall, or a cell off the board.
  SOUILLER_CONTENT_BODY = 2,      ///< Any part of a snake but its head.
  SOUILLER_CONTENT_HEAD = 3,      ///< A snake's head.
  SOUILLER_CONTENT_FOOD = 4,      ///< Food.
  SOUILLER_CONTENT_DROPPING = 5,  ///< A dropping.
  SOUILLER_CONTENT_PORTAL = 6     ///< One end of a portal, in the arena.
};

/// A game's random generator. A placement borrows it for the length of one call.
typedef struct souiller_generator souiller_generator;

/// Draws a number from 0 to `bound - 1`, each equally likely. A copy of the game draws the same.
souiller_result souiller_uniform_below(souiller_generator* rng, int32_t bound, int32_t* number);

/// Chooses where food goes. It sets `cell` to a free cell, or leaves it at (-1, -1) to be asked
/// again on a later turn. If it returns anything but SOUILLER_OK, the call that asked it fails. For
/// games that repeat, it must take all its chance from `rng`.
///
/// `position` is lent until the function returns. It answers queries, and has no copy, saved text
/// or checksum. The function must not use the game that is being advanced, or leave by `longjmp`.
/// Copies of a game share `context`, whichever threads they are on.
typedef souiller_result (*souiller_place)(void* context, const souiller_game* position,
                                          souiller_generator* rng, souiller_cell* cell);

/// A game's generator and placement. A null pointer to it, or a null field, gives the default.
typedef struct souiller_plug_ins {
  uint32_t size;          ///< Its `sizeof`.
  const char* rng;        ///< "pcg32", the default, or "xoshiro256**".
  const char* placement;  ///< A built-in one, such as "uniform", or "manual" for no food.
  souiller_place place;   ///< Your own placement, if `placement` is null.
  void* context;          ///< For `place`. It must outlast the game and all its copies.
} souiller_plug_ins;

/// Reads a saved game or a replay of any game, the tiles too. It has `length` bytes, or ends at a
/// zero byte that comes sooner. A replay gives a game with its history. Of `plug_ins`, it uses only
/// `place` and `context`, which a game that was saved with your own placement needs.
souiller_result souiller_from_text(const char* text, size_t length,
                                   const souiller_plug_ins* plug_ins, souiller_game** game);

/// The name in a level file of `length` bytes, or else that of its `source`, which is the file's
/// name. It fails as rules with that level would, and its errors quote `source`.
souiller_result souiller_level_name(const char* level, size_t length, const char* source,
                                    char* text, size_t capacity, size_t* count);

/// Any position, as lists. Edits can add the rest.
typedef struct souiller_scene {
  uint32_t size;                   ///< Its `sizeof`.
  int32_t snake_count;             ///< The length of `lengths`.
  int32_t food_count;              ///< The length of `food`. One snake has at most 1.
  int32_t dropping_count;          ///< The length of `droppings`.
  const int32_t* lengths;          ///< How many of `bodies` each snake takes.
  const souiller_cell* bodies;     ///< One body after another, each head first.
  const souiller_cell* food;       ///< Null if there is none.
  const souiller_cell* droppings;  ///< Null if there are none.
} souiller_scene;

/// Makes a copy of the present state that can't see the future: it draws afresh from `seed`.
souiller_result souiller_resume(const souiller_game* game, uint64_t seed, souiller_game** copy);

/// Gives a snake a built-in pilot, or none for a null `name`. In a session it plays instead of
/// keys. Otherwise souiller_ask_pilot gives its input. It is made for the present rules, so set it
/// again after souiller_place_walls.
souiller_result souiller_set_pilot(souiller_game* game, int32_t snake, const char* name,
                                   uint64_t seed);

/// The input that a snake's pilot would play now.
souiller_result souiller_ask_pilot(souiller_game* game, int32_t snake, int32_t* input);

/// @}
/// \name The snake
/// @{

/// Where the snake starts.
enum {
  SOUILLER_SNAKE_START_CENTRE = 0,  ///< In the middle, heading right.
  SOUILLER_SNAKE_START_CORNER = 1,  ///< In a corner that the seed chooses.
  SOUILLER_SNAKE_START_RANDOM = 2,  ///< On a free cell that the seed chooses.
  SOUILLER_SNAKE_START_CELL = 3     ///< On souiller_snake_rules::start_cell.
};

/// Whether a game of the snake goes on, or why it ended.
enum {
  SOUILLER_SNAKE_PLAYING = 0,       ///< It goes on.
  SOUILLER_SNAKE_WON = 1,           ///< No cell is free.
  SOUILLER_SNAKE_HIT_WALL = 2,      ///< The snake hit a wall or an edge.
  SOUILLER_SNAKE_HIT_SELF = 3,      ///< The snake hit its own body.
  SOUILLER_SNAKE_HIT_DROPPING = 4,  ///< The snake hit a dropping.
  SOUILLER_SNAKE_STARVED = 5        ///< The time for a meal ran out.
};

/// Everything that stays the same through a game. A game keeps no pointer into it.
typedef struct souiller_snake_rules {
  uint32_t size;               ///< Its `sizeof`.
  int32_t width;               ///< From 2 to 4,096.
  int32_t height;              ///< From 2 to 4,096.
  int32_t wrap;                ///< If not 0, each edge leads to the opposite one.
  int32_t start;               ///< One of the `SOUILLER_SNAKE_START_` values.
  souiller_cell start_cell;    ///< Only for SOUILLER_SNAKE_START_CELL.
  int32_t start_length;        ///< The snake starts as one cell, and grows to this length.
  int32_t points_per_meal;     ///< 0 or more.
  int32_t meals_per_dropping;  ///< 0: no droppings.
  int32_t time_limit;          ///< The ticks that the snake has for each meal. 0: no limit.
  int32_t wall_count;          ///< The length of `walls`.
  const souiller_cell* walls;  ///< Null if there are none.
  const char* maze;  ///< Null, or a built-in maze. That replaces the size, the walls and the start.
  const char* level;    ///< Null, or a level file's text, which does the same.
  size_t level_length;  ///< Its bytes.
} souiller_snake_rules;

/// Fills in the rules of Souiller. `skill` is 1, 2 or 3.
souiller_result souiller_snake_souiller_rules(int32_t skill, int32_t timed,
                                              souiller_snake_rules* rules);

/// Fills in the rules of the classic game.
souiller_result souiller_snake_classic_rules(int32_t width, int32_t height,
                                             souiller_snake_rules* rules);

/// All the numbers of a game of the snake. To turn back is to go straight on, in `safe_inputs` too.
typedef struct souiller_snake_info {
  uint32_t size;        ///< Its `sizeof`.
  int32_t status;       ///< SOUILLER_SNAKE_PLAYING, or why the game ended.
  int64_t tick;         ///< The ticks played.
  int64_t score;        ///< The points for all meals.
  int32_t width;        ///< Of the board.
  int32_t height;       ///< Of the board.
  int32_t wrap;         ///< 1 if each edge leads to the opposite one.
  int32_t time_limit;   ///< The ticks that a meal puts on the timer, or 0.
  souiller_cell head;   ///< The head's cell.
  souiller_cell food;   ///< The food's cell, or (-1, -1) if there is none.
  int32_t heading;      ///< One of the first four inputs.
  int32_t length;       ///< The snake's cells.
  int32_t meals;        ///< The meals eaten.
  int32_t time_left;    ///< The ticks left for the next meal; 0 without a time limit.
  int32_t free_count;   ///< The cells without a wall, the body or a dropping.
  int32_t safe_inputs;  ///< Bit i is set if the snake would hit nothing on input i, from 0 to 3.
  int32_t ate;          ///< 1 if the snake ate on the last tick.
  int32_t dropped;      ///< 1 if it left a dropping on the last tick.
} souiller_snake_info;

/// Makes a new game, with its first food placed.
souiller_result souiller_snake_start(const souiller_snake_rules* rules, uint64_t seed,
                                     const souiller_plug_ins* plug_ins, souiller_game** game);

/// Makes a game that goes on from a scene. It places food if there is none.
souiller_result souiller_snake_arrange(const souiller_snake_rules* rules,
                                       const souiller_scene* scene, uint64_t seed,
                                       const souiller_plug_ins* plug_ins, souiller_game** game);

/// Fills in a game's rules. Their lists last until the game is edited or destroyed.
souiller_result souiller_snake_get_rules(const souiller_game* game, souiller_snake_rules* rules);

/// Plays one tick. A finished game stays as it is. If your placement fails, or gives a cell that is
/// not free, that is an error, and the tick stands without food. With a history, it is undone.
souiller_result souiller_snake_advance(souiller_game* game, int32_t input);

/// Fills in `info`.
souiller_result souiller_snake_get_info(const souiller_game* game, souiller_snake_info* info);

/// What a cell holds, as one of the `SOUILLER_CONTENT_` values.
souiller_result souiller_snake_at(const souiller_game* game, int32_t x, int32_t y,
                                  int32_t* content);

/// The snake's cells, head first.
souiller_result souiller_snake_body(const souiller_game* game, souiller_cell* cells,
                                    size_t capacity, size_t* count);

/// The n-th free cell in reading order, for n from 0 to `free_count - 1`.
souiller_result souiller_snake_nth_free(const souiller_game* game, int32_t n, souiller_cell* cell);

/// @}
/// \name The arena
/// @{

/// Whether a snake of the arena lives, or what eliminated it.
enum {
  SOUILLER_ARENA_ALIVE = 0,          ///< It lives.
  SOUILLER_ARENA_OUT_OF_HEALTH = 1,  ///< It starved.
  SOUILLER_ARENA_HAZARD = 2,         ///< A hazard took its last health.
  SOUILLER_ARENA_HIT_WALL = 3,       ///< It hit a wall or an edge.
  SOUILLER_ARENA_HIT_SELF = 4,       ///< It hit its own body.
  SOUILLER_ARENA_HIT_SNAKE = 5,      ///< It hit another snake's body.
  SOUILLER_ARENA_HEAD_ON = 6,        ///< It met the head of a snake that was at least as long.
  SOUILLER_ARENA_HIT_DROPPING = 7,   ///< It hit a dropping.
  SOUILLER_ARENA_REMOVED = 8         ///< An edit let it leave.
};

/// A head that enters one of the two cells goes on from the other.
typedef struct souiller_arena_portal {
  souiller_cell a;  ///< One end.
  souiller_cell b;  ///< The other end.
} souiller_arena_portal;

/// Food of every kind restores all health.
typedef struct souiller_arena_food_kind {
  int32_t growth;  ///< A negative one takes from the tail.
  int32_t points;  ///< What a meal scores.
  int32_t weight;  ///< Its share of the draw, from 0 to a million.
} souiller_arena_food_kind;

/// Everything that stays the same through a game. A game keeps no pointer into it.
typedef struct souiller_arena_rules {
  uint32_t size;                ///< Its `sizeof`.
  int32_t width;                ///< From 3 to 128.
  int32_t height;               ///< From 3 to 128.
  int32_t snakes;               ///< How many start, from 1 to 16.
  int32_t wrap;                 ///< If not 0, each edge leads to the opposite one.
  int32_t solo;                 ///< If not 0, the game goes on until no snake is left.
  int32_t constrictor;          ///< If not 0, every turn, all food goes and all snakes grow.
  int32_t shrink_every;         ///< Hazards take another line after so many turns. 0: never.
  int32_t first_food;           ///< If not 0, the game starts with food.
  int32_t minimum_food;         ///< Food is topped up to this after each turn.
  int32_t food_spawn_chance;    ///< As in Battlesnake, 15 means 14% a turn, and 101 always.
  int32_t hazard_damage;        ///< For each hazard on a head's cell.
  int32_t meals_per_dropping;   ///< From 1 to 255, or 0 for no droppings.
  int32_t hunger;               ///< If not 0, each turn costs one health.
  int32_t ignore_turning_back;  ///< If not 0, a move towards the neck goes straight on.
  int32_t wall_count;           ///< The length of `walls`.
  int32_t portal_count;         ///< The length of `portals`.
  int32_t food_kind_count;      ///< The length of `food_kinds`, at most 8.
  const souiller_cell* walls;   ///< Null if there are none.
  const souiller_arena_portal* portals;        ///< Null if there are none.
  const souiller_arena_food_kind* food_kinds;  ///< Without any, food gives 1 of everything.
  const souiller_cell* starts;  ///< One for each snake, or null for the seed's choice.
  int32_t snail_mode;           ///< If not 0, tails leave trails of hazards that fade.
  int32_t fill_to_win;          ///< If not 0, a full board ends the game.
  const uint8_t* headings;      ///< An input for each snake that has no neck, or null for up.
  const char* maze;             ///< Null, or a built-in maze: its size and walls, and safe starts.
  const char* level;            ///< Null, or a level file's text, which does the same.
  size_t level_length;          ///< Its bytes.
  int32_t safe_starts;          ///< If not 0, snakes get the starts and headings that they lack.
  int32_t reserved;             ///< 0. It keeps the struct from ending in padding.
} souiller_arena_rules;

/// Fills in one of Battlesnake's rulesets, such as "standard" or "royale". `map` is "standard",
/// "empty", "royale" or "snail_mode".
souiller_result souiller_arena_battlesnake_rules(const char* ruleset, int32_t snakes,
                                                 const char* map, souiller_arena_rules* rules);

/// Fills in the rules of an arcade game: no hunger, a food for each snake, and safe starts.
souiller_result souiller_arena_arcade_rules(int32_t width, int32_t height, int32_t snakes,
                                            souiller_arena_rules* rules);

/// The numbers of a whole game of the arena.
typedef struct souiller_arena_info {
  uint32_t size;        ///< Its `sizeof`.
  int32_t over;         ///< 1 if the game has ended.
  int64_t turn;         ///< The turns played.
  int32_t width;        ///< Of the board.
  int32_t height;       ///< Of the board.
  int32_t snake_count;  ///< The dead count too, so a snake keeps its number.
  int32_t alive_count;  ///< The snakes that live.
  int32_t winner;       ///< The winning snake's number, or -1 if there is none.
  int32_t free_count;   ///< The cells where food may spawn.
} souiller_arena_info;

/// The numbers of one snake.
typedef struct souiller_arena_snake {
  uint32_t size;          ///< Its `sizeof`.
  int32_t status;         ///< SOUILLER_ARENA_ALIVE, or what eliminated it.
  int64_t points;         ///< For all its meals.
  souiller_cell head;     ///< (-1, -1) once it is eliminated.
  int32_t heading;        ///< Its last move or start heading, while it lives.
  int32_t health;         ///< From 0 to 100.
  int32_t length;         ///< Cells that the tail repeats count each time.
  int32_t safe_inputs;    ///< Bit i is set if only a rival's new head could kill it on input i.
  int32_t ate;            ///< 1 if it ate on the last turn.
  int32_t food_kind;      ///< The kind of food that it ate then, or -1.
  int32_t hurt;           ///< 1 if a hazard acted on its health on the last turn.
  int32_t teleported;     ///< 1 if its head went through a portal on the last turn.
  int32_t dropped;        ///< 1 if it left a dropping on the last turn.
  int32_t eliminated_by;  ///< The snake that it hit, or -1.
} souiller_arena_snake;

/// All that is on one cell of the arena.
typedef struct souiller_arena_square {
  uint32_t size;      ///< Its `sizeof`.
  int32_t content;    ///< One of the `SOUILLER_CONTENT_` values.
  int32_t snake;      ///< The number of the snake that is there, or -1.
  int32_t food_kind;  ///< The kind of food that is there, or -1.
  int32_t hazards;    ///< How many hazards are stacked there.
} souiller_arena_square;

/// Makes a new game.
souiller_result souiller_arena_start(const souiller_arena_rules* rules, uint64_t seed,
                                     const souiller_plug_ins* plug_ins, souiller_game** game);

/// Makes a game that goes on from a scene, which gives the number of snakes.
souiller_result souiller_arena_arrange(const souiller_arena_rules* rules,
                                       const souiller_scene* scene, uint64_t seed,
                                       const souiller_plug_ins* plug_ins, souiller_game** game);

/// As souiller_snake_get_rules.
souiller_result souiller_arena_get_rules(const souiller_game* game, souiller_arena_rules* rules);

/// Plays one turn. There is an input for each snake, dead or alive, so `count` is `snake_count`.
/// Otherwise it is as souiller_snake_advance.
souiller_result souiller_arena_advance(souiller_game* game, const int32_t* inputs, size_t count);

/// Fills in `info`.
souiller_result souiller_arena_get_info(const souiller_game* game, souiller_arena_info* info);

/// Fills in `snake`, for a `number` from 0 to `snake_count - 1`.
souiller_result souiller_arena_get_snake(const souiller_game* game, int32_t number,
                                         souiller_arena_snake* snake);

/// Fills in `square`. Off the board is a wall.
souiller_result souiller_arena_get_square(const souiller_game* game, int32_t x, int32_t y,
                                          souiller_arena_square* square);

/// A snake's cells, head first. An eliminated snake has none.
souiller_result souiller_arena_body(const souiller_game* game, int32_t number, souiller_cell* cells,
                                    size_t capacity, size_t* count);

/// As souiller_snake_nth_free.
souiller_result souiller_arena_nth_free(const souiller_game* game, int32_t n, souiller_cell* cell);

/// @}
/// \name The tiles
/// @{

/// Where the tiles lie.
typedef struct souiller_tiles_layout souiller_tiles_layout;

/// Whether a game of the tiles goes on.
enum {
  SOUILLER_TILES_PLAYING = 0,  ///< There is a move.
  SOUILLER_TILES_WON = 1,      ///< No tile is left.
  SOUILLER_TILES_STUCK = 2     ///< There are tiles, but no move.
};

/// The solver's answers. Compare them by name, since "no" is not 0.
enum {
  SOUILLER_TILES_SOLVABLE_UNKNOWN = 0,  ///< The budget ran out.
  SOUILLER_TILES_SOLVABLE_NO = 1,       ///< It is proven lost.
  SOUILLER_TILES_SOLVABLE_YES = 2       ///< It can be won.
};

/// The limits of the tile game.
enum {
  SOUILLER_TILES_MAX_TILES = 256,            ///< So a win takes at most half as many moves.
  SOUILLER_TILES_DEFAULT_BUDGET = 500000000  ///< For the solver. It takes some seconds.
};

/// Two tiles, by their numbers.
typedef struct souiller_tiles_move {
  int32_t first;   ///< One tile.
  int32_t second;  ///< The other tile.
} souiller_tiles_move;

/// The numbers of a whole game of the tiles.
typedef struct souiller_tiles_info {
  uint32_t size;       ///< Its `sizeof`.
  int32_t status;      ///< SOUILLER_TILES_PLAYING, SOUILLER_TILES_WON or SOUILLER_TILES_STUCK.
  int32_t tile_count;  ///< Those that are gone count too, so a tile keeps its number.
  int32_t tiles_left;  ///< Those on the board.
  int32_t number;      ///< The board number, or -1 if it has none.
  int32_t assisted;    ///< 1 if the player has had a hint.
} souiller_tiles_info;

/// One tile. It covers 2 x 2, since x and y count half tiles.
typedef struct souiller_tiles_tile {
  uint32_t size;    ///< Its `sizeof`.
  int32_t x;        ///< Of its left side.
  int32_t y;        ///< Of its top side.
  int32_t level;    ///< 0 is the table.
  int32_t face;     ///< Tiles of one face match. A deal of 144 has faces 0 to 35.
  int32_t is_gone;  ///< 1 if it has been removed.
  int32_t is_free;  ///< 1 if no tile is above it, and its whole left or right side is clear.
} souiller_tiles_tile;

/// Makes a built-in layout, such as "turtle".
souiller_result souiller_tiles_layout_named(const char* name, souiller_tiles_layout** layout);

/// Reads a layout file of KMahjongg, Kyodai or xmahjongg, of `length` bytes. `source`, which may be
/// null, is the file's name. Errors quote it, and a layout without a name is named after it.
souiller_result souiller_tiles_layout_from_text(const char* text, size_t length, const char* source,
                                                souiller_tiles_layout** layout);

/// Frees a layout. A null pointer is ignored.
void souiller_tiles_layout_destroy(souiller_tiles_layout* layout);

/// Makes the board of this `number`, from 0 to 65,535. If `solvable` is 0, it is a plain shuffle.
souiller_result souiller_tiles_deal(const souiller_tiles_layout* layout, int32_t number,
                                    int32_t solvable, souiller_game** game);

/// Makes any position, with a face for each of the layout's tiles. `gone` lists tiles' numbers.
souiller_result souiller_tiles_arrange(const souiller_tiles_layout* layout, const int32_t* faces,
                                       int32_t face_count, const int32_t* gone, int32_t gone_count,
                                       souiller_game** game);

/// Removes two free tiles of one face. Any other move is an error, and changes nothing.
souiller_result souiller_tiles_advance(souiller_game* game, int32_t first, int32_t second);

/// Deals the tiles that are left again, so that the game can be won. It is an error if no deal can.
souiller_result souiller_tiles_reshuffle(souiller_game* game, uint64_t seed);

/// Fills in `info`.
souiller_result souiller_tiles_get_info(const souiller_game* game, souiller_tiles_info* info);

/// Fills in `tile`, for a `number` from 0 to `tile_count - 1`.
souiller_result souiller_tiles_get_tile(const souiller_game* game, int32_t number,
                                        souiller_tiles_tile* tile);

/// Every legal move, once.
souiller_result souiller_tiles_moves(const souiller_game* game, souiller_tiles_move* moves,
                                     size_t capacity, size_t* count);

/// Sets `solvable` to one of the `SOUILLER_TILES_SOLVABLE_` values, and gives the moves that win,
/// if there are any. `budget` counts the solver's steps, so an answer is the same on every machine.
/// Each call searches afresh, so don't ask for the count first: SOUILLER_TILES_MAX_TILES / 2 moves
/// are always enough.
souiller_result souiller_tiles_solve(const souiller_game* game, int64_t budget, int32_t* solvable,
                                     souiller_tiles_move* moves, size_t capacity, size_t* count);

/// What the solver proves of a game in progress.
typedef struct souiller_tiles_advice {
  uint32_t size;             ///< Its `sizeof`.
  int32_t solvable;          ///< One of the `SOUILLER_TILES_SOLVABLE_` values.
  souiller_tiles_move move;  ///< A move that keeps it solvable, or (-1, -1).
  int32_t turns_back;        ///< If it is lost, the fewest turns to undo to win. Otherwise -1.
  int32_t never_solvable;    ///< 1 if no state of the game so far could be won.
} souiller_tiles_advice;

/// Gives a hint, and notes in the game that the player had help.
souiller_result souiller_tiles_advise(souiller_game* game, int64_t budget,
                                      souiller_tiles_advice* advice);

/// @}
/// \name Edits
/// They change the snake or the arena between two turns, as in C++, also after the end. A history
/// can't hold an edit, so a new one begins after it: read the last turn's events and save any
/// replay first. An edit that fails changes nothing.
/// @{

/// Adds food of this kind in the arena. It moves the food of one snake, whose kind is 0.
souiller_result souiller_place_food(souiller_game* game, int32_t x, int32_t y, int32_t kind);
/// Takes away any food on this cell.
souiller_result souiller_remove_food(souiller_game* game, int32_t x, int32_t y);
/// Replaces the rules' walls.
souiller_result souiller_place_walls(souiller_game* game, const souiller_cell* cells,
                                     int32_t count);
/// Puts a snake on these cells, head first. A dead one comes back.
souiller_result souiller_place_body(souiller_game* game, int32_t snake, const souiller_cell* cells,
                                    int32_t count);
/// Lets a snake grow by so many cells. A negative number takes from the tail.
souiller_result souiller_grow(souiller_game* game, int32_t snake, int32_t cells);
/// Sets the ticks that are left for the next meal.
souiller_result souiller_snake_set_time_left(souiller_game* game, int32_t ticks);
/// Sets a snake's health, from 1 to 100.
souiller_result souiller_arena_set_health(souiller_game* game, int32_t snake, int32_t health);
/// Replaces all hazards. A cell that is listed again stacks.
souiller_result souiller_arena_place_hazards(souiller_game* game, const souiller_cell* cells,
                                             int32_t count);
/// Lets a snake join on these cells, with the next number.
souiller_result souiller_arena_add_snake(souiller_game* game, const souiller_cell* cells,
                                         int32_t count);
/// Lets a snake leave. It keeps its number.
souiller_result souiller_arena_remove_snake(souiller_game* game, int32_t snake);

/// @}
/// \name Histories and sessions
/// A *history* is a start and its moves. A *session* also plays its own turns as time passes, and
/// refuses `advance`. Times are in microseconds. The tiles always have a history and a clock.
/// @{

/// Keeps a history from now on, unless the game has one. Without it, a copy or a turn is cheaper.
souiller_result souiller_start_history(souiller_game* game);
/// Takes back so many turns, or all that there are. A live session forgets them.
souiller_result souiller_undo(souiller_game* game, int64_t turns);
/// Plays so many undone turns again, or all that there are. A session's replay is then paused.
souiller_result souiller_redo(souiller_game* game, int64_t turns);
/// Makes a copy of the state after so many turns of the history.
souiller_result souiller_state_after(const souiller_game* game, int64_t turns,
                                     souiller_game** copy);
/// The history as a replay file.
souiller_result souiller_replay_text(const souiller_game* game, char* text, size_t capacity,
                                     size_t* count);

/// Makes a game of snakes a session, with a turn every `period`. For a session, it sets the speed.
souiller_result souiller_start_session(souiller_game* game, int64_t period);
/// Queues a change of direction. Repeats and reversals are dropped.
souiller_result souiller_steer(souiller_game* game, int32_t snake, int32_t input);
/// Lets time pass, and sets how many `turns` that played, unless that is null. It moves the tiles'
/// clock until they are won.
souiller_result souiller_elapse(souiller_game* game, int64_t time, int32_t* turns);
/// Stops or restarts a session's clock.
souiller_result souiller_set_paused(souiller_game* game, int32_t paused);
/// Makes a session wait so long once it runs. The last direction that is pressed meanwhile counts.
souiller_result souiller_start_countdown(souiller_game* game, int64_t time);
/// Shows a session's history from its start. With 0, it goes on as a live game, paused.
souiller_result souiller_show_replay(souiller_game* game, int32_t shown);

/// Where any game stands. What it lacks, such as a history, is 0.
typedef struct souiller_progress {
  uint32_t size;           ///< Its `sizeof`.
  int32_t kind;            ///< One of the `SOUILLER_GAME_` values.
  int32_t over;            ///< 1 if it has ended, or a replay has run out. A peer's is confirmed.
  int32_t settled;         ///< 1 if a session has been over for 0.7 s, so a key may restart it.
  int32_t paused;          ///< 1 if a session is paused.
  int32_t shows_replay;    ///< 1 if a session shows its history.
  int64_t turns_played;    ///< Those that can be undone. A peer's are the confirmed ones.
  int64_t turns_undone;    ///< Those that can be redone.
  int64_t period;          ///< A session's time from one turn to the next.
  int64_t elapsed;         ///< A session's time since its last turn, or the tiles' clock.
  int64_t countdown_left;  ///< How much longer a session will wait.
} souiller_progress;

/// Fills in `progress`.
souiller_result souiller_get_progress(const souiller_game* game, souiller_progress* progress);

/// @}
/// \name Drawing the snake and the arena
/// Events need a history. A `turn` counts from 0, and -1 is the one that led to the board that
/// queries show, if there is any. For a peer, only that turn can rest on guesses.
/// @{

/// One cell of a body, with the sides by which the body leaves it, also at an edge or a portal.
typedef struct souiller_segment {
  souiller_cell cell;    ///< Where it lies.
  int32_t towards_head;  ///< An input; SOUILLER_INPUT_NONE for the head.
  int32_t towards_tail;  ///< The same, for the tail.
} souiller_segment;

/// What one turn did to one snake, and where. A cell is (-1, -1) for what did not happen.
typedef struct souiller_event_cells {
  uint32_t size;             ///< Its `sizeof`.
  int32_t direction;         ///< The input along which its head went, or tried to go.
  souiller_cell meal;        ///< Where it ate.
  souiller_cell dropping;    ///< Where its tail left a dropping.
  souiller_cell portal_in;   ///< The end of a portal that its head entered.
  souiller_cell portal_out;  ///< The end that its head came out of.
  souiller_cell crash;       ///< What it hit. Past an edge, one of x and y is off the board.
} souiller_event_cells;

/// A snake's body now, head first, with no cell twice.
souiller_result souiller_segments(const souiller_game* game, int32_t snake,
                                  souiller_segment* segments, size_t capacity, size_t* count);
/// Fills in `cells`.
souiller_result souiller_get_event_cells(const souiller_game* game, int64_t turn, int32_t snake,
                                         souiller_event_cells* cells);
/// The cells that a snake's tail left on a turn, from the new tail backwards.
souiller_result souiller_vacated(const souiller_game* game, int64_t turn, int32_t snake,
                                 souiller_segment* segments, size_t capacity, size_t* count);
/// The body of a snake that died on a turn.
souiller_result souiller_remains(const souiller_game* game, int64_t turn, int32_t snake,
                                 souiller_segment* segments, size_t capacity, size_t* count);

/// @}
/// \name Rollback
/// A *peer* is an arena that is played on several machines. Queries show it with guesses for the
/// inputs that have not come. Its history has only the confirmed turns, and can't be changed. Take
/// sounds from those, and the end from souiller_get_progress. It has `tick` in place of `advance`.
/// @{

/// The limits of a match.
enum {
  SOUILLER_MAX_PACKET_BYTES = 1200  ///< A buffer of this size holds any packet.
};

/// Who plays. All peers need the same start, `players` and `match`.
typedef struct souiller_rollback_options {
  uint32_t size;        ///< Its `sizeof`.
  int32_t players;      ///< From 1 to 16. Each steers the snake of its number.
  int32_t me;           ///< This peer's number, below 64. From `players` on, it is a spectator.
  int32_t input_delay;  ///< An input is played so many turns after its tick, from 0 to 255.
  int32_t max_guesses;  ///< How many turns it may play on guessed inputs, up to 255. 0 gives 8.
  uint32_t match;       ///< Any number. Packets of a match with another are ignored.
} souiller_rollback_options;

/// Where a peer stands.
typedef struct souiller_rollback_info {
  uint32_t size;            ///< Its `sizeof`.
  int32_t ahead;            ///< Its lead in turns on the slowest player. Slow down above 1.
  int32_t finished;         ///< 1 if it may close, after a last packet to each peer.
  int32_t left;             ///< Bit i is set if player i has left.
  int64_t desync;           ///< The turns after which the peers' checksums first differ, or -1.
  int64_t ignored_packets;  ///< Those that were damaged or foreign.
} souiller_rollback_info;

/// Makes an arena a peer, with its present state as the start.
souiller_result souiller_start_rollback(souiller_game* game,
                                        const souiller_rollback_options* options);
/// Plays a turn with this player's input. `played` is 0 while it is too far ahead, and at the end.
souiller_result souiller_tick(souiller_game* game, int32_t input, int32_t* played);
/// What to send to another peer now. Send each one a packet after every tick.
souiller_result souiller_packet_for(const souiller_game* game, int32_t peer, uint8_t* packet,
                                    size_t capacity, size_t* count);
/// Takes a packet from any peer. One that is damaged or foreign is ignored, and is no error.
souiller_result souiller_receive(souiller_game* game, const uint8_t* packet, size_t length);
/// Leaves the match, and goes on as a spectator.
souiller_result souiller_leave(souiller_game* game);
/// Goes on without a peer that has vanished.
souiller_result souiller_drop(souiller_game* game, int32_t peer);
/// Fills in `info`.
souiller_result souiller_get_rollback_info(const souiller_game* game, souiller_rollback_info* info);

/// @}

/// \cond
// Each game's own names for the types and calls above. Their readers take only that game's saves.
typedef souiller_game souiller_snake_state, souiller_arena_state, souiller_tiles_state;
typedef souiller_plug_ins souiller_snake_plug_ins, souiller_arena_plug_ins;
typedef souiller_place souiller_snake_place, souiller_arena_place;
souiller_result souiller_snake_copy(const souiller_game*, souiller_game**);
void souiller_snake_destroy(souiller_game*);
souiller_result souiller_snake_checksum(const souiller_game*, uint64_t*);
souiller_result souiller_snake_to_text(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_snake_to_string(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_snake_to_svg(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_snake_paint(const souiller_game*, int32_t, uint8_t*, size_t,
                                     souiller_picture_size*);
souiller_result souiller_snake_state_from_text(const char*, size_t, const souiller_plug_ins*,
                                               souiller_game**);
souiller_result souiller_arena_copy(const souiller_game*, souiller_game**);
void souiller_arena_destroy(souiller_game*);
souiller_result souiller_arena_checksum(const souiller_game*, uint64_t*);
souiller_result souiller_arena_to_text(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_arena_to_string(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_arena_to_svg(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_arena_paint(const souiller_game*, int32_t, uint8_t*, size_t,
                                     souiller_picture_size*);
souiller_result souiller_arena_state_from_text(const char*, size_t, const souiller_plug_ins*,
                                               souiller_game**);
souiller_result souiller_tiles_copy(const souiller_game*, souiller_game**);
void souiller_tiles_destroy(souiller_game*);
souiller_result souiller_tiles_checksum(const souiller_game*, uint64_t*);
souiller_result souiller_tiles_to_text(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_tiles_to_string(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_tiles_to_svg(const souiller_game*, char*, size_t, size_t*);
souiller_result souiller_tiles_paint(const souiller_game*, uint8_t*, size_t,
                                     souiller_picture_size*);
souiller_result souiller_tiles_state_from_text(const char*, size_t, souiller_game**);
/// \endcond

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*,readability-identifier-naming)

#endif
