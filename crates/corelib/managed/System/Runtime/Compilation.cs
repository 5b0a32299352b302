// A guest cannot tell whether or when its code is compiled, so there is nothing to report and nothing to tune.
namespace System.Runtime;

public static class JitInfo
{
    public static TimeSpan GetCompilationTime(bool currentThread = false) => TimeSpan.Zero;
    public static long GetCompiledILBytes(bool currentThread = false) => 0;
    public static long GetCompiledMethodCount(bool currentThread = false) => 0;
}

public static class ProfileOptimization
{
    public static void SetProfileRoot(string directoryPath) { }
    public static void StartProfile(string profile) { }
}
