// A growing array of bytes, with the encodings of ECMA-335 II.23.
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Reflection.Emit;

internal sealed class BlobWriter(int capacity = 16)
{
    private byte[] bytes = new byte[capacity];

    public int Length { get; private set; }

    public byte[] ToArray() => bytes[..Length];
    public void Byte(int value) => Extend(1) = (byte)value;
    public void Code(BlobCode code) => Byte((int)code);
    public void Int16(int value) => Unsafe.WriteUnaligned(ref Extend(sizeof(short)), (short)value);
    public void Int32(int value) => Unsafe.WriteUnaligned(ref Extend(sizeof(int)), value);
    public void Int64(long value) => Unsafe.WriteUnaligned(ref Extend(sizeof(long)), value);

    public void Bytes(ReadOnlySpan<byte> values)
    {
        if (!values.IsEmpty)
            values.CopyTo(new Span<byte>(ref Extend(values.Length), values.Length));
    }

    // After their count.
    public void Counted(ReadOnlySpan<byte> values)
    {
        Compressed(values.Length);
        Bytes(values);
    }

    public void Text(string text)
    {
        if (text is null)
            Code(BlobCode.NullString);
        else
            Counted(Encoding.UTF8.GetBytes(text));
    }

    // Its most significant byte comes first, and says how many there are.
    public void Compressed(int value)
    {
        if (value >= 0x4000)
        {
            Byte(value >> 24 | 0xC0);
            Byte(value >> 16);
            Byte(value >> 8);
        }
        else if (value >= 0x80)
        {
            Byte(value >> 8 | 0x80);
        }
        Byte(value);
    }

    private ref byte Extend(int count)
    {
        if (Length + count > bytes.Length)
            Array.Resize(ref bytes, Math.Max(Length + count, 2 * bytes.Length));
        Length += count;
        return ref bytes[Length - count];
    }
}
