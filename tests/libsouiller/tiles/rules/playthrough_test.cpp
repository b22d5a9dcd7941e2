// A layout and a board number give the same deal in every release and on every platform, so the
// checksums here never change.
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/rules/game.hpp"
#include "souiller/tiles/solver/solver.hpp"
#include "support/tile_boards.hpp"

namespace souiller::tiles {
namespace {

/// The three levels of a layout that is one row, side by side.
std::string row_picture(const State& state) {
  std::string picture = "         |         |         ";
  for (int tile = 0; tile < state.layout().tile_count(); ++tile) {
    const TilePosition here = state.layout().positions()[static_cast<std::size_t>(tile)];
    const int place = here.level * 10 + here.x;
    if (state.is_gone(tile)) continue;
    picture[static_cast<std::size_t>(place)] = static_cast<char>('A' + state.face(tile));
  }
  return picture;
}

TEST(Playthrough, ASmallGameOfSolitile) {
  const Layout steps{"steps", drawn({"A A A A B| B B B C |  C C C"}).layout().positions()};
  Game game{steps, 42};
  EXPECT_EQ(row_picture(game.state()), "C A A C C| B C B B |  A B A  ");
  EXPECT_EQ(game.state().checksum(), 16555540019717015845U);

  game.play({9, 11});  // The only move: the ends of the top row.
  EXPECT_EQ(row_picture(game.state()), "C A A C C| B C B B |    B    ");

  game.reshuffle();
  EXPECT_EQ(row_picture(game.state()), "B C C C C| A B B B |    A    ");

  game.play({5, 10});
  game.play({6, 8});  // Either end of a row is free, so this leaves a B on each level.
  EXPECT_EQ(row_picture(game.state()), "B C C C C|     B   |         ");

  game.undo();
  game.play({0, 6});
  EXPECT_EQ(row_picture(game.state()), "  C C C C|     B B |         ");

  for (const Move move : {Move{7, 8}, {1, 4}, {2, 3}}) game.play(move);
  EXPECT_EQ(game.state().status(), Status::won);
  EXPECT_EQ(game.state().checksum(), 3338753938189012443U);
}

// `./run bench solver` wins all 65,536 of each.
TEST(Boards, ASampleOfEachLayoutCanBeWonAndNeverChanges) {
  struct Pinned {
    const char* layout;
    std::uint64_t of_boards;
    std::uint64_t of_shuffles;
  };
  const std::vector<Pinned> all{
      {"turtle", 14141565884458019184U, 6807164976587189959U},
      {"cactus", 11504466504138012365U, 6145624470126591270U},
      {"horseshoe", 11198635106503080333U, 3338647453012911095U},
      {"boots", 13229128692670240998U, 3342572068896589271U},
      {"sheriff", 14821787581875709148U, 7287985026454629098U},
      {"wagon", 6421933352365791561U, 15920793372143696693U},
      {"hat", 12900732605315933810U, 1142423415465373918U},
      {"locomotive", 7711916125284166087U, 1606939756852342844U},
      {"longhorn", 10514704760437218416U, 2679709187209363528U},
  };
  ASSERT_EQ(all.size(), layouts().size());
  for (const Pinned& pinned : all) {
    const Layout layout = tiles::layout(pinned.layout);
    Checksum boards;
    Checksum shuffles;
    for (int number = 0; number <= max_board_number; number += 1285) {
      const State board = deal(layout, number);
      ASSERT_EQ(after(board, solve(board).moves).status(), Status::won) << pinned.layout << number;
      board.add_to(boards);
      deal(layout, number, /*solvable=*/false).add_to(shuffles);
    }
    EXPECT_EQ(boards.value(), pinned.of_boards) << pinned.layout;
    EXPECT_EQ(shuffles.value(), pinned.of_shuffles) << pinned.layout;
  }
}

TEST(Boards, OneThatOnlyTheSearchCanDealNeverChanges) {
  EXPECT_EQ(deal(tower_and(60, 60), 1).checksum(), 6571809707432219052U);
}

}  // namespace
}  // namespace souiller::tiles
