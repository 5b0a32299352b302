// Finding an encoding by its name or code page, among the built-in ones and those of providers.
using System.Collections.Generic;
using System.Threading;

namespace System.Text;

public abstract partial class Encoding
{
    private const int Utf7CodePage = 65000;

    private const string CustomEncodingHint =
        "For information on defining a custom encoding, see the documentation for the " +
        "Encoding.RegisterProvider method.";

    private static EncodingProvider[] providers;

    public static Encoding Default => field ??= new UTF8Encoding(false);
    public static Encoding UTF8 => field ??= new UTF8Encoding(true);
    public static Encoding Unicode => field ??= new UnicodeEncoding();
    public static Encoding BigEndianUnicode => field ??= new UnicodeEncoding(true, true);
    public static Encoding UTF32 => field ??= new UTF32Encoding();
    public static Encoding ASCII => field ??= new ASCIIEncoding();
    public static Encoding Latin1 => field ??= new Latin1Encoding();
    public static Encoding UTF7 => field ??= new UTF7Encoding();

    public static void RegisterProvider(EncodingProvider provider)
    {
        ArgumentNullException.ThrowIfNull(provider);
        using (Atomic.Enter())
        {
            providers = [.. providers ?? [], provider];
        }
    }

    private static Encoding Provided(Func<EncodingProvider, Encoding> ask)
    {
        foreach (EncodingProvider provider in providers ?? [])
        {
            if (ask(provider) is Encoding encoding)
            {
                return encoding;
            }
        }
        return null;
    }

    public static Encoding GetEncoding(int codepage) =>
        Provided(provider => provider.GetEncoding(codepage)) ?? BuiltIn(codepage);

    public static Encoding GetEncoding(string name) =>
        Provided(provider => provider.GetEncoding(name)) ?? BuiltIn(CodePageOf(name));

    public static Encoding GetEncoding(
        int codepage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        Provided(provider => provider.GetEncoding(codepage, encoderFallback, decoderFallback)) ??
        BuiltIn(codepage).With(encoderFallback, decoderFallback);

    public static Encoding GetEncoding(string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        Provided(provider => provider.GetEncoding(name, encoderFallback, decoderFallback)) ??
        BuiltIn(CodePageOf(name)).With(encoderFallback, decoderFallback);

    internal Encoding With(EncoderFallback forEncoding, DecoderFallback forDecoding)
    {
        var copy = (Encoding)Clone();
        copy.EncoderFallback = forEncoding;
        copy.DecoderFallback = forDecoding;
        return copy;
    }

    public static EncodingInfo[] GetEncodings()
    {
        var found = new List<EncodingInfo>();
        foreach (EncodingProvider provider in providers ?? [])
        {
            found.AddRange(provider.GetEncodings() ?? []);
        }
        foreach (Scheme scheme in Enum.GetValues<Scheme>())
        {
            Encoding encoding = BuiltIn((int)scheme);
            found.Add(new EncodingInfo(encoding.CodePage, encoding.WebName, encoding.EncodingName));
        }
        return [.. new HashSet<EncodingInfo>(found)];
    }

    private static Encoding BuiltIn(int codepage) =>
        (Scheme)Throw.UnlessBetween(codepage, 0, 65535, nameof(codepage)) switch
        {
            0 => Default,
            Scheme.Utf8 => UTF8,
            Scheme.Utf16 => Unicode,
            Scheme.Utf16BigEndian => BigEndianUnicode,
            Scheme.Utf32 => UTF32,
            Scheme.Utf32BigEndian => new UTF32Encoding(true, true),
            Scheme.Ascii => ASCII,
            Scheme.Latin1 => Latin1,
            (Scheme)Utf7CodePage => throw new NotSupportedException("Support for UTF-7 is disabled."),
            _ => throw NoData(codepage),
        };

    private static NotSupportedException NoData(int codepage) =>
        new($"No data is available for encoding {codepage}. {CustomEncodingHint}");

    private static int CodePageOf(string name) => (int)(Throw.IfNull(name).ToLowerInvariant() switch
    {
        "utf-8" or "unicode-1-1-utf-8" or "unicode-2-0-utf-8" or "x-unicode-1-1-utf-8" or "x-unicode-2-0-utf-8" =>
            Scheme.Utf8,
        "utf-16" or "utf-16le" or "unicode" or "ucs-2" or "iso-10646-ucs-2" => Scheme.Utf16,
        "utf-16be" or "unicodefffe" => Scheme.Utf16BigEndian,
        "utf-32" or "utf-32le" => Scheme.Utf32,
        "utf-32be" => Scheme.Utf32BigEndian,
        "us-ascii" or "ascii" or "us" or "ansi_x3.4-1968" or "ansi_x3.4-1986" or "cp367" or "csascii" or "ibm367" or
            "iso-ir-6" or "iso646-us" or "iso_646.irv:1991" => Scheme.Ascii,
        "iso-8859-1" or "latin1" or "l1" or "cp819" or "csisolatin1" or "ibm819" or "iso-ir-100" or "iso8859-1" or
            "iso_8859-1" or "iso_8859-1:1987" => Scheme.Latin1,
        "utf-7" => (Scheme)Utf7CodePage,
        _ => throw new ArgumentException(
            $"'{name}' is not a supported encoding name. {CustomEncodingHint}", nameof(name)),
    });

    private (string Web, string English) Names => (Scheme)codePage switch
    {
        Scheme.Utf8 => ("utf-8", "Unicode (UTF-8)"),
        Scheme.Utf16 => ("utf-16", "Unicode"),
        Scheme.Utf16BigEndian => ("utf-16BE", "Unicode (Big-Endian)"),
        Scheme.Utf32 => ("utf-32", "Unicode (UTF-32)"),
        Scheme.Utf32BigEndian => ("utf-32BE", "Unicode (UTF-32 Big-Endian)"),
        Scheme.Ascii => ("us-ascii", "US-ASCII"),
        Scheme.Latin1 => ("iso-8859-1", "Western European (ISO)"),
        (Scheme)Utf7CodePage => ("utf-7", "Unicode (UTF-7)"),
        _ => throw NoData(codePage),
    };

    public virtual string WebName => Names.Web;
    public virtual string BodyName => Names.Web;
    public virtual string HeaderName => Names.Web;
    public virtual string EncodingName => Names.English;
    public virtual int WindowsCodePage => (Scheme)codePage is Scheme.Ascii or Scheme.Latin1 ? 1252 : (int)Scheme.Utf16;
    public virtual bool IsBrowserDisplay => (Scheme)codePage is Scheme.Utf8 or Scheme.Latin1;
    public virtual bool IsBrowserSave => IsBrowserDisplay || (Scheme)codePage == Scheme.Utf16;

    public virtual bool IsMailNewsDisplay =>
        IsBrowserDisplay || (Scheme)codePage is Scheme.Ascii or (Scheme)Utf7CodePage;

    public virtual bool IsMailNewsSave => IsMailNewsDisplay;
}

public abstract class EncodingProvider
{
    public EncodingProvider() { }

    public abstract Encoding GetEncoding(string name);
    public abstract Encoding GetEncoding(int codepage);
    public virtual IEnumerable<EncodingInfo> GetEncodings() => [];

    public virtual Encoding GetEncoding(
        string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(name)?.With(encoderFallback, decoderFallback);

    public virtual Encoding GetEncoding(
        int codepage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(codepage)?.With(encoderFallback, decoderFallback);
}

public sealed class EncodingInfo
{
    private readonly EncodingProvider provider;

    public EncodingInfo(EncodingProvider provider, int codePage, string name, string displayName)
        : this(codePage, Throw.IfNull(name), Throw.IfNull(displayName)) => this.provider = Throw.IfNull(provider);

    internal EncodingInfo(int codePage, string name, string displayName)
    {
        CodePage = codePage;
        Name = name;
        DisplayName = displayName;
    }

    public int CodePage { get; }
    public string Name { get; }
    public string DisplayName { get; }

    public Encoding GetEncoding() => provider?.GetEncoding(CodePage) ?? Encoding.GetEncoding(CodePage);
    public override bool Equals(object value) => value is EncodingInfo other && CodePage == other.CodePage;
    public override int GetHashCode() => CodePage;
}
