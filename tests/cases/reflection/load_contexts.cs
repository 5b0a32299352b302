// Loads a plugin and its dependency from bytes, in contexts of their own, and reads their resources.
// The input is the two images in Base64. The plugin also embeds Texts.resources, from ResourceWriter.
//     public static class Plugin { public static System.Func<string> Greet = () => Helper.Next(); }
//     public static class Helper { static int calls; public static string Next() => "call " + ++calls; }
using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Resources;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;

byte[] plugin = Convert.FromBase64String(Console.ReadLine());
byte[] helper = Convert.FromBase64String(Console.ReadLine());
AppDomain.CurrentDomain.AssemblyLoad += (_, loaded) =>
{
    if (loaded.LoadedAssembly.GetName().Name == "Plugin")
        Console.WriteLine("loaded " + loaded.LoadedAssembly.GetName());
};

// The dependency comes after the plugin, and each context counts for itself.
for (int round = 0; round < 2; round++)
{
    var context = new AssemblyLoadContext("round", isCollectible: true);
    Assembly assembly = context.LoadFromStream(new MemoryStream(plugin));
    context.LoadFromStream(new MemoryStream(helper));
    Console.WriteLine($"{Run(assembly)} {Run(assembly)} {assembly.IsCollectible} {context.Assemblies.Count()}");
    context.Unloading += unloading => Console.WriteLine("unloading " + unloading.Name);
    context.Unload();
}

// The usual way to wait for a context to go.
WeakReference unloaded = UseAndUnload(helper);
for (int i = 0; unloaded.IsAlive && i < 10; i++)
{
    GC.Collect();
    GC.WaitForPendingFinalizers();
}
Console.WriteLine("alive: " + unloaded.IsAlive);

[MethodImpl(MethodImplOptions.NoInlining)]
static WeakReference UseAndUnload(byte[] image)
{
    var context = new AssemblyLoadContext("brief", isCollectible: true);
    Assembly assembly = context.LoadFromStream(new MemoryStream(image));
    context.Unload();
    Console.WriteLine(AssemblyLoadContext.GetLoadContext(assembly) == context);
    return new WeakReference(context);
}

Console.WriteLine(Run(new OwnContext(helper).LoadFromStream(new MemoryStream(plugin))));
try
{
    Run(Assembly.Load(plugin));
}
catch (FileNotFoundException)
{
    Console.WriteLine("no helper");
}
Assembly late = Assembly.Load(plugin);
AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) =>
    wanted.Name.StartsWith("Helper,") ? Assembly.Load(helper) : null;
Console.WriteLine(Run(late));

var resources = new ResourceManager("Texts", late);
Console.WriteLine(
    $"{resources.GetString("greeting")} {resources.GetString("GREETING") is null} {resources.GetObject("price")}");
resources.IgnoreCase = true;
Console.WriteLine($"{resources.GetString("GREETING")} {resources.GetStream("sound").ReadByte()}");
foreach (DictionaryEntry entry in new ResourceReader(late.GetManifestResourceStream("Texts.resources")))
    Console.WriteLine($"{entry.Key} {(entry.Value is Stream ? "stream" : entry.Value)}");
try
{
    new ResourceManager("Absent", late).GetString("greeting");
}
catch (MissingManifestResourceException)
{
    Console.WriteLine("no such resources");
}

static string Run(Assembly assembly) => ((Func<string>)assembly.GetType("Plugin").GetField("Greet").GetValue(null))();

class OwnContext(byte[] helper) : AssemblyLoadContext
{
    protected override Assembly Load(AssemblyName name) =>
        name.Name == "Helper" ? LoadFromStream(new MemoryStream(helper)) : null;
}
