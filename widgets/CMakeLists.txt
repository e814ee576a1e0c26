add_precompiled_header(widgets_pch HEADERS ${widget_headers} LIBRARIES Qt6::Widgets OpenCV::core)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_library(widgets STATIC ${sources})
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_link_libraries(widgets PUBLIC engine::features engine::segmentation Qt6::Widgets
                              PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 OpenCV::imgproc)
get_target_property(libraries widgets LINK_LIBRARIES)
allow_includes(widgets ${libraries})
enable_unity_build(widgets widgets_pch)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${resource_dir}/*.qss ${resource_dir}/icons/*.svg)
qt_add_resources(widgets resources PREFIX / BASE ${resource_dir} FILES ${resources})
