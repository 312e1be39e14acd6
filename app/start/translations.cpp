#include "start/translations.h"

#include <QCoreApplication>
#include <QTranslator>

namespace rookling {

void installTranslations(QObject* owner)
{
    auto* translator = new QTranslator(owner);
    if (translator->load(":/translations/rookling_en.qm")) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace rookling
