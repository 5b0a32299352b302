// The kinds of network address.
namespace System.Net.Sockets;

public enum AddressFamily
{
    Unknown = -1, Unspecified, Unix, InterNetwork, ImpLink, Pup, Chaos, NS, Ipx = NS, Iso, Osi = Iso, Ecma, DataKit,
    Ccitt,
    Sna, DecNet, DataLink, Lat, HyperChannel, AppleTalk, NetBios, VoiceView, FireFox, Banyan = 21, Atm, InterNetworkV6,
    Cluster, Ieee12844, Irda, NetworkDesigners = 28, Max, Packet = 65536, ControllerAreaNetwork,
}
