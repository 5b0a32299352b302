// The static ways to come by an assembly: from the call stack, or by its name.
using System.Diagnostics;
using System.IO;
using System.Runtime.Loader;

namespace System.Reflection;

public abstract partial class Assembly
{
    private static Assembly[] chosenEntry;

    public static Assembly GetAssembly(Type type) => Throw.IfNull(type).Module?.Assembly;
    public static Assembly GetEntryAssembly() => chosenEntry is null ? Images.Entry : chosenEntry[0];
    public static void SetEntryAssembly(Assembly assembly) => chosenEntry = [assembly];
    public static string CreateQualifiedName(string assemblyName, string typeName) => typeName + ", " + assemblyName;

    [StackTraceHidden]
    public static Assembly GetExecutingAssembly() => new StackFrame().GetMethod().Module.Assembly;

    [StackTraceHidden]
    public static Assembly GetCallingAssembly() =>
        (new StackFrame(1).GetMethod() ?? new StackFrame().GetMethod()).Module.Assembly;

    public static Assembly Load(string assemblyString) => Load(new AssemblyName(assemblyString));

    public static Assembly Load(AssemblyName assemblyRef)
    {
        Assembly requester = StackTrace.CallingProgram();
        return AssemblyLoadContext.For(requester).Require(Throw.IfNull(assemblyRef), requester);
    }

    public static Assembly LoadWithPartialName(string partialName)
    {
        try
        {
            return Load(Throw.IfNull(partialName));
        }
        catch (FileNotFoundException)
        {
            return null;
        }
    }

    public static Assembly ReflectionOnlyLoad(byte[] rawAssembly) => throw NoReflectionOnlyLoading();
    public static Assembly ReflectionOnlyLoad(string assemblyString) => throw NoReflectionOnlyLoading();
    public static Assembly ReflectionOnlyLoadFrom(string assemblyFile) => throw NoReflectionOnlyLoading();

    internal static Exception NoReflectionOnlyLoading() =>
        new PlatformNotSupportedException("ReflectionOnly loading is not supported on this platform.");
}
