// Chooses among members of one name, by the types of the arguments.
using System.Collections.Generic;

namespace System.Reflection;

internal static class Overloads
{
    public static bool SameTypes(Type[] left, Type[] right) => All(left, right, (a, b) => a == b || (a.IsGenericParameter && b.IsGenericParameter));

    // The most specific candidate that takes `arguments`, where null stands for a null value.
    public static T Choose<T>(List<T> candidates, Type[] arguments, Converter<T, Type[]> parameters) where T : MemberInfo
    {
        ArgumentNullException.ThrowIfNull(arguments, "types");
        List<T> fitting = candidates.FindAll(candidate => All(parameters(candidate), arguments, Accepts));
        if (fitting.Count == 0) return null;
        return fitting.Find(best => fitting.TrueForAll(other => All(parameters(other), parameters(best), Accepts))) ?? throw Ambiguous(fitting[0]);
    }

    public static T Choose<T>(List<T> candidates, Type[] arguments) where T : MethodBase => Choose(candidates, arguments, method => method.ParameterTypes);

    // A member hides those of the same signature in base classes, which come after it.
    public static T Single<T>(List<T> found) where T : MemberInfo
    {
        if (found.Count == 0) return null;
        T first = found[0];
        foreach (T other in found.Slice(1, found.Count - 1))
        {
            bool differs = first is MethodBase method && !SameTypes(method.ParameterTypes, (other as MethodBase).ParameterTypes);
            if (differs || other.Scope == first.Scope) throw Ambiguous(first);
        }
        return first;
    }

    public static Type[] TypesOf(object[] arguments) => Array.ConvertAll(arguments ?? [], argument => argument?.GetType());

    private static AmbiguousMatchException Ambiguous(MemberInfo member) => new("Ambiguous match found for '" + member.DeclaringType + " " + member + "'.");

    private static bool Accepts(Type parameter, Type argument) =>
        argument is null || parameter.IsAssignableFrom(argument) || (parameter.IsPrimitive && ((RuntimeType)parameter).CanWidenFrom((RuntimeType)argument));

    private static bool All(Type[] left, Type[] right, Func<Type, Type, bool> test)
    {
        if (left.Length != right.Length) return false;
        for (int i = 0; i < left.Length; i++)
        {
            if (!test(left[i], right[i])) return false;
        }
        return true;
    }
}
