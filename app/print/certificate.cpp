#include "print/certificate.h"

#include "print/paper.h"
#include "widgets/art.h"

#include <QLocale>

namespace rookling {

Printout Certificate::printout() const
{
    return {tr("Chess certificate"), {[certificate = *this](Paper& paper) { certificate.draw(paper); }}};
}

void Certificate::draw(Paper& paper) const
{
    const auto across = [](int top, int height) { return QRect(60, top, Paper::width - 120, height); };
    const QRect page(0, 0, Paper::width, Paper::height);
    paper.border(page.adjusted(3, 3, -3, -3), 5);
    paper.border(page.adjusted(14, 14, -14, -14), 1.5);

    paper.write(across(60, 80), tr("Chess certificate"), {54, QFont::Bold}, Qt::AlignCenter);
    paper.picture(across(165, 190), picture);
    for (const int left : {130, 490}) {
        paper.picture({left, 220, 80, 80}, "art/star");
    }
    paper.write(across(375, 110), name, {56, QFont::Bold}, Qt::AlignCenter);
    paper.line(90, Paper::width - 90, 490);
    const EnumArray<Feat, QString, 3> praise{{tr("You know how every piece moves. Well done!"),
                                              tr("You have played a whole game of chess. Well done!"),
                                              tr("You have given your first checkmate. Well done!")}};
    paper.write(across(510, 90), praise[feat], {26}, Qt::AlignCenter);

    for (int left = 80; const PieceType type : allPieceTypes) {
        paper.picture({std::exchange(left, left + 90), 625, 90, 90}, art::pieceName({Color::White, type}));
    }

    const auto field = [&paper](int left, const QString& label, const QString& value) {
        paper.write({left, 812, 200, 26}, value, {17}, Qt::AlignCenter);
        paper.line(left, left + 200, 842);
        paper.write({left, 848, 200, 22}, label, Paper::bodyType, Qt::AlignCenter);
    };
    field(60, tr("Date"), QLocale().toString(date, QLocale::LongFormat));
    field(Paper::width - 260, tr("Signed"), {});
    paper.picture({285, 760, 130, 130}, "art/badge");
}

} // namespace rookling
