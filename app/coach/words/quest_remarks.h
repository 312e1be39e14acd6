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
    /// A crown that the last move brought, or a new card for `listener`. Hers is the only card that is read out.
    static std::optional<Remark> news(const Game& game, const ByColor<Persona>& sides, Color listener);
    /// The card of `owner`, with the pieces that it is about and where they go.
    static Remark explain(const Quest& quest, const Position& position, const RuleSet& rules, Color owner,
                          const QString& name);

private:
    static ByPieceType<QString> wordings(const QuestCard& card);
};

} // namespace rookling
