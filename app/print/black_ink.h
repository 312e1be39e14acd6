#pragma once

#include <functional>

class QPainter;

namespace rookling {

/// Runs `paint`, and passes its outlines on to `target` with every colour turned to pure black or white and every
/// tint left out. A printer would make greys from dots, which breaks up small pieces and marks.
void paintInBlackInk(QPainter& target, const std::function<void(QPainter&)>& paint);

} // namespace rookling
