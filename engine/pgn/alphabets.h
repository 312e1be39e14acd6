#pragma once

#include "rules/piece.h"

#include <QLocale>

#include <array>
#include <optional>
#include <string_view>

namespace rookling::pgn {

/// One language's piece letters.
struct Alphabet {
    QLocale::Language language;
    /// As its speakers write it.
    std::string_view name;
    /// Knight, bishop, rook, queen and king, in small letters.
    std::u16string_view letters;

    /// A figurine means the same in every language.
    std::optional<PieceType> pieceNamed(QChar letter) const
    {
        if (letter >= u'♔' && letter <= u'♟') { // King to pawn, in white and then in black.
            return static_cast<PieceType>(5 - (letter.unicode() - u'♔') % 6);
        }
        const std::size_t index = letters.find(letter.unicode());
        return index == std::u16string_view::npos ? std::nullopt : std::optional(static_cast<PieceType>(index + 1));
    }
};

inline constexpr Alphabet englishAlphabet{QLocale::English, "English", u"nbrqk"};
/// К and С are parsed as their Latin look-alikes, and the king's Кр as a figurine.
inline constexpr Alphabet russianAlphabet{QLocale::Russian, "Русский", u"kcлф♔"};
inline constexpr std::array otherAlphabets{
    Alphabet{QLocale::German, "Deutsch", u"sltdk"},
    Alphabet{QLocale::French, "Français", u"cftdr"},
    Alphabet{QLocale::Spanish, "Español", u"catdr"},
    Alphabet{QLocale::Italian, "Italiano", u"catdr"},
    Alphabet{QLocale::Portuguese, "Português", u"cbtdr"},
    Alphabet{QLocale::Dutch, "Nederlands", u"pltdk"},
    Alphabet{QLocale::Chinese, "中文", u"马象车后王"},
    Alphabet{QLocale::Arabic, "العربية", u"\u062D\u0641\u0631\u0648\u0645"},
};

/// English, for a language that has none of its own.
constexpr Alphabet alphabetOf(QLocale::Language language)
{
    for (const Alphabet& each : otherAlphabets) {
        if (each.language == language) {
            return each;
        }
    }
    return language == QLocale::Russian ? russianAlphabet : englishAlphabet;
}

/// Those who give the pawn a letter at all use one of these.
inline constexpr std::u16string_view pawnLetters = u"pп兵";

} // namespace rookling::pgn
