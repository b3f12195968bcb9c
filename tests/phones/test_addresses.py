from shlyapa_qt.phones.addresses import Adapter, ranked


def test_the_home_network_comes_first():
    adapters = [
        Adapter("lo", "127.0.0.1"),
        Adapter("Ethernet 2", "169.254.3.4"),
        Adapter("docker0", "172.17.0.1"),
        Adapter("VirtualBox Host-Only Network", "192.168.56.1"),
        Adapter("eth1", "10.1.1.5"),
        Adapter("eth0", "192.168.1.7"),
        Adapter("wlan0", "10.0.0.8", wireless=True),
    ]
    assert ranked(adapters) == ("10.0.0.8", "192.168.1.7", "10.1.1.5", "192.168.56.1", "172.17.0.1", "169.254.3.4")
