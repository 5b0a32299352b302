// A loaded field, as seen from the type that it was found through.
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System.Reflection;

internal sealed class RuntimeFieldInfo : FieldInfo, ILoadedMember
{
    public readonly nint Id;
    private readonly RuntimeType owner;
    private readonly RuntimeType reflected;
    private int offset = -1;
    // The type of the last object that was found to have this field.
    private nint lastReceiver;

    public RuntimeFieldInfo(nint id, RuntimeType reflected)
    {
        Id = id;
        this.reflected = reflected;
        owner = RuntimeType.FromId(TypeSystem.FieldOwner(id, out int token));
        Row = new MetadataRow(owner.Row.Image, token);
        Attributes = (FieldAttributes)Row.Value(Column.FieldFlags);
    }

    public MetadataRow Row { get; }
    public AttributeSet OwnAttributes => field ??= new AttributeSet(Row, PseudoAttributes.Of(this));
    public IAttributeOwner Ancestor => null;
    public RuntimeType ValueType => field ??= RuntimeType.FromId(TypeSystem.FieldType(Id));
    public int Offset => offset >= 0 ? offset : offset = TypeSystem.FieldOffset(Id);
    public override FieldAttributes Attributes { get; }
    public override string Name => field ??= Row.Text(Column.FieldName);
    public override Type FieldType => ValueType;
    public override Type DeclaringType => owner.Row.Number == 1 ? null : owner;
    public override Type ReflectedType => DeclaringType is null ? null : reflected;
    public override Module Module => owner.Module;
    public override int MetadataToken => Module.TokenOf(Row);
    public override bool IsCollectible => owner.IsCollectible;
    public override RuntimeFieldHandle FieldHandle => RuntimeFieldHandle.FromIntPtr(Id);

    public RuntimeType Owner => owner;

    // It as it was written, without its owner's type arguments.
    public RuntimeFieldInfo Declaration =>
        owner.IsGenericType ? owner.Details.Definition.Members.OwnFieldAt(Row.Token) : this;

    public static RuntimeFieldInfo FromId(nint id, RuntimeType reflected)
    {
        RuntimeType owner = RuntimeType.FromId(TypeSystem.FieldOwner(id, out int token));
        RuntimeFieldInfo field = owner.Members.OwnFieldAt(token);
        return reflected is not null && reflected.IsSubclassOf(owner) ? field.SeenFrom(reflected) : field;
    }

    public RuntimeFieldInfo SeenFrom(RuntimeType type) => type == reflected ? this : new RuntimeFieldInfo(Id, type);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    public override bool HasSameMetadataDefinitionAs(MemberInfo other) => this.HasSameRowAs(other);
    public override Type GetModifiedFieldType() => new ModifiedType(FieldType, Row, []);
    public override Type[] GetOptionalCustomModifiers() => GetModifiedFieldType().GetOptionalCustomModifiers();
    public override Type[] GetRequiredCustomModifiers() => GetModifiedFieldType().GetRequiredCustomModifiers();

    public override object GetRawConstantValue() =>
        IsLiteral && BlobReader.TryReadConstant(Row, out object value) ? value : throw new InvalidOperationException();

    public override object GetValue(object obj)
    {
        if (IsLiteral)
            return ValueType.IsEnum ? Enum.ToObject(ValueType, GetRawConstantValue()) : GetRawConstantValue();
        return Read(ref AddressIn(obj));
    }

    public override void SetValue(object obj, object value, BindingFlags invokeAttr, Binder binder, CultureInfo culture)
    {
        if (IsLiteral)
            throw new FieldAccessException("Cannot set a constant field.");
        ref byte address = ref AddressIn(obj);
        if (IsStatic && IsInitOnly && !IsBeingInitialized())
            throw new FieldAccessException(
                $"Cannot set initonly static field '{Name}' after type '{owner}' is initialized.");
        ValueType.Store(ref address, ValueType.Coerce(value, binder, culture));
    }

    public override object GetValueDirect(TypedReference obj) =>
        IsInside(obj) ? Read(ref Unsafe.Add(ref obj.Address, Offset)) : GetValue(TypedReference.ToObject(obj));

    public override void SetValueDirect(TypedReference obj, object value)
    {
        if (IsInside(obj))
            ValueType.Store(ref Unsafe.Add(ref obj.Address, Offset), ValueType.Coerce(value));
        else
            SetValue(TypedReference.ToObject(obj), value);
    }

    public override bool Equals(object obj) =>
        obj is RuntimeFieldInfo other && Id == other.Id && reflected == other.reflected;

    public override int GetHashCode() => owner.GetHashCode() + Row.Token;
    public override string ToString() => Spelling.Brief(FieldType) + " " + Name;

    private bool IsInside(TypedReference place) =>
        !IsStatic && owner.IsValueType && TypedReference.GetTargetType(place) == owner;

    private object Read(ref byte address) =>
        ValueType.IsPointer ? new Pointer(Unsafe.As<byte, nint>(ref address), ValueType) : ValueType.Load(ref address);

    private bool IsBeingInitialized() => owner.TypeInitializer is { } initializer
        && Array.Exists(new StackTrace().GetFrames(), frame => frame.GetMethod() == initializer);

    private ref byte AddressIn(object instance)
    {
        if (instance is not null && Vm.TypeIdOf(instance) == lastReceiver)
            return ref Unsafe.Add(ref Vm.Data(instance), offset);
        return ref CheckedAddressIn(instance);
    }

    private unsafe ref byte CheckedAddressIn(object instance)
    {
        if (owner.ContainsGenericParameters)
        {
            Throw.InvalidOperation(
                "Late bound operations cannot be performed on fields with types for which "
                + "Type.ContainsGenericParameters is true.");
        }
        if (IsStatic)
        {
            RunInitializer();
            return ref *(byte*)TypeSystem.StaticAddress(Id);
        }
        if (instance is null)
            throw new TargetException("Non-static field requires a target.");
        // A boxed `T` can stand for a `T?`, but has none of its fields.
        if (!owner.IsInstanceOfType(instance) || owner.NullableValueType is not null)
        {
            Throw.Argument($"Field '{Name}' defined on type '{owner}' is not a field on the target object which is of "
                + $"type '{instance.GetType()}'.");
        }
        ref byte address = ref Unsafe.Add(ref Vm.Data(instance), Offset);
        lastReceiver = Vm.TypeIdOf(instance);
        return ref address;
    }

    private void RunInitializer()
    {
        try
        {
            owner.RunInitializer();
        }
        catch (TypeInitializationException failure)
        {
            throw new TargetInvocationException(failure);
        }
    }
}
