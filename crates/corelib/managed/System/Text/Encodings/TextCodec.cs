// The natives that convert between text and the bytes of the built-in encodings: see src/text/codec.rs.
using System.Runtime.CompilerServices;

namespace System.Text;

// The values are code pages.
internal enum Scheme
{
    Utf16 = 1200,
    Utf16BigEndian = 1201,
    Utf32 = 12000,
    Utf32BigEndian = 12001,
    Ascii = 20127,
    Latin1 = 28591,
    Utf8 = 65001,
}

// The natives put U+FFFD or a question mark for what is invalid. For any other fallback they list those faults, as
// pairs of a start and a length, and what lies between is converted piece by piece. A null fallback is the natives'
// own.
internal static class TextCodec
{
    internal static byte[] Encode(Scheme scheme, ReadOnlySpan<char> text, EncoderFallback fallback) =>
        fallback is null ? EncodeReplacing(scheme, text) : EncodeAround(scheme, text, fallback);

    // Unless `flush` is set, an unfinished sequence at the end is left unconsumed.
    internal static string Decode(
        Scheme scheme, ReadOnlySpan<byte> bytes, bool flush, DecoderFallback fallback, out int consumed)
    {
        string text = DecodeReplacing(scheme, bytes, flush, out consumed);
        return fallback is null ? text : DecodeAround(scheme, bytes[..consumed], text, fallback);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static byte[] EncodeAround(Scheme scheme, ReadOnlySpan<char> text, EncoderFallback fallback)
    {
        int[] faults = FaultsOfText(scheme, text);
        if (faults.Length == 0)
        {
            return EncodeReplacing(scheme, text);
        }
        EncoderFallbackBuffer buffer = fallback.CreateFallbackBuffer();
        var mended = new StringBuilder();
        int done = 0;
        for (int i = 0; i < faults.Length; i += 2)
        {
            int at = faults[i];
            mended.Append(text[done..at]);
            done = at + faults[i + 1];
            bool hasStandIn = done == at + 2
                ? buffer.Fallback(text[at], text[at + 1], at)
                : buffer.Fallback(text[at], at);
            while (hasStandIn && buffer.GetNextChar() is char next and not '\0')
            {
                mended.Append(next);
            }
        }
        string whole = mended.Append(text[done..]).ToString();
        return FaultsOfText(scheme, whole) is [int again, ..]
            ? throw new ArgumentException(
                $"Recursive fallback not allowed for character \\\\u{(int)whole[again]:X4}.", "chars")
            : EncodeReplacing(scheme, whole);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string DecodeAround(
        Scheme scheme, ReadOnlySpan<byte> bytes, string replaced, DecoderFallback fallback)
    {
        if (!replaced.Contains(scheme == Scheme.Ascii ? '?' : '\uFFFD'))
        {
            return replaced;
        }
        int[] faults = FaultsOfBytes(scheme, bytes, flush: true);
        DecoderFallbackBuffer buffer = fallback.CreateFallbackBuffer();
        var text = new StringBuilder();
        int done = 0;
        for (int i = 0; i < faults.Length; i += 2)
        {
            int at = faults[i];
            text.Append(DecodeReplacing(scheme, bytes[done..at], flush: true, out _));
            done = at + faults[i + 1];
            bool hasStandIn = buffer.Fallback(bytes[at..done].ToArray(), at);
            while (hasStandIn && buffer.GetNextChar() is char next and not '\0')
            {
                text.Append(next);
            }
        }
        return text.Append(DecodeReplacing(scheme, bytes[done..], flush: true, out _)).ToString();
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte[] EncodeReplacing(Scheme scheme, ReadOnlySpan<char> text);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string DecodeReplacing(
        Scheme scheme, ReadOnlySpan<byte> bytes, bool flush, out int consumed);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] FaultsOfText(Scheme scheme, ReadOnlySpan<char> text);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int[] FaultsOfBytes(Scheme scheme, ReadOnlySpan<byte> bytes, bool flush);
}
