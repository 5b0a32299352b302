// Hot reload and raw metadata, neither of which the VM offers.
namespace System.Reflection.Metadata;

public static class MetadataUpdater
{
    public static bool IsSupported => false;

    public static void ApplyUpdate(
        Assembly assembly, ReadOnlySpan<byte> metadataDelta, ReadOnlySpan<byte> ilDelta, ReadOnlySpan<byte> pdbDelta) =>
        throw new InvalidOperationException("The assembly cannot be edited or changed.");
}

[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true)]
public sealed class MetadataUpdateHandlerAttribute(Type handlerType) : Attribute
{
    public Type HandlerType => handlerType;
}

public static unsafe class AssemblyExtensions
{
    // Images lie outside the guest's memory.
    public static bool TryGetRawMetadata(this Assembly assembly, out byte* blob, out int length)
    {
        ArgumentNullException.ThrowIfNull(assembly);
        blob = null;
        length = 0;
        return false;
    }
}
