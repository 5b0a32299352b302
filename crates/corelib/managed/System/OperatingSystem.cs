// The guest runs on no operating system that it could name, whatever the host's.
namespace System;

public enum PlatformID { Win32S, Win32Windows, Win32NT, WinCE, Unix, Xbox, MacOSX, Other }

public sealed class OperatingSystem
{
    internal OperatingSystem() { }

    public PlatformID Platform => PlatformID.Other;
    public Version Version => new(0, 0);
    public string VersionString => "Other 0.0";

    public override string ToString() => VersionString;

    public static bool IsAndroid() => false;
    public static bool IsBrowser() => false;
    public static bool IsFreeBSD() => false;
    public static bool IsIOS() => false;
    public static bool IsLinux() => false;
    public static bool IsMacOS() => false;
    public static bool IsWindows() => false;
}
