// The ready-made filters of `Type.FindMembers` and `Module.FindTypes`.
namespace System.Reflection;

internal static class MemberFilters
{
    private const int AccessMask = (int)MethodAttributes.MemberAccessMask;

    private const int MethodMask =
        (int)(MethodAttributes.Static | MethodAttributes.Final | MethodAttributes.Virtual | MethodAttributes.Abstract
        | MethodAttributes.SpecialName);

    private const int FieldMask =
        (int)(FieldAttributes.Static | FieldAttributes.InitOnly | FieldAttributes.Literal
        | FieldAttributes.NotSerialized | FieldAttributes.PinvokeImpl);

    public static bool HasName(MemberInfo member, object name) => HasName(member, name, StringComparison.Ordinal);

    public static bool HasNameInAnyCase(MemberInfo member, object name) =>
        HasName(member, name, StringComparison.OrdinalIgnoreCase);

    public static bool HasAttributes(MemberInfo member, object criteria)
    {
        if (criteria is not (int or MethodAttributes or FieldAttributes))
            throw new InvalidFilterCriteriaException("An Int32 must be provided for the filter criteria.");
        return member switch
        {
            MethodBase method => Has((int)method.Attributes, (int)criteria, MethodMask),
            FieldInfo field => Has((int)field.Attributes, (int)criteria, FieldMask),
            _ => false,
        };
    }

    // A pattern that ends with a star matches every name that starts with the rest.
    public static bool Matches(string name, string pattern, StringComparison comparison) => pattern.EndsWith('*')
        ? name.AsSpan().StartsWith(pattern.AsSpan(0, pattern.Length - 1), comparison)
        : string.Equals(name, pattern, comparison);

    private static bool HasName(MemberInfo member, object criteria, StringComparison comparison) =>
        criteria is string name
            ? Matches(member.Name, name.Trim(), comparison)
            : throw new InvalidFilterCriteriaException("A String must be provided for the filter criteria.");

    private static bool Has(int flags, int wanted, int mask) =>
        ((wanted & AccessMask) == 0 || (wanted & AccessMask) == (flags & AccessMask)) && (wanted & mask & ~flags) == 0;
}
