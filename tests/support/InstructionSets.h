#pragma once

#include <functional>

namespace spatter::test {

/// Calls `function` once for each SIMD instruction set that this processor supports.
void runOnEveryInstructionSet(const std::function<void()>& function);

} // namespace spatter::test
