/// \file
/// The whole library, and the header to use. Whatever is in a `detail` folder or namespace may
/// change at any time.
///
/// Bad outside data raises a souiller::Error. A program without exceptions calls the `check_` form
/// of a function first, and reads files with the `try_` forms.
#pragma once

// What the samples in the docs use besides.
#include <cassert>
#include <chrono>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#pragma push_macro("Status")  // Xlib defines it.
#undef Status

#include "souiller/arena/batch/batch.hpp"
#include "souiller/arena/formats/battlesnake.hpp"
#include "souiller/arena/formats/level.hpp"
#include "souiller/arena/formats/replay.hpp"
#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/pilots/analysis.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/play/session.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/rules/territory.hpp"
#include "souiller/arena/views/drawing.hpp"
#include "souiller/arena/views/observation.hpp"
#include "souiller/arena/views/picture.hpp"
#include "souiller/cell.hpp"
#include "souiller/checksum.hpp"
#include "souiller/engine/batch.hpp"
#include "souiller/engine/check.hpp"
#include "souiller/engine/fields.hpp"
#include "souiller/engine/game.hpp"
#include "souiller/engine/history.hpp"
#include "souiller/engine/history_text.hpp"
#include "souiller/engine/move_text.hpp"
#include "souiller/engine/replay.hpp"
#include "souiller/engine/rollback.hpp"
#include "souiller/engine/save.hpp"
#include "souiller/engine/search.hpp"
#include "souiller/engine/session.hpp"
#include "souiller/engine/tick_clock.hpp"
#include "souiller/error.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/generator.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/random/xoshiro256.hpp"
#include "souiller/snake/batch/batch.hpp"
#include "souiller/snake/formats/level.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/placement/crowded.hpp"
#include "souiller/snake/placement/detail/quality.hpp"
#include "souiller/snake/placement/placement.hpp"
#include "souiller/snake/placement/plug_in_check.hpp"
#include "souiller/snake/play/session.hpp"
#include "souiller/snake/play/turn_queue.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "souiller/snake/rules/position.hpp"
#include "souiller/snake/rules/rules.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/snake/rules/state.hpp"
#include "souiller/snake/rules/step.hpp"
#include "souiller/snake/views/drawing.hpp"
#include "souiller/snake/views/observation.hpp"
#include "souiller/snake/views/picture.hpp"
#include "souiller/text.hpp"
#include "souiller/tiles/batch/batch.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "souiller/tiles/play/buttons.hpp"
#include "souiller/tiles/play/cursor.hpp"
#include "souiller/tiles/play/editor.hpp"
#include "souiller/tiles/play/session.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/game.hpp"
#include "souiller/tiles/rules/layout.hpp"
#include "souiller/tiles/rules/state.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/solver/advice.hpp"
#include "souiller/tiles/solver/solver.hpp"
#include "souiller/tiles/views/observation.hpp"
#include "souiller/tiles/views/picture.hpp"
#include "souiller/version.hpp"

#pragma pop_macro("Status")
