// A Lazy factory and a static constructor run once, and other threads wait for the result.
using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
int runs = 0;
var lazy = new Lazy<int>(() => { Interlocked.Increment(ref runs); Thread.Sleep(50); return 7; });
var a = Task.Run(() => lazy.Value); var b = Task.Run(() => lazy.Value);
Console.WriteLine($"Lazy: {a.Result + b.Result} after {runs} run");
Console.WriteLine("static constructor: " + string.Join(",", Task.WhenAll(Task.Run(() => Slow.Value), Task.Run(() => Slow.Value)).Result));
class Slow { public static string Value; static Slow() { Thread.Sleep(50); Value = "set"; } }
