#include "pages/link/network_help.h"

#include "widgets/label.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace rookling {

NetworkHelp::NetworkHelp(QWidget* owner) : Sheet(owner, tr("If no table shows"))
{
    setForGrownUps();
    addText(tr("Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart."));
    auto* systems = new QWidget;
    auto* row = new QHBoxLayout(systems);
    row->setContentsMargins({});
    addWidget(systems);
    Label* steps = addText({});
    auto* group = new QButtonGroup(this);
    const auto add = [&](const QString& system, const QString& words) {
        auto* button = new Button(Button::Shape::Pill, QString(), system);
        button->setCheckable(true);
        group->addButton(button);
        row->addWidget(button, 1);
        connect(button, &Button::toggled, this, [this, steps, words](bool chosen) {
            if (chosen) {
                steps->setText(words);
                tell(this, words);
            }
        });
        return button;
    };
    Button* onWindows = add(
        "Windows",
        tr("On the computer that invites, open Windows Security, then “Firewall & network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator's password, and tick Rookling for your kind of network. A child's account cannot allow this."));
    Button* onMac = add(
        "macOS",
        tr("On each Mac, open System Settings, then “Privacy & Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too."));
    Button* onLinux =
        add("Linux", tr("If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767."));
    const QString here = QSysInfo::kernelType();
    Button* own = here == u"winnt" ? onWindows : onLinux;
    own = here == u"darwin" ? onMac : own;
    own->setChecked(true);
    open(own);
}

Button* NetworkHelp::makeButton(QWidget* owner)
{
    auto* button = new Button(Button::Shape::Pill, "icons/computers", tr("Help for grown-ups"));
    connect(button, &Button::clicked, owner, [owner] { new NetworkHelp(owner); });
    return button;
}

} // namespace rookling
