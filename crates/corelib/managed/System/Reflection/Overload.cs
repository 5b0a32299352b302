// The rules of the default binder: which arguments a member accepts, and which of two members suits them better.
using System.Collections.Generic;

namespace System.Reflection;

// `targets` has, for each argument, the type that it must be converted to.
internal class Overload(MemberInfo member, Type[] targets)
{
    public MemberInfo Member => member;

    // Of two overloads with the same targets, the one with the lower penalty wins.
    protected virtual int Penalty => 0;

    // Null if there is none.
    public static Overload Best(List<Overload> fitting, Type[] given)
    {
        if (fitting.Count <= 1)
            return fitting.Count == 0 ? null : fitting[0];
        return fitting.Find(one => fitting.TrueForAll(other => one == other || one.Beats(other, given)))
            ?? throw Ambiguity(fitting[0].Member);
    }

    public static AmbiguousMatchException Ambiguity(MemberInfo member) =>
        new($"Ambiguous match found for '{member.DeclaringType} {member}'.");

    // A null in `given` stands for an argument that suits any parameter.
    public bool Accepts(Type[] given)
    {
        if (given.Length != targets.Length)
            return false;
        for (int i = 0; i < given.Length; i++)
        {
            if (given[i] is not null && !Converts(given[i], targets[i]))
                return false;
        }
        return true;
    }

    private static bool Converts(Type from, Type to)
    {
        if (SymbolicType.AreSame(from, to) || to == typeof(object))
            return true;
        if (from.IsSignatureType)
            return false;
        if (!to.IsPrimitive)
            return to.IsAssignableFrom(from);
        return to.UnderlyingSystemType is RuntimeType wide
            && from.UnderlyingSystemType is RuntimeType narrow
            && wide.CanWidenFrom(narrow);
    }

    private static bool IsCloser(Type one, Type other, Type given)
    {
        if (given is not null && (SymbolicType.AreSame(given, one) || SymbolicType.AreSame(given, other)))
            return SymbolicType.AreSame(given, one);
        return Converts(one, other) && !Converts(other, one);
    }

    private static int Depth(Type type) => type is null ? 0 : 1 + Depth(type.BaseType);

    private Type TargetAt(int position) => targets[position];

    private bool Beats(Overload other, Type[] given)
    {
        bool isBetterSomewhere = false;
        bool differs = false;
        for (int i = 0; i < targets.Length; i++)
        {
            if (targets[i] == other.TargetAt(i))
                continue;
            if (IsCloser(other.TargetAt(i), targets[i], given[i]))
                return false;
            differs = true;
            isBetterSomewhere |= IsCloser(targets[i], other.TargetAt(i), given[i]);
        }
        if (differs)
            return isBetterSomewhere;
        if (Penalty != other.Penalty)
            return Penalty < other.Penalty;
        return Depth(member.DeclaringType) > Depth(other.Member.DeclaringType);
    }
}

// A way to give a method some values: in order or by name, with defaults for the rest, or gathered for `params`.
internal sealed class CallForm : Overload
{
    private readonly ParameterInfo[] parameters;
    // For each argument, its parameter. Those that go into the `params` array count on past the last one.
    private readonly int[] positions;
    private readonly bool gathers;

    private CallForm(MethodBase method, ParameterInfo[] parameters, int[] positions, bool gathers)
        : base(method, Array.ConvertAll(positions, position => TargetOf(parameters, position, gathers)))
    {
        this.parameters = parameters;
        this.positions = positions;
        this.gathers = gathers;
    }

    public bool IsInOrder
    {
        get
        {
            bool isInOrder = !gathers && positions.Length == parameters.Length;
            for (int i = 0; i < positions.Length; i++)
                isInOrder &= positions[i] == i;
            return isInOrder;
        }
    }

    protected override int Penalty => gathers ? 2 : positions.Length < parameters.Length ? 1 : 0;

    // The first of the arguments have the `names`. Null if the method cannot take them.
    public static CallForm Find(MethodBase method, Type[] given, string[] names)
    {
        ParameterInfo[] parameters = method.GetParameters();
        if (Place(parameters, given.Length, names) is not { } positions)
            return null;
        return Try(gathers: false) ?? (parameters is [.., { IsParamArray: true }] ? Try(gathers: true) : null);

        CallForm Try(bool gathers)
        {
            if (!gathers && given.Length > parameters.Length)
                return null;
            for (int position = 0; position < parameters.Length - (gathers ? 1 : 0); position++)
            {
                if (Array.IndexOf(positions, position) < 0 && parameters[position].DefaultValue is DBNull)
                    return null;
            }
            var form = new CallForm(method, parameters, positions, gathers);
            return form.Accepts(given) ? form : null;
        }
    }

    // One value for each parameter.
    public object[] Arrange(object[] arguments)
    {
        if (IsInOrder)
            return arguments;
        object[] arranged = Array.ConvertAll(parameters, parameter => parameter.DefaultValue);
        int last = parameters.Length - 1;
        if (gathers)
        {
            int count = Array.FindAll(positions, IsGathered).Length;
            arranged[last] = Array.CreateInstance(parameters[last].ParameterType.GetElementType(), count);
        }
        for (int i = 0; i < arguments.Length; i++)
        {
            if (IsGathered(positions[i]))
                ((Array)arranged[last]).SetValue(arguments[i], positions[i] - last);
            else
                arranged[positions[i]] = arguments[i];
        }
        return arranged;
    }

    // The opposite of `Arrange`, with what the call left in its arguments.
    public object[] Restore(object[] arranged) => Array.ConvertAll(positions, position => IsGathered(position)
        ? ((Array)arranged[^1]).GetValue(position - (parameters.Length - 1))
        : arranged[position]);

    private static int[] Place(ParameterInfo[] parameters, int count, string[] names)
    {
        var positions = new List<int>();
        foreach (string name in names)
        {
            int position = Array.FindIndex(parameters, parameter => parameter.Name == name);
            if (position < 0 || positions.Contains(position))
                return null;
            positions.Add(position);
        }
        for (int free = 0; positions.Count < count; free++)
        {
            if (positions.IndexOf(free, 0, names.Length) < 0)
                positions.Add(free);
        }
        return positions.ToArray();
    }

    private static Type TargetOf(ParameterInfo[] parameters, int position, bool gathers)
    {
        Type declared = parameters[Math.Min(position, parameters.Length - 1)].ParameterType;
        return declared.IsByRef || (gathers && position >= parameters.Length - 1)
            ? declared.GetElementType()
            : declared;
    }

    private bool IsGathered(int position) => gathers && position >= parameters.Length - 1;
}
