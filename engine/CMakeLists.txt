add_precompiled_header(engine_pch HEADERS ${engine_headers} LIBRARIES Qt6::Core OpenCV::core)

# One library for each folder. The links say all that a folder may use.
function(add_engine_library name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(engine_${name} STATIC ${sources})
    add_library(engine::${name} ALIAS engine_${name})
    target_link_libraries(engine_${name} ${ARGN})
    enable_unity_build(engine_${name} engine_pch)
endfunction()

add_engine_library(core PUBLIC Qt6::Core OpenCV::core Threads::Threads)
add_engine_library(video PUBLIC engine::core PRIVATE PkgConfig::FFmpeg TIFF::TIFF PkgConfig::Hdf5 PkgConfig::Lzf
                   OpenCV::imgproc)
add_engine_library(measure PUBLIC engine::core PRIVATE PkgConfig::Highway OpenCV::imgproc)
add_engine_library(calibrate PUBLIC engine::measure PRIVATE PkgConfig::Highway OpenCV::calib3d OpenCV::imgproc)
add_engine_library(stats PUBLIC engine::core PRIVATE Boost::headers Eigen3::Eigen PkgConfig::Highway OpenCV::imgproc)
add_engine_library(compare PUBLIC engine::measure engine::stats)
add_engine_library(learn PUBLIC engine::measure engine::stats
                   PRIVATE Boost::headers PkgConfig::Dlib PkgConfig::OpenBLAS Alglib::alglib)
add_engine_library(store PUBLIC engine::core PRIVATE PkgConfig::XxHash PkgConfig::Zstd)
add_engine_library(project PUBLIC engine::store PRIVATE SQLite3::SQLite3)
add_engine_library(workflow PUBLIC engine::video engine::calibrate engine::compare engine::learn engine::project)
add_engine_library(watch PUBLIC engine::learn PRIVATE Boost::headers)
add_engine_library(camera PUBLIC engine::video PRIVATE PkgConfig::FFmpeg PkgConfig::Aravis OpenCV::imgproc)
add_engine_library(journal PUBLIC engine::watch engine::project PRIVATE PkgConfig::FFmpeg PkgConfig::TurboJpeg)
add_engine_library(plant PUBLIC engine::watch PRIVATE PkgConfig::Mosquitto)
add_engine_library(live PUBLIC engine::workflow engine::camera engine::journal engine::plant)
target_compile_definitions(engine_core PRIVATE SPATTERSCOPE_VERSION="${PROJECT_VERSION}")
