// What a method, a constructor and a dynamic method have in common while they are built, and the rows that they become.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

internal interface IBuiltMethod
{
    MethodDefinition Definition { get; }
}

// `owner` is null for a dynamic method.
internal sealed class MethodDefinition(
    RuntimeTypeBuilder owner, string name, MethodAttributes flags, Signature signature)
{
    private readonly Annotations annotations = new(owner);
    private readonly List<RuntimeParameterBuilder> parameters = [];

    public RuntimeTypeBuilder Owner => owner;
    public string Name => name;
    public Signature Signature => signature;
    public MethodAttributes Flags { get; private set; } = flags;
    public bool InitLocals { get; set; } = true;
    public IMethodCode Code { get; set; }
    public DllImportAttribute Import { get; private set; }
    public RuntimeGenericParameterBuilder[] GenericParameters { get; set; } = [];
    public bool DescribesParameters => parameters.Count > 0;
    public Type DeclaringType => owner.IsGlobal ? null : owner;

    // Its place among its type's methods.
    public int Index { get; } = owner?.Methods.Count ?? 0;

    public MethodImplAttributes ImplementationFlags
    {
        get;
        set
        {
            owner?.RequireUnfinished();
            field = value;
        }
    }

    // What it became when its type was created.
    public MethodBase Loaded => owner.Created.Members.OwnMethod(Index).Info;

    public CallingConventions CallingConvention =>
        (CallingConventions)(signature.Kind & (SignatureKind.HasThis | SignatureKind.ExplicitThis))
        | (IsVarArg ? CallingConventions.VarArgs : CallingConventions.Standard);

    private bool IsVarArg => (signature.Kind & ~SignatureKind.HasThis) == SignatureKind.VarArg;

    private bool NeedsBody =>
        (Flags & (MethodAttributes.Abstract | MethodAttributes.PinvokeImpl)) == 0
        && (ImplementationFlags & (MethodImplAttributes.CodeTypeMask | MethodImplAttributes.InternalCall)) == 0;

    public ILGenerator Generator(RuntimeModuleBuilder module, int size)
    {
        owner?.RequireUnfinished();
        if (!NeedsBody)
            Throw.InvalidOperation("Method body should not exist.");
        return Code as ILGenerator ?? (ILGenerator)(Code = new RuntimeILGenerator(module, size));
    }

    public ParameterBuilder DefineParameter(int position, ParameterAttributes attributes, string parameterName)
    {
        owner?.RequireUnfinished();
        if (position < 0 || position > signature.Parts.Count)
            Throw.ArgumentOutOfRange(nameof(position), "The specified parameter index is not in range.");
        Type type = (position == 0 ? signature.Result : signature.Parts[position - 1]).Type;
        var parameter =
            new RuntimeParameterBuilder(type, position, attributes & ~ParameterAttributes.ReservedMask, parameterName);
        parameters.RemoveAll(earlier => earlier.Position == position);
        parameters.Insert(parameters.FindLastIndex(earlier => earlier.Position < position) + 1, parameter);
        return parameter;
    }

    public ParameterBuilder ParameterAt(int position) => parameters.Find(parameter => parameter.Position == position);

    public void SetImport(DllImportAttribute import)
    {
        Import = import;
        Flags |= MethodAttributes.PinvokeImpl;
    }

    public void AddAttribute(ConstructorInfo constructor, ReadOnlySpan<byte> value)
    {
        Type[] pseudo =
        [
            typeof(MethodImplAttribute), typeof(PreserveSigAttribute), typeof(DllImportAttribute),
            typeof(SpecialNameAttribute),
        ];
        switch (annotations.Add(constructor, value, pseudo))
        {
            case MethodImplAttribute options:
                ImplementationFlags |= (MethodImplAttributes)options.Value
                    | (MethodImplAttributes)options.MethodCodeType;
                break;
            case PreserveSigAttribute:
                ImplementationFlags |= MethodImplAttributes.PreserveSig;
                break;
            case DllImportAttribute import:
                SetImport(import);
                break;
            case SpecialNameAttribute:
                Flags |= MethodAttributes.SpecialName;
                break;
        }
    }

    public void WriteTo(ImageWriter image)
    {
        WriteBodyTo(image);
        WriteRowsTo(image);
    }

    public void WriteBodyTo(ImageWriter image)
    {
        if (NeedsBody && Code is ILGenerator { ILOffset: 0 })
            Throw.InvalidOperation($"Method '{name}' does not have a method body.");
        if (NeedsBody)
            Code?.WriteTo(image, InitLocals);
    }

    public void WriteRowsTo(ImageWriter image)
    {
        byte[] blob = image.Encode(signature);
        int token = image.Add(
            MetadataTable.MethodDef, 0, (int)ImplementationFlags, (int)Flags, name, blob,
            image.NextRow(MetadataTable.Param));
        annotations.WriteTo(image, token);
        foreach (RuntimeParameterBuilder parameter in parameters)
            parameter.WriteTo(image);
        foreach (RuntimeGenericParameterBuilder parameter in GenericParameters)
            parameter.WriteTo(image, token);
        if (Import is not null)
            WriteImport(image, token);
    }

    private void WriteImport(ImageWriter image, int token)
    {
        int charSet = Math.Max(Import.CharSet - CharSet.None, 0) << 1;
        int convention = (int)Import.CallingConvention << PseudoAttributes.ConventionShift;
        int library = MetadataRow.NumberOf(image.Add(MetadataTable.ModuleRef, Import.Value));
        image.Add(MetadataTable.ImplMap, charSet | convention, token, Import.EntryPoint ?? name, library);
    }
}

internal sealed class RuntimeParameterBuilder(Type type, int position, ParameterAttributes flags, string name)
    : ParameterBuilder
{
    private readonly Annotations annotations = new();

    public override int Attributes => (int)flags;
    public override string Name => name;
    public override int Position => position;

    public override void SetConstant(object defaultValue) => annotations.SetConstant(type, defaultValue);

    public void WriteTo(ImageWriter image)
    {
        ParameterAttributes all = flags | (annotations.HasConstant ? ParameterAttributes.HasDefault : 0);
        annotations.WriteTo(image, image.Add(MetadataTable.Param, (int)all, position, name));
    }

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        flags |= annotations.Add(
            con, binaryAttribute, typeof(InAttribute), typeof(OutAttribute), typeof(OptionalAttribute)) switch
        {
            InAttribute => ParameterAttributes.In,
            OutAttribute => ParameterAttributes.Out,
            OptionalAttribute => ParameterAttributes.Optional,
            _ => ParameterAttributes.None,
        };
}
