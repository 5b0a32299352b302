// The static ways to come by an assembly from bytes or a file.
using System.Collections.Generic;
using System.Configuration.Assemblies;
using System.IO;
using System.Runtime.Loader;

namespace System.Reflection;

public abstract partial class Assembly
{
    private static Dictionary<string, AssemblyLoadContext> contextsOfFiles;

    public static Assembly Load(byte[] rawAssembly) => Load(rawAssembly, null);

    public static Assembly Load(byte[] rawAssembly, byte[] rawSymbolStore)
    {
        ArgumentNullException.ThrowIfNull(rawAssembly);
        return new AssemblyLoadContext("Assembly.Load(byte[], ...)").LoadImage(rawAssembly, "");
    }

    public static Assembly LoadFile(string path)
    {
        if (!Path.IsPathFullyQualified(Throw.IfNull(path)))
            Throw.Argument($"Path \"{path}\" is not an absolute path.", nameof(path));
        path = Path.GetFullPath(path);
        lock (typeof(Assembly))
        {
            if (!(contextsOfFiles ??= []).TryGetValue(path, out AssemblyLoadContext context))
                contextsOfFiles[path] = context = new AssemblyLoadContext($"Assembly.LoadFile({path})");
            return context.LoadFromAssemblyPath(path);
        }
    }

    // What it refers to is looked for beside it too.
    public static Assembly LoadFrom(string assemblyFile) =>
        AssemblyLoadContext.Default.LoadFromAssemblyPath(Path.GetFullPath(Throw.IfNull(assemblyFile)));

    public static Assembly LoadFrom(string assemblyFile, byte[] hashValue, AssemblyHashAlgorithm hashAlgorithm) =>
        throw new NotSupportedException("Assembly.LoadFrom with hashValue is not supported.");

    public static Assembly UnsafeLoadFrom(string assemblyFile) => LoadFrom(assemblyFile);

    public virtual FileStream GetFile(string name) => throw Subclass.MustImplement();
    public virtual FileStream[] GetFiles() => GetFiles(false);
    public virtual FileStream[] GetFiles(bool getResourceModules) => throw Subclass.MustImplement();
}
