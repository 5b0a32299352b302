// The members of one loaded type, with those that it inherits and does not hide, listed once for each kind.
using System.Collections.Generic;

namespace System.Reflection;

internal sealed class MemberCache(RuntimeType type)
{
    private long[] methodIds;
    private LoadedMethod[] ownMethods;

    public MemberList Methods => field ??= ListMethods();
    public MemberList Constructors => field ??= ListConstructors();
    public MemberList Fields => field ??= ListFields();
    public MemberList Properties => field ??= ListProperties();
    public MemberList Events => field ??= ListEvents();
    public MemberList NestedTypes => field ??= ListNestedTypes();

    // The constructor that `Activator` calls when given no arguments.
    public RuntimeConstructorInfo DefaultConstructor => field ??= (RuntimeConstructorInfo)Constructors
        .Find(null, Type.Everything & ~BindingFlags.Static)
        .Find(constructor => ((RuntimeConstructorInfo)constructor).Method.HasParameterCount(0));

    // Null unless it is a delegate type.
    public LoadedMethod DelegateInvoke => field ??= type.BaseType == typeof(MulticastDelegate)
        ? Array.Find(OrderedMethods, method => method.Name == "Invoke")
        : null;

    public RuntimeFieldInfo[] OwnFields => field ??=
        Array.ConvertAll(TypeSystem.Fields(type.Id), id => new RuntimeFieldInfo((nint)id, type));

    public int OwnMethodCount => MethodIds.Length;

    private LoadedMethod[] OrderedMethods => field ??= OrderMethods();
    private RuntimeFieldInfo[] OrderedFields => field ??= Published.InOrder(type, MetadataTable.Field, OwnFields);
    private long[] MethodIds => methodIds ??= TypeSystem.Methods(type.Id);

    public LoadedMethod OwnMethod(int index)
    {
        ownMethods ??= new LoadedMethod[OwnMethodCount];
        return ownMethods[index] ??= new LoadedMethod((nint)MethodIds[index]);
    }

    // The type's own method at a row, as it is declared.
    public LoadedMethod OwnMethodAt(int token) => OwnMethod(token - OwnMethod(0).Row.Token);

    public RuntimeFieldInfo OwnFieldAt(int token) => OwnFields[token - OwnFields[0].Row.Token];

    private IEnumerable<RuntimeType> SelfAndBases()
    {
        for (RuntimeType ancestor = type; ancestor is not null; ancestor = ancestor.Details.BaseType)
            yield return ancestor;
    }

    private LoadedMethod[] OrderMethods()
    {
        var methods = new LoadedMethod[OwnMethodCount];
        for (int i = 0; i < methods.Length; i++)
            methods[i] = OwnMethod(i);
        return Published.InOrder(type, MetadataTable.MethodDef, methods);
    }

    // Of the properties or the events that `owner` declares.
    private Accessors[] AccessorsIn(RuntimeType owner, MetadataTable table) => Published.InOrder(
        owner, Array.ConvertAll(owner.Row.Children(table), row => new Accessors(row, owner, type)));

    private MemberList ListMethods()
    {
        var list = new MemberList();
        var overridden = new HashSet<long>();
        foreach (RuntimeType owner in SelfAndBases())
        {
            bool isInherited = owner != type;
            foreach (LoadedMethod method in owner.Details.Members.OrderedMethods)
            {
                if (method.IsVirtual)
                    overridden.Add(TypeSystem.Overridden(method.Id));
                bool isHidden = isInherited && (method.IsVirtual ? overridden.Contains(method.Id) : method.IsPrivate);
                if (!isHidden && !method.IsConstructor)
                    list.Add(method.SeenFrom(type), method.IsPublic, method.IsStatic, isInherited);
            }
        }
        return list;
    }

    private MemberList ListConstructors()
    {
        var list = new MemberList();
        foreach (LoadedMethod method in OrderedMethods)
        {
            if (method.IsConstructor)
                list.Add(method.Info, method.IsPublic, method.IsStatic, false);
        }
        return list;
    }

    private MemberList ListFields()
    {
        var list = new MemberList();
        RuntimeType[] owners = [.. SelfAndBases(), .. Array.ConvertAll(type.Details.Interfaces, AsLoaded)];
        foreach (RuntimeType owner in owners)
        {
            // As on .NET: instance fields, then static ones, then constants.
            AddFields(list, owner, field => !field.IsStatic);
            AddFields(list, owner, field => field.IsStatic && !field.IsLiteral);
            AddFields(list, owner, field => field.IsLiteral);
        }
        return list;

        static RuntimeType AsLoaded(Type contract) => (RuntimeType)contract;
    }

    private void AddFields(MemberList list, RuntimeType owner, Predicate<RuntimeFieldInfo> isWanted)
    {
        bool isInherited = owner != type;
        foreach (RuntimeFieldInfo field in owner.Details.Members.OrderedFields)
        {
            if (isWanted(field) && !(isInherited && field.IsPrivate))
                list.Add(field.SeenFrom(type), field.IsPublic, field.IsStatic, isInherited);
        }
    }

    private MemberList ListProperties()
    {
        var list = new MemberList();
        foreach (RuntimeType owner in SelfAndBases())
        {
            foreach (Accessors accessors in AccessorsIn(owner, MetadataTable.Property))
            {
                var property = new RuntimePropertyInfo(accessors.Member, accessors);
                bool isInherited = owner != type;
                if (!isInherited || (property.Accessors.Any && !list.Holds(property.Name, property.IsHiddenBy)))
                    list.Add(property, property.Accessors.IsPublic, property.Accessors.IsStatic, isInherited);
            }
        }
        return list;
    }

    private MemberList ListEvents()
    {
        var list = new MemberList();
        foreach (RuntimeType owner in SelfAndBases())
        {
            foreach (Accessors accessors in AccessorsIn(owner, MetadataTable.Event))
            {
                var member = new RuntimeEventInfo(accessors.Member, accessors);
                bool isInherited = owner != type;
                if (!isInherited || (member.Accessors.Any && !list.Holds(member.Name, _ => true)))
                    list.Add(member, member.Accessors.IsPublic, member.Accessors.IsStatic, isInherited);
            }
        }
        return list;
    }

    private MemberList ListNestedTypes()
    {
        var list = new MemberList();
        foreach (Type nested in type.IsGenericParameter ? [] : type.Module.NestedTypesOf(type))
            list.Add(nested, nested.IsNestedPublic ? BindingFlags.Public : BindingFlags.NonPublic);
        return list;
    }
}
