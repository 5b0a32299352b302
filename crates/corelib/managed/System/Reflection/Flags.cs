// The flags of metadata rows (ECMA-335 II.23.1) and of member lookups.
namespace System.Reflection;

[Flags]
public enum BindingFlags
{
    Default = 0, IgnoreCase = 1, DeclaredOnly = 2, Instance = 4, Static = 8, Public = 16, NonPublic = 32, FlattenHierarchy = 64,
    InvokeMethod = 0x100, CreateInstance = 0x200, GetField = 0x400, SetField = 0x800, GetProperty = 0x1000, SetProperty = 0x2000,
    ExactBinding = 0x10000, OptionalParamBinding = 0x40000, DoNotWrapExceptions = 0x2000000,
}

[Flags]
public enum MemberTypes
{
    Constructor = 1, Event = 2, Field = 4, Method = 8, Property = 16, TypeInfo = 32, Custom = 64, NestedType = 128, All = 191,
}

[Flags]
public enum TypeAttributes
{
    NotPublic = 0, AutoLayout = 0, AnsiClass = 0, Class = 0, Public = 1, NestedPublic = 2, NestedPrivate = 3, NestedFamily = 4,
    NestedAssembly = 5, NestedFamANDAssem = 6, NestedFamORAssem = 7, VisibilityMask = 7, SequentialLayout = 8, ExplicitLayout = 16,
    LayoutMask = 24, Interface = 32, Abstract = 0x80, Sealed = 0x100, SpecialName = 0x400, RTSpecialName = 0x800, Import = 0x1000,
    Serializable = 0x2000, BeforeFieldInit = 0x100000,
}

[Flags]
public enum FieldAttributes
{
    PrivateScope, Private, FamANDAssem, Assembly, Family, FamORAssem, Public, FieldAccessMask, Static = 16, InitOnly = 32,
    Literal = 64, NotSerialized = 0x80, HasFieldRVA = 0x100, SpecialName = 0x200, RTSpecialName = 0x400, HasDefault = 0x8000,
}

[Flags]
public enum MethodAttributes
{
    PrivateScope, Private, FamANDAssem, Assembly, Family, FamORAssem, Public, MemberAccessMask, Static = 16, Final = 32,
    Virtual = 64, HideBySig = 0x80, NewSlot = 0x100, Abstract = 0x400, SpecialName = 0x800, RTSpecialName = 0x1000, PinvokeImpl = 0x2000,
}

[Flags]
public enum ParameterAttributes { None = 0, In = 1, Out = 2, Lcid = 4, Retval = 8, Optional = 16, HasDefault = 0x1000 }
