#pragma once

#include "book/rule_book.h"
#include "print/printout.h"

namespace rookling {

/// The rule book on paper.
class RulePrintouts {
    Q_DECLARE_TR_FUNCTIONS(RulePrintouts)

public:
    /// A cover with the contents, then two topics a page.
    static Printout wholeBook(const RuleBook& book);
    static Printout oneTopic(const RuleBook& book, Topic topic);
    /// All the rules on one page, to keep beside a wooden board.
    static Printout crib(const RuleBook& book);
};

} // namespace rookling
