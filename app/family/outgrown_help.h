#pragma once

#include "rules/piece.h"
#include "session/help_settings.h"

#include <QList>

namespace rookling {

class JsonFields;

/// The kinds of help that a child can show she does without, in the order in which they are put away.
enum class Crutch : std::uint8_t { MateAlert, FreeCaptures, AskFirst, Danger, LegalMoves };
inline constexpr std::array allCrutches{Crutch::MateAlert, Crutch::FreeCaptures, Crutch::AskFirst, Crutch::Danger,
                                        Crutch::LegalMoves};
template <typename Value> using ByCrutch = EnumArray<Crutch, Value, allCrutches.size()>;

inline constexpr ByCrutch<bool HelpSettings::*> switchOf{{&HelpSettings::mateAlert, &HelpSettings::freeCaptures,
                                                          &HelpSettings::askFirst, &HelpSettings::danger,
                                                          &HelpSettings::legalMoves}};

/// For how many games in a row a child has not needed each kind of help.
class OutgrownHelp {
public:
    static constexpr int gamesToOutgrow = 5;

    void noteGame(const ByCrutch<bool>& needed);
    /// The next offer waits for two more games, and that of the same help for fifteen.
    void noteOffer(Crutch crutch);
    void putAway(Crutch crutch, HelpSettings& help);

    /// What she has, and no longer needs.
    QList<Crutch> unneeded(const HelpSettings& help) const;
    /// What she has put away herself, and nobody has brought back.
    QList<Crutch> putAwayByHer(const HelpSettings& help) const;

    void describe(JsonFields& fields);
    friend bool operator==(const OutgrownHelp&, const OutgrownHelp&) = default;

private:
    ByCrutch<int> m_games = {};
    ByCrutch<bool> m_wasPutAway = {};
};

} // namespace rookling
