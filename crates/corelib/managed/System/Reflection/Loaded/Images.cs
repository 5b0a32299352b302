// The images that the loader has opened, which go by its ids, and the one `Module` object of each.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Security.Cryptography;
using System.Text;
using System.Threading;

namespace System.Reflection;

internal static partial class Images
{
    public const nint LibraryId = 1;
    private const nint MainId = 2;
    private const MethodImplOptions Native = MethodImplOptions.InternalCall;

    private static Dictionary<nint, Module> modules;

    public static RuntimeAssembly Library => (RuntimeAssembly)ModuleOf(LibraryId).Assembly;
    public static Assembly Entry => AtStart().Length >= MainId ? ModuleOf(MainId).Assembly : null;

    // One that the program did not make is in the default context.
    public static Module ModuleOf(nint image)
    {
        using (Atomic.Enter())
        {
            if (!(modules ??= []).TryGetValue(image, out Module module))
                modules[image] = module = new RuntimeAssembly(image).ManifestModule;
            return module;
        }
    }

    // The program's own assemblies, those that they refer to, and any other of their kind that it has come upon.
    public static List<Assembly> InDefaultContext()
    {
        foreach (long image in AtStart())
        {
            ModuleOf((nint)image);
            foreach (MetadataRow reference in MetadataRow.AllOf((nint)image, MetadataTable.AssemblyRef))
                Open(reference.Text(Column.ReferenceName));
        }
        var found = new List<Assembly>();
        using (Atomic.Enter())
        {
            foreach (Module module in modules.Values)
            {
                if (module is RuntimeModule { Assembly: RuntimeAssembly { IsOfProgram: true } assembly })
                    found.Add(assembly);
            }
        }
        return found;
    }

    // The assembly with a simple name, of the program or of the framework; or null.
    public static RuntimeAssembly Open(string name)
    {
        nint image = Find(name);
        if (image == LibraryId)
            Library.AnswerTo(name);
        else if (image != TypeSystem.None)
            RuntimeHelpers.RunModuleConstructor(ModuleOf(image).ModuleHandle);
        return AssemblyOf(image);
    }

    public static RuntimeAssembly OpenSatellite(nint image, string culture) =>
        AssemblyOf(FindSatellite(image, culture));

    public static RuntimeType TopLevelType(nint image, string fullName) =>
        Validated(FindType(image, Spelling.SplitOffNamespace(fullName, out string name), name));

    public static RuntimeType FrameworkType(string assembly, string fullName) =>
        Validated(FindFrameworkType(assembly, Spelling.SplitOffNamespace(fullName, out string name), name));

    public static RuntimeType NestedType(RuntimeType outer, string name) =>
        Validated(FindNestedType(outer.Id, "", name));

    public static bool IsPrivateToLibrary(RuntimeType type) => type.Row.Image == LibraryId && type.IsNotPublic;
    public static Guid GuidFromName(string name) => new(MD5.HashData(Encoding.UTF8.GetBytes(name)));

    [MethodImpl(Native)] public static extern int EntryPoint(nint image);
    [MethodImpl(Native)] public static extern byte[] Resource(nint image, int offset);
    [MethodImpl(Native)] public static extern string UserString(nint image, int offset);

    private static RuntimeAssembly AssemblyOf(nint image) =>
        image == TypeSystem.None ? null : (RuntimeAssembly)ModuleOf(image).Assembly;

    private static RuntimeType Validated(nint type)
    {
        if (type != TypeSystem.None)
            TypeSystem.Validate(type);
        return RuntimeType.FromId(type);
    }

    [MethodImpl(Native)] private static extern long[] AtStart();
    [MethodImpl(Native)] private static extern nint Find(string name);
    [MethodImpl(Native)] private static extern nint FindSatellite(nint image, string culture);
    [MethodImpl(Native)] private static extern nint FindType(nint image, string space, string name);
    [MethodImpl(Native)] private static extern nint FindFrameworkType(string assembly, string space, string name);
    [MethodImpl(Native)] private static extern nint FindNestedType(nint outer, string space, string name);
}
