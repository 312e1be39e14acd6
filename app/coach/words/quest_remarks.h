#pragma once

#include "coach/names.h"
#include "coach/remark.h"

namespace rookling {

/// The words of Quest Cards.
class QuestRemarks {
    Q_DECLARE_TR_FUNCTIONS(QuestRemarks)

public:
    /// What a player's card asks, or that there is none.
    static QString task(const Quest& quest);
    /// A crown or a new card that the last move brought, if it did.
    static std::optional<Remark> news(const Game& game, const ByColor<Persona>& sides);

private:
    static ByPieceType<QString> wordings(const QuestCard& card);
};

} // namespace rookling
