// Awaiting the non-generic Task.WhenAll throws the fault that happened first.
using System;
using System.Threading.Tasks;
try { await Task.WhenAll(Fail(600, "late"), Fail(10, "early")); } catch (Exception e) { Console.WriteLine(e.Message); }
static async Task Fail(int ms, string text) { await Task.Delay(ms); throw new Exception(text); }
