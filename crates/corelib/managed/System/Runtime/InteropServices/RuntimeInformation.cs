// What a program may know of where it runs. It names no host: every guest is told of 64-bit Linux.
namespace System.Runtime.InteropServices;

public readonly record struct OSPlatform
{
    private string Name { get; init; }

    public static OSPlatform FreeBSD => Create("FREEBSD");
    public static OSPlatform Linux => Create("LINUX");
    public static OSPlatform OSX => Create("OSX");
    public static OSPlatform Windows => Create("WINDOWS");

    public static OSPlatform Create(string osPlatform)
    {
        ArgumentException.ThrowIfNullOrEmpty(osPlatform);
        return new() { Name = osPlatform };
    }

    public bool Equals(OSPlatform other) => string.Equals(Name, other.Name, StringComparison.OrdinalIgnoreCase);
    public override int GetHashCode() => StringComparer.OrdinalIgnoreCase.GetHashCode(ToString());
    public override string ToString() => Name ?? "";
}

public enum Architecture { X86, X64, Arm, Arm64, Wasm, S390x, LoongArch64, Armv6, Ppc64le, RiscV64 }

public static class RuntimeInformation
{
    public static string FrameworkDescription => ".NET " + Environment.Version;
    public static string RuntimeIdentifier => "linux-x64";
    public static Architecture OSArchitecture => Architecture.X64;
    public static Architecture ProcessArchitecture => Architecture.X64;
    public static string OSDescription => Environment.OSVersion.VersionString;

    public static bool IsOSPlatform(OSPlatform osPlatform) => osPlatform == OSPlatform.Linux;
}
