function(add_include_check name root rules)
    file(CONFIGURE OUTPUT ${name}.rules CONTENT "${rules}")
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DRULES=${CMAKE_CURRENT_BINARY_DIR}/${name}.rules
                                  -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckIncludes.cmake)
    set_tests_properties(${name} PROPERTIES LABELS "architecture;unit")
endfunction()

get_property(rules GLOBAL PROPERTY INCLUDE_RULES)
add_include_check(IncludeRulesTest ${PROJECT_SOURCE_DIR} "${rules}")

# The check must report exactly the violations in this small tree.
set(tree ${CMAKE_CURRENT_BINARY_DIR}/tree)
file(CONFIGURE OUTPUT ${tree}/app/top/Top.cpp CONTENT [[
#include "engine/low/Low.h"
#include "../../engine/low/Low.h"
#include <vector>
]])
file(CONFIGURE OUTPUT ${tree}/engine/low/nested/Low.h CONTENT [[
#include "engine/low/Other.h"
#include <engine/middle/Middle.h>
]])
file(CONFIGURE OUTPUT ${tree}/engine/middle/Middle.h CONTENT [[#include "app/top/Top.h"]])
file(CONFIGURE OUTPUT ${tree}/engine/new/New.h CONTENT "")
add_include_check(IncludeViolationsTest ${tree} [[
engine/low
engine/middle engine/low
app/top engine/middle
widgets widgets
]])
string(JOIN "[\n ]+" expected_output
       "sets:"
       "widgets depends on itself"
       "engine/low/nested/Low.h must not include engine/middle/Middle.h"
       "engine/middle/Middle.h must not include app/top/Top.h"
       "engine/new/New.h is in a directory without a rule"
       "app/top/Top.cpp must not include ../../engine/low/Low.h"
       "$")
set_tests_properties(IncludeViolationsTest PROPERTIES PASS_REGULAR_EXPRESSION "${expected_output}")
