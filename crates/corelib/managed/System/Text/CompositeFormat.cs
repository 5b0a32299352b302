// Format strings such as "{0,5:F2}", read a segment at a time by a native.
using System.Runtime.CompilerServices;

namespace System.Text;

public sealed class CompositeFormat
{
    private CompositeFormat(string format, int argumentCount) =>
        (Format, MinimumArgumentCount) = (format, argumentCount);

    public string Format { get; }
    public int MinimumArgumentCount { get; }

    public static CompositeFormat Parse(string format)
    {
        ArgumentNullException.ThrowIfNull(format);
        int argumentCount = 0;
        for (int at = 0; at < format.Length;)
        {
            at = Next(format, at, out Segment segment);
            argumentCount = Math.Max(argumentCount, segment.Index + 1);
        }
        return new CompositeFormat(format, argumentCount);
    }

    // Literal text and the item after it. `Index` is negative if there is no item.
    internal struct Segment
    {
        public int LiteralStart, LiteralLength, Index, Alignment, FormatStart, FormatLength;
    }

    // Reads the segment that starts at `at`, and gives the start of the next.
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int Next(string format, int at, out Segment segment);
}
