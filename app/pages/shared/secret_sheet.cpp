#include "pages/shared/secret_sheet.h"

#include "coach/words/link_remarks.h"
#include "family/player.h"
#include "pages/shared/code_row.h"

namespace rookling {
namespace {

QString idOfCodePicture(int index)
{
    return LinkRemarks::codePicture(index).picture.section(u'/', -1);
}

} // namespace

SecretSheet::SecretSheet(QWidget* owner, const QString& title) : Sheet(owner, title), m_row(new CodeRow)
{
    m_row->setAccessibleName(tr("Your three pictures"));
    m_row->setMinimumHeight(theme::em(this, 5));
    addWidget(m_row);
    startGrid(net::codePictures / 2);
    for (int index = 0; index < net::codePictures; ++index) {
        const Persona picture = LinkRemarks::codePicture(index);
        connect(addTile(picture.picture, picture.name), &Button::clicked, this, [this, index] {
            m_tapped << index;
            m_row->setPictures(m_tapped);
            if (m_tapped.size() == Player::secretLength) {
                QStringList ids;
                std::ranges::transform(m_tapped, std::back_inserter(ids), idOfCodePicture);
                dismiss();
                emit entered(ids);
            }
        });
    }
}

QString SecretSheet::namesOf(const QStringList& pictures)
{
    QStringList names = pictures;
    for (int index = 0; index < net::codePictures; ++index) {
        std::ranges::replace(names, idOfCodePicture(index), LinkRemarks::codePicture(index).name);
    }
    return names.join(", ");
}

void SecretSheet::ask()
{
    open();
    setNextStep({m_row, {accessibleName()}, true});
}

} // namespace rookling
