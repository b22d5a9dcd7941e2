-- Plays the three pinned playthroughs through the shared library.
-- usage: luajit pinned.lua LIBRARY HEADER
local ffi = require "ffi"

-- The header without the lines that need a preprocessor.
local header = assert(io.open(arg[2])):read("*a")
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))
local c = ffi.load(arg[1])

local function check(result)
  if result ~= c.SOUILLER_OK then error(ffi.string(c.souiller_error_message()), 2) end
end

local function struct(name, fields)
  local value = ffi.new(name, fields or {})
  value.size = ffi.sizeof(name)
  return value
end

-- Calls a function whose last argument receives a value of this type.
local function get(type, call, ...)
  local out = ffi.new(type .. "[1]")
  local arguments = {...}
  arguments[select("#", ...) + 1] = out
  check(call(unpack(arguments, 1, select("#", ...) + 1)))
  return out[0]
end

local function input(arrow) return ("^>v<."):find(arrow, 1, true) - 1 end

local function snake(plug_ins)
  local walls = ffi.new("souiller_cell[1]", {{4, 2}})
  local rules = struct("souiller_snake_rules", {
    width = 8, height = 5, start = c.SOUILLER_SNAKE_START_CORNER, start_length = 3,
    points_per_meal = 1, meals_per_dropping = 1, time_limit = 12, wall_count = 1, walls = walls})
  local game = get("souiller_snake_state*", c.souiller_snake_start, rules, 42, plug_ins)
  for arrow in ("^^<<^<<v<v>>>>^<^^<<vv<<vv<^^^>>v>vv<<^^>>v>>>>^<<^^>v>^."):gmatch(".") do
    check(c.souiller_snake_advance(game, input(arrow)))
  end
  return ffi.gc(game, c.souiller_snake_destroy), walls
end
assert(get("uint64_t", c.souiller_snake_checksum, (snake(nil))) == 0x1c0190bf63349432ULL)

-- The uniform placement, written in Lua, gives the same game.
jit.off(snake) -- LuaJIT can't call back from compiled code.
local function info_of(game)
  local info = struct("souiller_snake_info")
  check(c.souiller_snake_get_info(game, info))
  return info
end
local own = struct("souiller_snake_plug_ins", {place = function(_, position, rng, cell)
  local n = get("int32_t", c.souiller_uniform_below, rng, info_of(position).free_count)
  return c.souiller_snake_nth_free(position, n, cell)
end})
assert(info_of((snake(own))).score == 6)

local rules = struct("souiller_arena_rules")
check(c.souiller_arena_battlesnake_rules("standard", 2, "standard", rules))
rules.width, rules.height, rules.shrink_every = 7, 7, 4
local duel = get("souiller_arena_state*", c.souiller_arena_start, rules, 42, nil)
local turns = "vv <> ^v >< >^ >< >v >v >< v^ <^ << ^^ << ^< <v <> ^> >> >> v^ >> >^"
for a, b in turns:gmatch("(%S)(%S)") do
  check(c.souiller_arena_advance(duel, ffi.new("int32_t[2]", input(a), input(b)), 2))
end
assert(get("uint64_t", c.souiller_arena_checksum, duel) == 0x70a531cd1f067570ULL)
c.souiller_arena_destroy(duel)

local steps = "kmahjongg-layout-v1.1\n# name: steps\nw10\nh2\nd3\n"
  .. "1212121212\n4343434343\n.12121212.\n.43434343.\n..121212..\n..434343..\n"
local layout = get("souiller_tiles_layout*", c.souiller_tiles_layout_from_text, steps, #steps, nil)
local board = get("souiller_tiles_state*", c.souiller_tiles_deal, layout, 42, 1)
assert(get("uint64_t", c.souiller_tiles_checksum, board) == 16555540019717015845ULL)
assert(c.souiller_tiles_advance(board, 0, 0) == c.SOUILLER_BAD_ARGUMENT)
c.souiller_tiles_destroy(board)
c.souiller_tiles_layout_destroy(layout)

print("The pinned checksums agree.")
