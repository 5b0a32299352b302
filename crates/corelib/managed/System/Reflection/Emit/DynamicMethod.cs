// A static method made at run time. It becomes the one global method of an image of its own when it is first needed.
// Images are never freed, so methods that are alike share one: a program may compile the same expression for ever.
// As on .NET, it may use any member, whatever it says of visibility.
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Reflection.Emit;

public sealed class DynamicMethod : MethodInfo, IBuiltMethod
{
    private const MethodAttributes Flags = MethodAttributes.Public | MethodAttributes.Static;

    // Expression trees number their methods after this, and the number means nothing.
    private const string LambdaName = "lambda_method";

    // By name and digest. `SharedModule` is its lock.
    private static Dictionary<string, LoadedMethod> opened;

    private readonly MethodDefinition definition;
    private readonly Module module;
    private LoadedMethod loaded;
    private bool isTranslated;

    public DynamicMethod(string name, Type returnType, Type[] parameterTypes)
        : this(name, returnType, parameterTypes, false) { }

    public DynamicMethod(string name, Type returnType, Type[] parameterTypes, bool restrictedSkipVisibility)
    {
        Signature signature = Signature.Of(SignatureKind.Default, returnType, parameterTypes);
        if (signature.Parts.Exists(
            part => part.Type.UnderlyingSystemType is not RuntimeType || part.Type == typeof(void)))
            Throw.Argument("Invalid type for ParameterInfo member in Attribute class.");
        definition = new MethodDefinition(null, Throw.IfNull(name), Flags, signature);
        module = SharedModule;
    }

    public DynamicMethod(string name, Type returnType, Type[] parameterTypes, Module m)
        : this(name, returnType, parameterTypes, m, false) { }

    public DynamicMethod(string name, Type returnType, Type[] parameterTypes, Module m, bool skipVisibility)
        : this(name, returnType, parameterTypes, true) => module = Throw.IfNull(m);

    public DynamicMethod(string name, Type returnType, Type[] parameterTypes, Type owner)
        : this(name, returnType, parameterTypes, owner, false) { }

    public DynamicMethod(string name, Type returnType, Type[] parameterTypes, Type owner, bool skipVisibility)
        : this(name, returnType, parameterTypes, ModuleOf(owner), skipVisibility) { }

    public DynamicMethod(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] parameterTypes, Module m, bool skipVisibility)
        : this(name, returnType, parameterTypes, m, skipVisibility)
    {
        if (attributes != Flags || callingConvention != CallingConventions.Standard)
            Throw.NotSupported(
                "Wrong MethodAttributes or CallingConventions for DynamicMethod. Only public, static, standard "
                + "supported");
    }

    public DynamicMethod(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] parameterTypes, Type owner, bool skipVisibility)
        : this(name, attributes, callingConvention, returnType, parameterTypes, ModuleOf(owner), skipVisibility) { }

    public override string Name => definition.Name;
    public override Type DeclaringType => null;
    public override Type ReflectedType => null;
    public override Module Module => module;
    public override MethodAttributes Attributes => Flags;
    public override Type ReturnType => definition.Signature.Result.Type;
    public override ParameterInfo ReturnParameter => new Parameter(this, -1);
    public override ICustomAttributeProvider ReturnTypeCustomAttributes => ReturnParameter;
    public override bool IsSecurityCritical => true;
    public override bool IsSecuritySafeCritical => false;
    public override bool IsSecurityTransparent => false;

    public override RuntimeMethodHandle MethodHandle =>
        throw new InvalidOperationException("The requested operation is invalid for DynamicMethod.");

    public bool InitLocals
    {
        get => definition.InitLocals;
        set => definition.InitLocals = value;
    }

    MethodDefinition IBuiltMethod.Definition => definition;

    // The module of those that were given none.
    internal static RuntimeModuleBuilder SharedModule => field ??= new RuntimeAssemblyBuilder(
        new AssemblyName { Name = "Anonymously Hosted DynamicMethods Assembly" }, AssemblyBuilderAccess.Run).Module;

    internal ImageSlot Slot { get; } = new();
    internal string LoadedName => loaded?.Name;
    internal override Type[] ParameterTypes => definition.Signature.PartTypes;

    public ILGenerator GetILGenerator() => GetILGenerator(RuntimeILGenerator.DefaultSize);
    public ILGenerator GetILGenerator(int streamSize) => definition.Generator(SharedModule, streamSize);

    public DynamicILInfo GetDynamicILInfo() =>
        definition.Code as DynamicILInfo ?? (DynamicILInfo)(definition.Code = new DynamicILInfo(this));

    // As on .NET, the parameter is named and no builder is given for it.
    public ParameterBuilder DefineParameter(int position, ParameterAttributes attributes, string parameterName)
    {
        definition.DefineParameter(position, attributes, parameterName);
        return null;
    }

    public override Delegate CreateDelegate(Type delegateType) => CreateDelegate(delegateType, null);

    public override Delegate CreateDelegate(Type delegateType, object target) =>
        Delegate.Bind(delegateType, target, Load(), mayClose: true) ?? Delegate.Refuse(throws: true);

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (!isTranslated)
            OpenAll([this]);
        return loaded.Invoke(null, invokeAttr, binder, parameters, culture);
    }

    public override ParameterInfo[] GetParameters()
    {
        var parameters = new ParameterInfo[definition.Signature.Parts.Count];
        for (int i = 0; i < parameters.Length; i++)
            parameters[i] = new Parameter(this, i);
        return parameters;
    }

    public override MethodInfo GetBaseDefinition() => this;
    public override MethodImplAttributes GetMethodImplementationFlags() => MethodImplAttributes.NoInlining;

    public override object[] GetCustomAttributes(bool inherit) =>
        [new MethodImplAttribute(MethodImplOptions.NoInlining)];

    public override bool IsDefined(Type attributeType, bool inherit) =>
        Throw.IfNull(attributeType).IsAssignableFrom(typeof(MethodImplAttribute));

    public override string ToString() => Spelling.Method(this, ReturnType);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        IsDefined(attributeType, inherit)
            ? GetCustomAttributes(inherit)
            : (object[])Array.CreateInstance(attributeType, 0);

    // And all that they call, which may include themselves.
    internal static void OpenAll(List<DynamicMethod> pending)
    {
        lock (SharedModule)
        {
            for (int i = 0; i < pending.Count; i++)
            {
                if (pending[i].loaded is null)
                    pending.AddRange(pending[i].Open());
            }
        }
    }

    // As on .NET, invalid IL is refused here and not at the first call.
    internal LoadedMethod Load()
    {
        if (!isTranslated)
        {
            OpenAll([this]);
            Images.Translate(loaded.Id);
            isTranslated = true;
        }
        return loaded;
    }

    private static Module ModuleOf(Type owner) =>
        Throw.IfNull(owner) is { HasElementType: false, ContainsGenericParameters: false, IsInterface: false }
            ? owner.Module
            : throw new ArgumentException("Invalid type owner for DynamicMethod.");

    private List<DynamicMethod> Open()
    {
        if (definition.Code is null)
            Throw.InvalidOperation($"Method '{Name}' does not have a method body.");
        int token = MetadataRow.NullToken(MetadataTable.MethodDef) | 1;
        var image = new ImageWriter(module.Assembly.GetName().Name) { IgnoresAllAccess = true };
        image.Define(definition, token);
        definition.WriteBodyTo(image);
        string key = KeyOf(image);
        // Once its slot is reserved, other images are bound to that.
        bool mayShare = Slot.Image == TypeSystem.None && !definition.DescribesParameters;
        if (mayShare && (opened ??= []).TryGetValue(key, out LoadedMethod alike) && alike.Owner.Module == module)
        {
            Slot.Image = alike.Row.Image;
            loaded = alike;
            return image.Callees;
        }
        definition.WriteRowsTo(image);
        loaded = ((IMethodView)new MetadataRow(image.Open(Slot, module), token).Resolve()).Method;
        if (mayShare)
            opened[key] = loaded;
        return image.Callees;
    }

    private string KeyOf(ImageWriter image)
    {
        string name = Name.StartsWith(LambdaName, StringComparison.Ordinal) ? LambdaName : Name;
        return name + image.Digest(image.Encode(definition.Signature));
    }

    private sealed class Parameter : ParameterInfo
    {
        public Parameter(DynamicMethod method, int position)
        {
            ParameterBuilder named = method.definition.ParameterAt(position + 1);
            MemberImpl = method;
            PositionImpl = position;
            ClassImpl = position < 0 ? method.ReturnType : method.definition.Signature.Parts[position].Type;
            NameImpl = named?.Name;
            AttrsImpl = (ParameterAttributes)(named?.Attributes ?? 0);
        }

        public override bool HasDefaultValue => false;
        public override object DefaultValue => null;
        public override object RawDefaultValue => null;

        public override IList<CustomAttributeData> GetCustomAttributesData() => [];
    }
}
