// Which failures the asynchronous members of File throw at once, and which they leave in their tasks.
using System;
using System.IO;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

Func<string, Encoding, CancellationToken, Task>[] operations =
[
    (path, _, token) => File.ReadAllBytesAsync(path, token),
    (path, encoding, token) => File.ReadAllTextAsync(path, encoding, token),
    (path, encoding, token) => File.ReadAllLinesAsync(path, encoding, token),
    (path, encoding, token) => File.ReadLinesAsync(path, encoding, token).GetAsyncEnumerator().MoveNextAsync().AsTask(),
    (path, encoding, token) => File.WriteAllBytesAsync(path, encoding?.GetBytes("a"), token),
    (path, encoding, token) => File.WriteAllTextAsync(path, "a", encoding, token),
    (path, encoding, token) => File.WriteAllLinesAsync(path, ["a"], encoding, token),
    (path, _, token) => File.WriteAllLinesAsync(path, null, token),
    (path, encoding, token) => File.AppendAllBytesAsync(path, encoding?.GetBytes("a"), token),
    (path, encoding, token) => File.AppendAllTextAsync(path, "a", encoding, token),
    (path, encoding, token) => File.AppendAllLinesAsync(path, ["a"], encoding, token),
];
var cancelled = new CancellationToken(canceled: true);
for (int i = 0; i < operations.Length; i++)
{
    var operation = operations[i];
    Console.WriteLine($"operation {i}");
    await Report("null path", () => operation(null, Encoding.UTF8, default));
    await Report("empty path", () => operation("", Encoding.UTF8, default));
    await Report("null argument", () => operation("no/file", null, default));
    await Report("missing", () => operation("no/file", Encoding.UTF8, default));
    await Report("cancelled", () => operation("no/file", Encoding.UTF8, cancelled));
    await Report("both", () => operation(null, Encoding.UTF8, cancelled));
}

static async Task Report(string title, Func<Task> start)
{
    string moment = "at once";
    try
    {
        Task task = start();
        moment = "in the task";
        await task;
    }
    catch (Exception error)
    {
        Console.WriteLine($"  {title}: {error.GetType().Name} {(error as ArgumentException)?.ParamName} {moment}");
    }
}
