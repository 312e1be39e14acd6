#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace rookling {

/// Runs `job` for each index below `count`, on every core, and returns when all are done.
template <typename Job> void inParallel(std::size_t count, const Job& job)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            job(index);
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace rookling
