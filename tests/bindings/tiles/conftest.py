import pytest

from souiller import tiles


@pytest.fixture
def lost_game():
    """The first of its two moves left two tiles of one face, one on top of the other."""
    stacks = [(0, 0, 0), (0, 0, 1), (4, 0, 0), (8, 0, 0), (12, 0, 0), (16, 0, 0)]
    game = tiles.Game(tiles.arrange(tiles.Layout("trap", stacks), [0, 0, 0, 0, 1, 1]))
    game.play((2, 3))
    game.play((4, 5))
    return game
