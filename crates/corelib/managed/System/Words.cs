// Work on short runs of memory, a word at a time. It is done before a native would have been entered, and compiled
// code can inline it. Nothing here reads or writes outside its run, and nothing may store a reference.
using System.Numerics;

namespace System;

internal static unsafe class Words
{
    // In bytes. Beyond this a native is quicker, above all for an interpreter.
    public const int Short = 64;

    // The runs may overlap, so all is read before anything is written. The first and last words may overlap too.
    public static void Copy(byte* to, byte* from, long count)
    {
        if ((ulong)count > Short)
        {
            Buffer.Move(ref *to, ref *from, count);
        }
        else if (count > 16)
        {
            CopySeveral((ulong*)to, (ulong*)from, count);
        }
        else if (count >= 8)
        {
            ulong last = *(ulong*)(from + count - 8);
            *(ulong*)to = *(ulong*)from;
            *(ulong*)(to + count - 8) = last;
        }
        else if (count >= 4)
        {
            uint last = *(uint*)(from + count - 4);
            *(uint*)to = *(uint*)from;
            *(uint*)(to + count - 4) = last;
        }
        else if (count >= 2)
        {
            byte last = from[count - 1];
            *(ushort*)to = *(ushort*)from;
            to[count - 1] = last;
        }
        else if (count == 1)
        {
            *to = *from;
        }
    }

    // From two words to eight.
    private static void CopySeveral(ulong* to, ulong* from, long count)
    {
        var toEnd = (ulong*)((byte*)to + count);
        var fromEnd = (ulong*)((byte*)from + count);
        ulong first = from[0];
        ulong second = from[1];
        ulong secondLast = fromEnd[-2];
        ulong last = fromEnd[-1];
        if (count > 32)
        {
            ulong fourth = from[3];
            ulong fourthLast = fromEnd[-4];
            ulong thirdLast = fromEnd[-3];
            to[2] = from[2];
            to[3] = fourth;
            toEnd[-4] = fourthLast;
            toEnd[-3] = thirdLast;
        }
        to[0] = first;
        to[1] = second;
        toEnd[-2] = secondLast;
        toEnd[-1] = last;
    }

    public static void Clear(byte* start, long count)
    {
        if (count == 0)
        {
            return;
        }
        if (count is < 8 or > Short)
        {
            Buffer.Zero(ref *start, count);
            return;
        }
        for (byte* last = start + count - 8; start < last; last -= 8)
        {
            *(ulong*)last = 0;
        }
        *(ulong*)start = 0;
    }

    // How many of the first bytes are the same.
    public static int Common(byte* left, byte* right, int count)
    {
        if (count > Short)
        {
            return SpanSearch.CommonBytes(new(ref *left, count), new(ref *right, count));
        }
        long at = 0;
        ulong difference;
        if (count >= 8)
        {
            long last = count - 8;
            while ((difference = *(ulong*)(left + at) ^ *(ulong*)(right + at)) == 0 && at < last)
            {
                at = Math.Min(at + 8, last);
            }
        }
        else if (count >= 4)
        {
            ulong atEnd = *(uint*)(left + count - 4) ^ *(uint*)(right + count - 4);
            difference = (*(uint*)left ^ *(uint*)right) | atEnd << (8 * count - 32);
        }
        else
        {
            while (at < count && left[at] == right[at])
            {
                at++;
            }
            return (int)at;
        }
        return difference == 0 ? count : (int)at + (BitOperations.TrailingZeroCount(difference) >> 3);
    }

    // An offset within the first lane that holds a value, or -1. There must be at least eight bytes.
    // `ones` has the lowest bit of each lane set, and `tops` the highest.
    public static int Find(byte* start, int count, ulong value, ulong ones, ulong tops)
    {
        ulong pattern = value * ones;
        long last = count - 8;
        for (long at = 0; ; at = Math.Min(at + 8, last))
        {
            // Subtracting one sets the top bit of the first lane that is zero, and of none before it.
            ulong lanes = *(ulong*)(start + at) ^ pattern;
            ulong zeros = (lanes - ones) & ~lanes & tops;
            if (zeros != 0)
            {
                return (int)at + (BitOperations.TrailingZeroCount(zeros) >> 3);
            }
            if (at == last)
            {
                return -1;
            }
        }
    }
}
