"""Seeding, draws, deals and checksums, written again from docs/reference/determinism.md alone."""

from hypothesis import given, settings
from hypothesis import strategies as st

from souiller import arena, snake, tiles

MASK = 2**64 - 1


class Pcg32:
    def __init__(self, seed):
        self.increment = 109
        self.counter = self.increment + seed
        self.advance()

    def advance(self):
        self.counter = (self.counter * 6364136223846793005 + self.increment) & MASK

    def below(self, bound):
        while True:
            old = self.counter
            self.advance()
            bits, turn = ((old >> 18) ^ old) >> 27 & 0xFFFFFFFF, old >> 59
            output = (bits >> turn | bits << (32 - turn)) & 0xFFFFFFFF
            high, low = divmod(output * bound, 2**32)
            if low >= 2**32 % bound:
                return high


def checksum_of(numbers):
    value = 0
    for number in numbers:
        value = ((value ^ number) + 0x9E3779B97F4A7C15) & MASK
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & MASK
        value = (value ^ value >> 27) * 0x94D049BB133111EB & MASK
        value ^= value >> 31
    return value


@given(st.integers(0, MASK))
def test_a_start_of_souiller(seed):
    rng = Pcg32(seed)
    corner = rng.below(4)
    x, y = [(0, 0), (38, 0), (38, 18), (0, 18)][corner]
    free = [index for index in range(39 * 19) if index != y * 39 + x]
    food = free[rng.below(len(free))]

    rules = [39, 19, 0, 3, 1, 1, 52, -2, 0]
    counters = [0, 0, 52, 2, 0, (corner + 1) % 4, 0, 0, 0, 0, food]
    cells = [1, y * 4096 + x, 0]
    plug_ins = [0, rng.counter, rng.increment, 0]

    state = snake.start(snake.souiller_rules(3), seed)
    assert (state.head, state.food) == ((x, y), (food % 39, food // 39))
    assert state.checksum == checksum_of(rules + counters + cells + plug_ins)


def is_free(tile, board):
    x, y, level = tile
    near = [(a - x, c - level) for a, b, c in board if abs(b - y) <= 1]
    covered = any(up > 0 and abs(across) <= 1 for across, up in near)
    return not covered and not ((-2, 0) in near and (2, 0) in near)


def shuffled(items, rng):
    items = list(items)
    for count in range(len(items), 1, -1):
        other = rng.below(count)
        items[count - 1], items[other] = items[other], items[count - 1]
    return items


def ring_of(rng):
    """Four snakes on 11 x 11, with y from the bottom."""
    groups = [[(1, 1), (1, 9), (9, 1), (9, 9)], [(1, 5), (5, 1), (5, 9), (9, 5)]]
    return shuffled(groups[rng.below(2)], rng)


def quadrants_of(rng):
    """Twelve."""
    spots = [shuffled([(1, 1), (4, 1), (1, 4), (4, 4)], rng) for _ in range(4)]
    first, heads = rng.below(4), []
    for number in range(12):
        quadrant = (first + number) % 4
        x, y = spots[quadrant][number // 4]
        heads.append((10 - x if quadrant % 2 else x, 10 - y if quadrant > 1 else y))
    return heads


@given(st.integers(0, MASK), st.sampled_from([ring_of, quadrants_of]))
def test_a_start_of_the_arena(seed, pattern):
    rng, food = Pcg32(seed), []
    heads = [(x, 10 - y) for x, y in pattern(rng)]
    taken = [*heads, (0, 0), (0, 10), (10, 0), (10, 10)]
    for x, y in heads:
        ways = [(a, b) for b in (-1, 1) for a in (-1, 1) if a * (x - 5) > 0 or b * (y - 5) > 0]
        spots = [(x + a, y + b) for a, b in ways if (x + a, y + b) not in taken + food]
        food.append(spots[rng.below(len(spots))])
    food = sorted([*food, (5, 5)], key=lambda cell: cell[::-1])

    numbers = [11, 11, len(heads), 0, 1, 15, 14, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1]
    numbers += [0, len(heads)]
    for x, y in heads:
        numbers += [0, 100, 3, 0, 0, 0, 0, -1, -1, -1, 0, 0, 0, 3, *[x, y] * 3]
    numbers += [len(food), *(number for cell in food for number in (*cell, 0)), 0, 0]
    numbers += [0, rng.counter, rng.increment, 0]
    assert arena.start(arena.Rules(snakes=len(heads)), seed).checksum == checksum_of(numbers)


def clearing(in_order, rng):
    for number in range(16):
        board, pairs = list(in_order), []
        while len(free := [tile for tile in board if is_free(tile, board)]) >= 2:
            first = free.pop() if rng.below(16) < number else free.pop(rng.below(len(free)))
            pairs.append((first, free[rng.below(len(free))]))
            board = [tile for tile in board if tile not in pairs[-1]]
        if not board:
            return pairs
    raise AssertionError("this deal needs the search")


@settings(max_examples=15, deadline=None)
@given(number=st.integers(0, 65535), solvable=st.booleans())
def test_a_deal(number, solvable):
    # A tower, so that some tries fail, and two rows.
    positions = [(3, 0, level) for level in range(5, 0, -1)]
    positions += [(x, y, 0) for x in range(0, 14, 2) for y in (0, 3)] + [(14, 1, 0)]
    in_order, rng = sorted(positions, key=lambda tile: tile[::-1]), Pcg32(number)
    if solvable:
        pairs = shuffled(clearing(in_order, rng), rng)
        face_of = {tile: place // 2 for place, pair in enumerate(pairs) for tile in pair}
    else:
        face_of = {tile: place // 4 for place, tile in enumerate(shuffled(in_order, rng))}
    faces = [face_of[tile] for tile in positions]

    state = tiles.deal(tiles.Layout("Zoë", positions), number=number, solvable=solvable)
    assert list(state.faces) == faces
    layout = [4, *"Zoë".encode(), len(positions), *(n for tile in positions for n in tile)]
    assert state.checksum == checksum_of(layout + [n for face in faces for n in (face, 1)])
