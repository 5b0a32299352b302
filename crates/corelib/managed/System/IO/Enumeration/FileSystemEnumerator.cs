// A breadth-first walk of a directory. Each directory is listed whole, so no handle stays open between steps.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.ConstrainedExecution;

namespace System.IO.Enumeration;

public abstract class FileSystemEnumerator<TResult> : CriticalFinalizerObject, IEnumerator<TResult>
{
    private readonly string root;
    private readonly string originalRoot;
    private readonly EnumerationOptions options;
    private readonly Queue<(string Path, int Depth)> pending = new();

    // The directory that is being gone through, or null after the last.
    private string directory;
    private int depth;
    private string[] names;
    private byte[] kinds;
    private int next;

    public FileSystemEnumerator(string directory, EnumerationOptions options = null)
    {
        originalRoot = Throw.IfNull(directory);
        root = Path.TrimEndingDirectorySeparator(Path.GetFullPath(directory));
        this.options = options ?? new EnumerationOptions();
        Enter(root, depth: 0);
    }

    public TResult Current { get; private set; }
    object IEnumerator.Current => Current;

    protected virtual bool ShouldIncludeEntry(ref FileSystemEntry entry) => true;
    protected virtual bool ShouldRecurseIntoEntry(ref FileSystemEntry entry) => true;
    protected abstract TResult TransformEntry(ref FileSystemEntry entry);
    protected virtual void OnDirectoryFinished(ReadOnlySpan<char> directory) { }
    protected virtual bool ContinueOnError(int error) => false;

    public void Reset() => throw new NotSupportedException();

    public void Dispose()
    {
        directory = null;
        pending.Clear();
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) { }

    public bool MoveNext()
    {
        while (directory is not null)
        {
            if (next == names.Length)
            {
                LeaveDirectory();
                continue;
            }
            var entry = new FileSystemEntry(names[next], (FileKind)kinds[next], directory, root, originalRoot);
            next++;
            if (Visit(ref entry))
            {
                Current = TransformEntry(ref entry);
                return true;
            }
        }
        return false;
    }

    // Gives whether the entry is wanted.
    private bool Visit(ref FileSystemEntry entry)
    {
        if (entry.FileName is "." or "..")
            return ShouldIncludeEntry(ref entry);
        if (entry.HasAny(options.AttributesToSkip))
            return false;
        bool mayDescend = options.RecurseSubdirectories && depth < options.MaxRecursionDepth;
        if (mayDescend && entry.IsDirectory && ShouldRecurseIntoEntry(ref entry))
            pending.Enqueue((entry.ToFullPath(), depth + 1));
        return ShouldIncludeEntry(ref entry);
    }

    private void LeaveDirectory()
    {
        OnDirectoryFinished(directory);
        directory = null;
        while (directory is null && pending.TryDequeue(out var waiting))
            Enter(waiting.Path, waiting.Depth);
    }

    private void Enter(string path, int depth)
    {
        FileError error = HostFiles.List(path, out names, out kinds);
        if (error != FileError.None)
        {
            bool hasGone = depth > 0 && error is FileError.NotFound or FileError.NotADirectory;
            // A missing grant is never passed over: the program would see an empty directory.
            if (hasGone || (error == FileError.Denied && options.IgnoreInaccessible) || ContinueOnError(error.Errno()))
                return;
            throw error.ToDirectoryException(path);
        }
        if (options.ReturnSpecialDirectories)
        {
            names = [".", "..", .. names];
            kinds = [(byte)FileKind.Directory, (byte)FileKind.Directory, .. kinds];
        }
        directory = path;
        this.depth = depth;
        next = 0;
    }
}

public class FileSystemEnumerable<TResult> : IEnumerable<TResult>
{
    private readonly string directory;
    private readonly FindTransform transform;
    private readonly EnumerationOptions options;
    // Made with this, so that a missing directory shows at once.
    private Enumerator first;

    public FileSystemEnumerable(string directory, FindTransform transform, EnumerationOptions options = null)
    {
        this.directory = Throw.IfNull(directory);
        this.transform = Throw.IfNull(transform);
        this.options = options;
        first = new Enumerator(this);
    }

    public delegate bool FindPredicate(ref FileSystemEntry entry);
    public delegate TResult FindTransform(ref FileSystemEntry entry);

    public FindPredicate ShouldIncludePredicate { get; set; }
    public FindPredicate ShouldRecursePredicate { get; set; }

    public IEnumerator<TResult> GetEnumerator() =>
        Threading.Interlocked.Exchange(ref first, null) ?? new Enumerator(this);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private sealed class Enumerator(FileSystemEnumerable<TResult> owner)
        : FileSystemEnumerator<TResult>(owner.directory, owner.options)
    {
        protected override TResult TransformEntry(ref FileSystemEntry entry) => owner.transform(ref entry);

        protected override bool ShouldIncludeEntry(ref FileSystemEntry entry) =>
            owner.ShouldIncludePredicate?.Invoke(ref entry) ?? true;

        protected override bool ShouldRecurseIntoEntry(ref FileSystemEntry entry) =>
            owner.ShouldRecursePredicate?.Invoke(ref entry) ?? true;
    }
}
