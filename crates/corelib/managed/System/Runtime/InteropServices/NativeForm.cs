// How a value is laid out in unmanaged memory, and how it is copied there and back.
using System.Runtime.CompilerServices;
using System.Text;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System.Runtime.InteropServices;

// Every form takes the managed value by the address of its bytes, which for a class are those of its fields.
internal abstract unsafe class NativeForm(int size, int alignment)
{
    private static readonly ConditionalWeakTable<RuntimeType, NativeForm> known = [];

    public int Size => size;
    public int Alignment => alignment;

    // Whether its bytes are the same on both sides.
    public virtual bool IsBlittable => false;

    // The form of a type that stands alone, rather than in a field.
    public static NativeForm Of(RuntimeType type) => known.GetOrAdd(type, static type =>
        type.IsPrimitive || type.IsPointer ? Of(type, null, CharSet.Ansi, 0) : NativeRecord.Of(type, 0));

    // `depth` counts the records around it.
    public static NativeForm Of(RuntimeType type, MarshalAsAttribute marshalAs, CharSet charSet, int depth)
    {
        UnmanagedType? kind = marshalAs?.Value;
        bool isWide = charSet == CharSet.Unicode;
        if (type == typeof(bool))
            return new Flag(kind is UnmanagedType.I1 or UnmanagedType.U1 ? 1 : sizeof(int));
        if (type == typeof(char) && kind is not (UnmanagedType.I2 or UnmanagedType.U2))
            return isWide && kind == null ? new Bytes(sizeof(char), sizeof(char)) : new NarrowCharacter();
        if (type == typeof(string))
        {
            if (kind == UnmanagedType.ByValTStr) return new InlineText(marshalAs.SizeConst, isWide ? sizeof(char) : 1);
            return new TextPointer(kind ?? (isWide ? UnmanagedType.LPWStr : UnmanagedType.LPStr));
        }
        if (type.IsSZArray && kind == UnmanagedType.ByValArray)
        {
            MarshalAsAttribute ofElements = marshalAs.ArraySubType == 0 ? null : new(marshalAs.ArraySubType);
            return new InlineArray(type, marshalAs.SizeConst, Of(type.Element, ofElements, charSet, depth));
        }
        if (type.IsPrimitive || type.IsEnum || type.IsPointer || type.IsFunctionPointer)
            return new Bytes(type.Size, type.Size);
        if (type == typeof(DateTime)) return new Date();
        if (type.IsSubclassOf(typeof(Delegate))) return new Callback(type);
        NativeRecord record = NativeRecord.Of(type, depth);
        return type.IsValueType ? record : new InlineObject(type, record);
    }

    public abstract void Write(ref byte value, byte* native);
    public abstract void Read(byte* native, ref byte value);

    // Frees what `Write` allocated.
    public virtual void Free(byte* native) { }

    private static ref T As<T>(ref byte value) => ref Unsafe.As<byte, T>(ref value);

    private sealed class Bytes(int size, int alignment) : NativeForm(size, alignment)
    {
        public override bool IsBlittable => true;

        public override void Write(ref byte value, byte* native) => Buffer.Move(ref *native, ref value, Size);
        public override void Read(byte* native, ref byte value) => Buffer.Move(ref value, ref *native, Size);
    }

    private sealed class Flag(int size) : NativeForm(size, size)
    {
        public override void Write(ref byte value, byte* native)
        {
            NativeMemory.Clear(native, (nuint)Size);
            *native = value == 0 ? (byte)0 : (byte)1;
        }

        public override void Read(byte* native, ref byte value) =>
            As<bool>(ref value) = new ReadOnlySpan<byte>(native, Size).ContainsAnyExcept((byte)0);
    }

    // The first byte of its UTF-8.
    private sealed class NarrowCharacter() : NativeForm(1, 1)
    {
        public override void Write(ref byte value, byte* native) =>
            *native = Encoding.UTF8.GetBytes([As<char>(ref value)])[0];

        public override void Read(byte* native, ref byte value) =>
            As<char>(ref value) = Encoding.UTF8.GetString(new ReadOnlySpan<byte>(native, 1))[0];
    }

    private sealed class Date() : NativeForm(sizeof(double), sizeof(double))
    {
        public override void Write(ref byte value, byte* native) =>
            *(double*)native = As<DateTime>(ref value).ToOADate();

        public override void Read(byte* native, ref byte value) =>
            As<DateTime>(ref value) = DateTime.FromOADate(*(double*)native);
    }

    private sealed class Callback(Type type) : NativeForm(sizeof(nint), sizeof(nint))
    {
        public override void Write(ref byte value, byte* native) =>
            *(nint*)native = As<Delegate>(ref value) is { } target ? Marshal.GetFunctionPointerForDelegate(target) : 0;

        public override void Read(byte* native, ref byte value) => As<Delegate>(ref value) =
            *(nint*)native == 0 ? null : Marshal.GetDelegateForFunctionPointer(*(nint*)native, type);
    }

    private sealed class TextPointer(UnmanagedType kind) : NativeForm(sizeof(nint), sizeof(nint))
    {
        public override void Write(ref byte value, byte* native) => *(nint*)native = kind switch
        {
            UnmanagedType.BStr => Marshal.StringToBSTR(As<string>(ref value)),
            UnmanagedType.LPWStr or UnmanagedType.LPTStr => Marshal.StringToHGlobalUni(As<string>(ref value)),
            _ => Marshal.StringToHGlobalAnsi(As<string>(ref value)),
        };

        public override void Read(byte* native, ref byte value) => As<string>(ref value) = kind switch
        {
            _ when *(nint*)native == 0 => null,
            UnmanagedType.BStr => Marshal.PtrToStringBSTR(*(nint*)native),
            UnmanagedType.LPWStr or UnmanagedType.LPTStr => Marshal.PtrToStringUni(*(nint*)native),
            _ => Marshal.PtrToStringAnsi(*(nint*)native),
        };

        public override void Free(byte* native)
        {
            if (kind == UnmanagedType.BStr) Marshal.FreeBSTR(*(nint*)native);
            else Marshal.FreeHGlobal(*(nint*)native);
        }
    }

    // Cut short if need be, so that it always ends with a zero.
    private sealed class InlineText(int length, int unit) : NativeForm(checked(length * unit), unit)
    {
        public override void Write(ref byte value, byte* native)
        {
            ReadOnlySpan<char> text = As<string>(ref value);
            text = text[..Math.Min(text.Length, length - 1)];
            ReadOnlySpan<byte> bytes = Alignment == 1
                ? Encoding.UTF8.GetBytes(text.ToArray())
                : SpanSearch.BytesOf(text);
            NativeMemory.Clear(native, (nuint)Size);
            bytes[..Math.Min(bytes.Length, Size - Alignment)].CopyTo(new Span<byte>(native, Size));
        }

        public override void Read(byte* native, ref byte value)
        {
            var bytes = new ReadOnlySpan<byte>(native, Size);
            string text = Alignment == 1 ? Encoding.UTF8.GetString(bytes) : new string((char*)native, 0, length);
            As<string>(ref value) = text.Split('\0', 2)[0];
        }
    }

    private sealed class InlineArray(RuntimeType type, int length, NativeForm element)
        : NativeForm(checked(length * element.Size), element.Alignment)
    {
        public override void Write(ref byte value, byte* native)
        {
            Array array = As<Array>(ref value);
            NativeMemory.Clear(native, (nuint)Size);
            if (array == null) return;
            if (array.Length < length)
            {
                Throw.Argument("Type could not be marshaled because the length of an embedded array instance "
                    + "does not match the declared length in the layout.");
            }
            for (int i = 0; i < length; i++) element.Write(ref Item(array, i), native + i * element.Size);
        }

        public override void Read(byte* native, ref byte value)
        {
            Array array = Array.CreateInstanceFromArrayType(type, length);
            for (int i = 0; i < length; i++) element.Read(native + i * element.Size, ref Item(array, i));
            As<Array>(ref value) = array;
        }

        public override void Free(byte* native)
        {
            for (int i = 0; i < length; i++) element.Free(native + i * element.Size);
        }

        private ref byte Item(Array array, int index) => ref Unsafe.Add(ref array.Data, index * type.Element.Size);
    }

    // A field whose type is a class with a layout holds that object's fields, not a pointer.
    private sealed class InlineObject(Type type, NativeRecord record) : NativeForm(record.Size, record.Alignment)
    {
        public override void Write(ref byte value, byte* native)
        {
            if (As<object>(ref value) is { } target) record.Write(ref Vm.Data(target), native);
            else NativeMemory.Clear(native, (nuint)Size);
        }

        public override void Read(byte* native, ref byte value) =>
            record.Read(native, ref Vm.Data(As<object>(ref value) ??= RuntimeHelpers.GetUninitializedObject(type)));

        public override void Free(byte* native) => record.Free(native);
    }
}
