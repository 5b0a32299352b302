// Converting text that is all ASCII, as most is, between characters and bytes: four at a time, and with no buffer.
// A conversion that meets anything else gives up, and may have written a part.
using System.Runtime.CompilerServices;

namespace System.Text;

internal static unsafe class AsciiWords
{
    private const ulong WideHighBits = 0xFF80_FF80_FF80_FF80;
    private const uint NarrowHighBits = 0x8080_8080;

    public static bool IsAscii(ReadOnlySpan<char> text) =>
        (Union((byte*)Unsafe.AsPointer(in text.reference), 2L * text.Length) & WideHighBits) == 0;

    public static bool IsAscii(ReadOnlySpan<byte> text) =>
        (Union((byte*)Unsafe.AsPointer(in text.reference), text.Length) & 0x8080_8080_8080_8080) == 0;

    // Each bit that is set in any word.
    private static ulong Union(byte* start, long count)
    {
        ulong bits = 0;
        if (count < 8)
        {
            for (int at = 0; at < count; at++)
            {
                bits |= (ulong)start[at] << 8 * at;
            }
            return bits;
        }
        byte* last = start + count - 8;
        for (; start < last; start += 8)
        {
            bits |= *(ulong*)start;
        }
        return bits | *(ulong*)last;
    }

    // False also if there is too little room.
    public static bool TryNarrow(ReadOnlySpan<char> text, Span<byte> room)
    {
        if (text.Length > room.Length)
        {
            return false;
        }
        var from = (char*)Unsafe.AsPointer(in text.reference);
        var to = (byte*)Unsafe.AsPointer(in room.reference);
        byte* end = to + text.Length;
        for (byte* last = end - 4; (long)to <= (long)last; to += 4)
        {
            ulong four = *(ulong*)from;
            if ((four & WideHighBits) != 0)
            {
                return false;
            }
            ulong pairs = four | four >> 8;
            *(uint*)to = (ushort)pairs | (uint)(pairs >> 32) << 16;
            from += 4;
        }
        for (; to < end && *from < 0x80; to++)
        {
            *to = (byte)*from++;
        }
        return to == end;
    }

    public static bool TryWiden(ReadOnlySpan<byte> text, Span<char> room)
    {
        if (text.Length > room.Length)
        {
            return false;
        }
        var from = (byte*)Unsafe.AsPointer(in text.reference);
        var to = (char*)Unsafe.AsPointer(in room.reference);
        byte* end = from + text.Length;
        for (byte* last = end - 4; (long)from <= (long)last; from += 4)
        {
            ulong four = *(uint*)from;
            if ((four & NarrowHighBits) != 0)
            {
                return false;
            }
            ulong pairs = (four | four << 16) & 0x0000_FFFF_0000_FFFF;
            *(ulong*)to = (pairs | pairs << 8) & ~WideHighBits;
            to += 4;
        }
        for (; from < end && *from < 0x80; from++)
        {
            *to++ = (char)*from;
        }
        return from == end;
    }

    // These two are for text that is known to be ASCII.
    public static byte[] ToBytes(ReadOnlySpan<char> text)
    {
        var bytes = new byte[text.Length];
        TryNarrow(text, bytes);
        return bytes;
    }

    public static string ToText(ReadOnlySpan<byte> bytes)
    {
        string text = string.Allocate(bytes.Length);
        TryWiden(bytes, text.Writable);
        return text;
    }
}
