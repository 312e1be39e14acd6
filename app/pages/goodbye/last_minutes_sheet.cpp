#include "pages/goodbye/last_minutes_sheet.h"

#include "widgets/label.h"

namespace rookling {

LastMinutesSheet::LastMinutesSheet(QWidget* owner, const QStringList& names)
    : Sheet(owner, tr("It is nearly time to stop"))
{
    insistOnAnswer();
    addWidget(new PictureView(
        art::scene(2.4, {{"art/hourglass", {-0.8, 0.08}, 0.7}, {"art/coach", {0, 0}}, {"art/moon", {0.8, -0.1}, 0.6}}),
        7));
    //: %1 is a child's name, or two.
    const QString words = tr("I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.")
                              .arg(locale().createSeparatedList(names));
    addText(words);
    setIntroduction(words);
    startGrid(1, {10, 6});
    addGreenChoice("icons/play", tr("All right"));
    open();
}

} // namespace rookling
