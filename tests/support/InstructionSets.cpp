#include "tests/support/InstructionSets.h"

#include <hwy/targets.h>

namespace spatter::test {

void runOnEveryInstructionSet(const std::function<void()>& function)
{
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        function();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace spatter::test
