# Compiles each translations/*.ts into the app, as :/translations/*.qm. qt_add_translations is avoided because its
# arguments changed in Qt 6.7.

file(GLOB ts_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.ts")
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
qt_add_resources(rookling_app translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES ${qm_files})

set(english "${CMAKE_CURRENT_LIST_DIR}/rookling_en.ts")
list(REMOVE_ITEM ts_files "${english}")
set(template "${PROJECT_BINARY_DIR}/rookling_template.ts")
set(data_texts "${CMAKE_CURRENT_BINARY_DIR}/data_texts.cpp")
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}"
            "${data_texts}")

# Every text that the source has today. A new language starts as a copy of this.
add_custom_target(translation-template
    COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/data_texts.py" "${data_texts}"
    COMMAND ${lupdate} -ts "${template}"
    VERBATIM)

# Brings the .ts files in line with the source. English is the source language, so its file holds only the plurals.
add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts "${english}"
    COMMAND ${lupdate} -ts ${ts_files}
    VERBATIM)
add_custom_target(check-translations COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/check.py" "${template}" VERBATIM)
add_dependencies(update-translations translation-template)
add_dependencies(check-translations translation-template)
