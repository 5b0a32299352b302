// Chooses among overloads, by the types of arguments or by their values.
using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

public abstract class Binder
{
    protected Binder() { }

    public abstract FieldInfo BindToField(
        BindingFlags bindingAttr, FieldInfo[] match, object value, CultureInfo culture);

    public abstract object ChangeType(object value, Type type, CultureInfo culture);
    public abstract void ReorderArgumentArray(ref object[] args, object state);

    public abstract MethodBase BindToMethod(
        BindingFlags bindingAttr,
        MethodBase[] match,
        ref object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] names,
        out object state);

    public abstract MethodBase SelectMethod(
        BindingFlags bindingAttr, MethodBase[] match, Type[] types, ParameterModifier[] modifiers);

    public abstract PropertyInfo SelectProperty(
        BindingFlags bindingAttr, PropertyInfo[] match, Type returnType, Type[] indexes, ParameterModifier[] modifiers);
}

internal sealed class DefaultBinder : Binder
{
    public static DefaultBinder Instance => field ??= new();

    public override object ChangeType(object value, Type type, CultureInfo culture) =>
        throw new NotSupportedException("ChangeType operation is not supported.");

    public override MethodBase SelectMethod(
        BindingFlags bindingAttr, MethodBase[] match, Type[] types, ParameterModifier[] modifiers)
    {
        var fitting = new List<Overload>();
        foreach (MethodBase method in RequireAny(match))
        {
            var overload = new Overload(method, method.ParameterTypes);
            if (overload.Accepts(types))
                fitting.Add(overload);
        }
        return (MethodBase)Overload.Best(fitting, types)?.Member;
    }

    public override PropertyInfo SelectProperty(
        BindingFlags bindingAttr, PropertyInfo[] match, Type returnType, Type[] indexes, ParameterModifier[] modifiers)
    {
        Type[] wanted = [.. returnType is null ? [] : (Type[])[returnType], .. indexes ?? []];
        var fitting = new List<Overload>();
        foreach (PropertyInfo property in RequireAny(match))
        {
            Type[] result = returnType is null ? [] : [property.PropertyType];
            var overload = new Overload(property, [.. result, .. indexes is null ? [] : property.IndexTypes]);
            if (overload.Accepts(wanted))
                fitting.Add(overload);
        }
        return (PropertyInfo)Overload.Best(fitting, wanted)?.Member;
    }

    public override FieldInfo BindToField(
        BindingFlags bindingAttr, FieldInfo[] match, object value, CultureInfo culture)
    {
        bool writes = (bindingAttr & BindingFlags.SetField) != 0;
        Type[] given = writes ? [value?.GetType()] : [];
        var fitting = new List<Overload>();
        foreach (FieldInfo field in Throw.IfNull(match))
        {
            var overload = new Overload(field, writes ? [field.FieldType] : []);
            if (overload.Accepts(given))
                fitting.Add(overload);
        }
        return (FieldInfo)Overload.Best(fitting, given)?.Member ?? throw new MissingFieldException("Field not found.");
    }

    public override MethodBase BindToMethod(
        BindingFlags bindingAttr,
        MethodBase[] match,
        ref object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] names,
        out object state)
    {
        Type[] given = Array.ConvertAll(args, argument => argument is Missing ? null : argument?.GetType());
        var fitting = new List<Overload>();
        foreach (MethodBase method in RequireAny(match))
        {
            if (CallForm.Find(method, given, names ?? []) is { } form)
                fitting.Add(form);
        }
        var best = (CallForm)Overload.Best(fitting, given) ?? throw new MissingMethodException("Member not found.");
        state = best.IsInOrder ? null : best;
        args = best.Arrange(args);
        return (MethodBase)best.Member;
    }

    public override void ReorderArgumentArray(ref object[] args, object state) =>
        args = ((CallForm)state).Restore(args);

    private static T[] RequireAny<T>(T[] match) =>
        match is [_, ..] ? match : throw new ArgumentException("Array may not be empty.", nameof(match));
}
