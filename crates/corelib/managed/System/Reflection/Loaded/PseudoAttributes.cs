// The attributes that compilers turn into flags and rows of other tables, turned back (ECMA-335 II.21.2.1).
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System.Reflection;

// II.23.1.8
[Flags]
internal enum ImportFlags
{
    NoMangle = 1, CharSetMask = 6, BestFit = 0x10, SetsLastError = 0x40, ConventionMask = 0x700,
    ThrowsOnUnmappable = 0x1000,
}

internal static class PseudoAttributes
{
    public const int ConventionShift = 8;

    public static List<RuntimeAttributeData> Of(RuntimeType type)
    {
        var found = new List<RuntimeAttributeData>();
        if (type.HasElementType)
            return found;
        if ((type.Attributes & TypeAttributes.Serializable) != 0)
            found.Add(new(typeof(SerializableAttribute), []));
        if (type.IsImport)
            found.Add(new(typeof(ComImportAttribute), []));
        return found;
    }

    public static List<RuntimeAttributeData> Of(LoadedMethod method)
    {
        var found = new List<RuntimeAttributeData>();
        bool preservesSignature = (method.ImplementationFlags & MethodImplAttributes.PreserveSig) != 0;
        if ((method.Flags & MethodAttributes.PinvokeImpl) != 0)
            found.Add(Import(method.Row.Child(MetadataTable.ImplMap), preservesSignature));
        if (preservesSignature)
            found.Add(new(typeof(PreserveSigAttribute), []));
        return found;
    }

    public static List<RuntimeAttributeData> Of(RuntimeFieldInfo field)
    {
        var found = new List<RuntimeAttributeData>();
        AddMarshalling(found, field.Row);
        if (field.Row.Child(MetadataTable.FieldLayout) is { IsNull: false } layout)
            found.Add(new(typeof(FieldOffsetAttribute), [layout.Value(Column.FieldOffset)]));
        if (field.IsNotSerialized)
            found.Add(new(typeof(NonSerializedAttribute), []));
        return found;
    }

    public static List<RuntimeAttributeData> Of(ParameterInfo parameter, MetadataRow row)
    {
        var found = new List<RuntimeAttributeData>();
        if (parameter.IsIn)
            found.Add(new(typeof(InAttribute), []));
        if (parameter.IsOut)
            found.Add(new(typeof(OutAttribute), []));
        if (parameter.IsOptional)
            found.Add(new(typeof(OptionalAttribute), []));
        AddMarshalling(found, row);
        return found;
    }

    public static StructLayoutAttribute LayoutOf(RuntimeType type)
    {
        if (type.IsInterface || type.HasElementType || type.IsGenericParameter)
            return null;
        MetadataRow row = type.Row.Child(MetadataTable.ClassLayout);
        LayoutKind kind = type.IsExplicitLayout ? LayoutKind.Explicit
            : type.IsAutoLayout ? LayoutKind.Auto
            : LayoutKind.Sequential;
        return new StructLayoutAttribute(kind)
        {
            CharSet = type.IsUnicodeClass ? CharSet.Unicode : type.IsAutoClass ? CharSet.Auto : CharSet.Ansi,
            Pack = row.IsNull ? 0 : row.Value(Column.LayoutPacking),
            Size = row.IsNull ? 0 : row.Value(Column.LayoutSize),
        };
    }

    private static RuntimeAttributeData Import(MetadataRow row, bool preservesSignature)
    {
        var flags = (ImportFlags)row.Value(Column.ImportFlags);
        var library = new MetadataRow(row.Image, MetadataTable.ModuleRef, row.Value(Column.ImportModule));
        return new RuntimeAttributeData(
            typeof(DllImportAttribute),
            [library.Text(Column.ModuleRefName)],
            nameof(DllImportAttribute.EntryPoint), row.Text(Column.ImportName),
            nameof(DllImportAttribute.CharSet), CharSet.None + ((int)(flags & ImportFlags.CharSetMask) >> 1),
            nameof(DllImportAttribute.ExactSpelling), flags.HasFlag(ImportFlags.NoMangle),
            nameof(DllImportAttribute.SetLastError), flags.HasFlag(ImportFlags.SetsLastError),
            nameof(DllImportAttribute.PreserveSig), preservesSignature,
            nameof(DllImportAttribute.CallingConvention),
            (CallingConvention)((int)(flags & ImportFlags.ConventionMask) >> ConventionShift),
            nameof(DllImportAttribute.BestFitMapping), flags.HasFlag(ImportFlags.BestFit),
            nameof(DllImportAttribute.ThrowOnUnmappableChar), flags.HasFlag(ImportFlags.ThrowsOnUnmappable));
    }

    // II.23.4
    private static void AddMarshalling(List<RuntimeAttributeData> found, MetadataRow owner)
    {
        const int Unspecified = 0x50;
        if (owner.Child(MetadataTable.FieldMarshal) is not { IsNull: false } row)
            return;
        var reader = new BlobReader(row.Bytes(Column.MarshalDescriptor), row.Image);
        var kind = (UnmanagedType)reader.ReadCompressed();
        int element = kind == UnmanagedType.LPArray ? Next() : 0;
        int lengthParameter = kind == UnmanagedType.LPArray ? Next() : 0;
        int length = kind is UnmanagedType.LPArray or UnmanagedType.ByValArray or UnmanagedType.ByValTStr ? Next() : 0;
        if (kind == UnmanagedType.ByValArray)
            element = Next();
        // A custom marshaller has two strings that nothing uses, then its class and its cookie.
        string[] texts = kind == UnmanagedType.CustomMarshaler
            ? [reader.ReadString(), reader.ReadString(), reader.ReadString(), reader.ReadString()]
            : new string[4];
        found.Add(new RuntimeAttributeData(
            typeof(MarshalAsAttribute),
            [kind],
            nameof(MarshalAsAttribute.ArraySubType),
            (UnmanagedType)(kind == UnmanagedType.LPArray && element == 0 ? Unspecified : element),
            nameof(MarshalAsAttribute.SizeParamIndex), (short)lengthParameter,
            nameof(MarshalAsAttribute.SizeConst), length,
            nameof(MarshalAsAttribute.IidParameterIndex), 0,
            nameof(MarshalAsAttribute.SafeArraySubType), VarEnum.VT_EMPTY,
            nameof(MarshalAsAttribute.MarshalType), texts[2],
            nameof(MarshalAsAttribute.MarshalCookie), texts[3]));

        int Next() => reader.IsAtEnd ? 0 : reader.ReadCompressed();
    }
}
