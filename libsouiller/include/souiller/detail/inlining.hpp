// Hints for the compilers that know them. Others would warn.
#pragma once

#if defined(__GNUC__)
#define SOUILLER_DETAIL_NOINLINE [[gnu::noinline]]
#define SOUILLER_DETAIL_INLINE [[gnu::always_inline]] inline
#define SOUILLER_DETAIL_FLATTEN [[gnu::flatten]]
#else
#define SOUILLER_DETAIL_NOINLINE
#define SOUILLER_DETAIL_INLINE inline
#define SOUILLER_DETAIL_FLATTEN
#endif
