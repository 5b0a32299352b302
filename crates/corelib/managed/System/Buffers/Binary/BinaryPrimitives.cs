// Numbers to and from bytes in a stated order.
using System.Runtime.CompilerServices;

namespace System.Buffers.Binary;

public static class BinaryPrimitives
{
    public static byte ReverseEndianness(byte value) => value;
    public static sbyte ReverseEndianness(sbyte value) => value;
    public static ushort ReverseEndianness(ushort value) => (ushort)(value << 8 | value >> 8);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern uint ReverseEndianness(uint value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ulong ReverseEndianness(ulong value);
    public static UInt128 ReverseEndianness(UInt128 value) => new(ReverseEndianness((ulong)value), ReverseEndianness(value.Upper));
    public static short ReverseEndianness(short value) => (short)ReverseEndianness((ushort)value);
    public static int ReverseEndianness(int value) => (int)ReverseEndianness((uint)value);
    public static long ReverseEndianness(long value) => (long)ReverseEndianness((ulong)value);
    public static nint ReverseEndianness(nint value) => (nint)ReverseEndianness((ulong)value);
    public static nuint ReverseEndianness(nuint value) => (nuint)ReverseEndianness((ulong)value);
    public static Int128 ReverseEndianness(Int128 value) => (Int128)ReverseEndianness((UInt128)value);

    public static void ReverseEndianness(ReadOnlySpan<short> source, Span<short> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<ushort> source, Span<ushort> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<int> source, Span<int> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<uint> source, Span<uint> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<long> source, Span<long> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<ulong> source, Span<ulong> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<Int128> source, Span<Int128> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<UInt128> source, Span<UInt128> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<nint> source, Span<nint> destination) => ReverseEach(source, destination);
    public static void ReverseEndianness(ReadOnlySpan<nuint> source, Span<nuint> destination) => ReverseEach(source, destination);

    public static short ReadInt16LittleEndian(ReadOnlySpan<byte> source) => Read<short>(source);
    public static void WriteInt16LittleEndian(Span<byte> destination, short value) => Write(destination, value);
    public static bool TryReadInt16LittleEndian(ReadOnlySpan<byte> source, out short value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteInt16LittleEndian(Span<byte> destination, short value) => TryWrite(destination, value);
    public static short ReadInt16BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<short>(source));
    public static void WriteInt16BigEndian(Span<byte> destination, short value) => Write(destination, Reversed(value));
    public static bool TryReadInt16BigEndian(ReadOnlySpan<byte> source, out short value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteInt16BigEndian(Span<byte> destination, short value) => TryWrite(destination, Reversed(value));

    public static ushort ReadUInt16LittleEndian(ReadOnlySpan<byte> source) => Read<ushort>(source);
    public static void WriteUInt16LittleEndian(Span<byte> destination, ushort value) => Write(destination, value);
    public static bool TryReadUInt16LittleEndian(ReadOnlySpan<byte> source, out ushort value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteUInt16LittleEndian(Span<byte> destination, ushort value) => TryWrite(destination, value);
    public static ushort ReadUInt16BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<ushort>(source));
    public static void WriteUInt16BigEndian(Span<byte> destination, ushort value) => Write(destination, Reversed(value));
    public static bool TryReadUInt16BigEndian(ReadOnlySpan<byte> source, out ushort value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteUInt16BigEndian(Span<byte> destination, ushort value) => TryWrite(destination, Reversed(value));

    public static int ReadInt32LittleEndian(ReadOnlySpan<byte> source) => Read<int>(source);
    public static void WriteInt32LittleEndian(Span<byte> destination, int value) => Write(destination, value);
    public static bool TryReadInt32LittleEndian(ReadOnlySpan<byte> source, out int value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteInt32LittleEndian(Span<byte> destination, int value) => TryWrite(destination, value);
    public static int ReadInt32BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<int>(source));
    public static void WriteInt32BigEndian(Span<byte> destination, int value) => Write(destination, Reversed(value));
    public static bool TryReadInt32BigEndian(ReadOnlySpan<byte> source, out int value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteInt32BigEndian(Span<byte> destination, int value) => TryWrite(destination, Reversed(value));

    public static uint ReadUInt32LittleEndian(ReadOnlySpan<byte> source) => Read<uint>(source);
    public static void WriteUInt32LittleEndian(Span<byte> destination, uint value) => Write(destination, value);
    public static bool TryReadUInt32LittleEndian(ReadOnlySpan<byte> source, out uint value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteUInt32LittleEndian(Span<byte> destination, uint value) => TryWrite(destination, value);
    public static uint ReadUInt32BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<uint>(source));
    public static void WriteUInt32BigEndian(Span<byte> destination, uint value) => Write(destination, Reversed(value));
    public static bool TryReadUInt32BigEndian(ReadOnlySpan<byte> source, out uint value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteUInt32BigEndian(Span<byte> destination, uint value) => TryWrite(destination, Reversed(value));

    public static long ReadInt64LittleEndian(ReadOnlySpan<byte> source) => Read<long>(source);
    public static void WriteInt64LittleEndian(Span<byte> destination, long value) => Write(destination, value);
    public static bool TryReadInt64LittleEndian(ReadOnlySpan<byte> source, out long value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteInt64LittleEndian(Span<byte> destination, long value) => TryWrite(destination, value);
    public static long ReadInt64BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<long>(source));
    public static void WriteInt64BigEndian(Span<byte> destination, long value) => Write(destination, Reversed(value));
    public static bool TryReadInt64BigEndian(ReadOnlySpan<byte> source, out long value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteInt64BigEndian(Span<byte> destination, long value) => TryWrite(destination, Reversed(value));

    public static ulong ReadUInt64LittleEndian(ReadOnlySpan<byte> source) => Read<ulong>(source);
    public static void WriteUInt64LittleEndian(Span<byte> destination, ulong value) => Write(destination, value);
    public static bool TryReadUInt64LittleEndian(ReadOnlySpan<byte> source, out ulong value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteUInt64LittleEndian(Span<byte> destination, ulong value) => TryWrite(destination, value);
    public static ulong ReadUInt64BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<ulong>(source));
    public static void WriteUInt64BigEndian(Span<byte> destination, ulong value) => Write(destination, Reversed(value));
    public static bool TryReadUInt64BigEndian(ReadOnlySpan<byte> source, out ulong value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteUInt64BigEndian(Span<byte> destination, ulong value) => TryWrite(destination, Reversed(value));

    public static Int128 ReadInt128LittleEndian(ReadOnlySpan<byte> source) => Read<Int128>(source);
    public static void WriteInt128LittleEndian(Span<byte> destination, Int128 value) => Write(destination, value);
    public static bool TryReadInt128LittleEndian(ReadOnlySpan<byte> source, out Int128 value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteInt128LittleEndian(Span<byte> destination, Int128 value) => TryWrite(destination, value);
    public static Int128 ReadInt128BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<Int128>(source));
    public static void WriteInt128BigEndian(Span<byte> destination, Int128 value) => Write(destination, Reversed(value));
    public static bool TryReadInt128BigEndian(ReadOnlySpan<byte> source, out Int128 value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteInt128BigEndian(Span<byte> destination, Int128 value) => TryWrite(destination, Reversed(value));

    public static UInt128 ReadUInt128LittleEndian(ReadOnlySpan<byte> source) => Read<UInt128>(source);
    public static void WriteUInt128LittleEndian(Span<byte> destination, UInt128 value) => Write(destination, value);
    public static bool TryReadUInt128LittleEndian(ReadOnlySpan<byte> source, out UInt128 value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteUInt128LittleEndian(Span<byte> destination, UInt128 value) => TryWrite(destination, value);
    public static UInt128 ReadUInt128BigEndian(ReadOnlySpan<byte> source) => Reversed(Read<UInt128>(source));
    public static void WriteUInt128BigEndian(Span<byte> destination, UInt128 value) => Write(destination, Reversed(value));
    public static bool TryReadUInt128BigEndian(ReadOnlySpan<byte> source, out UInt128 value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteUInt128BigEndian(Span<byte> destination, UInt128 value) => TryWrite(destination, Reversed(value));

    public static Half ReadHalfLittleEndian(ReadOnlySpan<byte> source) => Read<Half>(source);
    public static void WriteHalfLittleEndian(Span<byte> destination, Half value) => Write(destination, value);
    public static bool TryReadHalfLittleEndian(ReadOnlySpan<byte> source, out Half value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteHalfLittleEndian(Span<byte> destination, Half value) => TryWrite(destination, value);
    public static Half ReadHalfBigEndian(ReadOnlySpan<byte> source) => Reversed(Read<Half>(source));
    public static void WriteHalfBigEndian(Span<byte> destination, Half value) => Write(destination, Reversed(value));
    public static bool TryReadHalfBigEndian(ReadOnlySpan<byte> source, out Half value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteHalfBigEndian(Span<byte> destination, Half value) => TryWrite(destination, Reversed(value));

    public static float ReadSingleLittleEndian(ReadOnlySpan<byte> source) => Read<float>(source);
    public static void WriteSingleLittleEndian(Span<byte> destination, float value) => Write(destination, value);
    public static bool TryReadSingleLittleEndian(ReadOnlySpan<byte> source, out float value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteSingleLittleEndian(Span<byte> destination, float value) => TryWrite(destination, value);
    public static float ReadSingleBigEndian(ReadOnlySpan<byte> source) => Reversed(Read<float>(source));
    public static void WriteSingleBigEndian(Span<byte> destination, float value) => Write(destination, Reversed(value));
    public static bool TryReadSingleBigEndian(ReadOnlySpan<byte> source, out float value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteSingleBigEndian(Span<byte> destination, float value) => TryWrite(destination, Reversed(value));

    public static double ReadDoubleLittleEndian(ReadOnlySpan<byte> source) => Read<double>(source);
    public static void WriteDoubleLittleEndian(Span<byte> destination, double value) => Write(destination, value);
    public static bool TryReadDoubleLittleEndian(ReadOnlySpan<byte> source, out double value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteDoubleLittleEndian(Span<byte> destination, double value) => TryWrite(destination, value);
    public static double ReadDoubleBigEndian(ReadOnlySpan<byte> source) => Reversed(Read<double>(source));
    public static void WriteDoubleBigEndian(Span<byte> destination, double value) => Write(destination, Reversed(value));
    public static bool TryReadDoubleBigEndian(ReadOnlySpan<byte> source, out double value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteDoubleBigEndian(Span<byte> destination, double value) => TryWrite(destination, Reversed(value));

    public static nint ReadIntPtrLittleEndian(ReadOnlySpan<byte> source) => Read<nint>(source);
    public static void WriteIntPtrLittleEndian(Span<byte> destination, nint value) => Write(destination, value);
    public static bool TryReadIntPtrLittleEndian(ReadOnlySpan<byte> source, out nint value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteIntPtrLittleEndian(Span<byte> destination, nint value) => TryWrite(destination, value);
    public static nint ReadIntPtrBigEndian(ReadOnlySpan<byte> source) => Reversed(Read<nint>(source));
    public static void WriteIntPtrBigEndian(Span<byte> destination, nint value) => Write(destination, Reversed(value));
    public static bool TryReadIntPtrBigEndian(ReadOnlySpan<byte> source, out nint value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteIntPtrBigEndian(Span<byte> destination, nint value) => TryWrite(destination, Reversed(value));

    public static nuint ReadUIntPtrLittleEndian(ReadOnlySpan<byte> source) => Read<nuint>(source);
    public static void WriteUIntPtrLittleEndian(Span<byte> destination, nuint value) => Write(destination, value);
    public static bool TryReadUIntPtrLittleEndian(ReadOnlySpan<byte> source, out nuint value) => TryRead(source, out value, bigEndian: false);
    public static bool TryWriteUIntPtrLittleEndian(Span<byte> destination, nuint value) => TryWrite(destination, value);
    public static nuint ReadUIntPtrBigEndian(ReadOnlySpan<byte> source) => Reversed(Read<nuint>(source));
    public static void WriteUIntPtrBigEndian(Span<byte> destination, nuint value) => Write(destination, Reversed(value));
    public static bool TryReadUIntPtrBigEndian(ReadOnlySpan<byte> source, out nuint value) => TryRead(source, out value, bigEndian: true);
    public static bool TryWriteUIntPtrBigEndian(Span<byte> destination, nuint value) => TryWrite(destination, Reversed(value));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref T Start<T>(ReadOnlySpan<byte> bytes)
    {
        if (bytes.Length < Unsafe.SizeOf<T>()) Throw.ArgumentOutOfRange("length");
        return ref Unsafe.As<byte, T>(ref bytes.reference);
    }

    private static T Read<T>(ReadOnlySpan<byte> source) => Start<T>(source);
    private static void Write<T>(Span<byte> destination, T value) => Start<T>(destination) = value;
    private static bool TryWrite<T>(Span<byte> destination, T value) => Number.BytesOf(ref value).TryCopyTo(destination);

    private static bool TryRead<T>(ReadOnlySpan<byte> source, out T value, bool bigEndian)
    {
        bool fits = source.Length >= Unsafe.SizeOf<T>();
        value = !fits ? default : bigEndian ? Reversed(Read<T>(source)) : Read<T>(source);
        return fits;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static T Reversed<T>(T value)
    {
        if (Unsafe.SizeOf<T>() == 2) return Unsafe.BitCast<ushort, T>(ReverseEndianness(Unsafe.BitCast<T, ushort>(value)));
        if (Unsafe.SizeOf<T>() == 4) return Unsafe.BitCast<uint, T>(ReverseEndianness(Unsafe.BitCast<T, uint>(value)));
        if (Unsafe.SizeOf<T>() == 8) return Unsafe.BitCast<ulong, T>(ReverseEndianness(Unsafe.BitCast<T, ulong>(value)));
        Number.BytesOf(ref value).Reverse();
        return value;
    }

    private static void ReverseEach<T>(ReadOnlySpan<T> source, Span<T> destination)
    {
        source.CopyTo(destination);
        foreach (ref T value in destination[..source.Length]) value = Reversed(value);
    }
}
