// The loops of the portable vectors. They work in place on spans of lanes, so one loop serves every width.
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Runtime.Intrinsics;

internal static unsafe class LaneLoops
{
    public static void Map<T>(Span<T> lanes, delegate*<T, T> function)
    {
        foreach (ref T lane in lanes) lane = function(lane);
    }

    public static void Combine<T>(Span<T> lanes, Span<T> others, Span<T> thirds, Func<T, T, T, T> function)
    {
        for (int i = 0; i < lanes.Length; i++) lanes[i] = function(lanes[i], others[i], thirds[i]);
    }

    public static void Convert<TFrom, TTo>(Span<TFrom> sources, Span<TTo> lanes)
        where TFrom : INumber<TFrom> where TTo : INumber<TTo>
    {
        for (int i = 0; i < lanes.Length; i++) lanes[i] = TTo.CreateTruncating(sources[i]);
    }

    // Adds neighbours, then neighbouring pairs and so on: the order in which .NET rounds. It spoils the lanes.
    public static T Sum<T>(Span<T> lanes)
    {
        for (int step = 1; step < lanes.Length; step *= 2)
        {
            for (int i = 0; i < lanes.Length; i += 2 * step)
                lanes[i] = Add_Unchecked(lanes[i], lanes[i + step]);
        }
        return lanes[0];
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern T Add_Unchecked<T>(T x, T y);

    private static T Add<T>(T x, T y) where T : INumber<T> => x + y;

    public static void Count<T>(Span<T> lanes)
    {
        for (int i = 0; i < lanes.Length; i++)
        {
            if (typeof(T) == typeof(float)) lanes[i] = (T)(object)(float)i;
            else if (typeof(T) == typeof(double)) lanes[i] = (T)(object)(double)i;
            else lanes[i] = Lane.FromBits<T>((ulong)i);
        }
    }

    public static void ShiftLeft<T>(Span<T> lanes, int count)
    {
        count &= Width<T>() - 1;
        foreach (ref T lane in lanes) lane = Lane.FromBits<T>(Lane.Bits(lane) << count);
    }

    public static void ShiftRight<T>(Span<T> lanes, int count, bool keepsSign)
    {
        count &= Width<T>() - 1;
        int spare = 64 - Width<T>();
        foreach (ref T lane in lanes)
        {
            ulong bits = Lane.Bits(lane);
            lane = Lane.FromBits<T>(keepsSign ? (ulong)((long)bits << spare >> spare >> count) : bits >> count);
        }
    }

    // A lane whose index is out of range becomes zero.
    public static void Shuffle<T, TIndex>(Span<T> sources, Span<TIndex> indices, Span<T> lanes)
    {
        for (int i = 0; i < lanes.Length; i++)
        {
            ulong index = Lane.Bits(indices[i]);
            lanes[i] = index < (ulong)sources.Length ? sources[(int)index] : default;
        }
    }

    // The top bit of each lane, the first lane's lowest.
    public static ulong TopBits<T>(Span<T> lanes)
    {
        ulong bits = 0;
        for (int i = 0; i < lanes.Length; i++) bits |= Lane.Bits(lanes[i]) >> (Width<T>() - 1) << i;
        return bits;
    }

    // A bit for each lane that has all its bits set.
    public static ulong FullLanes<T>(Span<T> lanes)
    {
        ulong bits = 0;
        for (int i = 0; i < lanes.Length; i++)
        {
            if (Lane.Bits(lanes[i]) == ulong.MaxValue >> (64 - Width<T>())) bits |= 1UL << i;
        }
        return bits;
    }

    public static int Hash<T>(Span<T> lanes)
    {
        HashCode hash = default;
        foreach (T lane in lanes) hash.Add(lane);
        return hash.ToHashCode();
    }

    public static string Format<T>(Span<T> lanes, string format, IFormatProvider provider)
    {
        string separator = NumberFormatInfo.GetInstance(provider).NumberGroupSeparator + " ";
        var text = new StringBuilder("<");
        for (int i = 0; i < lanes.Length; i++)
            text.Append(i == 0 ? "" : separator).Append(((IFormattable)lanes[i]).ToString(format, provider));
        return text.Append('>').ToString();
    }

    private static int Width<T>() => 8 * Unsafe.SizeOf<T>();
}
