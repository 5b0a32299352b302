// What a program learns of its runtime from the attributes of the core library.
using System;
using System.Reflection;
using System.Runtime.Versioning;

Assembly core = typeof(object).Assembly;
Console.WriteLine(core.GetCustomAttribute<AssemblyInformationalVersionAttribute>().InformationalVersion[..5]);
Console.WriteLine(Version.Parse(core.GetCustomAttribute<AssemblyFileVersionAttribute>().Version).Major);
Console.WriteLine(core.GetCustomAttribute<TargetFrameworkAttribute>().FrameworkName);
Console.WriteLine(core.GetCustomAttribute<AssemblyTitleAttribute>().Title);
