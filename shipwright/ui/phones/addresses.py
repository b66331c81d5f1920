"""This computer's own addresses, for phones on the same network to reach."""

from ipaddress import ip_address

from PySide6.QtNetwork import QNetworkInterface

from shipwright.phones.server import LOOPBACK

Flag, Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "vethernet", "vmware", "virtualbox")


def own_addresses() -> dict[str, str]:
    """Name each address that is not on the open internet, the likeliest to suit phones first."""
    found = []
    for interface in QNetworkInterface.allInterfaces():
        if Flag.IsRunning not in interface.flags() or Flag.IsLoopBack in interface.flags():
            continue
        name, kind = interface.humanReadableName(), interface.type()
        rank = (name.lower().startswith(VIRTUAL), kind != Type.Wifi, kind != Type.Ethernet)
        for entry in interface.addressEntries():
            address = ip_address(entry.ip().toString())
            if address.version == 4 and not (address.is_global or address.is_link_local):
                found.append((rank, str(address), "Wi-Fi" if kind == Type.Wifi else name))
    named = {address: f"{address} ({name})" for _, address, name in sorted(found)}
    return named | {LOOPBACK: f"{LOOPBACK} (this computer only)"}
