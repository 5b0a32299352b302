// The attributes that guide static analysis.
namespace System.Diagnostics.CodeAnalysis;

public sealed class AllowNullAttribute : Attribute;
public sealed class DisallowNullAttribute : Attribute;
public sealed class DoesNotReturnAttribute : Attribute;
public sealed class ExcludeFromCodeCoverageAttribute : Attribute;
public sealed class MaybeNullAttribute : Attribute;
public sealed class NotNullAttribute : Attribute;
public sealed class SetsRequiredMembersAttribute : Attribute;
public sealed class UnscopedRefAttribute : Attribute;

public sealed class MaybeNullWhenAttribute(bool returnValue) : Attribute
{
    public bool ReturnValue => returnValue;
}

public sealed class NotNullWhenAttribute(bool returnValue) : Attribute
{
    public bool ReturnValue => returnValue;
}

public sealed class NotNullIfNotNullAttribute(string parameterName) : Attribute
{
    public string ParameterName => parameterName;
}
