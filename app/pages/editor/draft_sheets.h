#pragma once

#include "pages/editor/draft.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace rookling {

struct Player;

/// The board editor's questions.
class DraftSheets {
    Q_DECLARE_TR_FUNCTIONS(DraftSheets)

public:
    static void askForCastling(QWidget* owner, const Draft& draft, const Player& player,
                               const std::function<void(Square corner)>& toggled);
    static void askForRules(QWidget* owner, const Draft& draft, const std::function<void(const Variant&)>& chosen);
};

} // namespace rookling
