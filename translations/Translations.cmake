# Compiles each translations/*.ts into the app, as :/translations/*.qm. qt_add_translations is avoided because its
# arguments changed in Qt 6.7.

file(GLOB ts_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.ts")
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
qt_add_resources(rookling_app translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES ${qm_files})

# English is the source language, so its file holds only the plurals.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -pluralonly -I "${CMAKE_CURRENT_SOURCE_DIR}"
            "${CMAKE_CURRENT_SOURCE_DIR}" -ts "${CMAKE_CURRENT_LIST_DIR}/rookling_en.ts"
    VERBATIM)
