// What reflection has worked out about a loaded type. It is kept apart, since most `Type` objects are only compared.
using System.Collections.Generic;

namespace System.Reflection;

internal sealed class TypeDetails
{
    public readonly MetadataRow Row;
    private readonly RuntimeType type;
    private TypeAttributes? flags;

    public TypeDetails(RuntimeType type)
    {
        this.type = type;
        nint image = TypeSystem.TypeRow(type.Id, out int token);
        Row = new MetadataRow(image, token);
    }

    public string Name => field ??= ReadName();
    public string Text => field ??= ReadText();
    public string FullName => field ??= ReadFullName();
    public TypeAttributes Flags => flags ??= ReadFlags();
    public Module Module => field ??= type.Element?.Module ?? Images.ModuleOf(Row.Image);
    public RuntimeType BaseType => field ??= ReadBaseType();
    public RuntimeType Enclosing => field ??= ReadEnclosing();
    public RuntimeType Definition => field ??= RuntimeType.FromId(TypeSystem.GenericDefinition(type.Id));

    public Type[] Arguments =>
        field ??= type.IsGenericType ? RuntimeType.FromIds(TypeSystem.TypeArguments(type.Id)) : [];

    public Type[] Interfaces => field ??= ReadInterfaces();
    public MemberCache Members => field ??= new MemberCache(type);
    public AttributeSet Attributes => field ??= new AttributeSet(Row, PseudoAttributes.Of(type));

    public string Namespace => field ??= (type.Element ?? Enclosing) is { } outer
        ? outer.Namespace
        : Row.Table == MetadataTable.TypeDef && !Row.IsNull ? OwnNamespace : null;

    public Type DeclaringType => type.IsGenericParameter || Enclosing is null ? Enclosing : Module.Unshadow(Enclosing);

    private string OwnNamespace => Row.Text(Column.TypeNamespace) is { Length: > 0 } space ? space : null;

    private string QualifiedName
    {
        get
        {
            string own = Spelling.Escape(OwnNamespace is { } space ? space + "." + RawName : RawName);
            return Enclosing is { } outer ? outer.Details.QualifiedName + "+" + own : own;
        }
    }

    private string RawName => Row.Text(type.IsGenericParameter ? Column.GenericParamName : Column.TypeName);

    private string ReadName()
    {
        if (type.HasElementType)
            return type.Element.Name + Spelling.Suffix(type);
        return Row.IsNull ? "" : Spelling.Escape(RawName);
    }

    private string ReadText()
    {
        if (type.HasElementType)
            return type.Element.ToString() + Spelling.Suffix(type);
        if (type.IsFunctionPointer)
            return FunctionText();
        if (type.IsGenericParameter)
            return Name;
        return type.IsGenericType ? QualifiedName + Spelling.Arguments(Arguments) : QualifiedName;
    }

    private string FunctionText() =>
        $"{type.GetFunctionPointerReturnType()}({string.Join<Type>(", ", type.GetFunctionPointerParameterTypes())})";

    private string ReadFullName()
    {
        if (type.HasElementType)
            return type.Element.FullName is { } element ? element + Spelling.Suffix(type) : null;
        if (type.IsFunctionPointer || (type.ContainsGenericParameters && !type.IsGenericTypeDefinition))
            return null;
        return type.IsConstructedGenericType ? QualifiedName + Spelling.QualifiedArguments(Arguments) : QualifiedName;
    }

    private TypeAttributes ReadFlags()
    {
        if (type.IsArray)
            return TypeAttributes.Public | TypeAttributes.Sealed | TypeAttributes.Serializable;
        if (Row.IsNull || type.IsGenericParameter)
            return TypeAttributes.Public;
        bool isSerializable = Published.IsSerializable(type);
        return (TypeAttributes)Row.Value(Column.TypeFlags) | (isSerializable ? TypeAttributes.Serializable : 0);
    }

    private RuntimeType ReadEnclosing()
    {
        if (!type.IsGenericParameter)
            return RuntimeType.FromId(TypeSystem.EnclosingType(type.Id));
        return (RuntimeType)type.DeclaringMethod?.DeclaringType
            ?? RuntimeType.FromId(TypeSystem.ParameterOwner(type.Id));
    }

    private RuntimeType ReadBaseType() =>
        type.IsGenericParameter ? (RuntimeType)BaseOfParameter() : RuntimeType.FromId(TypeSystem.BaseType(type.Id));

    private Type BaseOfParameter()
    {
        const GenericParameterAttributes ValueOnly = GenericParameterAttributes.NotNullableValueTypeConstraint;
        const GenericParameterAttributes Decisive = ValueOnly | GenericParameterAttributes.ReferenceTypeConstraint;
        Type bound = Array.FindLast(type.GetGenericParameterConstraints(), each =>
            !each.IsInterface && (!each.IsGenericParameter || (each.GenericParameterAttributes & Decisive) != 0));
        return bound ?? ((type.GenericParameterAttributes & ValueOnly) != 0 ? typeof(ValueType) : typeof(object));
    }

    // In .NET's order: those of the base class, and then each listed one followed by those that it inherits.
    private Type[] ReadInterfaces()
    {
        var all = new List<Type>(BaseType?.Details.Interfaces ?? []);
        Type[] listed = type.IsGenericParameter
            ? type.GetGenericParameterConstraints()
            : Published.InOrder(
                type, MetadataTable.InterfaceImpl, RuntimeType.FromIds(TypeSystem.ListedInterfaces(type.Id)));
        foreach (Type contract in listed)
        {
            if (contract.IsInterface)
                Add(contract);
            foreach (Type inherited in ((RuntimeType)contract).Details.Interfaces)
                Add(inherited);
        }
        // The library shares code through interfaces that .NET does not have.
        return all.FindAll(contract => !Images.IsPrivateToLibrary((RuntimeType)contract)).ToArray();

        void Add(Type contract)
        {
            if (!all.Contains(contract))
                all.Add(contract);
        }
    }
}
