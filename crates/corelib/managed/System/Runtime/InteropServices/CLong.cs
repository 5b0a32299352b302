// The long integers of C, which have 64 bits on Linux.
namespace System.Runtime.InteropServices;

public readonly struct CLong(nint value) : IEquatable<CLong>
{
    public CLong(int value) : this((nint)value) { }

    public nint Value => value;

    public bool Equals(CLong other) => value == other.Value;
    public override bool Equals(object o) => o is CLong other && Equals(other);
    public override int GetHashCode() => value.GetHashCode();
    public override string ToString() => value.ToString();
}

public readonly struct CULong(nuint value) : IEquatable<CULong>
{
    public CULong(uint value) : this((nuint)value) { }

    public nuint Value => value;

    public bool Equals(CULong other) => value == other.Value;
    public override bool Equals(object o) => o is CULong other && Equals(other);
    public override int GetHashCode() => value.GetHashCode();
    public override string ToString() => value.ToString();
}
