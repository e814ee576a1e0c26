find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogs} OPTIONS -silent)
add_library(translations STATIC)
set_target_properties(translations PROPERTIES LINKER_LANGUAGE CXX)
target_sources(translations PRIVATE ${compiled})
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations catalogs PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(window PUBLIC translations)

# The command line is in English in every locale, so its text is not looked for.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS ../engine/*.cpp ../engine/*.h ../widgets/*.cpp ../widgets/*.h
     ../app/*.cpp ../app/*.h)
list(FILTER translated_sources EXCLUDE REGEX "/app/cli[/_][^/]*$")
add_custom_target(update-translations COMMAND Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
                                              ${translated_sources} -ts ${catalogs})
