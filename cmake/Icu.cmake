# ICU turns a chess file's bytes into text. This makes the target Rookling::icu .

if(MINGW)
    # MinGW has no import library for the ICU that is part of Windows.
    set(icu "${PROJECT_BINARY_DIR}/libicuin.a")
    set(declarations "${PROJECT_SOURCE_DIR}/engine/pgn/decoding.cpp")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${declarations}")
    file(READ "${declarations}" functions)
    string(REGEX MATCHALL "ucsdet_[A-Za-z]+" functions "${functions}")
    list(REMOVE_DUPLICATES functions)
    list(JOIN functions "\n" functions)
    file(WRITE "${icu}.def" "LIBRARY icuin.dll\nEXPORTS\n${functions}\n")
    execute_process(COMMAND "${CMAKE_DLLTOOL}" -d "${icu}.def" -l "${icu}" COMMAND_ERROR_IS_FATAL ANY)
elseif(WIN32)
    set(icu icuin) # Unlike icu.dll, every Windows that runs Qt 6 has it.
elseif(APPLE)
    set(icu icucore)
else()
    find_package(ICU REQUIRED COMPONENTS i18n uc)
    set(icu ICU::i18n ICU::uc)
endif()
add_library(Rookling::icu INTERFACE IMPORTED GLOBAL)
target_link_libraries(Rookling::icu INTERFACE ${icu})
