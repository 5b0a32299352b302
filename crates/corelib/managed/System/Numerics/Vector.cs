// A portable vector of 256 bits, as on most processors. What it shares with Vector128<T> is built from that one's files.
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

namespace System.Numerics;

public readonly partial struct Vector<T> : IFormattable
{
    private readonly ulong word0, word1, word2, word3;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector(ulong word0, ulong word1, ulong word2, ulong word3)
    {
        this.word0 = word0;
        this.word1 = word1;
        this.word2 = word2;
        this.word3 = word3;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Vector<T> Repeat(ulong word) => new(word, word, word, word);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector<T> Combine<TOperation>(Vector<T> other) where TOperation : Word.IOperation => new(
        TOperation.Of(word0, other.word0),
        TOperation.Of(word1, other.word1),
        TOperation.Of(word2, other.word2),
        TOperation.Of(word3, other.word3));

    public Vector(T value) => this = Vector.Create(value);
    public Vector(T[] values) => this = Vector.FromArray(values, 0);
    public Vector(T[] values, int index) => this = Vector.FromArray(values, index);
    public Vector(Span<T> values) => this = Vector.Create((ReadOnlySpan<T>)values);
    public Vector(ReadOnlySpan<T> values) => this = Vector.Create(values);
    public Vector(ReadOnlySpan<byte> values) => this = Vector.Create(values).As<byte, T>();

    public static explicit operator Vector<byte>(Vector<T> value) => value.As<T, byte>();
    public static explicit operator Vector<sbyte>(Vector<T> value) => value.As<T, sbyte>();
    public static explicit operator Vector<short>(Vector<T> value) => value.As<T, short>();
    public static explicit operator Vector<ushort>(Vector<T> value) => value.As<T, ushort>();
    public static explicit operator Vector<int>(Vector<T> value) => value.As<T, int>();
    public static explicit operator Vector<uint>(Vector<T> value) => value.As<T, uint>();
    public static explicit operator Vector<long>(Vector<T> value) => value.As<T, long>();
    public static explicit operator Vector<ulong>(Vector<T> value) => value.As<T, ulong>();
    public static explicit operator Vector<nint>(Vector<T> value) => value.As<T, nint>();
    public static explicit operator Vector<nuint>(Vector<T> value) => value.As<T, nuint>();
    public static explicit operator Vector<float>(Vector<T> value) => value.As<T, float>();
    public static explicit operator Vector<double>(Vector<T> value) => value.As<T, double>();

    public void CopyTo(T[] destination) => CopyTo(destination.AsSpan(0, destination.Length));
    public void CopyTo(T[] destination, int startIndex) => Vector.CopyToArray(this, destination, startIndex);
    public void CopyTo(Span<T> destination) => Lanes.CopyTo(destination);
    public void CopyTo(Span<byte> destination) => this.As<T, byte>().Lanes.CopyTo(destination);
    public bool TryCopyTo(Span<T> destination) => Lanes.TryCopyTo(destination);
    public bool TryCopyTo(Span<byte> destination) => this.As<T, byte>().Lanes.TryCopyTo(destination);
    public override string ToString() => ToString("G", null);
    public string ToString(string format) => ToString(format, null);

    public string ToString(string format, IFormatProvider formatProvider) =>
        LaneLoops.Format(Lanes, format, formatProvider);
}

public static partial class Vector
{
    public static Vector<T> SquareRoot<T>(Vector<T> value) => value.Apply<Lane.Sqrt>();

    public static Vector<byte> AsVectorByte<T>(Vector<T> value) => value.As<T, byte>();
    public static Vector<sbyte> AsVectorSByte<T>(Vector<T> value) => value.As<T, sbyte>();
    public static Vector<short> AsVectorInt16<T>(Vector<T> value) => value.As<T, short>();
    public static Vector<ushort> AsVectorUInt16<T>(Vector<T> value) => value.As<T, ushort>();
    public static Vector<int> AsVectorInt32<T>(Vector<T> value) => value.As<T, int>();
    public static Vector<uint> AsVectorUInt32<T>(Vector<T> value) => value.As<T, uint>();
    public static Vector<long> AsVectorInt64<T>(Vector<T> value) => value.As<T, long>();
    public static Vector<ulong> AsVectorUInt64<T>(Vector<T> value) => value.As<T, ulong>();
    public static Vector<nint> AsVectorNInt<T>(Vector<T> value) => value.As<T, nint>();
    public static Vector<nuint> AsVectorNUInt<T>(Vector<T> value) => value.As<T, nuint>();
    public static Vector<float> AsVectorSingle<T>(Vector<T> value) => value.As<T, float>();
    public static Vector<double> AsVectorDouble<T>(Vector<T> value) => value.As<T, double>();

    public static Vector<float> ConditionalSelect(Vector<int> condition, Vector<float> left, Vector<float> right) =>
        ConditionalSelect<float>((Vector<float>)condition, left, right);

    public static Vector<int> Equals(Vector<float> left, Vector<float> right) =>
        (Vector<int>)Equals<float>(left, right);

    public static Vector<int> Equals(Vector<int> left, Vector<int> right) => Equals<int>(left, right);

    public static Vector<int> LessThan(Vector<float> left, Vector<float> right) =>
        (Vector<int>)LessThan<float>(left, right);

    public static Vector<int> LessThan(Vector<int> left, Vector<int> right) => LessThan<int>(left, right);

    public static Vector<int> LessThanOrEqual(Vector<float> left, Vector<float> right) =>
        (Vector<int>)LessThanOrEqual<float>(left, right);

    public static Vector<int> LessThanOrEqual(Vector<int> left, Vector<int> right) => LessThanOrEqual<int>(left, right);

    public static Vector<int> GreaterThan(Vector<float> left, Vector<float> right) =>
        (Vector<int>)GreaterThan<float>(left, right);

    public static Vector<int> GreaterThan(Vector<int> left, Vector<int> right) => GreaterThan<int>(left, right);

    public static Vector<int> GreaterThanOrEqual(Vector<float> left, Vector<float> right) =>
        (Vector<int>)GreaterThanOrEqual<float>(left, right);

    public static Vector<int> GreaterThanOrEqual(Vector<int> left, Vector<int> right) =>
        GreaterThanOrEqual<int>(left, right);

    public static Vector<double> ConditionalSelect(Vector<long> condition, Vector<double> left, Vector<double> right) =>
        ConditionalSelect<double>((Vector<double>)condition, left, right);

    public static Vector<long> Equals(Vector<double> left, Vector<double> right) =>
        (Vector<long>)Equals<double>(left, right);

    public static Vector<long> Equals(Vector<long> left, Vector<long> right) => Equals<long>(left, right);

    public static Vector<long> LessThan(Vector<double> left, Vector<double> right) =>
        (Vector<long>)LessThan<double>(left, right);

    public static Vector<long> LessThan(Vector<long> left, Vector<long> right) => LessThan<long>(left, right);

    public static Vector<long> LessThanOrEqual(Vector<double> left, Vector<double> right) =>
        (Vector<long>)LessThanOrEqual<double>(left, right);

    public static Vector<long> LessThanOrEqual(Vector<long> left, Vector<long> right) =>
        LessThanOrEqual<long>(left, right);

    public static Vector<long> GreaterThan(Vector<double> left, Vector<double> right) =>
        (Vector<long>)GreaterThan<double>(left, right);

    public static Vector<long> GreaterThan(Vector<long> left, Vector<long> right) => GreaterThan<long>(left, right);

    public static Vector<long> GreaterThanOrEqual(Vector<double> left, Vector<double> right) =>
        (Vector<long>)GreaterThanOrEqual<double>(left, right);

    public static Vector<long> GreaterThanOrEqual(Vector<long> left, Vector<long> right) =>
        GreaterThanOrEqual<long>(left, right);

    public static void Widen(Vector<byte> source, out Vector<ushort> low, out Vector<ushort> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static void Widen(Vector<sbyte> source, out Vector<short> low, out Vector<short> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static void Widen(Vector<short> source, out Vector<int> low, out Vector<int> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static void Widen(Vector<ushort> source, out Vector<uint> low, out Vector<uint> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static void Widen(Vector<int> source, out Vector<long> low, out Vector<long> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static void Widen(Vector<uint> source, out Vector<ulong> low, out Vector<ulong> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));

    public static void Widen(Vector<float> source, out Vector<double> low, out Vector<double> high) =>
        (low, high) = (WidenLower(source), WidenUpper(source));
}
