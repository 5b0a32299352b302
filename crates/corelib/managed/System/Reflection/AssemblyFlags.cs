// The flags of assemblies, their images and their resources.
namespace System.Reflection;

public enum AssemblyContentType
{
    Default = 0,
    WindowsRuntime = 1,
}

[Flags]
public enum AssemblyNameFlags
{
    None = 0,
    PublicKey = 1,
    EnableJITcompileOptimizer = 0x4000,
    EnableJITcompileTracking = 0x8000,
    Retargetable = 0x100,
}

public enum ProcessorArchitecture
{
    None = 0,
    MSIL = 1,
    X86 = 2,
    IA64 = 3,
    Amd64 = 4,
    Arm = 5,
}

public enum ImageFileMachine
{
    I386 = 0x14C,
    IA64 = 0x200,
    AMD64 = 0x8664,
    ARM = 0x1C4,
}

[Flags]
public enum PortableExecutableKinds
{
    NotAPortableExecutableImage = 0,
    ILOnly = 1,
    Required32Bit = 2,
    PE32Plus = 4,
    Unmanaged32Bit = 8,
    Preferred32Bit = 0x10,
}

[Flags]
public enum ResourceAttributes
{
    Public = 1,
    Private = 2,
}

[Flags]
public enum ResourceLocation
{
    ContainedInAnotherAssembly = 2,
    ContainedInManifestFile = 4,
    Embedded = 1,
}
