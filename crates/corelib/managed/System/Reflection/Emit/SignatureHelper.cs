// A signature that a program puts together, piece by piece.
namespace System.Reflection.Emit;

public sealed class SignatureHelper
{
    private readonly Module module;

    private SignatureHelper(Module module, Signature signature)
    {
        this.module = module;
        Signature = signature;
    }

    internal Signature Signature { get; }

    public static SignatureHelper GetFieldSigHelper(Module mod) =>
        new(mod, new Signature(SignatureKind.Field, null, []));

    public static SignatureHelper GetLocalVarSigHelper() => GetLocalVarSigHelper(null);

    public static SignatureHelper GetLocalVarSigHelper(Module mod) =>
        new(mod, new Signature(SignatureKind.Locals, null, []));

    public static SignatureHelper GetMethodSigHelper(CallingConventions callingConvention, Type returnType) =>
        GetMethodSigHelper(null, callingConvention, returnType);

    public static SignatureHelper GetMethodSigHelper(
        Module mod, CallingConventions callingConvention, Type returnType) =>
        new(mod, Signature.Of(Signature.KindOf(callingConvention, false), returnType, null));

    public static SignatureHelper GetMethodSigHelper(Module mod, Type returnType, Type[] parameterTypes) =>
        new(mod, Signature.Of(SignatureKind.Default, returnType, parameterTypes));

    public static SignatureHelper GetPropertySigHelper(Module mod, Type returnType, Type[] parameterTypes) =>
        GetPropertySigHelper(mod, returnType, null, null, parameterTypes, null, null);

    public static SignatureHelper GetPropertySigHelper(
        Module mod,
        Type returnType, Type[] requiredReturnTypeCustomModifiers, Type[] optionalReturnTypeCustomModifiers,
        Type[] parameterTypes, Type[][] requiredParameterTypeCustomModifiers,
        Type[][] optionalParameterTypeCustomModifiers) =>
        GetPropertySigHelper(
            mod, 0, returnType, requiredReturnTypeCustomModifiers, optionalReturnTypeCustomModifiers,
            parameterTypes, requiredParameterTypeCustomModifiers, optionalParameterTypeCustomModifiers);

    public static SignatureHelper GetPropertySigHelper(
        Module mod, CallingConventions callingConvention,
        Type returnType, Type[] requiredReturnTypeCustomModifiers, Type[] optionalReturnTypeCustomModifiers,
        Type[] parameterTypes, Type[][] requiredParameterTypeCustomModifiers,
        Type[][] optionalParameterTypeCustomModifiers) =>
        new(mod, new Signature(
            SignatureKind.Property | (SignatureKind)(callingConvention & CallingConventions.HasThis),
            new SignaturePart(returnType, requiredReturnTypeCustomModifiers, optionalReturnTypeCustomModifiers),
            SignaturePart.ListOf(
                parameterTypes, requiredParameterTypeCustomModifiers, optionalParameterTypeCustomModifiers)));

    public void AddArgument(Type clsArgument) => AddArgument(clsArgument, null, null);

    public void AddArgument(Type argument, bool pinned) =>
        Signature.Parts.Add(new(Throw.IfNull(argument), isPinned: pinned));

    public void AddSentinel() => Signature.Sentinel = Signature.Parts.Count;

    public void AddArgument(Type argument, Type[] requiredCustomModifiers, Type[] optionalCustomModifiers) =>
        Signature.Parts.Add(
            new SignaturePart(Throw.IfNull(argument), requiredCustomModifiers, optionalCustomModifiers));

    public void AddArguments(Type[] arguments, Type[][] requiredCustomModifiers, Type[][] optionalCustomModifiers) =>
        Signature.Parts.AddRange(SignaturePart.ListOf(arguments, requiredCustomModifiers, optionalCustomModifiers));

    // Without a module to give tokens, a type goes by one of the tokens that all dynamic methods share.
    public byte[] GetSignature() =>
        SignatureEncoder.Encode(
            Signature, (module as ModuleBuilder ?? DynamicMethod.SharedModule).GetTypeMetadataToken);

    public override bool Equals(object obj) =>
        obj is SignatureHelper other
            && module == other.module
            && GetSignature().AsSpan().SequenceEqual(other.GetSignature());

    public override int GetHashCode() => HashCode.Combine(module, Signature.Kind, Signature.Parts.Count);

    public override string ToString() =>
        $"Length: {GetSignature().Length}\nSignature: \n{string.Join("  ", GetSignature())}  \n";
}
