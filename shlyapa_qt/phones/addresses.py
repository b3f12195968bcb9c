"""The addresses at which phones may reach this machine. Finding them sends nothing."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

# Virtual adapters call themselves Ethernet, so only their names give them away.
_VIRTUAL = re.compile(
    r"^(br-|bridge|tun|tap|utun|wg|zt|lxc|lxd|awdl|llw|ppp)"
    r"|docker|veth|virbr|vbox|vmnet|vmware|virtual|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|hamachi",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    name: str
    address: str
    wireless: bool = False


def own_addresses() -> tuple[str, ...]:
    flag = QNetworkInterface.InterfaceFlag
    return ranked(
        Adapter(card.humanReadableName(), entry.ip().toString(), card.type() == QNetworkInterface.InterfaceType.Wifi)
        for card in QNetworkInterface.allInterfaces()
        if card.flags() & flag.IsUp and card.flags() & flag.IsRunning
        for entry in card.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )


def ranked(adapters: Iterable[Adapter]) -> tuple[str, ...]:
    """The likeliest to be the home network first."""

    def doubts(adapter: Adapter) -> tuple[bool, ...]:
        ip = IPv4Address(adapter.address)
        virtual = bool(_VIRTUAL.search(adapter.name))
        return ip.is_link_local, virtual, not adapter.wireless, not ip.is_private, ip.packed[0] != 192

    reachable = (adapter for adapter in adapters if not IPv4Address(adapter.address).is_loopback)
    return tuple(dict.fromkeys(adapter.address for adapter in sorted(reachable, key=doubts)))
