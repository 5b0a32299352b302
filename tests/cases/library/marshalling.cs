// Structs and classes go to and from their unmanaged layouts, with the strings, arrays and handles that they hold.
using System;
using System.Runtime.InteropServices;

Type[] types =
[
    typeof(Flags), typeof(Packed), typeof(Union), typeof(Buffer), typeof(Padded), typeof(Header), typeof(Message),
    typeof(Contact), typeof(Loose), typeof(Endless), typeof(int?), typeof(char), typeof(decimal), typeof(Guid),
];
foreach (Type type in types) Show(() => $"{type.Name} {Marshal.SizeOf(type)}");
Show(() => $"{Marshal.OffsetOf<Flags>("C")} {Marshal.OffsetOf<Message>("Items")} {Marshal.OffsetOf<Contact>("Born")}");
Show(() => Marshal.OffsetOf<Flags>("Missing"));

Show(() => Bytes(new Flags { A = true, B = 'x', C = true }));
Show(() => Bytes(new Packed { Id = 7, Name = "much too long" }));
Show(() => Bytes(new Union { Whole = 0x01020304 }));
Show(() => Bytes(new Message { Kind = 1, Size = 2, Items = [3, 4, 5, 6] }));
Show(() => Bytes(new Message { Items = [1] }));
Show(() => string.Join(",", RoundTrip(new Message { Items = [3, 4, 5, 6] }).Items));
Show(() => RoundTrip(new Packed { Name = "ab" }).Name);

var original = new Contact { Name = "Zoë", Note = "wide", Born = new(1999, 1, 2), Head = new() { Size = 9 } };
Contact contact = RoundTrip(original);
Console.WriteLine($"{contact.Name} {contact.Note} {contact.Born:yyyy-MM-dd} {contact.Head.Size}");

nint text = Marshal.StringToBSTR("a\0b");
Console.WriteLine($"{Marshal.PtrToStringBSTR(text).Length} {Marshal.PtrToStringUni(text)}");
Marshal.FreeBSTR(text);

Callback twice = value => 2 * value;
Show(() => Marshal.GetDelegateForFunctionPointer<Callback>(Marshal.GetFunctionPointerForDelegate(twice))(4));
Show(() => Marshal.GetExceptionForHR(unchecked((int)0x80070057)).GetType().Name + Marshal.GetExceptionForHR(1));
Show(() => Marshal.GetExceptionForHR(-2).HResult);
Show(() => GCHandle.Alloc(new object[1], GCHandleType.Pinned));
Show(() => GCHandle.Alloc(new Flags[1], GCHandleType.Pinned).IsAllocated);
using var handle = new GCHandle<string>("kept");
Console.WriteLine(GCHandle<string>.FromIntPtr(GCHandle<string>.ToIntPtr(handle)).Target);

static unsafe string Bytes(object value)
{
    var bytes = new byte[Marshal.SizeOf(value)];
    fixed (byte* start = bytes) Marshal.StructureToPtr(value, (nint)start, false);
    return Convert.ToHexString(bytes);
}

static T RoundTrip<T>(T value)
{
    nint memory = Marshal.AllocHGlobal(Marshal.SizeOf<T>());
    Marshal.StructureToPtr(value, memory, false);
    T copy = Marshal.PtrToStructure<T>(memory);
    Marshal.DestroyStructure<T>(memory);
    Marshal.FreeHGlobal(memory);
    return copy;
}

static void Show(Func<object> result)
{
    try
    {
        Console.WriteLine(result());
    }
    catch (Exception refusal) when (refusal is ArgumentException or TypeLoadException)
    {
        Console.WriteLine("refused");
    }
}

delegate int Callback(int value);

[StructLayout(LayoutKind.Sequential, Pack = 1)]
struct Flags
{
    public bool A;
    public char B;
    [MarshalAs(UnmanagedType.U1)] public bool C;
}

[StructLayout(LayoutKind.Sequential, Pack = 1, CharSet = CharSet.Unicode)]
struct Packed
{
    public byte Id;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Name;
}

[StructLayout(LayoutKind.Explicit)]
struct Union
{
    [FieldOffset(0)] public int Whole;
    [FieldOffset(1)] public byte Second;
}

unsafe struct Buffer
{
    public byte Count;
    public fixed short Items[5];
}

[StructLayout(LayoutKind.Sequential, Size = 13)]
struct Padded
{
    public bool A;
}

[StructLayout(LayoutKind.Sequential, Pack = 1)]
class Header
{
    public byte Kind;
    public int Size;
}

[StructLayout(LayoutKind.Sequential, Pack = 1)]
class Message : Header
{
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public short[] Items;
}

struct Contact
{
    public string Name;
    [MarshalAs(UnmanagedType.LPWStr)] public string Note;
    public Header Head;
    public DateTime Born;
}

class Loose;

[StructLayout(LayoutKind.Sequential)]
class Endless
{
    public Endless Next;
}
