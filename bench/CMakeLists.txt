file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(spatterscope-bench ${sources})
target_link_libraries(spatterscope-bench PRIVATE test_support fmt::fmt)
target_compile_definitions(spatterscope-bench PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
