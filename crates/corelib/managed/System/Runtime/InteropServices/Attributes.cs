// The attributes that control layout and parameter passing.
namespace System.Runtime.InteropServices;

public enum CharSet { None = 1, Ansi, Unicode, Auto }
public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }
public enum UnmanagedType { Bool = 2, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8 }

public sealed class StructLayoutAttribute(LayoutKind layoutKind) : Attribute
{
    public CharSet CharSet;
    public int Pack;
    public int Size;

    public StructLayoutAttribute(short layoutKind) : this((LayoutKind)layoutKind) { }

    public LayoutKind Value => layoutKind;
}

public sealed class FieldOffsetAttribute(int offset) : Attribute
{
    public int Value => offset;
}

public sealed class ComVisibleAttribute(bool visibility) : Attribute
{
    public bool Value => visibility;
}

public sealed class InAttribute : Attribute;
public sealed class OptionalAttribute : Attribute;
public sealed class OutAttribute : Attribute;
