// Settings that an assembly name carries.
namespace System.Configuration.Assemblies;

public enum AssemblyHashAlgorithm
{
    None = 0,
    MD5 = 0x8003,
    SHA1 = 0x8004,
    SHA256 = 0x800C,
    SHA384 = 0x800D,
    SHA512 = 0x800E,
}

public enum AssemblyVersionCompatibility
{
    SameMachine = 1,
    SameProcess = 2,
    SameDomain = 3,
}
