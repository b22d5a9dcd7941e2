#include <sstream>

#include "samples.hpp"
#include "souiller/tiles/rules/deal.hpp"

namespace souiller::tiles {
namespace {

TEST(LayoutCorpus, EveryFileReadsRightAndIsWrittenBack) {
  const std::string folder = test::corpus();
  if (folder.empty()) GTEST_SKIP() << "SOUILLER_CORPUS is not set";
  std::istringstream table{test::file_bytes(folder + "layouts.tsv")};
  std::string file;
  ASSERT_TRUE(std::getline(table, file));
  int tiles = 0;
  int levels = 0;
  std::size_t free = 0;
  int files_read = 0;
  for (; table >> file >> tiles >> levels >> free; ++files_read) {
    SCOPED_TRACE(file);
    const Layout layout = layout_from_text(test::file_bytes(folder + file), file);
    const Layout ordered{layout.name(), as_a_map_orders(layout.positions())};
    EXPECT_EQ(layout.tile_count(), tiles);
    EXPECT_EQ(ordered.positions().back().level + 1, levels);
    EXPECT_EQ(deal(layout, 0).free_tiles().size(), free);
    EXPECT_EQ(layout_from_text(to_text(layout)), ordered);
  }
  EXPECT_TRUE(table.eof());
  EXPECT_GT(files_read, 0);
}

}  // namespace
}  // namespace souiller::tiles
