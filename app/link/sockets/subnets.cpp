#include "link/sockets/subnets.h"

#include <algorithm>

#ifdef Q_OS_WIN
// In this order: without Winsock 2, Windows's headers leave GetIfEntry2() out.
#include <winsock2.h>

#include <ws2ipdef.h>

#include <iphlpapi.h>
#endif

namespace rookling::net {

namespace {

bool isTunnel(const QNetworkInterface& adapter)
{
#ifdef Q_OS_WIN
    // Here Qt says that every adapter can broadcast, and a VPN's may call itself Ethernet. But it is no hardware.
    MIB_IF_ROW2 row{};
    row.InterfaceIndex = static_cast<NET_IFINDEX>(adapter.index());
    if (GetIfEntry2(&row) == NO_ERROR && !row.InterfaceAndOperStatusFlags.HardwareInterface) {
        return true;
    }
#endif
    return adapter.flags().testFlag(QNetworkInterface::IsPointToPoint);
}

} // namespace

QList<Subnet> ownSubnets(const Reach& reach)
{
    QList<Subnet> subnets;
    if (reach.scope == Reach::Scope::Loopback) {
        return subnets;
    }
    const auto wanted = QNetworkInterface::IsUp | QNetworkInterface::IsRunning | QNetworkInterface::CanBroadcast;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
        if (!each.flags().testFlags(wanted) || isTunnel(each)) {
            continue;
        }
        for (const QNetworkAddressEntry& entry : each.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback()) {
                subnets << Subnet{each.index(), entry};
            }
        }
    }
    return subnets;
}

bool isInReach(const Reach& reach, const QHostAddress& address, bool typed)
{
    if (address.protocol() != QAbstractSocket::IPv4Protocol || address.isMulticast() || address.isBroadcast()) {
        return false;
    }
    if (address.isLoopback() || reach.scope == Reach::Scope::Loopback) {
        return address.isLoopback();
    }
    const auto holdsIt = [&address](const Subnet& each) {
        return address.isInSubnet(each.own.ip(), each.own.prefixLength());
    };
    return typed || reach.scope == Reach::Scope::Anywhere || std::ranges::any_of(ownSubnets(reach), holdsIt);
}

QHostAddress addressToBind(const Reach& reach)
{
    return {reach.scope == Reach::Scope::Loopback ? QHostAddress::LocalHost : QHostAddress::AnyIPv4};
}

} // namespace rookling::net
