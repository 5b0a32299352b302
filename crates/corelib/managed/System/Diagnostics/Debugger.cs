// The guest is never told of a debugger, so that it runs the same with one and without.
namespace System.Diagnostics;

public static class Debugger
{
    public static readonly string DefaultCategory;

    public static bool IsAttached => false;

    public static bool IsLogging() => false;
    public static bool Launch() => false;
    public static void Break() { }
    public static void BreakForUserUnhandledException(Exception exception) { }
    public static void Log(int level, string category, string message) { }
    public static void NotifyOfCrossThreadDependency() { }
}
