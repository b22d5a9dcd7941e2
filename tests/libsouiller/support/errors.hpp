#pragma once

#include <string>

#include <gmock/gmock.h>

#include "souiller/error.hpp"

/// Expects the statement to raise a souiller::Error whose message contains `text`.
#define EXPECT_ERROR(text, ...) \
  EXPECT_THAT(souiller::test::error_of([&] { (void)(__VA_ARGS__); }), testing::HasSubstr(text))

namespace souiller::test {

template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace souiller::test
