// The unmanaged layout of a struct, or of a class with a sequential or explicit layout, as a C compiler would make it.
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

internal sealed unsafe class NativeRecord : NativeForm
{
    // Classes can hold one another without end, which a layout cannot.
    private const int MaxDepth = 64;

    private readonly List<Field> fields;

    private NativeRecord(List<Field> fields, int size, int alignment, bool isBlittable) : base(size, alignment)
    {
        this.fields = fields;
        IsBlittable = isBlittable;
    }

    public override bool IsBlittable { get; }

    public static NativeRecord Of(RuntimeType type, int depth)
    {
        if (type.IsAutoLayout || type.IsEnum || type.IsInterface || type.HasElementType || depth > MaxDepth)
        {
            Throw.Argument($"Type '{type}' cannot be marshaled as an unmanaged structure; "
                + "no meaningful size or offset can be computed.");
        }
        StructLayoutAttribute layout = type.StructLayoutAttribute;
        bool hasBase = !type.IsValueType && type.BaseType != typeof(object);
        NativeRecord inherited = hasBase ? Of((RuntimeType)type.BaseType, depth + 1) : null;
        List<Field> fields = [.. inherited?.fields ?? []];
        int start = inherited?.Size ?? 0;
        int end = start;
        int alignment = inherited?.Alignment ?? 1;

        const BindingFlags Own =
            BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        foreach (FieldInfo field in type.GetFields(Own))
        {
            MarshalAsAttribute marshalAs = field.GetCustomAttribute<MarshalAsAttribute>();
            NativeForm form = Of((RuntimeType)field.FieldType, marshalAs, layout.CharSet, depth + 1);
            int packed = layout.Pack == 0 ? form.Alignment : Math.Min(form.Alignment, layout.Pack);
            int offset = start + field.GetCustomAttribute<FieldOffsetAttribute>()?.Value ?? AlignUp(end, packed);
            fields.Add(new Field(field.Name, form, offset, TypeSystem.FieldOffset(field.FieldHandle.Value)));
            end = Math.Max(end, checked(offset + form.Size));
            alignment = Math.Max(alignment, packed);
        }

        // Such a struct may be larger than its fields, as fixed buffers and inline arrays are.
        bool isSame = fields.TrueForAll(field => field.Form.IsBlittable && field.Offset == field.ManagedOffset);
        if (type.IsValueType && isSame)
            return new NativeRecord(fields, type.Size, alignment, isBlittable: true);
        int size = layout.Size == 0 ? AlignUp(end, alignment) : Math.Max(end, start + layout.Size);
        return new NativeRecord(fields, Math.Max(size, 1), alignment, isBlittable: false);
    }

    public int? OffsetOf(string name) => fields.FindLast(field => field.Name == name)?.Offset;

    public override void Write(ref byte value, byte* native)
    {
        if (IsBlittable)
        {
            Buffer.Move(ref *native, ref value, Size);
            return;
        }
        foreach (Field field in fields) field.Form.Write(ref field.In(ref value), native + field.Offset);
    }

    public override void Read(byte* native, ref byte value)
    {
        if (IsBlittable)
        {
            Buffer.Move(ref value, ref *native, Size);
            return;
        }
        foreach (Field field in fields) field.Form.Read(native + field.Offset, ref field.In(ref value));
    }

    public override void Free(byte* native)
    {
        foreach (Field field in fields) field.Form.Free(native + field.Offset);
    }

    private static int AlignUp(int offset, int alignment) => checked(offset + alignment - 1) / alignment * alignment;

    private sealed record Field(string Name, NativeForm Form, int Offset, int ManagedOffset)
    {
        public ref byte In(ref byte record) => ref Unsafe.Add(ref record, ManagedOffset);
    }
}
