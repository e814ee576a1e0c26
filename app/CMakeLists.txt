file(GLOB report_sources CONFIGURE_DEPENDS report/*.cpp report/*.h)
add_library(report STATIC ${report_sources})
target_link_libraries(report PUBLIC engine::live widgets)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(spatterscope-cli cli_main.cpp ${cli_sources})
target_link_libraries(spatterscope-cli PRIVATE report fmt::fmt)

file(GLOB window_sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(REMOVE_ITEM window_sources ${report_sources} ${cli_sources})
add_library(window STATIC ${window_sources})
set_target_properties(window PROPERTIES AUTOMOC ON)
target_link_libraries(window PUBLIC report)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(spatterscope WIN32 window_main.cpp)
target_link_libraries(spatterscope PRIVATE window)
