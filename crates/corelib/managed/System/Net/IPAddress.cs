// An internet address as a value. Nothing here reaches a network.
using System.Buffers.Binary;
using System.Net.Sockets;
using System.Text;

namespace System.Net;

public class IPAddress : ISpanFormattable, ISpanParsable<IPAddress>, IUtf8SpanFormattable, IUtf8SpanParsable<IPAddress>
{
    private const string Invalid = "An invalid IP address was specified.";

    public static readonly IPAddress Any = new(0);
    public static readonly IPAddress Loopback = new([127, 0, 0, 1]);
    public static readonly IPAddress Broadcast = new(uint.MaxValue);
    public static readonly IPAddress None = Broadcast;

    public static readonly IPAddress IPv6Any = new(new byte[AddressText.V6Length]);
    public static readonly IPAddress IPv6Loopback = new([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    public static readonly IPAddress IPv6None = IPv6Any;

    private static ReadOnlySpan<byte> MappedPrefix => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF];

    private readonly byte[] bytes;
    private uint scope;

    public IPAddress(long newAddress) : this(BitConverter.GetBytes(Narrow(newAddress, nameof(newAddress)))) { }
    public IPAddress(byte[] address) : this(Throw.IfNull(address).AsSpan()) { }
    public IPAddress(byte[] address, long scopeid) : this(Throw.IfNull(address).AsSpan(), scopeid) { }

    public IPAddress(ReadOnlySpan<byte> address) =>
        bytes = address.Length is AddressText.V4Length or AddressText.V6Length
            ? address.ToArray()
            : throw new ArgumentException(Invalid, nameof(address));

    public IPAddress(ReadOnlySpan<byte> address, long scopeid) : this(address)
    {
        if (IsV4) Throw.Argument(Invalid, nameof(address));
        scope = Narrow(scopeid, nameof(scopeid));
    }

    private bool IsV4 => bytes.Length == AddressText.V4Length;
    private int FirstGroup => IsV4 ? 0 : AddressText.GroupAt(bytes, 0);

    public AddressFamily AddressFamily => IsV4 ? AddressFamily.InterNetwork : AddressFamily.InterNetworkV6;
    public bool IsIPv4MappedToIPv6 => bytes.AsSpan().StartsWith(MappedPrefix);
    public bool IsIPv6LinkLocal => (FirstGroup & 0xFFC0) == 0xFE80;
    public bool IsIPv6SiteLocal => (FirstGroup & 0xFFC0) == 0xFEC0;
    public bool IsIPv6UniqueLocal => (FirstGroup & 0xFE00) == 0xFC00;
    public bool IsIPv6Multicast => (FirstGroup & 0xFF00) == 0xFF00;
    public bool IsIPv6Teredo => FirstGroup == 0x2001 && AddressText.GroupAt(bytes, 1) == 0;

    public long ScopeId
    {
        get => IsV4 ? throw Unsupported() : scope;
        set => scope = IsV4 ? throw Unsupported() : Narrow(value, nameof(value));
    }

    public static bool IsLoopback(IPAddress address) =>
        Throw.IfNull(address).bytes is [127, _, _, _] || address.Equals(IPv6Loopback)
            || address.Equals(Loopback.MapToIPv6());

    public static short HostToNetworkOrder(short host) => BinaryPrimitives.ReverseEndianness(host);
    public static int HostToNetworkOrder(int host) => BinaryPrimitives.ReverseEndianness(host);
    public static long HostToNetworkOrder(long host) => BinaryPrimitives.ReverseEndianness(host);
    public static short NetworkToHostOrder(short network) => HostToNetworkOrder(network);
    public static int NetworkToHostOrder(int network) => HostToNetworkOrder(network);
    public static long NetworkToHostOrder(long network) => HostToNetworkOrder(network);

    public static IPAddress Parse(string ipString) =>
        Read(Throw.IfNull(ipString)) ?? throw new FormatException(Invalid);

    public static IPAddress Parse(ReadOnlySpan<char> ipSpan) => Parse(ipSpan.ToString());
    public static IPAddress Parse(ReadOnlySpan<byte> utf8Text) => Parse(Encoding.UTF8.GetString(utf8Text));
    public static bool TryParse(string ipString, out IPAddress address) => (address = Read(ipString ?? "")) != null;

    public static bool TryParse(ReadOnlySpan<char> ipSpan, out IPAddress address) =>
        TryParse(ipSpan.ToString(), out address);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out IPAddress result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);

    public static bool IsValid(ReadOnlySpan<char> ipSpan) => TryParse(ipSpan, out _);
    public static bool IsValidUtf8(ReadOnlySpan<byte> utf8Text) => TryParse(utf8Text, out _);

    static IPAddress IParsable<IPAddress>.Parse(string s, IFormatProvider provider) => Parse(s);
    static IPAddress ISpanParsable<IPAddress>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static IPAddress IUtf8SpanParsable<IPAddress>.Parse(ReadOnlySpan<byte> s, IFormatProvider provider) => Parse(s);

    static bool IParsable<IPAddress>.TryParse(string s, IFormatProvider provider, out IPAddress result) =>
        TryParse(s, out result);

    static bool ISpanParsable<IPAddress>.TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, out IPAddress result) =>
        TryParse(s, out result);

    static bool IUtf8SpanParsable<IPAddress>.TryParse(
        ReadOnlySpan<byte> s, IFormatProvider provider, out IPAddress result) =>
        TryParse(s, out result);

    public IPAddress MapToIPv4() => IsV4 ? this : new(bytes.AsSpan(MappedPrefix.Length));
    public IPAddress MapToIPv6() => IsV4 ? new([.. MappedPrefix, .. bytes]) : this;
    public byte[] GetAddressBytes() => [.. bytes];

    public bool TryWriteBytes(Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = bytes.AsSpan().TryCopyTo(destination) ? bytes.Length : 0;
        return bytesWritten > 0;
    }

    public override bool Equals(object comparand) =>
        comparand is IPAddress other && bytes.SequenceEqual(other.bytes) && scope == other.scope;

    public override int GetHashCode() => ToString().GetHashCode();

    public override string ToString() =>
        IsV4 ? AddressText.FormatV4(bytes) : AddressText.FormatV6(bytes) + (scope == 0 ? "" : "%" + scope);

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        Number.TryCopy(ToString(), destination, out charsWritten);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(ToString(), utf8Destination, out bytesWritten);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out written);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out written);

    private static IPAddress Read(string text)
    {
        if (!text.Contains(':')) return AddressText.ParseV4(text) is { } v4 ? new(v4) : null;
        if (text.StartsWith('['))
        {
            // A port may follow the brackets, and is dropped.
            int close = text.IndexOf(']');
            if (close < 0 || !(text[(close + 1)..] is "" || text[close + 1] == ':' && IsPort(text[(close + 2)..])))
                return null;
            text = text[1..close];
        }
        string[] parts = text.Split('%', 2);
        // The name of an interface stands for no scope, since the sandbox has none.
        long scope = parts.Length == 2 ? Math.Max(AddressText.ParseNumber(parts[1], 10), 0) : 0;
        return AddressText.ParseV6(parts[0]) is { } v6 && !text.AsSpan().ContainsAny('/', ']') ? new(v6, scope) : null;
    }

    private static bool IsPort(string text) => text is ['0', 'x', .. var digits]
        ? !digits.AsSpan().ContainsAnyExcept("0123456789abcdefABCDEF")
        : !text.AsSpan().ContainsAnyExceptInRange('0', '9');

    private static uint Narrow(long value, string name)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((ulong)value, uint.MaxValue, name);
        return (uint)value;
    }

    // .NET throws a SocketException, which is one of these.
    private static ComponentModel.Win32Exception Unsupported() => new(95, "Operation not supported");
}
