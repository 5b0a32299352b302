// Whatever the host, a guest has the paths, line ends and framework of .NET on Linux, and is told so.
using System.Runtime.Serialization;

namespace System;

public enum PlatformID { Win32S, Win32Windows, Win32NT, WinCE, Unix, Xbox, MacOSX, Other }

public sealed class OperatingSystem : ICloneable, ISerializable
{
    // The version would tell of the host.
    public OperatingSystem(PlatformID platform, Version version)
    {
        if (platform is < PlatformID.Win32S or > PlatformID.Other) Throw.ArgumentOutOfRange(nameof(platform));
        Platform = platform;
        Version = Throw.IfNull(version);
    }

    public PlatformID Platform { get; }
    public Version Version { get; }
    public string ServicePack => "";

    public string VersionString => Platform switch
    {
        PlatformID.Win32S => "Microsoft Win32S",
        PlatformID.Win32Windows => Version >= new Version(4, 1) ? "Microsoft Windows 98" : "Microsoft Windows 95",
        PlatformID.Win32NT => "Microsoft Windows NT",
        PlatformID.WinCE => "Microsoft Windows CE",
        PlatformID.MacOSX => "Mac OS X",
        _ => Platform.ToString(),
    } + " " + Version;

    public object Clone() => MemberwiseClone();
    public override string ToString() => VersionString;

    public void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public static bool IsOSPlatform(string platform) =>
        Throw.IfNull(platform).Equals("LINUX", StringComparison.OrdinalIgnoreCase);

    public static bool IsOSPlatformVersionAtLeast(
        string platform, int major, int minor = 0, int build = 0, int revision = 0) =>
        IsOSPlatform(platform) && Environment.OSVersion.Version >= new Version(major, minor, build, revision);

    public static bool IsLinux() => true;
    public static bool IsAndroid() => false;
    public static bool IsBrowser() => false;
    public static bool IsFreeBSD() => false;
    public static bool IsIOS() => false;
    public static bool IsMacCatalyst() => false;
    public static bool IsMacOS() => false;
    public static bool IsTvOS() => false;
    public static bool IsWasi() => false;
    public static bool IsWatchOS() => false;
    public static bool IsWindows() => false;
    public static bool IsAndroidVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;
    public static bool IsFreeBSDVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;
    public static bool IsWindowsVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;
    public static bool IsIOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;
    public static bool IsMacCatalystVersionAtLeast(int major, int minor = 0, int build = 0) => false;
    public static bool IsMacOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;
    public static bool IsTvOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;
    public static bool IsWatchOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;
}
