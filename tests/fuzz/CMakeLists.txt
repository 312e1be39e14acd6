# rookling_fuzzer(NAME LIBRARY...)
# The libFuzzer program NAME_fuzzer, from NAME_fuzzer.cpp. Its first inputs are in seeds/NAME.
function(rookling_fuzzer name)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp entry.cpp)
    rookling_target(${name}_fuzzer)
    target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

rookling_fuzzer(fen Rookling::notation)
rookling_fuzzer(pgn Rookling::notation)
