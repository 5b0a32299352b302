// The attributes of the library itself. Programs read them through typeof(object).Assembly to learn what they run on.
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Versioning;

[assembly: AssemblyProduct("cilvm")]
[assembly: AssemblyTitle("System.Private.CoreLib")]
[assembly: AssemblyDescription("System.Private.CoreLib")]
[assembly: AssemblyConfiguration("Release")]
[assembly: AssemblyFileVersion("10.0.0.0")]
[assembly: AssemblyInformationalVersion("10.0.0")]
[assembly: ComVisible(false)]
[assembly: TargetFramework(".NETCoreApp,Version=v10.0", FrameworkDisplayName = ".NET 10.0")]
