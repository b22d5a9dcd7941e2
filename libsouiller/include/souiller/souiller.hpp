// The whole library. Whatever is in a `detail` folder or namespace may change at any time.
#pragma once

// What the samples in the docs use besides.
#include <cassert>
#include <optional>
#include <random>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/checksum.hpp"
#include "souiller/error.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/generator.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/random/xoshiro256.hpp"
#include "souiller/snake/batch.hpp"
#include "souiller/snake/crowded.hpp"
#include "souiller/snake/level.hpp"
#include "souiller/snake/observation.hpp"
#include "souiller/snake/picture.hpp"
#include "souiller/snake/pilot.hpp"
#include "souiller/snake/placement.hpp"
#include "souiller/snake/plug_in_check.hpp"
#include "souiller/snake/position.hpp"
#include "souiller/snake/replay.hpp"
#include "souiller/snake/rules.hpp"
#include "souiller/snake/save.hpp"
#include "souiller/snake/session.hpp"
#include "souiller/snake/start.hpp"
#include "souiller/snake/state.hpp"
#include "souiller/snake/step.hpp"
#include "souiller/snake/turn_queue.hpp"
#include "souiller/text.hpp"
#include "souiller/tick_clock.hpp"
#include "souiller/tiles/advice.hpp"
#include "souiller/tiles/buttons.hpp"
#include "souiller/tiles/cursor.hpp"
#include "souiller/tiles/deal.hpp"
#include "souiller/tiles/editor.hpp"
#include "souiller/tiles/game.hpp"
#include "souiller/tiles/layout.hpp"
#include "souiller/tiles/layout_text.hpp"
#include "souiller/tiles/save.hpp"
#include "souiller/tiles/session.hpp"
#include "souiller/tiles/solver.hpp"
#include "souiller/tiles/state.hpp"
#include "souiller/tiles/step.hpp"
