# support::`name`, from the .cpp and .h of each of FILES in support/.
function(add_support_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PCH "FILES;LIBRARIES")
    add_library(support_${name} STATIC)
    add_library(support::${name} ALIAS support_${name})
    foreach(file IN LISTS arg_FILES)
        target_sources(support_${name} PRIVATE support/${file}.cpp support/${file}.h)
    endforeach()
    target_link_libraries(support_${name} PUBLIC ${arg_LIBRARIES})
    enable_unity_build(support_${name} ${arg_PCH})
endfunction()

add_support_library(core PCH engine_pch FILES Testing ChildProcess InstructionSets MeasuredBuild
                    LIBRARIES engine::core Qt6::Test OpenCV::imgproc PkgConfig::Highway)
add_support_library(video PCH engine_pch FILES TestVideos ChamberVideo LIBRARIES support::core engine::video)
add_support_library(production PCH engine_pch FILES MeasuredProduction LIBRARIES engine::video)
add_support_library(cli PCH engine_pch FILES CommandLine MqttBroker LIBRARIES support::core)
add_support_library(monitor PCH engine_pch FILES SlowBuild LIBRARIES support::video engine::monitor)
add_support_library(quality PCH engine_pch FILES MappedProduction SyntheticBuild
                    LIBRARIES support::production engine::quality)
add_support_library(gui PCH widgets_pch FILES GuiActions LIBRARIES support::core window)

# A test only drives the optimized libraries, and compiles faster at this level. The benchmarks share the support
# libraries, so those keep the default level.
add_compile_options(-Og)
add_precompiled_header(engine_test_pch HEADERS ${engine_headers} QTest LIBRARIES Qt6::Test OpenCV::core)
add_precompiled_header(gui_test_pch HEADERS ${widget_headers} QTest LIBRARIES Qt6::Test Qt6::Widgets OpenCV::core)

add_custom_target(test-moc) # what clang-tidy needs of the build

# These tests run programs, decode video or drive the window, and have the label `integration`. The others are `unit`.
set(integration_directories app calibrate camera cli formats journal monitor mqtt notify pipeline project quality video)

# A test program for each `directory`/*Test.cpp, linked to the libraries that follow.
function(add_test_directory directory)
    file(GLOB sources CONFIGURE_DEPENDS ${directory}/*Test.cpp)
    set(level unit)
    if(directory IN_LIST integration_directories)
        set(level integration)
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source} ${name}.moc)
        qt_generate_moc(${source} ${name}.moc TARGET ${name})
        target_sources(test-moc PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE support::core ${ARGN})
        if(support::gui IN_LIST ARGN OR Qt6::Widgets IN_LIST ARGN)
            target_precompile_headers(${name} REUSE_FROM gui_test_pch)
        else()
            target_precompile_headers(${name} REUSE_FROM engine_test_pch)
        endif()
        if(support::cli IN_LIST ARGN)
            add_dependencies(${name} spatterscope-cli)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 1200 LABELS "${directory};${level}")
    endforeach()
endfunction()

add_subdirectory(architecture)

add_test_directory(anomaly engine::anomaly support::production support::video engine::calibrate engine::camera)
add_test_directory(app support::quality support::gui support::cli support::monitor support::production)
add_test_directory(calibrate engine::pipeline support::video)
add_test_directory(camera engine::camera engine::storage support::video PkgConfig::Aravis)
add_test_directory(cli support::quality support::cli support::monitor engine::project Qt6::Widgets)
add_test_directory(compare engine::compare)
add_test_directory(core)
add_test_directory(features engine::features)
add_test_directory(formats engine::monitor engine::training support::cli)
add_test_directory(job engine::job PkgConfig::Zip)
add_test_directory(journal support::cli support::monitor)
add_test_directory(measure engine::measure support::video)
add_test_directory(ml engine::ml)
add_test_directory(monitor support::cli support::monitor support::production)
add_test_directory(mqtt support::cli support::monitor)
add_test_directory(notify support::cli engine::monitor)
add_test_directory(pipeline engine::inspection support::video)
add_test_directory(project engine::project support::video)
add_test_directory(quality support::cli support::quality)
add_test_directory(segmentation engine::segmentation support::production)
add_test_directory(stats engine::stats engine::storage)
add_test_directory(storage engine::storage PkgConfig::Zstd)
add_test_directory(tracking engine::tracking support::production support::video)
add_test_directory(video engine::storage support::production support::video support::cli TIFF::TIFF PkgConfig::Hdf5
                   PkgConfig::FFmpeg)
foreach(name StoredFormatsTest QualityPageTest)
    target_compile_definitions(${name} PRIVATE STORED_FORMATS="${CMAKE_CURRENT_SOURCE_DIR}/formats")
endforeach()
add_executable(write-window-settings formats/write_window_settings.cpp) # for formats/write-fixtures
target_link_libraries(write-window-settings PRIVATE engine::monitor engine::training Qt6::Test)
target_precompile_headers(write-window-settings REUSE_FROM engine_test_pch)
set_target_properties(write-window-settings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Installing runs this script, which parses the programs' --help.
add_test(NAME ManualPagesTest COMMAND ${PROJECT_SOURCE_DIR}/installer/write-manual-pages ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                                      ${CMAKE_CURRENT_BINARY_DIR}/man1)
set_tests_properties(ManualPagesTest PROPERTIES LABELS "cli;integration")
