// Flags and small numbers packed in 32 bits.
using System.Numerics;

namespace System.Collections.Specialized;

public struct BitVector32(int data) : IEquatable<BitVector32>
{
    public BitVector32(BitVector32 value) : this(value.Data) { }

    public int Data { get; private set; } = data;
    public bool this[int bit] { get => (Data & bit) == bit; set => Data = value ? Data | bit : Data & ~bit; }

    public int this[Section section]
    {
        get => Data >>> section.Offset & section.Mask;
        set => Data = Data & ~(section.Mask << section.Offset) | (value & section.Mask) << section.Offset;
    }

    public static int CreateMask() => 1;
    public static int CreateMask(int previous) => previous == 0 ? 1 : previous != int.MinValue ? previous << 1 : throw Full();
    public static Section CreateSection(short maxValue) => CreateSection(maxValue, default);

    public static Section CreateSection(short maxValue, Section previous)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxValue);
        int offset = previous.Offset + BitOperations.PopCount((uint)previous.Mask);
        return offset < 32 ? new() { Mask = (short)(BitOperations.RoundUpToPowerOf2((uint)maxValue + 1) - 1), Offset = (short)offset } : throw Full();
    }

    public bool Equals(BitVector32 other) => Data == other.Data;
    public override bool Equals(object o) => o is BitVector32 other && Equals(other);
    public override int GetHashCode() => Data;
    public override string ToString() => "BitVector32{" + Data.ToString("B32") + "}";
    public static string ToString(BitVector32 value) => value.ToString();

    private static InvalidOperationException Full() => new("Bit vector is full.");

    public readonly record struct Section
    {
        public short Mask { get; internal init; }
        public short Offset { get; internal init; }

        public static string ToString(Section value) => value.ToString();
        public override string ToString() => $"Section{{0x{Mask:x}, 0x{Offset:x}}}";
    }
}
