/// \file
/// The release, as in `#if SOUILLER_VERSION_MAJOR == 2`.
#pragma once

#define SOUILLER_VERSION_MAJOR 2         ///< The first number.
#define SOUILLER_VERSION_MINOR 0         ///< The second number, which rises with new features.
#define SOUILLER_VERSION_PATCH 0         ///< The third number, which rises with fixes.
#define SOUILLER_VERSION_STRING "2.0.0"  ///< All three, as text.
