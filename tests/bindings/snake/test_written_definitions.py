"""Seeding, the draw, `uniform` and the checksum, written again from docs/determinism.md alone."""

from hypothesis import given
from hypothesis import strategies as st

from souiller import snake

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
