#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace rookling::fuzz {

/// Each target defines this. It must cope with any bytes.
void testInput(std::string_view bytes);

/// Makes a broken promise a crash, which libFuzzer reports with its input.
inline void require(bool promise)
{
    if (!promise) {
        std::abort();
    }
}

} // namespace rookling::fuzz
