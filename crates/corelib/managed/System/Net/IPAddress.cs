// An internet address as a value. Nothing here reaches a network.
using System.Buffers.Binary;
using System.Globalization;
using System.Linq;

namespace System.Net
{
    public class IPAddress
    {
        public static readonly IPAddress Any = new(0), Loopback = new([127, 0, 0, 1]), Broadcast = new(uint.MaxValue), None = Broadcast;

        private readonly byte[] bytes;

        public IPAddress(long newAddress) : this(BitConverter.GetBytes((uint)newAddress)) { }
        public IPAddress(byte[] address) : this(address.AsSpan()) { }

        public IPAddress(ReadOnlySpan<byte> address) =>
            bytes = address.Length is 4 or 16 ? address.ToArray() : throw new ArgumentException("An invalid IP address was specified.", nameof(address));

        public Sockets.AddressFamily AddressFamily => bytes.Length == 4 ? Sockets.AddressFamily.InterNetwork : Sockets.AddressFamily.InterNetworkV6;

        public static bool IsLoopback(IPAddress address) => address.bytes is [127, _, _, _] || address.ToString() == "::1";
        public static short HostToNetworkOrder(short host) => BinaryPrimitives.ReverseEndianness(host);
        public static int HostToNetworkOrder(int host) => BinaryPrimitives.ReverseEndianness(host);
        public static short NetworkToHostOrder(short network) => HostToNetworkOrder(network);
        public static int NetworkToHostOrder(int network) => HostToNetworkOrder(network);
        public static IPAddress Parse(string ipString) => TryParse(ipString, out IPAddress address) ? address : throw new FormatException("An invalid IP address was specified.");

        public static bool TryParse(string ipString, out IPAddress address)
        {
            byte[] parsed = ipString == null ? null : ipString.Contains(':') ? ParseGroups(ipString) : ParseDotted(ipString);
            address = parsed == null ? null : new(parsed);
            return address != null;
        }

        public byte[] GetAddressBytes() => [.. bytes];
        public override bool Equals(object comparand) => comparand is IPAddress other && bytes.SequenceEqual(other.bytes);
        public override int GetHashCode() => ToString().GetHashCode();

        public override string ToString()
        {
            if (bytes.Length == 4) return string.Join('.', bytes);
            string[] groups = bytes.Chunk(2).Select(pair => (pair[0] << 8 | pair[1]).ToString("x")).ToArray();
            (int start, int count) = groups.Select((_, at) => (at, zeros: groups.Skip(at).TakeWhile(group => group == "0").Count())).MaxBy(run => run.zeros);
            return count < 2 ? string.Join(':', groups) : string.Join(':', groups[..start]) + "::" + string.Join(':', groups[(start + count)..]);
        }

        // The last number fills all the bytes that are left.
        private static byte[] ParseDotted(string text)
        {
            string[] parts = text.Split('.');
            if (parts.Length > 4) return null;
            long value = 0;
            for (int i = 0; i < parts.Length; i++)
            {
                int bits = i == parts.Length - 1 ? 32 - 8 * i : 8;
                if (!uint.TryParse(parts[i], NumberStyles.None, null, out uint part) || (long)part >> bits != 0) return null;
                value = value << bits | part;
            }
            return BitConverter.GetBytes(HostToNetworkOrder((int)value));
        }

        private static byte[] ParseGroups(string text)
        {
            string[][] halves = Array.ConvertAll(text.Split("::"), half => half == "" ? [] : half.Split(':'));
            int missing = 8 - halves.Sum(half => half.Length);
            if (halves.Length > 2 || (halves.Length == 1 ? missing != 0 : missing < 1)) return null;
            string[] groups = [.. halves[0], .. Enumerable.Repeat("0", missing), .. halves.ElementAtOrDefault(1) ?? []];
            return groups.All(group => group.Length is > 0 and <= 4 && group.All(char.IsAsciiHexDigit))
                ? Convert.FromHexString(string.Concat(groups.Select(group => group.PadLeft(4, '0'))))
                : null;
        }
    }
}

namespace System.Net.Sockets
{
    public enum AddressFamily { Unspecified = 0, InterNetwork = 2, InterNetworkV6 = 23 }
}
