// An exception in a parallel query arrives wrapped in an AggregateException.
using System;
using System.Linq;
class Program { static void Main() { try { Enumerable.Range(0, 9).AsParallel().Select(x => 1 / x).ToList(); } catch (AggregateException e) { Console.WriteLine(e.InnerException.GetType().Name); } } }
