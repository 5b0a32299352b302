// What vectors and matrices share by being rows of floats.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Numerics;

internal static unsafe class Lanes
{
    public static Span<float> Of<T>(in T vector) =>
        MemoryMarshal.CreateSpan(ref Unsafe.As<T, float>(ref Unsafe.AsRef(in vector)), Unsafe.SizeOf<T>() / sizeof(float));

    public static ref float At<T>(in T vector, int index) => ref Element<T, float>(in vector, index);

    public static ref TPart Element<T, TPart>(in T whole, int index)
    {
        if ((uint)index >= Unsafe.SizeOf<T>() / Unsafe.SizeOf<TPart>()) Throw.ArgumentOutOfRange(nameof(index));
        return ref Unsafe.Add(ref Unsafe.As<T, TPart>(ref Unsafe.AsRef(in whole)), index);
    }

    public static T Read<T>(ReadOnlySpan<float> values)
    {
        if (values.Length < Unsafe.SizeOf<T>() / sizeof(float)) Throw.ArgumentOutOfRange(nameof(values));
        return Unsafe.As<float, T>(ref Unsafe.AsRef(in values[0]));
    }

    public static T With<T>(T vector, int index, float value)
    {
        At(in vector, index) = value;
        return vector;
    }

    // `MathF.FusedMultiplyAdd`, mostly without its native. The product is exact in a double. Rounding the sum twice can
    // go wrong only if the first gives just what lies between two floats, which is harder to tell for the tiniest.
    public static float Fused(float x, float y, float addend)
    {
        const long DroppedBits = (1 << 29) - 1;
        const long Halfway = 1 << 28;
        const double LeastNormal = 1.1754943508222875E-38;
        double sum = (double)x * y + addend;
        bool isSafe = (BitConverter.DoubleToInt64Bits(sum) & DroppedBits) != Halfway
            && (Math.Abs(sum) >= LeastNormal || sum == 0);
        return isSafe ? (float)sum : MathF.FusedMultiplyAdd(x, y, addend);
    }

    public static T Map<T>(T vector, delegate*<float, float> function)
    {
        foreach (ref float lane in Of(in vector)) lane = function(lane);
        return vector;
    }

    public static T Zip<T>(T left, T right, delegate*<float, float, float> function)
    {
        Span<float> results = Of(in left), others = Of(in right);
        for (int i = 0; i < results.Length; i++) results[i] = function(results[i], others[i]);
        return left;
    }

    public static float AtOrZero<T>(T vector, int index) => index < Of(in vector).Length ? At(in vector, index) : 0;
    public static T Load<T>(in float source, nuint offset) => Unsafe.As<float, T>(ref Unsafe.Add(ref Unsafe.AsRef(in source), offset));
    public static Span<int> BitsOf<T>(in T vector) => MemoryMarshal.Cast<float, int>(Of(in vector));
    public static float Mask(bool set) => BitConverter.Int32BitsToSingle(set ? -1 : 0);
    public static T Test<T>(T vector, Func<float, bool> holds) => Compare(vector, vector, (lane, _) => holds(lane));

    public static T Compare<T>(T left, T right, Func<float, float, bool> holds) =>
        Bits(left, right, (a, b) => holds(BitConverter.Int32BitsToSingle(a), BitConverter.Int32BitsToSingle(b)) ? -1 : 0);

    public static T Bits<T>(T left, T right, Func<int, int, int> function)
    {
        Span<int> results = BitsOf(in left), others = BitsOf(in right);
        for (int i = 0; i < results.Length; i++) results[i] = function(results[i], others[i]);
        return left;
    }

    public static string Format(ReadOnlySpan<float> lanes, string format, IFormatProvider provider)
    {
        string separator = NumberFormatInfo.GetInstance(provider).NumberGroupSeparator + " ";
        string text = "<" + lanes[0].ToString(format, provider);
        foreach (float lane in lanes[1..]) text += separator + lane.ToString(format, provider);
        return text + ">";
    }
}
