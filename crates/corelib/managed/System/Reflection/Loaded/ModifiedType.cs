// A type where it stands in a member's signature, which knows the custom modifiers that it has there.
namespace System.Reflection;

// Each step of `path` goes to an element type, a type argument, or what a function returns (0) or takes (from 1).
internal sealed class ModifiedType(Type type, MetadataRow member, int[] path) : TypeDelegator(type)
{
    private const int Managed = 0;
    private const int VarArg = 5;

    public override bool IsGenericType => typeImpl.IsGenericType;
    public override bool IsGenericTypeDefinition => typeImpl.IsGenericTypeDefinition;
    public override bool IsGenericParameter => typeImpl.IsGenericParameter;
    public override bool ContainsGenericParameters => typeImpl.ContainsGenericParameters;
    public override int GenericParameterPosition => typeImpl.GenericParameterPosition;
    public override MethodBase DeclaringMethod => typeImpl.DeclaringMethod;
    public override bool IsUnmanagedFunctionPointer => IsFunctionPointer && Convention is not (Managed or VarArg);

    private int Convention => TypeSystem.Convention(member.Image, member.Token, path);

    public override Type[] GetOptionalCustomModifiers() => Modifiers(required: false);
    public override Type[] GetRequiredCustomModifiers() => Modifiers(required: true);
    public override Type GetElementType() => HasElementType ? Part(typeImpl.GetElementType(), 0) : null;
    public override Type GetGenericTypeDefinition() => typeImpl.GetGenericTypeDefinition();
    public override Type[] GetGenericArguments() => Parts(typeImpl.GetGenericArguments(), 0);
    public override Type GetFunctionPointerReturnType() => Part(typeImpl.GetFunctionPointerReturnType(), 0);
    public override Type[] GetFunctionPointerParameterTypes() => Parts(typeImpl.GetFunctionPointerParameterTypes(), 1);
    public override string ToString() => typeImpl.ToString();

    public override Type[] GetFunctionPointerCallingConventions()
    {
        Type[] modifiers = GetFunctionPointerReturnType().GetOptionalCustomModifiers();
        return (Runtime.InteropServices.CallingConvention)(Convention + 1) switch
        {
            Runtime.InteropServices.CallingConvention.Cdecl => [typeof(Runtime.CompilerServices.CallConvCdecl)],
            Runtime.InteropServices.CallingConvention.StdCall => [typeof(Runtime.CompilerServices.CallConvStdcall)],
            Runtime.InteropServices.CallingConvention.ThisCall => [typeof(Runtime.CompilerServices.CallConvThiscall)],
            Runtime.InteropServices.CallingConvention.FastCall => [typeof(Runtime.CompilerServices.CallConvFastcall)],
            _ => Array.FindAll(modifiers, modifier => modifier.Name.StartsWith("CallConv", StringComparison.Ordinal)),
        };
    }

    private Type[] Modifiers(bool required) =>
        member.IsNull ? [] : RuntimeType.FromIds(TypeSystem.Modifiers(member.Image, member.Token, path, required));

    private ModifiedType Part(Type part, int index) => new(part, member, [.. path, index]);

    private Type[] Parts(Type[] parts, int firstIndex)
    {
        for (int i = 0; i < parts.Length; i++)
            parts[i] = Part(parts[i], firstIndex + i);
        return parts;
    }
}
