#pragma once

#include <utility>
#include <variant>

namespace rookling {

/// A value or the reason why there is none. It stands in for std::expected, which C++20 lacks.
template <typename Value, typename Error> class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(google-explicit-constructor): `return value;` and `return error;` are the point.
    Result(Value value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return m_state.index() == 0; }
    const Value& operator*() const { return std::get<0>(m_state); }
    Value& operator*() { return std::get<0>(m_state); }
    const Value* operator->() const { return &**this; }
    Value* operator->() { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Error> m_state;
};

} // namespace rookling
