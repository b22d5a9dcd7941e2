/// \file
/// The C API: the snake, the arena and the tiles, for C99 and for any language that can call C.
///
/// Five conventions hold for every function.
///
/// - **Errors.** A function that can fail returns a souiller_result, and souiller_error_message
///   then gives the cause. A null pointer is such an error, except where a comment allows it.
/// - **Handles.** A state or a layout is yours from the call that makes it until you destroy it.
///   A call that fails to make one sets your pointer to null.
/// - **Buffers.** You give a buffer and its capacity in items, and get the count of items that the
///   whole answer has. A null buffer with a capacity of 0 asks only for that count. Text is UTF-8,
///   and its count includes the zero byte that ends it.
/// - **Structs that can grow** begin with `size`. Zero such a struct and set `size` to its `sizeof`
///   before you pass it, whether for reading or for writing. Later releases only add fields at the
///   end, where 0 means the old behaviour.
/// - **Threads.** Handles share nothing that changes. Any number of threads may read one handle,
///   as long as none is changing it.
#ifndef SOUILLER_SOUILLER_H
#define SOUILLER_SOUILLER_H

// NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C.
#include <stddef.h>
#include <stdint.h>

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

/// The width and the height of a picture in pixels. It has three bytes a pixel: red, green, blue.
typedef struct souiller_picture_size {
  int32_t width;   ///< The pixels in a row. Rows have no padding.
  int32_t height;  ///< The rows, from the top.
} souiller_picture_size;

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

/// A state's random generator. A placement borrows it for the length of one call.
typedef struct souiller_generator souiller_generator;

/// Draws a number from 0 to `bound - 1`, each equally likely.
souiller_result souiller_uniform_below(souiller_generator* rng, int32_t bound, int32_t* number);

/// @}
/// \name The snake
/// @{

/// A game of one snake, with its generator and its placement.
typedef struct souiller_snake_state souiller_snake_state;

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

/// Everything that stays the same through a game. A state keeps no pointer into it.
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
} souiller_snake_rules;

/// Fills in the rules of Souiller. `skill` is 1, 2 or 3.
souiller_result souiller_snake_souiller_rules(int32_t skill, int32_t timed,
                                              souiller_snake_rules* rules);

/// Fills in the rules of the classic game.
souiller_result souiller_snake_classic_rules(int32_t width, int32_t height,
                                             souiller_snake_rules* rules);

/// Chooses where food goes, in `start` and after each meal. It sets `cell` to a free cell, or
/// leaves it at (-1, -1) to be asked again on the next tick. If it returns anything but
/// SOUILLER_OK, the call that asked it fails. For games that repeat, it must take all its chance
/// from `rng`.
///
/// `position` is lent until the function returns. It answers queries, and has no copy, saved text
/// or checksum. The function must not use the state that is being advanced, or leave by `longjmp`.
/// Copies of a state share `context`, whichever threads they are on.
typedef souiller_result (*souiller_snake_place)(void* context, const souiller_snake_state* position,
                                                souiller_generator* rng, souiller_cell* cell);

/// A game's generator and placement. A null pointer to it, or a null field, gives the default.
typedef struct souiller_snake_plug_ins {
  uint32_t size;          ///< Its `sizeof`.
  const char* rng;        ///< "pcg32", the default, or "xoshiro256**".
  const char* placement;  ///< A built-in one. Null is "uniform", or "fair" if walls seal cells off.
  souiller_snake_place place;  ///< Your own placement, if `placement` is null.
  void* context;               ///< For `place`. It must outlast the state and all its copies.
} souiller_snake_plug_ins;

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
                                     const souiller_snake_plug_ins* plug_ins,
                                     souiller_snake_state** state);

/// Makes a state with the same future. To copy and then advance is the pure `step`.
souiller_result souiller_snake_copy(const souiller_snake_state* state, souiller_snake_state** copy);

/// Frees a state. A null pointer is ignored, and so is the position that a placement is lent.
void souiller_snake_destroy(souiller_snake_state* state);

/// Plays one tick. A finished game stays as it is. If your placement fails, or gives a cell that is
/// not free, that is an error, and the tick stands without food.
souiller_result souiller_snake_advance(souiller_snake_state* state, int32_t input);

/// Fills in `info`.
souiller_result souiller_snake_get_info(const souiller_snake_state* state,
                                        souiller_snake_info* info);

/// What a cell holds, as one of the `SOUILLER_CONTENT_` values.
souiller_result souiller_snake_at(const souiller_snake_state* state, int32_t x, int32_t y,
                                  int32_t* content);

/// The snake's cells, head first.
souiller_result souiller_snake_body(const souiller_snake_state* state, souiller_cell* cells,
                                    size_t capacity, size_t* count);

/// The n-th free cell in reading order, for n from 0 to `free_count - 1`.
souiller_result souiller_snake_nth_free(const souiller_snake_state* state, int32_t n,
                                        souiller_cell* cell);

/// A hash of the whole state that is the same on every platform, and in C++ and Python.
souiller_result souiller_snake_checksum(const souiller_snake_state* state, uint64_t* checksum);

/// The state as a saved game.
souiller_result souiller_snake_to_text(const souiller_snake_state* state, char* text,
                                       size_t capacity, size_t* count);

/// Reads a saved game of `length` bytes, or up to a zero byte if one comes sooner. Of `plug_ins`,
/// it uses only `place` and `context`, which a game that was saved with your own placement needs.
souiller_result souiller_snake_state_from_text(const char* text, size_t length,
                                               const souiller_snake_plug_ins* plug_ins,
                                               souiller_snake_state** state);

/// The board as lines of text.
souiller_result souiller_snake_to_string(const souiller_snake_state* state, char* text,
                                         size_t capacity, size_t* count);

/// The board as an SVG image.
souiller_result souiller_snake_to_svg(const souiller_snake_state* state, char* text,
                                      size_t capacity, size_t* count);

/// The board as a picture, with `scale` pixels a side for each cell: from 1 to 256. `capacity`
/// counts bytes. A null buffer with a capacity of 0 asks only for the size.
souiller_result souiller_snake_paint(const souiller_snake_state* state, int32_t scale, uint8_t* rgb,
                                     size_t capacity, souiller_picture_size* size);

/// @}
/// \name The arena
/// @{

/// A game of several snakes, with its generator and its placement.
typedef struct souiller_arena_state souiller_arena_state;

/// Whether a snake of the arena lives, or what eliminated it.
enum {
  SOUILLER_ARENA_ALIVE = 0,          ///< It lives.
  SOUILLER_ARENA_OUT_OF_HEALTH = 1,  ///< It starved.
  SOUILLER_ARENA_HAZARD = 2,         ///< A hazard took its last health.
  SOUILLER_ARENA_HIT_WALL = 3,       ///< It hit a wall or an edge.
  SOUILLER_ARENA_HIT_SELF = 4,       ///< It hit its own body.
  SOUILLER_ARENA_HIT_SNAKE = 5,      ///< It hit another snake's body.
  SOUILLER_ARENA_HEAD_ON = 6,        ///< It met the head of a snake that was at least as long.
  SOUILLER_ARENA_HIT_DROPPING = 7    ///< It hit a dropping.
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

/// Everything that stays the same through a game. A state keeps no pointer into it.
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
  int32_t reserved;             ///< 0. It keeps the struct from ending in padding.
} souiller_arena_rules;

/// Fills in one of Battlesnake's rulesets, such as "standard" or "royale". `map` is "standard",
/// "empty", "royale" or "snail_mode".
souiller_result souiller_arena_battlesnake_rules(const char* ruleset, int32_t snakes,
                                                 const char* map, souiller_arena_rules* rules);

/// As souiller_snake_place. If it leaves `cell` as it is, no more food spawns on this turn.
typedef souiller_result (*souiller_arena_place)(void* context, const souiller_arena_state* position,
                                                souiller_generator* rng, souiller_cell* cell);

/// A game's generator and placement. A null pointer to it, or a null field, gives the default.
typedef struct souiller_arena_plug_ins {
  uint32_t size;               ///< Its `sizeof`.
  const char* rng;             ///< "pcg32", the default, or "xoshiro256**".
  const char* placement;       ///< "uniform", the default, or "manual" for no food.
  souiller_arena_place place;  ///< Your own placement, if `placement` is null.
  void* context;               ///< For `place`. It must outlast the state and all its copies.
} souiller_arena_plug_ins;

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
  int32_t heading;        ///< Its last move. It means nothing once it is eliminated.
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
                                     const souiller_arena_plug_ins* plug_ins,
                                     souiller_arena_state** state);

/// Makes a state with the same future.
souiller_result souiller_arena_copy(const souiller_arena_state* state, souiller_arena_state** copy);

/// As souiller_snake_destroy.
void souiller_arena_destroy(souiller_arena_state* state);

/// Plays one turn. There is an input for each snake, dead or alive, so `count` is `snake_count`.
/// A finished game stays as it is. If your placement fails, the turn stands without that food.
souiller_result souiller_arena_advance(souiller_arena_state* state, const int32_t* inputs,
                                       size_t count);

/// Fills in `info`.
souiller_result souiller_arena_get_info(const souiller_arena_state* state,
                                        souiller_arena_info* info);

/// Fills in `snake`, for a `number` from 0 to `snake_count - 1`.
souiller_result souiller_arena_get_snake(const souiller_arena_state* state, int32_t number,
                                         souiller_arena_snake* snake);

/// Fills in `square`. Off the board is a wall.
souiller_result souiller_arena_get_square(const souiller_arena_state* state, int32_t x, int32_t y,
                                          souiller_arena_square* square);

/// A snake's cells, head first. An eliminated snake has none.
souiller_result souiller_arena_body(const souiller_arena_state* state, int32_t number,
                                    souiller_cell* cells, size_t capacity, size_t* count);

/// As souiller_snake_nth_free.
souiller_result souiller_arena_nth_free(const souiller_arena_state* state, int32_t n,
                                        souiller_cell* cell);

/// As souiller_snake_checksum.
souiller_result souiller_arena_checksum(const souiller_arena_state* state, uint64_t* checksum);

/// The state as a saved game.
souiller_result souiller_arena_to_text(const souiller_arena_state* state, char* text,
                                       size_t capacity, size_t* count);

/// As souiller_snake_state_from_text.
souiller_result souiller_arena_state_from_text(const char* text, size_t length,
                                               const souiller_arena_plug_ins* plug_ins,
                                               souiller_arena_state** state);

/// The board as lines of text.
souiller_result souiller_arena_to_string(const souiller_arena_state* state, char* text,
                                         size_t capacity, size_t* count);

/// The board as an SVG image.
souiller_result souiller_arena_to_svg(const souiller_arena_state* state, char* text,
                                      size_t capacity, size_t* count);

/// As souiller_snake_paint.
souiller_result souiller_arena_paint(const souiller_arena_state* state, int32_t scale, uint8_t* rgb,
                                     size_t capacity, souiller_picture_size* size);

/// @}
/// \name The tiles
/// @{

/// Where the tiles lie.
typedef struct souiller_tiles_layout souiller_tiles_layout;

/// A game of mahjong solitaire. It does not need its layout's handle.
typedef struct souiller_tiles_state souiller_tiles_state;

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
                                    int32_t solvable, souiller_tiles_state** state);

/// Makes an equal state.
souiller_result souiller_tiles_copy(const souiller_tiles_state* state, souiller_tiles_state** copy);

/// Frees a state. A null pointer is ignored.
void souiller_tiles_destroy(souiller_tiles_state* state);

/// Removes two free tiles of one face. Any other move is an error, and changes nothing.
souiller_result souiller_tiles_advance(souiller_tiles_state* state, int32_t first, int32_t second);

/// Deals the tiles that are left again, so that the game can be won. It is an error if no deal can.
souiller_result souiller_tiles_reshuffle(souiller_tiles_state* state, uint64_t seed);

/// Fills in `info`.
souiller_result souiller_tiles_get_info(const souiller_tiles_state* state,
                                        souiller_tiles_info* info);

/// Fills in `tile`, for a `number` from 0 to `tile_count - 1`.
souiller_result souiller_tiles_get_tile(const souiller_tiles_state* state, int32_t number,
                                        souiller_tiles_tile* tile);

/// Every legal move, once.
souiller_result souiller_tiles_moves(const souiller_tiles_state* state, souiller_tiles_move* moves,
                                     size_t capacity, size_t* count);

/// Sets `solvable` to one of the `SOUILLER_TILES_SOLVABLE_` values, and gives the moves that win,
/// if there are any. `budget` counts the solver's steps, so an answer is the same on every machine.
/// Each call searches afresh, so don't ask for the count first: SOUILLER_TILES_MAX_TILES / 2 moves
/// are always enough.
souiller_result souiller_tiles_solve(const souiller_tiles_state* state, int64_t budget,
                                     int32_t* solvable, souiller_tiles_move* moves, size_t capacity,
                                     size_t* count);

/// As souiller_snake_checksum.
souiller_result souiller_tiles_checksum(const souiller_tiles_state* state, uint64_t* checksum);

/// The state as a saved game.
souiller_result souiller_tiles_to_text(const souiller_tiles_state* state, char* text,
                                       size_t capacity, size_t* count);

/// Reads a saved game of `length` bytes, or up to a zero byte if one comes sooner. It gives the
/// board as it stands, without the board number, the past turns or the clock that a text may hold.
souiller_result souiller_tiles_state_from_text(const char* text, size_t length,
                                               souiller_tiles_state** state);

/// The board as lines of text, level by level.
souiller_result souiller_tiles_to_string(const souiller_tiles_state* state, char* text,
                                         size_t capacity, size_t* count);

/// The board as an SVG image.
souiller_result souiller_tiles_to_svg(const souiller_tiles_state* state, char* text,
                                      size_t capacity, size_t* count);

/// As souiller_snake_paint. A tile has 32 x 40 pixels.
souiller_result souiller_tiles_paint(const souiller_tiles_state* state, uint8_t* rgb,
                                     size_t capacity, souiller_picture_size* size);

/// @}

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*,readability-identifier-naming)

#endif
