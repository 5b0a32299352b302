// Domain names to and from Punycode.
using System.Runtime.CompilerServices;

namespace System.Globalization;

public sealed class IdnMapping
{
    public bool AllowUnassigned { get; set; }
    public bool UseStd3AsciiRules { get; set; }

    public string GetAscii(string unicode) => GetAscii(unicode, 0);
    public string GetAscii(string unicode, int index) => GetAscii(unicode, index, Throw.IfNull(unicode).Length - index);

    public string GetAscii(string unicode, int index, int count) =>
        Map(Throw.IfNull(unicode).Substring(index, count), toAscii: true, nameof(unicode));

    public string GetUnicode(string ascii) => GetUnicode(ascii, 0);
    public string GetUnicode(string ascii, int index) => GetUnicode(ascii, index, Throw.IfNull(ascii).Length - index);

    public string GetUnicode(string ascii, int index, int count) =>
        Map(Throw.IfNull(ascii).Substring(index, count), toAscii: false, nameof(ascii));

    private string Map(string name, bool toAscii, string parameter)
    {
        if (toAscii && name.Length == 0)
        {
            throw new ArgumentException("IDN labels must be between 1 and 63 characters long.", parameter);
        }
        bool isMalformed = name.Length == 0 || name.AsSpan().ContainsAnyInRange('\0', '\x1F') || name.Contains('\x7F');
        string mapped = (isMalformed ? null : Convert(name, toAscii, UseStd3AsciiRules)) ??
            throw new ArgumentException("Decoded string is not a valid IDN name.", parameter);
        // A name that needed no change keeps its capitals.
        return name.Equals(mapped, StringComparison.OrdinalIgnoreCase) ? name : mapped;
    }

    // Null if the name is not valid.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string Convert(string name, bool toAscii, bool isStrict);

    public override bool Equals(object obj) =>
        obj is IdnMapping other && AllowUnassigned == other.AllowUnassigned &&
        UseStd3AsciiRules == other.UseStd3AsciiRules;

    public override int GetHashCode() => (AllowUnassigned ? 100 : 200) + (UseStd3AsciiRules ? 1000 : 2000);
}
