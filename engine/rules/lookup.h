#pragma once

#include <optional>
#include <type_traits>
#include <vector>

namespace rookling {

// Unlike the standard algorithms, these give the items themselves. They take a SquareSet too.

template <typename Items> using ItemOf = std::decay_t<decltype(*std::declval<const Items&>().begin())>;

template <typename Items, typename Test> std::optional<ItemOf<Items>> firstThat(const Items& items, Test fits)
{
    for (const auto& item : items) {
        if (fits(item)) {
            return item;
        }
    }
    return std::nullopt;
}

template <typename Items, typename Test> std::vector<ItemOf<Items>> allThat(const Items& items, Test fits)
{
    std::vector<ItemOf<Items>> found;
    for (const auto& item : items) {
        if (fits(item)) {
            found.push_back(item);
        }
    }
    return found;
}

/// The first entry whose `member` is `value`, or null.
template <typename Items, typename Member, typename Value>
auto entryWith(Items& items, Member member, const Value& value) -> decltype(items.data())
{
    for (auto& item : items) {
        if (item.*member == value) {
            return &item;
        }
    }
    return nullptr;
}

} // namespace rookling
