// A loop that never blocks still lets other threads and tasks run.
using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
var task = Task.Run(() => 42);
while (!task.IsCompleted) { }
Console.WriteLine(task.Result);

new Thread(() => Flags.Done = true).Start();
while (!Flags.Done) { }
Console.WriteLine("flag seen");
class Flags { public static volatile bool Done; }
