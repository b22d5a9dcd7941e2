// What each of the flow's screens looks like.
#pragma once

#include "common/snake/flow.hpp"
#include "terminal/kit/frame.hpp"
#include "terminal/vanix/art.hpp"

namespace vanix {

/// Whether the screen that is showing has room in a terminal of this size.
[[nodiscard]] bool fits(const common::Flow& flow, term::Size size);

void draw_screen(term::Frame& frame, const Art& art, const common::Flow& flow);

}  // namespace vanix
