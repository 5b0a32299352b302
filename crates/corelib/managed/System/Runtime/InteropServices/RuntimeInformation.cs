// What a program may know of where it runs. It names no host.
namespace System.Runtime.InteropServices;

public readonly record struct OSPlatform
{
    private string Name { get; init; }

    public static OSPlatform FreeBSD => Create("FREEBSD");
    public static OSPlatform Linux => Create("LINUX");
    public static OSPlatform OSX => Create("OSX");
    public static OSPlatform Windows => Create("WINDOWS");

    public static OSPlatform Create(string osPlatform) => new() { Name = osPlatform };
    public override string ToString() => Name ?? "";
}

public static class RuntimeInformation
{
    public static string FrameworkDescription => "cilvm";
    public static string OSDescription => Environment.OSVersion.VersionString;

    public static bool IsOSPlatform(OSPlatform osPlatform) => false;
}
