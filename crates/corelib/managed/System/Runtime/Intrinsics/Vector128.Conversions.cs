// Conversions of the lanes of portable vectors to other types.
// Also built as: Vector64 Vector256 Vector512 Vector
using System.Numerics;

namespace System.Runtime.Intrinsics;

public static partial class Vector128
{
    public static Vector128<double> ConvertToDouble(Vector128<long> vector) => Convert<long, double>(vector.Lanes);
    public static Vector128<double> ConvertToDouble(Vector128<ulong> vector) => Convert<ulong, double>(vector.Lanes);
    public static Vector128<float> ConvertToSingle(Vector128<int> vector) => Convert<int, float>(vector.Lanes);
    public static Vector128<float> ConvertToSingle(Vector128<uint> vector) => Convert<uint, float>(vector.Lanes);
    public static Vector128<int> ConvertToInt32(Vector128<float> vector) => Convert<float, int>(vector.Lanes);
    public static Vector128<int> ConvertToInt32Native(Vector128<float> vector) => ConvertToInt32(vector);
    public static Vector128<uint> ConvertToUInt32(Vector128<float> vector) => Convert<float, uint>(vector.Lanes);
    public static Vector128<uint> ConvertToUInt32Native(Vector128<float> vector) => ConvertToUInt32(vector);
    public static Vector128<long> ConvertToInt64(Vector128<double> vector) => Convert<double, long>(vector.Lanes);
    public static Vector128<long> ConvertToInt64Native(Vector128<double> vector) => ConvertToInt64(vector);
    public static Vector128<ulong> ConvertToUInt64(Vector128<double> vector) => Convert<double, ulong>(vector.Lanes);
    public static Vector128<ulong> ConvertToUInt64Native(Vector128<double> vector) => ConvertToUInt64(vector);

    public static Vector128<ushort> WidenLower(Vector128<byte> source) => Convert<byte, ushort>(source.Lanes);
    public static Vector128<short> WidenLower(Vector128<sbyte> source) => Convert<sbyte, short>(source.Lanes);
    public static Vector128<int> WidenLower(Vector128<short> source) => Convert<short, int>(source.Lanes);
    public static Vector128<uint> WidenLower(Vector128<ushort> source) => Convert<ushort, uint>(source.Lanes);
    public static Vector128<long> WidenLower(Vector128<int> source) => Convert<int, long>(source.Lanes);
    public static Vector128<ulong> WidenLower(Vector128<uint> source) => Convert<uint, ulong>(source.Lanes);
    public static Vector128<double> WidenLower(Vector128<float> source) => Convert<float, double>(source.Lanes);
    public static Vector128<ushort> WidenUpper(Vector128<byte> source) => ConvertUpper<byte, ushort>(source);
    public static Vector128<short> WidenUpper(Vector128<sbyte> source) => ConvertUpper<sbyte, short>(source);
    public static Vector128<int> WidenUpper(Vector128<short> source) => ConvertUpper<short, int>(source);
    public static Vector128<uint> WidenUpper(Vector128<ushort> source) => ConvertUpper<ushort, uint>(source);
    public static Vector128<long> WidenUpper(Vector128<int> source) => ConvertUpper<int, long>(source);
    public static Vector128<ulong> WidenUpper(Vector128<uint> source) => ConvertUpper<uint, ulong>(source);
    public static Vector128<double> WidenUpper(Vector128<float> source) => ConvertUpper<float, double>(source);

    public static Vector128<byte> Narrow(Vector128<ushort> lower, Vector128<ushort> upper) =>
        Narrow<ushort, byte>(lower, upper);

    public static Vector128<sbyte> Narrow(Vector128<short> lower, Vector128<short> upper) =>
        Narrow<short, sbyte>(lower, upper);

    public static Vector128<short> Narrow(Vector128<int> lower, Vector128<int> upper) =>
        Narrow<int, short>(lower, upper);

    public static Vector128<ushort> Narrow(Vector128<uint> lower, Vector128<uint> upper) =>
        Narrow<uint, ushort>(lower, upper);

    public static Vector128<int> Narrow(Vector128<long> lower, Vector128<long> upper) =>
        Narrow<long, int>(lower, upper);

    public static Vector128<uint> Narrow(Vector128<ulong> lower, Vector128<ulong> upper) =>
        Narrow<ulong, uint>(lower, upper);

    public static Vector128<float> Narrow(Vector128<double> lower, Vector128<double> upper) =>
        Narrow<double, float>(lower, upper);

    public static Vector128<byte> NarrowWithSaturation(Vector128<ushort> lower, Vector128<ushort> upper) =>
        NarrowWithin<ushort, byte>(lower, upper);

    public static Vector128<sbyte> NarrowWithSaturation(Vector128<short> lower, Vector128<short> upper) =>
        NarrowWithin<short, sbyte>(lower, upper);

    public static Vector128<short> NarrowWithSaturation(Vector128<int> lower, Vector128<int> upper) =>
        NarrowWithin<int, short>(lower, upper);

    public static Vector128<ushort> NarrowWithSaturation(Vector128<uint> lower, Vector128<uint> upper) =>
        NarrowWithin<uint, ushort>(lower, upper);

    public static Vector128<int> NarrowWithSaturation(Vector128<long> lower, Vector128<long> upper) =>
        NarrowWithin<long, int>(lower, upper);

    public static Vector128<uint> NarrowWithSaturation(Vector128<ulong> lower, Vector128<ulong> upper) =>
        NarrowWithin<ulong, uint>(lower, upper);

    public static Vector128<float> NarrowWithSaturation(Vector128<double> lower, Vector128<double> upper) =>
        Narrow(lower, upper);

    // Converts as many of the first lanes as fit.
    private static Vector128<TTo> Convert<TFrom, TTo>(Span<TFrom> lanes)
        where TFrom : INumber<TFrom> where TTo : INumber<TTo>
    {
        Vector128<TTo> result = default;
        LaneLoops.Convert(lanes, result.Lanes);
        return result;
    }

    private static Vector128<TTo> ConvertUpper<TFrom, TTo>(Vector128<TFrom> source)
        where TFrom : INumber<TFrom> where TTo : INumber<TTo> =>
        Convert<TFrom, TTo>(source.Lanes[Vector128<TTo>.Count..]);

    private static Vector128<TTo> Narrow<TFrom, TTo>(Vector128<TFrom> lower, Vector128<TFrom> upper)
        where TFrom : INumber<TFrom> where TTo : INumber<TTo>
    {
        Vector128<TTo> result = default;
        LaneLoops.Convert(lower.Lanes, result.Lanes[..Vector128<TFrom>.Count]);
        LaneLoops.Convert(upper.Lanes, result.Lanes[Vector128<TFrom>.Count..]);
        return result;
    }

    private static Vector128<TTo> NarrowWithin<TFrom, TTo>(Vector128<TFrom> lower, Vector128<TFrom> upper)
        where TFrom : INumber<TFrom> where TTo : INumber<TTo>, IMinMaxValue<TTo>
    {
        Vector128<TFrom> min = Create(TFrom.CreateTruncating(TTo.MinValue));
        Vector128<TFrom> max = Create(TFrom.CreateTruncating(TTo.MaxValue));
        return Narrow<TFrom, TTo>(Clamp(lower, min, max), Clamp(upper, min, max));
    }
}
