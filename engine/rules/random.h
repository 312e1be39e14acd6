#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>

namespace rookling {

/// Seeded random numbers that are the same everywhere. The standard fixes its generators but not its
/// distributions or std::shuffle, so those are mapped by hand.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_generator(seed) {}

    std::uint64_t next() { return m_generator(); }
    /// A number from 0 to `limit - 1`.
    std::size_t below(std::size_t limit) { return static_cast<std::size_t>(next() % limit); }
    bool percent(int chance) { return static_cast<int>(below(100)) < chance; }

    template <typename Items> auto pick(const Items& items) { return items[below(items.size())]; }

    template <typename Items> void shuffle(Items& items)
    {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(*(items.begin() + static_cast<std::ptrdiff_t>(left - 1)),
                      *(items.begin() + static_cast<std::ptrdiff_t>(below(left))));
        }
    }

private:
    std::mt19937_64 m_generator;
};

} // namespace rookling
