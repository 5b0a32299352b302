// The guest runs on no operating system that it could name, whatever the host's.
namespace System;

public sealed class OperatingSystem
{
    private OperatingSystem() { }

    public static bool IsAndroid() => false;
    public static bool IsBrowser() => false;
    public static bool IsFreeBSD() => false;
    public static bool IsIOS() => false;
    public static bool IsLinux() => false;
    public static bool IsMacOS() => false;
    public static bool IsWindows() => false;
}
