#include "cli/commands.h"
#include "cli/console.h"
#include "rules/legal_moves.h"

namespace rookling::cli {

int runPerft(const Invocation& invocation)
{
    constexpr int deepest = 64;
    const QString& text = invocation.operands.front();
    bool isNumber = false;
    const int depth = text.toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > deepest) {
        return fail(QString("The depth must be a whole number from 0 to %1, not \"%2\".").arg(deepest).arg(text));
    }
    printLine(QString::number(perft(invocation.variant.start, invocation.variant.rules, depth)));
    return 0;
}

} // namespace rookling::cli
