cmake_minimum_required(VERSION 4.4)
project(Spatterscope VERSION 0.2.0 LANGUAGES CXX)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Spatterscope requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX, and configure with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The programs need the compiler's own C++ runtime, which is newer than Debian 12's.
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    # Shipped as a shared library, not linked statically, so that Qt and OpenCV use the same copy.
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/runtime)
    execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${PROJECT_BINARY_DIR}/runtime/${library} ${path}
                    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(CMAKE_BUILD_RPATH ${PROJECT_BINARY_DIR}/runtime)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Boost REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TIFF REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
pkg_check_modules(Alsa REQUIRED IMPORTED_TARGET alsa)
pkg_check_modules(Aravis REQUIRED IMPORTED_TARGET aravis-0.8)
pkg_check_modules(Mosquitto REQUIRED IMPORTED_TARGET libmosquitto)
pkg_check_modules(Curl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)
pkg_check_modules(Dlib REQUIRED IMPORTED_TARGET dlib-1)
pkg_check_modules(Hdf5 REQUIRED IMPORTED_TARGET hdf5-serial)
pkg_check_modules(Lzf REQUIRED IMPORTED_TARGET liblzf)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)

# For libraries whose Debian package has no CMake or pkg-config file. (OpenCV's comes only with all of its modules.)
function(import_library target library header)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    find_path(${library}_INCLUDE_DIR ${header} PATH_SUFFIXES opencv4 REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${library}_LIBRARY}
                                               INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE_DIR})
endfunction()
import_library(OpenCV::core opencv_core opencv2/core.hpp)
import_library(OpenCV::imgproc opencv_imgproc opencv2/imgproc.hpp)
import_library(OpenCV::calib3d opencv_calib3d opencv2/calib3d.hpp)
import_library(Alglib::alglib alglib libalglib/dataanalysis.h)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
# Without fused multiply-adds, a measurement is the same on every processor. Qt requires -fPIC, under which
# GCC inlines no exported function unless interposition is off.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-semantic-interposition -pthread)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)

# Compiles HEADERS once, for the targets that link LIBRARIES and name `target` after REUSE_FROM. List only third-party
# headers: a change to any of them recompiles all of those targets.
function(add_precompiled_header target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(${target} OBJECT ${source})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
    list(TRANSFORM arg_HEADERS REPLACE .+ "<\\0>")
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
endfunction()

# Compiles the .cpp files of each directory of `target` as one translation unit, after the precompiled header `pch`. Names in
# their unnamed namespaces must therefore differ. A Highway kernel includes its own file, so it is compiled alone.
function(enable_unity_build target pch)
    target_precompile_headers(${target} REUSE_FROM ${pch})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX [[\.cpp$]])
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        file(STRINGS ${source} highway_include REGEX foreach_target)
        if(NOT highway_include)
            set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# Lets `directory` include the headers of the directories that follow, and all that those may include. IncludeRulesTest
# rejects any other include. A library's name, such as engine::core, stands for its directory.
function(allow_includes directory)
    list(FILTER ARGN INCLUDE REGEX "^(engine|widgets|app)")
    list(JOIN ARGN " " used_directories)
    string(REPLACE :: / rule "${directory} ${used_directories}")
    set_property(GLOBAL APPEND_STRING PROPERTY INCLUDE_RULES "${rule}\n")
endfunction()

set(engine_headers
    algorithm array chrono cmath condition_variable deque functional map memory mutex numbers numeric optional ranges set
    span stop_token thread variant vector opencv2/core.hpp opencv2/imgproc.hpp QCborArray QCborMap QCoreApplication
    QDateTime QDir QJsonArray QJsonDocument QJsonObject QMap QRegularExpression QSettings QStringList QTimer QUrl)
set(widget_headers
    ${engine_headers} QAction QApplication QBoxLayout QCheckBox QComboBox QDialog QFormLayout QHeaderView QKeyEvent QLabel
    QLineEdit QMainWindow QMenu QPainter QPainterPath QPushButton QSpinBox QStackedLayout QTabBar QTableWidget QToolButton
    QTreeWidget)

add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(installer)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
